import dataclasses
import math
import random
import statistics
import sys
from functools import cmp_to_key
from dataclasses import dataclass, fields
from queue import LifoQueue, PriorityQueue, Queue
from statistics import fmean, mean, median, median_high, median_low, mode, pstdev, pvariance, stdev, variance

rolls = [2, 4, 4, 4, 5, 5, 7, 9]
print(mean(rolls), mean(n / 2 for n in rolls), fmean((1, 2)), median(rolls), median([3, 1, 2]), mode("abbcc"))
print(median_low(rolls), median_high("abcd"), mode(rolls), int(pvariance(rolls)), int(pstdev(rolls)))
print(variance([1, 2]), round(stdev([1, 3, 5])), math.perm(5, 2), math.perm(3), math.perm(2, 3), math.isnan(1.5))
print(random.expovariate(3) >= 0, math.fsum([0.25, 1]), round(math.hypot(2, 3, 6)))
try:
    statistics.mean(rolls[:0])
except ValueError as error:
    print(error)

frontier: PriorityQueue[tuple[int, str]] = PriorityQueue()
for entry in ((3, "c"), (1, "z"), (2, "b"), (1, "a")):
    frontier.put(entry)
waiting, undone = Queue(), LifoQueue()
while not frontier.empty():
    cost, name = frontier.get()
    waiting.put(name)
    undone.put(cost)
print(waiting.qsize(), waiting.get(), waiting.get().upper(), undone.get() + undone.get())


@dataclass
class Stats:
    might: int = 1
    wits: int = 2


@dataclass
class Hero(Stats):
    title: str = "knight"


bonus, total = Stats(3, 4), Stats()
for field in fields(bonus):
    setattr(total, field.name, getattr(total, field.name) + getattr(bonus, field.name))
print(total, [field.name for field in dataclasses.fields(Hero)], len(fields(Stats)))

sys.setrecursionlimit(2000)
draws = []
for word in ("dawn", "dusk", "dawn"):
    random.seed(word)
    draws.append(random.random())
print(draws[0] == draws[2] != draws[1])

best = sys.maxsize
for roll in rolls:
    best = min(best, roll)
print(best, max(rolls, key=cmp_to_key(lambda a, b: b - a)), min("abc", key=cmp_to_key(lambda a, b: ord(b) - ord(a))))


def longest_first(a, b):
    return len(b) - len(a)


print(sorted(["a", "ccc", "bb", "dd"], key=cmp_to_key(longest_first)))
if best > 5:
    quit()
if best < 0:
    exit(1)
if best == 3:
    sys.exit("lost")
