from dataclasses import dataclass, field


class Door:
    def __init__(self):
        self.hidden = 1

    @property
    def strength(self):
        return self.hidden

    @strength.setter
    def strength(self, value):
        self.hidden = value


class Gate(Door):
    strength = 7


for door in [Door(), Gate()]:
    print(door.strength)
for door in [Door(), Gate()]:
    door.strength += 1
    print(door.strength)


@dataclass
class Enemy:
    target: int | None = None
    hp: int = field(init=False, default=5)


class Boss(Enemy):
    hp = 80


class Guard(Enemy):
    def __init__(self):
        self.target = 3
        super().__init__()
        print(self.target)


print(Enemy().hp, Boss().hp, Guard().hp)
