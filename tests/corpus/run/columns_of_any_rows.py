from typing import NamedTuple


def walk(name, steps):
    for step in range(steps):
        print(name, step)
        yield step


def together(*scripts):
    for steps in zip(*scripts):
        yield sum(steps)


class Yield(NamedTuple):
    food: int
    gold: int


print(list(together(walk("hero", 3), walk("cat", 2))), list(together()))
print(list(zip(*[iter(range(7))] * 3)), [*map(sum, zip(*[Yield(1, 2), Yield(3, 4)]))], list(zip(*[{"a": 1}, {"b": 2}])))
for script in walk("dog", 1), False, None:
    if script:
        print(next(script))
