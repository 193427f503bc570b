"""A role-playing battle: three heroes, three fights, and a menu for every turn."""

from __future__ import annotations

import random
from collections import Counter, deque
from collections.abc import Generator, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from p8py import btnp, camera, circ, circfill, cls, line, ovalfill, print, pset, rect, rectfill, rnd, sin, srand

LEFT, RIGHT, UP, DOWN, CONFIRM, CANCEL = range(6)

BLACK, NAVY, PURPLE, FOREST, BROWN, SLATE, SILVER, WHITE = range(8)
RED, ORANGE, YELLOW, GREEN, BLUE, LILAC, PINK, PEACH = range(8, 16)

HORIZON = 34
PANEL_TOP = 96
LOG_LINES = 2
CRITICAL_CHANCE = 0.125
STATUS_TURNS = 2
XP_PER_LEVEL = 12


class Element(Enum):
    FIRE = auto()
    ICE = auto()
    LIGHT = auto()


class Reach(Enum):
    """Whom a skill can be aimed at."""

    FOE = auto()
    ALL_FOES = auto()
    ALLY = auto()
    ALL_ALLIES = auto()
    FALLEN = auto()
    SELF = auto()


class Status(Enum):
    POISON = ("poison", GREEN)
    SLEEP = ("sleep", LILAC)
    GUARD = ("guard", SILVER)
    RAGE = ("rage", RED)

    def __init__(self, label: str, color: int) -> None:
        self.label = label
        self.color = color


class Stats(NamedTuple):
    hp: int
    mp: int
    attack: int
    defence: int
    speed: int

    def grown(self) -> Stats:
        return self._replace(hp=self.hp + 4, mp=self.mp + 2, attack=self.attack + 1)


@dataclass(frozen=True)
class Skill:
    name: str
    reach: Reach
    color: int = WHITE
    cost: int = 0
    status: Status | None = None

    def apply(self, user: Fighter, target: Fighter) -> None:
        if self.status is not None and target.alive:
            target.afflict(self.status)


@dataclass(frozen=True)
class Strike(Skill):
    power: int = 0
    element: Element | None = None
    drains: bool = False

    def damage(self, user: Fighter, target: Fighter) -> int:
        amount = user.attack + self.power + random.randint(0, 2)
        if self.element is None:
            amount -= target.stats.defence
            if random.random() < CRITICAL_CHANCE:
                amount *= 2
                battle.say("a critical hit!")
        elif self.element is target.weakness:
            amount *= 2
            battle.say(f"{target.name} reels!")
        if Status.GUARD in target.statuses:
            amount //= 2
        return max(1, amount)

    def apply(self, user: Fighter, target: Fighter) -> None:
        amount = self.damage(user, target)
        target.statuses.pop(Status.SLEEP, None)
        target.hurt(amount, self.color)
        if self.drains:
            user.heal(amount // 2)
        super().apply(user, target)


@dataclass(frozen=True)
class Remedy(Skill):
    hp: int = 0
    mp: int = 0

    def apply(self, user: Fighter, target: Fighter) -> None:
        if self.hp:
            target.heal(self.hp)
            target.statuses.pop(Status.POISON, None)
        if self.mp:
            target.mp = min(target.mp + self.mp, target.stats.mp)
            target.pop_up(f"+{self.mp}mp", BLUE)


ATTACK = Strike("attack", Reach.FOE)
GUARD = Skill("guard", Reach.SELF, SILVER, status=Status.GUARD)
CLEAVE = Strike("cleave", Reach.ALL_FOES, ORANGE, cost=3, power=1)
ROAR = Skill("roar", Reach.SELF, RED, cost=1, status=Status.RAGE)
FIRE = Strike("fire", Reach.FOE, ORANGE, cost=3, power=6, element=Element.FIRE)
FROST = Strike("frost", Reach.ALL_FOES, BLUE, cost=5, power=3, element=Element.ICE)
LULL = Skill("lull", Reach.FOE, LILAC, cost=2, status=Status.SLEEP)
MEND = Remedy("mend", Reach.ALLY, GREEN, cost=2, hp=12)
HYMN = Remedy("hymn", Reach.ALL_ALLIES, GREEN, cost=5, hp=8)
SMITE = Strike("smite", Reach.FOE, YELLOW, cost=3, power=4, element=Element.LIGHT)
SPIT = Strike("spit", Reach.FOE, GREEN, status=Status.POISON)
BITE = Strike("bite", Reach.FOE, RED, power=1, drains=True)
QUAKE = Strike("quake", Reach.ALL_FOES, BROWN, power=2)

POTION = Remedy("potion", Reach.ALLY, GREEN, hp=20)
ETHER = Remedy("ether", Reach.ALLY, BLUE, mp=8)
FEATHER = Remedy("feather", Reach.FALLEN, YELLOW, hp=10)
BOMB = Strike("bomb", Reach.ALL_FOES, RED, power=4, element=Element.FIRE)
ITEMS = (POTION, ETHER, FEATHER, BOMB)


class Action(NamedTuple):
    skill: Skill
    targets: list[Fighter]


class Option(NamedTuple):
    label: str
    enabled: bool = True


def pause(frames: int) -> Iterator[None]:
    for _ in range(frames):
        yield


def draw_window(left: int, top: int, right: int, bottom: int) -> None:
    rectfill(left, top, right, bottom, NAVY)
    rect(left, top, right, bottom, SILVER)


def draw_bar(x: int, y: int, width: int, value: int, maximum: int, color: int) -> None:
    line(x, y, x + width, y, SLATE)
    if value > 0:
        line(x, y, x + width * value // maximum, y, color)


@dataclass
class Popup:
    text: str
    x: int
    y: int
    color: int
    age: int = 0

    def draw(self) -> None:
        x, y = self.x - len(self.text) * 2, self.y - min(self.age, 6)
        print(self.text, x + 1, y + 1, BLACK)
        print(self.text, x, y, self.color)


@dataclass
class Menu:
    options: list[Option]
    pointing_at: list[Fighter] = field(default_factory=list)
    index: int = 0

    def run(self) -> Generator[None, None, int | None]:
        """Wait for a choice, and give its index, or None if the player backs out."""
        battle.menu = self
        while True:
            yield
            self.index = (self.index + btnp(DOWN) - btnp(UP)) % len(self.options)
            if btnp(CANCEL):
                return None
            if btnp(CONFIRM):
                if self.options[self.index].enabled:
                    return self.index
                battle.say("you can't do that.")

    def draw(self) -> None:
        draw_window(0, PANEL_TOP, 50, 127)
        for row, (label, enabled) in enumerate(self.options):
            marker = ">" if row == self.index else " "
            print(marker + label, 3, PANEL_TOP + 3 + row * 7, WHITE if enabled else SLATE)
        if self.pointing_at:
            target = self.pointing_at[self.index]
            print("⬇️", target.x - 3, target.y - 18 + battle.ticks % 2, YELLOW)


class Fighter:
    weakness: Element | None = None
    facing = 1

    def __init__(self, name: str, stats: Stats, color: int) -> None:
        self.name = name
        self.stats = stats
        self.color = color
        self.hp = stats.hp
        self.mp = stats.mp
        self.statuses: dict[Status, int] = {}
        self.x = self.y = 0
        self.lunge = 0
        self.flash = 0

    @property
    def alive(self) -> bool:
        return self.hp > 0

    @property
    def attack(self) -> int:
        return self.stats.attack * (2 if Status.RAGE in self.statuses else 1)

    def candidates(self, reach: Reach) -> list[Fighter]:
        allies, foes = battle.sides(self)
        match reach:
            case Reach.SELF:
                return [self]
            case Reach.FALLEN:
                return [ally for ally in allies if not ally.alive]
            case Reach.ALLY | Reach.ALL_ALLIES:
                return [ally for ally in allies if ally.alive]
            case _:
                return [foe for foe in foes if foe.alive]

    def pop_up(self, text: str, color: int) -> None:
        battle.popups.append(Popup(text, self.x, self.y - 6, color))

    def hurt(self, amount: int, color: int) -> None:
        self.hp = max(0, self.hp - amount)
        self.flash = 4
        self.pop_up(str(amount), color)
        if not self.alive:
            self.statuses.clear()
            battle.shake = 4
            battle.say(f"{self.name} falls.")

    def heal(self, amount: int) -> None:
        self.hp = min(self.hp + amount, self.stats.hp)
        self.pop_up(f"+{amount}", GREEN)

    def afflict(self, status: Status) -> None:
        self.statuses[status] = STATUS_TURNS
        battle.say(f"{self.name}: {status.label}!")

    def wear_off(self) -> None:
        self.statuses = {status: turns - 1 for status, turns in self.statuses.items() if turns > 1}

    def decide(self) -> Generator[None, None, Action]:
        raise NotImplementedError

    def draw_body(self, x: int, y: int, color: int) -> None:
        raise NotImplementedError

    def draw(self) -> None:
        x = self.x + self.lunge * self.facing
        ovalfill(x - 6, self.y + 4, x + 6, self.y + 7, NAVY)
        if not self.alive:
            line(x - 4, self.y + 4, x + 4, self.y + 4, self.color)
            return
        self.draw_body(x, self.y, WHITE if self.flash % 2 else self.color)
        draw_bar(x - 6, self.y + 8, 12, self.hp, self.stats.hp, RED)
        for slot, status in enumerate(Status):
            if status in self.statuses:
                circfill(x - 10, self.y - 6 + slot * 4, 1, status.color)


class Hero(Fighter):
    facing = -1

    def __init__(self, name: str, stats: Stats, color: int, skills: list[Skill]) -> None:
        super().__init__(name, stats, color)
        self.skills = skills
        self.level = 1
        self.xp = 0

    def gain(self, xp: int) -> None:
        self.xp += xp
        while self.xp >= self.level * XP_PER_LEVEL:
            self.level += 1
            self.stats = self.stats.grown()
            self.hp, self.mp = self.stats.hp, self.stats.mp
            self.pop_up(f"level {self.level}", YELLOW)

    def pick_skill(self) -> Generator[None, None, Skill | None]:
        command = yield from Menu([Option("attack"), Option("skill"), Option("item"), Option("guard")]).run()
        match command:
            case 0:
                return ATTACK
            case 1:
                options = [Option(f"{skill.name} {skill.cost}", skill.cost <= self.mp) for skill in self.skills]
                index = yield from Menu(options).run()
                return None if index is None else self.skills[index]
            case 2:
                options = [Option(f"{item.name} x{battle.bag[item]}", battle.bag[item] > 0) for item in ITEMS]
                index = yield from Menu(options).run()
                return None if index is None else ITEMS[index]
            case 3:
                return GUARD
        return None

    def decide(self) -> Generator[None, None, Action]:
        while True:
            skill = yield from self.pick_skill()
            if skill is None:
                continue
            targets = self.candidates(skill.reach)
            if not targets:
                battle.say("nobody needs it.")
            elif skill.reach in (Reach.ALL_FOES, Reach.ALL_ALLIES, Reach.SELF):
                return Action(skill, targets)
            else:
                index = yield from Menu([Option(target.name) for target in targets], targets).run()
                if index is not None:
                    return Action(skill, [targets[index]])

    def draw_body(self, x: int, y: int, color: int) -> None:
        rectfill(x - 2, y - 1, x + 2, y + 5, color)
        circfill(x, y - 4, 2, PEACH)
        line(x - 4, y + 2, x - 4 - self.lunge, y - 5, SILVER)

    def draw_status(self, y: int) -> None:
        in_danger = self.hp * 4 <= self.stats.hp
        print(self.name, 54, y, YELLOW if self is battle.actor else WHITE)
        print(f"{self.hp}/{self.stats.hp}", 76, y, RED if in_danger else WHITE)
        print(f"{self.mp}mp", 108, y, BLUE)
        draw_bar(54, y + 6, 68, self.xp % XP_PER_LEVEL, XP_PER_LEVEL, ORANGE)


class Monster(Fighter):
    xp = 4
    loot: Skill | None = None

    def choose_skill(self) -> Skill:
        return ATTACK

    def decide(self) -> Generator[None, None, Action]:
        yield
        skill = self.choose_skill()
        targets = self.candidates(skill.reach)
        if skill.reach is Reach.ALLY:
            targets = [min(targets, key=lambda ally: ally.hp)]
        elif skill.reach is Reach.FOE:
            targets = [random.choice(targets)]
        return Action(skill, targets)


class Slime(Monster):
    weakness = Element.FIRE

    def __init__(self) -> None:
        super().__init__("slime", Stats(hp=12, mp=0, attack=5, defence=1, speed=3), GREEN)

    def choose_skill(self) -> Skill:
        return SPIT if random.random() < 0.5 else ATTACK

    def draw_body(self, x: int, y: int, color: int) -> None:
        squash = battle.ticks // 8 % 2
        ovalfill(x - 5 - squash, y - 3 + squash, x + 5 + squash, y + 5, color)
        pset(x + 2, y, BLACK)


class Bat(Monster):
    weakness = Element.LIGHT
    xp = 5
    loot = ETHER

    def __init__(self) -> None:
        super().__init__("bat", Stats(hp=9, mp=0, attack=5, defence=0, speed=9), LILAC)

    def choose_skill(self) -> Skill:
        return BITE

    def draw_body(self, x: int, y: int, color: int) -> None:
        tip = y - 4 + sin(battle.ticks / 8) * 3
        circfill(x, y - 3, 2, color)
        line(x - 7, tip, x, y - 3, color)
        line(x, y - 3, x + 7, tip, color)


class Witch(Monster):
    xp = 8
    loot = BOMB

    def __init__(self) -> None:
        super().__init__("witch", Stats(hp=20, mp=9, attack=4, defence=1, speed=6), PURPLE)

    def choose_skill(self) -> Skill:
        wounded = any(ally.hp * 2 < ally.stats.hp for ally in self.candidates(Reach.ALLY))
        wanted = MEND if wounded else random.choice([FIRE, LULL])
        return wanted if wanted.cost <= self.mp else ATTACK

    def draw_body(self, x: int, y: int, color: int) -> None:
        for row in range(14):
            line(x - row // 3, y - 8 + row, x + row // 3, y - 8 + row, color)
        circfill(x + 1, y - 2, 1, GREEN)


class Golem(Monster):
    weakness = Element.ICE
    xp = 20
    PATTERN = (ATTACK, QUAKE, GUARD)

    def __init__(self) -> None:
        super().__init__("golem", Stats(hp=60, mp=1, attack=10, defence=3, speed=5), BROWN)
        self.turns = 0

    def choose_skill(self) -> Skill:
        if self.mp > 0 and self.hp * 2 < self.stats.hp:
            return ROAR
        self.turns += 1
        return self.PATTERN[self.turns % len(self.PATTERN)]

    def draw_body(self, x: int, y: int, color: int) -> None:
        rectfill(x - 7, y - 7, x + 7, y + 5, color)
        rectfill(x - 3, y - 13, x + 4, y - 8, color)
        line(x, y - 11, x + 3, y - 11, RED if Status.RAGE in self.statuses else YELLOW)


ENCOUNTERS: list[list[type[Monster]]] = [[Slime, Bat, Slime], [Bat, Witch], [Golem]]


class Battle:
    def __init__(self) -> None:
        self.heroes = [
            Hero("bram", Stats(hp=30, mp=5, attack=8, defence=3, speed=4), RED, [CLEAVE, ROAR]),
            Hero("ivy", Stats(hp=16, mp=12, attack=3, defence=1, speed=8), BLUE, [FIRE, FROST, LULL]),
            Hero("oda", Stats(hp=22, mp=10, attack=5, defence=2, speed=7), PINK, [MEND, HYMN, SMITE]),
        ]
        self.monsters: list[Monster] = []
        self.bag: Counter[Skill] = Counter({POTION: 2, FEATHER: 1, BOMB: 1})
        self.log: deque[str] = deque(maxlen=LOG_LINES)
        self.popups: list[Popup] = []
        self.menu: Menu | None = None
        self.actor: Fighter | None = None
        self.casting: Action | None = None
        self.ending = ""
        self.shake = 0
        self.ticks = 0
        self.script = self.adventure()

    @property
    def fighters(self) -> list[Fighter]:
        return [*self.heroes, *self.monsters]

    @property
    def decided(self) -> bool:
        return not any(hero.alive for hero in self.heroes) or not any(monster.alive for monster in self.monsters)

    def sides(self, fighter: Fighter) -> tuple[list[Fighter], list[Fighter]]:
        """The fighter's own side, then the other."""
        if isinstance(fighter, Hero):
            return self.heroes, self.monsters
        return self.monsters, self.heroes

    def say(self, text: str) -> None:
        self.log.append(text)

    def line_up(self) -> None:
        for side, left in ((self.heroes, 96), (self.monsters, 20)):
            for place, fighter in enumerate(side):
                fighter.x = left + place * 6
                fighter.y = 70 - len(side) * 9 + place * 19

    def perform(self, user: Fighter, action: Action) -> Iterator[None]:
        skill, targets = action
        self.say(f"{user.name} uses {skill.name}.")
        user.mp -= skill.cost
        if skill in ITEMS:
            self.bag[skill] -= 1
        self.casting = action
        for step in (2, 4, 6):
            user.lunge = step
            yield
        self.casting = None
        user.lunge = 0
        for target in targets:
            skill.apply(user, target)
        yield

    def take_turn(self, fighter: Fighter) -> Iterator[None]:
        self.actor = fighter
        if Status.POISON in fighter.statuses:
            fighter.hurt(1 + fighter.stats.hp // 8, GREEN)
            yield from pause(2)
        if Status.SLEEP in fighter.statuses:
            fighter.pop_up("zzz", LILAC)
            fighter.wear_off()
            yield from pause(2)
        elif fighter.alive:
            action = yield from fighter.decide()
            self.menu = None
            fighter.wear_off()
            yield from self.perform(fighter, action)

    def fight(self) -> Iterator[None]:
        while not self.decided:
            for fighter in sorted(self.fighters, key=lambda fighter: fighter.stats.speed, reverse=True):
                if fighter.alive and not self.decided:
                    yield from self.take_turn(fighter)

    def collect_spoils(self) -> None:
        xp = sum(monster.xp for monster in self.monsters)
        self.say(f"victory! {xp} xp each.")
        for hero in self.heroes:
            if hero.alive:
                hero.gain(xp)
        for monster in self.monsters:
            if monster.loot is not None:
                self.bag[monster.loot] += 1
                self.say(f"found: {monster.loot.name}.")

    def adventure(self) -> Iterator[None]:
        for number, kinds in enumerate(ENCOUNTERS, start=1):
            self.monsters = [kind() for kind in kinds]
            self.line_up()
            self.say(f"fight {number} of {len(ENCOUNTERS)}!")
            yield from self.fight()
            if not any(hero.alive for hero in self.heroes):
                self.ending = "the party is lost"
                return
            self.collect_spoils()
            yield from pause(6)
        self.ending = "the road is safe"

    def update(self) -> None:
        self.ticks += 1
        self.shake = max(0, self.shake - 1)
        for fighter in self.fighters:
            fighter.flash = max(0, fighter.flash - 1)
        for popup in self.popups:
            popup.age += 1
        self.popups = [popup for popup in self.popups if popup.age < 12]
        next(self.script, None)

    def draw_field(self) -> None:
        rectfill(0, 0, 127, HORIZON, BLUE)
        for hill in range(5):
            circfill(hill * 32, HORIZON + 4, 12 + hill % 2 * 6, FOREST)
        for fighter in self.fighters:
            fighter.draw()
        if self.casting is not None and self.actor is not None:
            for target in self.casting.targets:
                circ(target.x, target.y, 14 - self.actor.lunge * 2, self.casting.skill.color)
        for popup in self.popups:
            popup.draw()

    def draw(self) -> None:
        cls(FOREST)
        camera(rnd(self.shake), 0)
        self.draw_field()
        camera()
        draw_window(0, 0, 127, 17)
        for row, text in enumerate(self.log):
            print(text, 4, 3 + row * 7, WHITE if row == len(self.log) - 1 else LILAC)
        draw_window(0, PANEL_TOP, 127, 127)
        for row, hero in enumerate(self.heroes):
            hero.draw_status(PANEL_TOP + 3 + row * 9)
        if self.menu is not None:
            self.menu.draw()
        if self.ending:
            draw_window(24, 46, 103, 68)
            print(self.ending, 64 - len(self.ending) * 2, 51, YELLOW)
            print("❎ to start again", 30, 60, SILVER)


battle = Battle()


def _init() -> None:
    srand(7)


def _update() -> None:
    global battle
    if battle.ending and btnp(CANCEL):
        battle = Battle()
    battle.update()


def _draw() -> None:
    battle.draw()
