class Bag:
    def __init__(self, size):
        self.size = size

    def __add__(self, more):
        return Bag(self.size + more)

    def __iter__(self):
        yield self.size


class MagicBag(Bag):
    def __iadd__(self, more):
        self.size += 100 * more
        return self

    def __contains__(self, item):
        return True

    def __ne__(self, other):
        return False


for bag in [Bag(1), MagicBag(1)]:
    bag += 1
    print(bag.size, 7 in bag, bag != Bag(0))
