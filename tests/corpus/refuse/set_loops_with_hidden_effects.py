from dataclasses import dataclass

members = {5, 3, 9}


def square(n):
    return n * n


def last_seen():
    total = sum((last := n) + square(n) for n in members)  # refused
    return total, last


@dataclass
class Dial:
    turn: int

    def __post_init__(self):
        self.turn = self.turn * 2 % 7


dial = Dial(1)


def spin(n):
    dial.__post_init__()
    return dial.turn * n


def re_init__(target, n):
    target.turn = n
    return 1


class Base:
    def __init__(self, n):
        self.n = n


class Derived(Base):
    def __init__(self):
        for n in members:  # refused
            super().__init__(n)


print(last_seen(), Derived().n)
print(sum(spin(n) for n in members))  # refused
print(sum(re_init__(dial, n) for n in members))  # refused
print(sum(Dial(n).turn + Base(n).n for n in members))
