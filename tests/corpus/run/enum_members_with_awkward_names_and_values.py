from enum import Enum, IntEnum


class Column(Enum):
    name = 1
    value = 2
    weight = 3


for column in Column:
    print(column.name, column.value, [column])
print(Column.name.value, Column.weight.name)


class Size(IntEnum):
    SMALL = 1


class Box(Enum):
    TINY = Size.SMALL
    LITTLE = 1


print(Box.LITTLE.name, len(Box))
