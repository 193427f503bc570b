from dataclasses import dataclass, field
from enum import Enum, auto


@dataclass
class Player:
    coins: list[int] = field(default_factory=list)

    def wealth(self):
        return sum(self.coins)


def update():
    next()
    all()


class Mode(Enum):
    TITLE = auto()


def title():
    print("title")


state, all = title, title
ACTIONS = {"skip": lambda: any()}
any = title


def next():
    print("next")


player = Player([1, 2])


def sum(coins):
    return len(coins)


update()
ACTIONS["skip"]()
state()
print(player.wealth(), Mode.TITLE.name)
for filter in [title, update]:
    filter()
