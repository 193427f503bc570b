"""A call can set an attribute or a global back to None between a test and a use."""


class Hand:
    def __init__(self):
        self.card: int | None = 5

    def drop(self):
        self.card = None


def show(n: int) -> None:
    print(n, "set" if n else "unset")


def forget():
    global best
    best = None


hand = Hand()
held: list[int] = []
best: int | None = 3
if hand.card is not None and best is not None:
    hand.drop()
    forget()
    show(hand.card)
    held.append(best)
print(len(held), held, best)
