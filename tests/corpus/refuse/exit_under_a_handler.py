import sys
from dataclasses import dataclass, fields


@dataclass
class Point:
    x: int


try:
    sys.exit()  # refused
except:
    print(fields(3))  # refused
print(fields(Point)[0].default)  # refused
