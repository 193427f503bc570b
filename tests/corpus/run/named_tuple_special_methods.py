import heapq
from typing import NamedTuple


class Span(NamedTuple):
    start: int
    size: int

    def __bool__(self):
        return self.size > 0

    def __contains__(self, point):
        return self.start <= point < self.start + self.size


for span in Span(1, 0), Span(1, 5), None, [3], (), (3, 1):
    print(bool(span), span is not None and 3 in span, span or "none")
print([3 in span for span in (Span(1, 5), Span(3, 0)) if not span or span.start], any([Span(1, 0)]))


class Card(NamedTuple):
    suit: int
    rank: int

    def __lt__(self, other):
        return self.rank < other[1]


hand = [Card(1, 5), Card(0, 9), Card(2, 1), Card(0, 5)]
print(sorted(hand), sorted(hand, reverse=True), min(hand), max(hand), heapq.nsmallest(2, hand))
print(hand[0] < hand[1], hand[0] > hand[1], (0, 7) > hand[0], hand[0] < (0, 7), [hand[0]] < [hand[1]])
print(min(range(4), key=lambda at: hand[at]), sorted(range(4), key=lambda at: hand[at]), sorted({*hand[:3]}))
print([card < Card(0, 6) for card in (Card(1, 5), (1, 5))], max(range(4), key=lambda at: hand[at]))
