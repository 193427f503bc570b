from __future__ import annotations
import copy
from enum import Enum, auto
from typing import Optional, Tuple, TypeVar, Type, Iterator, List

T = TypeVar("T", bound="Entity")


class Impossible(Exception):
    """The action cannot be done; the reason is the message."""


class RenderOrder(Enum):
    CORPSE = auto()
    ITEM = auto()
    ACTOR = auto()


class BaseComponent:
    parent: Entity

    @property
    def gamemap(self) -> GameMap:
        return self.parent.gamemap


class Fighter(BaseComponent):
    parent: Actor

    def __init__(self, hp: int, defense: int, power: int):
        self.max_hp = self._hp = hp
        self.defense, self.power = defense, power

    @property
    def hp(self) -> int:
        return self._hp

    @hp.setter
    def hp(self, value: int) -> None:
        self._hp = max(0, min(value, self.max_hp))
        if self._hp == 0 and self.parent.ai:
            log(f"{self.parent.name} is dead!")
            self.parent.char, self.parent.ai, self.parent.blocks = "%", None, False
            self.parent.render_order = RenderOrder.CORPSE


class Healing(BaseComponent):
    def __init__(self, amount: int):
        self.amount = amount

    def activate(self, user: Actor) -> None:
        if user.fighter.hp == user.fighter.max_hp:
            raise Impossible("Your health is already full.")
        user.fighter.hp += self.amount
        user.items.remove(self.parent)


class Confusion(BaseComponent):
    def activate(self, user: Actor) -> None:
        target = min((a for a in self.gamemap.actors if a is not user), key=user.distance, default=None)
        if not target:
            raise Impossible("No one is near.")
        target.ai = Confused(target, previous=target.ai, turns=2)
        user.items.remove(self.parent)


class Entity:
    parent: GameMap | Actor

    def __init__(self, *, char="?", name="<Unnamed>", blocks=False, render_order=RenderOrder.CORPSE):
        self.x = self.y = 0
        self.char, self.name, self.blocks, self.render_order = char, name, blocks, render_order

    @property
    def gamemap(self) -> GameMap:
        return self.parent.gamemap

    def spawn(self: T, gamemap: GameMap, x: int, y: int) -> T:
        clone = copy.deepcopy(self)
        clone.x, clone.y, clone.parent = x, y, gamemap
        gamemap.entities.append(clone)
        return clone

    def distance(self, other: Entity) -> int:
        return max(abs(other.x - self.x), abs(other.y - self.y))


class Actor(Entity):
    def __init__(self, *, ai_cls: Type[Action], fighter: Fighter, **kwargs):
        super().__init__(blocks=True, render_order=RenderOrder.ACTOR, **kwargs)
        self.ai: Optional[Action] = ai_cls(self)
        self.fighter = fighter
        self.fighter.parent = self
        self.items: List[Item] = []


class Item(Entity):
    def __init__(self, *, consumable, **kwargs):
        super().__init__(render_order=RenderOrder.ITEM, **kwargs)
        self.consumable = consumable
        consumable.parent = self


class Action:
    def __init__(self, entity: Actor) -> None:
        super().__init__()
        self.entity = entity

    def perform(self) -> None:
        raise NotImplementedError()


class Bump(Action):
    def __init__(self, entity: Actor, dx: int):
        super().__init__(entity)
        self.dx = dx

    def perform(self) -> None:
        me, x = self.entity, self.entity.x + self.dx
        if target := next((a for a in me.gamemap.actors if a.x == x), None):
            damage = me.fighter.power - target.fighter.defense
            log(f"{me.name.capitalize()} hits {target.name} for {damage}")
            target.fighter.hp -= damage
        elif not 0 <= x < me.gamemap.width:
            raise Impossible("That way is blocked.")
        else:
            me.x = x
            for item in [e for e in me.gamemap.entities if isinstance(e, Item) and e.x == x and me is player]:
                me.gamemap.entities.remove(item)
                item.parent = me
                me.items.append(item)


class Hostile(Action):
    def perform(self) -> None:
        if self.entity.distance(player) < 4:
            return Bump(self.entity, 1 if player.x > self.entity.x else -1).perform()


class Confused(Action):
    def __init__(self, entity: Actor, previous: Optional[Action], turns: int):
        super().__init__(entity)
        self.previous, self.turns = previous, turns

    def perform(self) -> None:
        self.turns -= 1
        if self.turns < 0:
            self.entity.ai = self.previous


class GameMap:
    def __init__(self, width: int):
        self.width, self.entities = width, []

    @property
    def gamemap(self) -> GameMap:
        return self

    @property
    def actors(self) -> Iterator[Actor]:
        yield from (e for e in self.entities if isinstance(e, Actor) and e.ai)

    def render(self) -> str:
        row = ["."] * self.width
        for e in sorted(self.entities, key=lambda e: e.render_order.value):
            row[e.x] = e.char
        return "".join(row)


messages: List[List] = []


def log(text: str) -> None:
    if messages and messages[-1][0] == text:
        messages[-1][1] += 1
    else:
        messages.append([text, 1])


orc = Actor(char="o", name="orc", ai_cls=Hostile, fighter=Fighter(7, 0, 3))
level = GameMap(12)
player = Actor(char="@", name="you", ai_cls=Hostile, fighter=Fighter(20, 1, 4)).spawn(level, 0, 0)
Item(char="!", name="potion", consumable=Healing(5)).spawn(level, 1, 0)
Item(char="~", name="scroll", consumable=Confusion()).spawn(level, 2, 0)
for x in 6, 9:
    orc.spawn(level, x, 0)
for key in "lrr0rr1rr0rrrr":
    try:
        if key.isdigit():
            player.items[int(key)].consumable.activate(player)
        else:
            Bump(player, -1 if key == "l" else 1).perform()
    except Impossible as exc:
        log(exc.args[0])
        continue
    for actor in set(level.actors) - {player}:
        if actor.ai:
            actor.ai.perform()
    print(level.render(), player.fighter.hp)
for text, n in messages:
    print(text + (f" (x{n})" if n > 1 else ""))
