from collections import deque
from dataclasses import dataclass

members = {5, 3, 9}


class Cost:
    def __init__(self, n):
        self.n = n

    def __lt__(self, other):
        return self.n // 10 < other.n // 10

    def __radd__(self, total):
        return total * 3 + self.n


@dataclass(frozen=True, order=True)
class Offer:
    cost: Cost


print(sorted(deque(members, maxlen=2)))  # refused
print(min(members, key=lambda n: (Cost(n), n)))  # refused
print(sorted(members, key=lambda n: (Cost(n), n)))  # refused
print(min(Offer(Cost(n)) for n in members).cost.n)  # refused
print(sum(Cost(n) for n in members))  # refused
print(sorted(deque(members)), min(members, key=lambda n: (Cost(n).n, n)), sum(Cost(n).n for n in members))
