__all__ = ["distance"]
print(len(__all__))  # refused

LOUD = [True]
if not LOUD[0]:

    def hex(n):
        return "?"


print(hex(1))  # refused


def distance(n):
    return abs(n)  # refused


print(distance(-1))


def abs(n):
    return 7


def rounded(n):
    return round(n)


def round(n):
    return 8


print(rounded(1), abs(1))
if LOUD[0]:
    sum = 3
    print(sum)


class Purse:
    def __init__(self):
        self.most = max(1, 2)  # refused

    def least(self):
        return min(1, 2)  # refused


def poorest(purse):
    return purse.least()


def make_order():
    print(sorted([2, 1]))  # refused
    return lambda items: items


print(poorest(Purse()))
max = min = lambda a, b: 0
sorted = make_order()
