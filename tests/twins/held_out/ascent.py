"""A deck-builder: climb the tower a floor at a time, and improve the deck on the way."""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, IntEnum
from functools import partial
from itertools import cycle
from typing import Final, NamedTuple

from p8py import btnp, circ, circfill, cls, line, ovalfill, print, pset, rect, rectfill, sin

HAND_SIZE: Final = 4
MAX_HAND: Final = 6
ENERGY: Final = 3
CARD_WIDTH: Final = 26
CARD_HEIGHT: Final = 32
STAGE_Y: Final = 48
ENEMY_DELAY: Final = 4
REST_HEALING: Final = 12


class Key(IntEnum):
    LEFT = 0
    RIGHT = 1
    OK = 4
    BACK = 5


class Ink(IntEnum):
    BLACK = 0
    NIGHT = 1
    WINE = 2
    PINE = 3
    WOOD = 4
    STONE = 5
    STEEL = 6
    WHITE = 7
    BLOOD = 8
    FLAME = 9
    GOLD = 10
    VENOM = 11
    SKY = 12
    DUSK = 13


class Power(Enum):
    MIGHT = "might"
    FRAIL = "frail"
    WEAK = "weak"
    VENOM = "venom"
    THORN = "thorn"

    @property
    def helpful(self) -> bool:
        return self in {Power.MIGHT, Power.THORN}


# What cards and monsters can do. Both are just tuples of these.


@dataclass(frozen=True)
class Hit:
    amount: int
    times: int = 1


@dataclass(frozen=True)
class Sweep:
    amount: int


@dataclass(frozen=True)
class Block:
    amount: int


@dataclass(frozen=True)
class Draw:
    amount: int


@dataclass(frozen=True)
class Charge:
    amount: int


@dataclass(frozen=True)
class Grant:
    power: Power
    amount: int


@dataclass(frozen=True)
class Curse:
    amount: int


Effect = Hit | Sweep | Block | Draw | Charge | Grant | Curse


def describe(effect: Effect) -> str:
    match effect:
        case Hit(amount, times=1):
            return f"hit {amount}"
        case Hit(amount, times):
            return f"hit {amount}x{times}"
        case Sweep(amount):
            return f"sweep {amount}"
        case Block(amount):
            return f"block {amount}"
        case Draw(amount):
            return f"draw {amount}"
        case Charge(amount):
            return f"charge {amount}"
        case Grant(power, amount):
            return f"{power.value} {amount}"
        case Curse(amount):
            return f"curse {amount}"


def is_aimed(effect: Effect) -> bool:
    return isinstance(effect, Hit) or (isinstance(effect, Grant) and not effect.power.helpful)


@dataclass(frozen=True)
class Card:
    name: str
    cost: int
    ink: Ink
    effects: tuple[Effect, ...] = ()
    exhausts: bool = False

    @property
    def needs_target(self) -> bool:
        return any(map(is_aimed, self.effects))

    @property
    def text(self) -> str:
        words = [describe(effect) for effect in self.effects]
        if self.exhausts:
            words.append("once")
        return ", ".join(words)

    def upgraded(self) -> Card:
        effects = tuple(replace(effect, amount=effect.amount + 2) for effect in self.effects)
        return replace(self, name=self.name + "+", effects=effects)


JAB = Card("jab", 1, Ink.BLOOD, (Hit(6),))
PARRY = Card("parry", 1, Ink.SKY, (Block(5),))
BASH = Card("bash", 2, Ink.BLOOD, (Hit(8), Grant(Power.FRAIL, 2)))
SLIME = Card("slime", 1, Ink.STONE, exhausts=True)
STARTING_DECK = [JAB] * 3 + [PARRY] * 2 + [BASH]
PRIZES = [
    Card("fury", 1, Ink.BLOOD, (Hit(3, times=3),)),
    Card("whirl", 1, Ink.BLOOD, (Sweep(5), Block(2))),
    Card("study", 0, Ink.DUSK, (Draw(2),), exhausts=True),
    Card("surge", 0, Ink.GOLD, (Charge(1), Draw(1)), exhausts=True),
    Card("sting", 1, Ink.VENOM, (Grant(Power.VENOM, 5), Grant(Power.WEAK, 1))),
    Card("flex", 1, Ink.FLAME, (Grant(Power.MIGHT, 3),), exhausts=True),
    Card("briar", 1, Ink.PINE, (Block(4), Grant(Power.THORN, 3))),
]


class Species(NamedTuple):
    name: str
    hp: int
    size: int
    ink: Ink
    moves: Sequence[Effect]


RAT = Species("rat", 7, 4, Ink.WOOD, [Hit(4), Grant(Power.VENOM, 2)])
OOZE = Species("ooze", 14, 6, Ink.VENOM, [Curse(2), Hit(6), Grant(Power.WEAK, 2)])
GUARD = Species("guard", 20, 7, Ink.STEEL, [Block(6), Hit(3, times=2), Grant(Power.THORN, 1)])
LICH = Species("lich", 36, 10, Ink.DUSK, [Grant(Power.MIGHT, 2), Hit(5, times=2), Grant(Power.FRAIL, 2), Hit(12)])


def centred(text: str, x: float, y: float, ink: Ink = Ink.WHITE) -> None:
    print(text, x - len(text) * 2, y, ink)


def draw_card(card: Card, x: float, y: float, selected: bool, playable: bool = True) -> None:
    right, bottom = x + CARD_WIDTH, y + CARD_HEIGHT
    rectfill(x, y, right, bottom, Ink.NIGHT)
    rectfill(x + 3, y + 11, right - 3, bottom - 4, card.ink)
    rect(x, y, right, bottom, Ink.GOLD if selected else Ink.STEEL)
    print(card.name, x + 2, y + 3, Ink.WHITE if playable else Ink.STONE)
    circfill(x + 6, y + 15, 4, Ink.BLACK)
    print(card.cost, x + 5, y + 13, Ink.GOLD)


@dataclass
class Note:
    text: str
    x: int
    y: int
    ink: Ink
    life: int = 10


@dataclass(eq=False)
class Creature:
    hp: int
    max_hp: int
    x: int
    block: int = 0
    powers: defaultdict[Power, int] = field(default_factory=lambda: defaultdict(int))

    def note(self, text: str, ink: Ink) -> None:
        run.notes.append(Note(text, self.x, STAGE_Y - 8, ink))

    def lose(self, amount: int, ink: Ink) -> None:
        if amount > 0:
            self.hp = max(self.hp - amount, 0)
            self.note(f"-{amount}", ink)

    def heal(self, amount: int) -> None:
        self.hp = min(self.hp + amount, self.max_hp)

    def strike(self, victim: Creature, base: int) -> None:
        damage = base + self.powers[Power.MIGHT]
        if self.powers[Power.WEAK]:
            damage = damage * 3 // 4
        if victim.powers[Power.FRAIL]:
            damage = damage * 3 // 2
        absorbed = min(damage, victim.block)
        victim.block -= absorbed
        victim.lose(damage - absorbed, Ink.BLOOD)
        self.lose(victim.powers[Power.THORN], Ink.PINE)

    def end_turn(self) -> None:
        self.lose(self.powers[Power.VENOM], Ink.VENOM)
        for power in Power:
            if not power.helpful and self.powers[power] > 0:
                self.powers[power] -= 1

    def draw_vitals(self) -> None:
        left, top = self.x - 12, STAGE_Y + 12
        rectfill(left, top, left + 24, top + 6, Ink.WINE)
        rectfill(left, top, left + 24 * self.hp // self.max_hp, top + 6, Ink.SKY if self.block else Ink.BLOOD)
        centred(f"{self.hp}+{self.block}" if self.block else str(self.hp), self.x + 1, top + 1)
        active = [power for power in Power if self.powers[power]]
        for row, power in enumerate(active):
            ink = Ink.FLAME if power.helpful else Ink.DUSK
            centred(f"{power.value} {self.powers[power]}", self.x, top + 9 + row * 6, ink)


class Monster(Creature):
    def __init__(self, species: Species, x: int) -> None:
        hp = species.hp + random.randrange(3)
        super().__init__(hp, hp, x)
        self.species = species
        self.moves = cycle(species.moves)
        self.intent = next(self.moves)

    def draw(self, targeted: bool) -> None:
        size = self.species.size
        top = STAGE_Y + 8 - size * 2 + sin(run.frame / 32 + self.x / 64)
        ovalfill(self.x - size, top, self.x + size, STAGE_Y + 9, self.species.ink)
        for eye in (-3, 0):
            pset(self.x + eye, top + size - 1, Ink.BLACK)
        centred(describe(self.intent), self.x, 26, Ink.BLOOD if isinstance(self.intent, Hit) else Ink.STEEL)
        if targeted:
            circ(self.x, STAGE_Y + 2, 13, Ink.GOLD)
            centred(self.species.name, self.x, 19, Ink.GOLD)
        self.draw_vitals()


class Scene:
    """A screen with a cursor that runs along a row of things."""

    title = ""

    def __init__(self) -> None:
        self.cursor = 0

    def __len__(self) -> int:
        return 1

    def confirm(self) -> None:
        run.next_floor()

    def back(self) -> None:
        pass

    def update(self) -> None:
        self.cursor = (self.cursor + btnp(Key.RIGHT) - btnp(Key.LEFT)) % max(len(self), 1)
        if btnp(Key.OK):
            self.confirm()
        elif btnp(Key.BACK):
            self.back()

    def draw(self) -> None:
        centred(self.title, 64, 24, Ink.GOLD)


class Combat(Scene):
    def __init__(self, *line_up: Species) -> None:
        super().__init__()
        self.monsters = [Monster(species, 72 + 36 * slot) for slot, species in enumerate(line_up)]
        self.draw_pile: list[Card] = []
        self.discards = run.deck.copy()
        self.hand: list[Card] = []
        self.aiming: Card | None = None
        self.enemy_turn: Iterator[bool] | None = None
        self.energy = 0
        run.hero.powers.clear()
        self.start_turn()

    def __len__(self) -> int:
        return len(self.monsters if self.aiming else self.hand)

    def draw_cards(self, count: int) -> None:
        for _ in range(count):
            if not self.draw_pile:
                self.draw_pile, self.discards = self.discards, []
                random.shuffle(self.draw_pile)
            if self.draw_pile and len(self.hand) < MAX_HAND:
                self.hand.append(self.draw_pile.pop())

    def start_turn(self) -> None:
        run.hero.block = 0
        self.energy = ENERGY
        self.cursor = 0
        self.draw_cards(HAND_SIZE)

    def resolve(self, effect: Effect, user: Creature, target: Creature) -> None:
        match effect:
            case Hit(amount, times):
                for _ in range(times):
                    user.strike(target, amount)
            case Sweep(amount):
                for monster in self.monsters:
                    user.strike(monster, amount)
            case Block(amount):
                user.block += amount
            case Draw(amount):
                self.draw_cards(amount)
            case Charge(amount):
                self.energy += amount
            case Grant(power, amount):
                receiver = user if power.helpful else target
                receiver.powers[power] += amount
                receiver.note(power.value, Ink.FLAME)
            case Curse(amount):
                self.discards.extend([SLIME] * amount)
                target.note("slimed", Ink.VENOM)

    def play(self, card: Card, target: Monster) -> None:
        self.energy -= card.cost
        self.aiming = None
        self.cursor = 0
        for effect in card.effects:
            self.resolve(effect, run.hero, target)
        if not card.exhausts:
            self.discards.append(card)

    def confirm(self) -> None:
        if self.aiming:
            self.play(self.aiming, self.monsters[self.cursor])
        elif not self.hand or self.hand[self.cursor].cost > self.energy:
            run.hero.note("can't", Ink.GOLD)
        else:
            card = self.hand.pop(self.cursor)
            if card.needs_target and len(self.monsters) > 1:
                self.aiming, self.cursor = card, 0
            else:
                self.play(card, self.monsters[0])

    def back(self) -> None:
        if self.aiming:
            self.hand.append(self.aiming)
            self.aiming = None
        else:
            self.discards += self.hand
            self.hand.clear()
            run.hero.end_turn()
            self.enemy_turn = self.monsters_act()

    def monsters_act(self) -> Iterator[bool]:
        for monster in self.monsters[:]:
            monster.block = 0
            self.resolve(monster.intent, monster, run.hero)
            monster.end_turn()
            monster.intent = next(monster.moves)
            for _ in range(ENEMY_DELAY):
                yield True
        self.start_turn()

    def update(self) -> None:
        if self.enemy_turn is None:
            super().update()
        elif not next(self.enemy_turn, False):
            self.enemy_turn = None
        self.monsters = [monster for monster in self.monsters if monster.hp > 0]
        if run.hero.hp == 0:
            run.scene = Ending(f"you fell on floor {run.floor}")
        elif not self.monsters:
            run.win_fight()

    def draw(self) -> None:
        hero = run.hero
        rectfill(0, STAGE_Y + 8, 127, 127, Ink.BLACK)
        rectfill(hero.x - 4, STAGE_Y - 2, hero.x + 4, STAGE_Y + 9, Ink.BLOOD)
        circfill(hero.x, STAGE_Y - 5, 3, Ink.STEEL)
        line(hero.x + 5, STAGE_Y + 3, hero.x + 12, STAGE_Y - 6, Ink.WHITE)
        hero.draw_vitals()
        for slot, monster in enumerate(self.monsters):
            monster.draw(targeted=self.aiming is not None and slot == self.cursor)
        for slot, card in enumerate(self.hand):
            selected = slot == self.cursor and not self.aiming
            x = 2 + slot * min(CARD_WIDTH + 2, 120 // len(self.hand))
            draw_card(card, x, 94 if selected else 99, selected, card.cost <= self.energy)
            if selected:
                centred(card.text, 64, 87)
        print(f"◆{self.energy}/{ENERGY} \f6deck {len(self.draw_pile)} used {len(self.discards)}", 2, 11, Ink.GOLD)


class CardChoice(Scene):
    """Pick one of some cards, or skip."""

    def __init__(self, title: str, cards: list[Card], on_pick: Callable[[Card], None]) -> None:
        super().__init__()
        self.title = title
        self.cards = cards
        self.on_pick = on_pick

    def __len__(self) -> int:
        return len(self.cards)

    def confirm(self) -> None:
        self.on_pick(self.cards[self.cursor])
        run.next_floor()

    def back(self) -> None:
        run.next_floor()

    def draw(self) -> None:
        super().draw()
        for slot, card in enumerate(self.cards):
            draw_card(card, 51 + (slot - self.cursor) * 30, 44, slot == self.cursor)
        centred(self.cards[self.cursor].text, 64, 84)
        centred("o take   x skip", 64, 100, Ink.STEEL)


class Door(NamedTuple):
    label: str
    enter: Callable[[], Scene]


class Landing(Scene):
    title = "choose a door"

    def __init__(self, doors: list[Door]) -> None:
        super().__init__()
        self.doors = doors

    def __len__(self) -> int:
        return len(self.doors)

    def confirm(self) -> None:
        run.scene = self.doors[self.cursor].enter()

    def draw(self) -> None:
        super().draw()
        for slot, door in enumerate(self.doors):
            x = 84 + slot * 40 - len(self) * 20
            ink = Ink.FLAME if slot == self.cursor else Ink.WOOD
            circfill(x, 56, 12, ink)
            rectfill(x - 12, 56, x + 12, 84, ink)
            pset(x + 8, 68, Ink.BLACK)
            centred(door.label, x, 90)


class Campfire(Scene):
    title = "you rest by the fire"

    def __init__(self) -> None:
        super().__init__()
        run.hero.heal(REST_HEALING)

    def draw(self) -> None:
        super().draw()
        for radius, ink in zip((9, 6, 3), (Ink.BLOOD, Ink.FLAME, Ink.GOLD)):
            circfill(64, 80 - radius, radius + run.frame % 2, ink)


class Ending(Scene):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.title = title

    def confirm(self) -> None:
        run.restart()


def forge() -> Scene:
    def improve(card: Card) -> None:
        run.deck[run.deck.index(card)] = card.upgraded()

    return CardChoice("improve a card", run.deck, improve)


def shrine() -> Scene:
    return CardChoice("give up a card", run.deck, run.deck.remove)


FLOORS = [
    [Door("rats", partial(Combat, RAT, RAT)), Door("ooze", partial(Combat, OOZE))],
    [Door("forge", forge), Door("shrine", shrine)],
    [Door("guard", partial(Combat, GUARD)), Door("lair", partial(Combat, OOZE, RAT))],
    [Door("fire", Campfire), Door("forge", forge), Door("shrine", shrine)],
    [Door("lich", partial(Combat, LICH))],
]


class Run:
    def __init__(self) -> None:
        self.frame = 0
        self.best = 0
        self.restart()

    def restart(self) -> None:
        self.hero = Creature(hp=30, max_hp=30, x=22)
        self.deck = list(STARTING_DECK)
        self.notes: list[Note] = []
        self.floor = 0
        self.next_floor()

    def next_floor(self) -> None:
        self.scene: Scene = Landing(FLOORS[self.floor])
        self.floor += 1
        self.best = max(self.best, self.floor)

    def win_fight(self) -> None:
        if self.floor == len(FLOORS):
            self.scene = Ending("the tower is yours")
        else:
            offer = PRIZES.copy()
            random.shuffle(offer)
            self.scene = CardChoice("add a card", offer[:3], self.deck.append)


run = Run()


def _init() -> None:
    random.seed(4)


def _update() -> None:
    run.frame += 1
    run.scene.update()
    for note in run.notes:
        note.y -= 1
        note.life -= 1
    run.notes = [note for note in run.notes if note.life]


def _draw() -> None:
    cls(Ink.NIGHT)
    run.scene.draw()
    for note in run.notes:
        centred(note.text, note.x, note.y, note.ink)
    rectfill(0, 0, 127, 8, Ink.BLACK)
    status = f"♥{run.hero.hp} \f7floor {run.floor} \f6best {run.best} \fccards {len(run.deck)}"
    print(status, 2, 2, Ink.BLOOD)
