"""List patterns test the length, and a starred name takes the rest."""


def describe(hand):
    match hand:
        case []:
            return "empty"
        case [only]:
            return f"just {only}"
        case [1, *rest] if rest[-1] > 2:
            return f"ace and {rest}"
        case [*_, 7 | 8 as last]:
            return f"ends in {last}"
        case [first, *middle, last]:
            return f"{first} {middle} {last}"


for cards in [[], [4], [1, 2, 3], [1, 2], [5, 8], [9, 9, 9, 1]]:
    print(describe(cards))
