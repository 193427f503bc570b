"""A named constant may be negative as an index or a modulus, however it is bound."""


def size():
    return 3


class Deck:
    STEP = 1
    TOP = STEP - 2

    def top(self, cards):
        return cards[self.TOP]


class Pile(Deck):
    pass


LAST, count = -1, size()
cards = [1, 2, 3]
print(cards[Deck.TOP], cards[Pile.TOP - 1], Pile().top(cards), cards[LAST], count % (LAST * 2))
