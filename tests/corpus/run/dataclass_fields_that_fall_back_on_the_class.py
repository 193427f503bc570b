from dataclasses import dataclass, field


@dataclass
class Seeker:
    target: int | None = 5


class Idle(Seeker):
    def __init__(self):
        super().__init__(None)


def show(seeker):
    print(seeker.target)


idle = Idle()
show(idle)


@dataclass
class Game:
    score: int = 0
    plays: int = field(default=1, init=False)
    bonus: int = field(init=False)

    def restart(self):
        self.__init__()


class Hard(Game):
    plays = 7
    bonus = 4


class Custom(Game):
    plays = 8

    def __init__(self):
        super().__init__(3)


for game in (Game(), Hard(), Custom()):
    game.score += 10
    game.plays += 1
    Game.restart(game) if game.score == 10 else None
    print(game.score, game.plays)
print(Hard().bonus)


@dataclass(slots=True)
class Slotted:
    ticks: int = field(default=1, init=False)


slotted = Slotted()
slotted.ticks += 1
slotted.__init__()
print(slotted.ticks)


class Sturdy:
    hp = 5


@dataclass
class Crate(Sturdy):
    hp: int = field(init=False)


print(Crate().hp)
