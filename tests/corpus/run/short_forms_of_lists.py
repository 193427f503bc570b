from enum import IntEnum

for size in range(-1, 4):
    xs = list(range(10, 10 + size))
    first = xs[:2]
    first.append(0)
    print(xs[::-1], first, len(xs[:3]), xs + [7] * size, list(range(6, 0, -2)), list(range(0)))
    xs += [1] * len(xs)
    xs.extend(xs)
    alias = xs
    del xs[5:]
    xs[:] = xs
    print(alias)
    xs[:] = [x for x in xs if x > 1]
    print(alias)

print(min(n for n in [32767]), max(n for n in [-32768]), min([3, 1, 2]), max([3, 4, 2]), max([], default=None))
print(sorted([(2, 1), (1, 2), (1, 1)]), sorted([1, 3, 2], reverse=True))

stock = {"b": 1, "a": 2}
twice = {"b": 1, "a": 2, "b": 3}
for table in (stock, twice):
    table["c"] = 4
    del table["a"]
    print(len(table), " ".join(f"{name}{count}" for name, count in table.items()))

x, dx = 3, 1
print([0 <= x + dx < 4 for dx in (-4, -3, 0, 1)], 0 < x - dx <= 2)


class Side(IntEnum):
    LEFT = 3
    RIGHT = 4


wins = {side: 0 for side in Side}
squares = {n: n * n for n in range(4, 1, -1)}
repeated = {name: len(name) for name in ("bb", "a", "bb")}
growing = {n: [n] for n in (5, 2)}
wins[Side.RIGHT] += 1
growing[1] = []
print([(i, int(side), n) for i, (side, n) in enumerate(wins.items())], [(i, int(s)) for i, s in enumerate(Side, 5)])
print(list(enumerate(squares)), list(zip(squares.values(), [1, 2])), list(enumerate(repeated.values())))
print(list(enumerate(growing.values())), len(growing))

coins, cells, flags = [0, 5, 0], [(1, 2), (0, 0), (1, 2)], [False, True]
for n in (0, 1, 1, 0, 0):
    if n in coins:
        coins.remove(n)
        print("coin", coins)
    elif (n, n * 2) in cells:
        cells.remove((n, n * 2))
    else:
        print("neither", cells)
    flag = n > 0
    if flag in flags:
        flags.remove(flag)
        print("flag")

for tail in ([], [None, 2]):
    print([1, *tail, *tail, 3], [None] + tail, [0, 1] + tail[:1] + tail, [*[], *tail])


def either(n, numbers):
    return n > 1 or n < 0 or any(n == other for other in numbers)


def both(n, numbers):
    return n > 0 and not all(n == other for other in numbers)


for n in range(3):
    print(either(n, [0]), both(n, [1]))
    if n > 0 and n < 5 and any(n == other for other in (0, 2)):
        print("found", n)

seen, truths, maybes = set(), {False}, {None}
print(bool(seen), bool(truths), bool(maybes), bool({0: False}))
seen.update([(0, 0), (1, 2)], [(0, 0)])
print(bool(seen), len(seen))
