from abc import ABC, abstractmethod


class Ability(ABC):
    trigger = None

    def __init__(self, power=1):
        self.power = power

    def __repr__(self):
        return f"{self.__class__.__name__}({self.power})"

    @abstractmethod
    def __call__(self, pet, friends, foes): ...


class Snipe(Ability):
    trigger = "start"

    def __call__(self, pet, friends, foes):
        min(foes, key=lambda p: p.health).hurt(self.power)


class Summon(Ability):
    trigger = "faint"

    def __call__(self, pet, friends, foes):
        friends.insert(0, Pet.parse(f"bee {self.power}/{self.power}"))


class Rally(Ability):
    trigger = "faint"

    def __call__(self, pet, friends, foes):
        for f in friends[:2]:
            f += (self.power, self.power)


class Pet:
    ABILITIES = {c.__name__.lower(): c for c in (Snipe, Summon, Rally)}

    def __init__(self, name, attack, health, *abilities):
        self.name, self.attack, self.health, self.abilities = name, attack, health, abilities

    @classmethod
    def parse(cls, text):
        name, stats, *extra = text.split()
        abilities = [cls.ABILITIES[a.rstrip("0123456789")](*map(int, filter(str.isdigit, a))) for a in extra]
        return cls(name, *map(int, stats.split("/")), *abilities)

    def __iadd__(self, buff):
        self.attack, self.health = (a + b for a, b in zip((self.attack, self.health), buff))
        return self

    def hurt(self, n):
        self.health -= n

    def fire(self, trigger, *teams):
        for a in self.abilities:
            if a.trigger == trigger:
                print("  ", self.name, "uses", a)
                a(self, *teams)

    def __str__(self):
        return "{0.name} {0.attack}/{0.health}".format(self)


def clear(a, b):
    for team, other in (a, b), (b, a):
        for pet in [p for p in team if p.health <= 0]:
            team.remove(pet)
            pet.fire("faint", team, other)


left = list(map(Pet.parse, ["ant 2/1 rally2", "cricket 1/2 summon", "fish 2/3"]))
right = [Pet.parse(s) for s in "gnat 2/2 snipe snipe1,sheep 2/2 summon2,pig 3/1".split(",")]
for team, other in [(left, right), (right, left)]:
    for pet in team:
        pet.fire("start", team, other)
clear(left, right)
while left and right:
    print(" ".join(map(str, left[::-1])), "><", " ".join(map(str, right)))
    a, b = left[0], right[0]
    a.hurt(b.attack), b.hurt(a.attack)
    clear(left, right)
print(["draw", "left", "right"][bool(left) + 2 * bool(right)])
