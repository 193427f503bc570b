import time
from collections import defaultdict


def spawn(**options):
    return options


class Duck(str):
    pass


try:
    spawn(x=1)
except ValueError:
    pass
with open("save.txt") as saved:
    pass
print(time.time(), defaultdict(list), Duck(), "{}".format(1), hasattr(1, "x"))
print(100000, "café", f"{5:,}", 2**0.5)
for colour in {8, 12}:
    print(colour)
