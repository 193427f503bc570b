"""`random` draws from the console's generator."""

import random

from p8py import flr, rnd, srand


def draws():
    deck = list(range(6))
    random.shuffle(deck)
    picks = [random.randint(-3, 3), random.randrange(9), random.randrange(2, 9), random.randrange(20, 0, -3)]
    return f"{deck} {picks} {random.random()} {random.uniform(5, 1)} {random.choice('abc')} {random.choice((1, 2))}"


random.seed(7)
first = draws()
srand(7)
print(first == draws(), first == draws())  # prints True False
random.seed(3)
roll = random.randint(1, 6)
srand(3)
print(roll == 1 + flr(rnd(6)))  # prints True
print(sorted({random.randint(1, 3) for _ in range(99)}))  # prints [1, 2, 3]
