"""A subclass of `list` or `dict` does all that those do, and has fields and methods of its own."""

import heapq
from collections import Counter


class Hand(list):
    @property
    def total(self):
        return sum(self)


class Deck(list):
    def __init__(self, owner, size):
        self.owner = owner
        super().__init__(card * 2 for card in range(size))

    def append(self, card):
        print(self.owner, "gets", card)
        list.append(self, card)

    def clear(self):
        super().clear()
        self.owner = "nobody"

    def deal(self, count):
        return Hand(self.pop() for _ in range(count))


class Shoe(Deck):
    def __init__(self):
        list.__init__(self, [1])
        self.owner = "house"

    def __str__(self):
        return f"shoe of {len(self)}"


deck, shoe = Deck("ann", 6), Shoe()
hand = same = deck.deal(2)
hand += [1]
hand[0] += 5
deck[1:3] = hand
del deck[0]
for pile in deck, shoe:
    pile.append(7)
    pile.extend(hand[:1])
print(shoe.pop(), hand, same is hand, hand.total, deck, shoe, [shoe], not Hand(), 8 in hand, list(reversed(hand)))
print(hand == [15, 8, 1], [15, 8, 1] == hand, hand != deck, Hand([1]) in [[1]], [0] < hand < [99], hand == "x")
print([0] + hand, hand + hand, 2 * hand, sorted(hand), max(hand, Hand([1]), key=len).total, *hand)
print(isinstance(hand, list), isinstance(hand, dict), isinstance(deck, Shoe), type(hand) is list, hasattr(hand, "pop"))
first, *rest = hand
hand.sort(reverse=True, key=lambda card: card % 4)
heapq.heapify(deck)
shoe.clear()
print(shoe.owner, first, rest, hand, hand.index(8), heapq.heappop(deck), type(hand.copy()).__name__)
for cards in hand, [3], Hand(), "ab", None:
    print(bool(cards), cards and (len(cards), cards[0], list(cards)), cards == [3], isinstance(cards, list))


class Bag(dict):
    def __init__(self, limit, **items):
        super().__init__(**items)
        self.limit = limit

    def add(self, name):
        self[name] = min(self.get(name, 0) + 1, self.limit)


class Level(dict[tuple[int, int], str]):
    def show(self):
        return "".join(self.get((x, 0), ".") for x in range(3))


bag, level = Bag(2, rope=1), Level({(0, 0): "#"})
for name in "rope", "rope", "key":
    bag.add(name)
bag["key"] += 4
bag |= {"gem": 1}
level[2, 0] = "@"
print(bag, dict(bag), {**bag, "x": 0}, bag == {"rope": 2, "key": 5, "gem": 1}, sorted(bag.values()), Counter(bag))
print(level.show(), dict(level), {(1, 0): "~"} | level, [*level], "{rope}".format_map(bag))
print(Hand([0.5, {1}]), sorted(bag.keys() & {"gem", "axe"}))
try:
    print(bag["axe"])
except KeyError as error:
    print("no", error)
