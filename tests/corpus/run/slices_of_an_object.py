class Deck:
    def __init__(self, cards):
        self.cards = cards

    def __getitem__(self, position):
        return self.cards[position]


class Pile(Deck):
    def __getitem__(self, position):
        if isinstance(position, int):
            return "one card"
        return position.start, position.stop, self.cards[position]


for deck in Deck([1, 2, 3, 4]), Pile([5, 6, 7]):
    print(deck[0], deck[:2], deck[-2:], deck[::-1], deck[1:3])
