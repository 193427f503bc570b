import math
import random
from collections import Counter, OrderedDict, deque
from contextlib import contextmanager
from itertools import accumulate, islice

# One call's sum is wide, and another's is not.
prices = [20000, 20000, 5]
print(sum(prices) > 100_000, sum(n for n in (1, 2)) / 2, sum([0.5, 1], start=2))
print([total > 70_000 for total in accumulate(prices * 2)], list(accumulate([1, 2])))
print(math.prod([300, 300]) == 90_000, math.prod([2, 0.75]), divmod(100_000, 7), divmod(-7, 2), divmod(7.5, 2)[1])
print(all(-20000 <= random.randint(-20000, 20000) <= 20000 for _ in range(9)), random.randint(70_000, 70_000))
print(random.randrange(100_000, 100_002, 2), random.randrange(5, 4, -3), math.sqrt(1_000_000) == 1000)


class Word:
    def __init__(self, text):
        self.text = text

    def __add__(self, other):
        return Word(self.text + other.text)

    def __radd__(self, other):
        return self


words = {key: Word(key) for key in "zebra"}
rows = {key: [key] for key in (9, 2, 7, 4)}
print(sum(words.values()).text, sum(words[key] for key in words).text, sum(rows.values(), []))


def noisy(n):
    print("asked", n)
    return n


small = {1, 2, 3}
print(small.isdisjoint(noisy(n) for n in (5, 2, 9)), small.issuperset(map(noisy, (1, 7, 2))))
print(small.issubset(noisy(n) for n in range(5)), small.issubset("ab"), frozenset(small).isdisjoint(range(4, 9)))
queue = deque([1, 2])
queue.extendleft(len(queue) for _ in range(2))
queue.extendleft(queue)
queue.reverse()
queue.rotate(-3)
print(queue, Counter(n % 2 for n in range(5)))


def hides_builtins():
    float = set = dict = ValueError = 3
    return sum([float, set]), small.issubset([dict]), Counter({"a": 2}), random.randint(ValueError, 3)


@contextmanager
def first_two(items):
    yield list(islice(items, 2))


with first_two("abc") as pair:
    print(pair, hides_builtins())
for bounds in ((3, 2), (2, 2)):
    try:
        print(random.randint(*bounds), random.randrange(bounds[0], bounds[1]), math.sqrt(-1))
    except ValueError:
        print("empty")
stock = {"rope": 2}
print({2}.isdisjoint(stock[name] for name in ["rope", "lamp"]))
print(stock.fromkeys([3, 4]), "abc".translate("".maketrans("a", "b")), OrderedDict.fromkeys("ab", value=1)["b"])
tally = Counter("aab", b=2)
tally.update("c", a=len(tally))
tally.subtract(c=5)
print(tally, Counter(x=1))
grid = [[1, 2, 3], [4, 5]]
for column in zip(*grid):
    grid[0][1] = 9
    print(column)
print(list(zip(*[])), list(zip(*["ab", "cd"])), list(zip(*[(1, "a"), (2, None)])), list(reversed(stock.items())))
