"""Enums with methods, properties, aliases, and values that are not plain numbers."""

from enum import Enum


class Heading(Enum):
    NORTH = (0, -1)
    EAST = (1, 0)
    SOUTH = (0, 1)
    UP = (0, -1)

    @property
    def dx(self):
        return self.value[0]

    def opposite(self):
        return Heading.SOUTH if self is Heading.NORTH else Heading.NORTH

    @classmethod
    def named(cls, name):
        return cls[name.upper()]


for heading in Heading:
    dx, dy = heading.value
    print(heading, heading.dx, dy, heading.opposite().name, f"[{heading.name:>6}]")
print(Heading.UP is Heading.NORTH, Heading((1, 0)).name, Heading.named("south").name, len(Heading))
