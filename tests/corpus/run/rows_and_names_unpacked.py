from enum import Enum


class Suit(Enum):
    CLUBS, HEARTS = "CH"


class Key:
    UP, DOWN = range(2, 4)


head, table = ["name", "hp"], [["rat", 3], ["ogre", 12]]
print([max(len(str(cell)) for cell in column) for column in zip(head, *table)], list(zip(*table, head)))
print(Suit("H"), Key.DOWN)
