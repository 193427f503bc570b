class Coin:
    def __add__(self, other):
        return 1


class Gem(Coin):
    def __radd__(self, other):
        return 2


print(Coin() + Gem())  # refused
