"""A dict or set gives back the very key that was first put in it, with all that its hash leaves out."""

from collections import Counter, OrderedDict, defaultdict
from dataclasses import dataclass, field


class Item:
    def __init__(self, name, weight):
        self.name, self.weight = name, weight

    def __eq__(self, other):
        return isinstance(other, Item) and self.name == other.name

    def __hash__(self):
        return hash(self.name)

    def __repr__(self):
        return f"{type(self).__name__}:{self.name}:{self.weight}"


class Sword(Item):
    pass


rope, long_rope, sword = Item("rope", 1), Item("rope", 9), Sword("sword", 4)
bag, chest = {rope: 1, sword: 1, long_rope: 2}, {}
chest[long_rope] = chest.get(rope, 0) + 5
chest.setdefault(Item("sword", 0), 3)
print(bag, chest, bag | chest, {**chest, **bag}, next(iter(bag)) is rope)
del bag[long_rope]
bag[long_rope] = 7
rope.weight = 2
print(bag.copy(), bag.popitem(), [key.weight for key in bag])

counts, places = Counter([long_rope, rope]), defaultdict(list)
counts[sword] += 1
places[rope, 1].append("floor")
places[long_rope, 1].append("shelf")
recent = OrderedDict.fromkeys([rope, sword])
recent.move_to_end(long_rope)
print(counts.most_common(), dict(places), list(recent))

mine, yours = {rope, long_rope}, {long_rope, sword}
for members in mine | yours, yours - mine, mine ^ yours, set(chest):
    print(sorted(members, key=repr))
mine.clear()
mine.add(long_rope)
print(mine.pop())


@dataclass(frozen=True)
class Card:
    rank: int
    suit: str = field(compare=False)


print(sorted(card.suit for card in {Card(rank % 2, suit) for rank, suit in enumerate("abc")}))


class Cell:
    def __init__(self, x, y):
        self.x, self.y = x, y

    def __eq__(self, other):
        if type(other) is not type(self):
            return NotImplemented
        return (self.x, self.y) == (other.x, other.y)

    def __hash__(self):
        return self.x * 31 + self.y


print(len({Cell(1, 2), Cell(1, 2), Cell(2, 1)}))

names = {1: "one"}
names[True] = "yes"
names[False] = "no"
print(names)
