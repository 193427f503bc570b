visited = set()


def carve(x, y):
    visited.add((x, y))
    yield x, y
    for dx, dy in ((1, 0), (-1, 0), (0, 1)):
        if 0 <= x + dx < 16 and y + dy < 16 and (x + dx, y + dy) not in visited:
            yield from carve(y=y + dy, x=x + dx)


maze = carve(0, 0)
print(next(maze), next(maze), len(list(maze)))


def blink():
    yield None


class Rope:
    def __init__(self):
        self.knots = 0

    def climb(self, height):
        if height == 0:
            yield from blink()
            return 0
        self.knots += 1
        below = yield from self.climb(height - 1)
        yield below % 2 == 0
        return below + 1

    def play(self):
        print((yield from self.climb(250)), self.knots)


steps = list(Rope().play())
print(len(steps), steps[:3])


def outer():
    def count(n):
        if n:
            yield from count(n - 1)
            yield n

    start = count
    return sum(start(220)), [n for n in count(3)]


print(outer())
