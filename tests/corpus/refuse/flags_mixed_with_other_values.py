from enum import Flag, IntEnum, IntFlag


class Wall(IntFlag):
    NORTH = 1
    SOUTH = 2


class Side(Flag):
    LEFT = 1


class Tile(IntEnum):
    EMPTY = 0


for walls in [0, Wall.NORTH]:
    for other in [0, Wall.SOUTH]:
        print((walls | 2) == (walls | other))
    for mask in [1, -1]:
        print((walls ^ mask) < 0)  # refused
print(Side(Tile.EMPTY))  # refused
print(None | Tile)  # refused
