"""Ranges, dict views and lazy builtins keep their meaning when stored or passed on."""


def twice(items):
    return list(items), list(items)


stock = {"a": 1}
amounts = stock.values()
stock["b"] = 2
print(twice(amounts), twice(range(2)), twice(map(abs, [-1, 2])), twice(n for n in (1, 2)))
pairs = zip(range(9), iter([5, 6]), (n * n for n in range(9)))
print(next(pairs), list(pairs), next(pairs, None))
grid = [[1, 2, 3], [4, 5, 6]]
print([list(column) for column in zip(*grid)], list(map(list, zip(*grid[::-1]))))
print(list(filter(None, [0, 3, None])), list(map(max, [1, 5], [4, 2])))
shrinking = [1, 2, 3, 4]
for n in reversed(shrinking):
    del shrinking[-2:]
    print(n)
print([*range(2), 7, *grid[0]], (*(1, 2), 3), [(lambda n=n: n)() for n in range(2)])
