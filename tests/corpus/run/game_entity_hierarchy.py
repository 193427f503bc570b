from abc import ABC, abstractmethod
from typing import ClassVar, Final, List, Optional


class Entity(ABC):
    _next_id: ClassVar[int] = 0
    MAX_HP: Final = 10

    def __init__(self, x: int, y: int) -> None:
        super().__init__()
        Entity._next_id += 1
        self.__id = Entity._next_id
        self._x = x
        self._y = y
        self._hp = self.MAX_HP
        self.world: Optional["World"] = None

    def get_id(self) -> int:
        return self.__id

    @property
    def hp(self) -> int:
        return self._hp

    @hp.setter
    def hp(self, value: int) -> None:
        self._hp = max(0, min(value, self.MAX_HP))

    @abstractmethod
    def update(self) -> None: ...

    def describe(self) -> str:
        raise NotImplementedError

    def __str__(self) -> str:
        return "{}#{}({}, {})".format(type(self).__name__, self.__id, self._x, self._y)


class Player(Entity):
    def update(self) -> None:
        assert self.world is not None
        for enemy in self.world.of_type(Enemy):
            enemy.hp -= 4

    def describe(self) -> str:
        return "you"


class Enemy(Entity):
    def __init__(self, x: int, y: int, damage: int = 1) -> None:
        Entity.__init__(self, x, y)
        self.damage = damage

    def update(self) -> None:
        self._x -= 1

    def describe(self) -> str:
        return f"{self.__class__.__name__.lower()} hits for {self.damage}"


class Boss(Enemy):
    def __init__(self, x: int, y: int) -> None:
        super(Boss, self).__init__(x, y, damage=5)

    def update(self) -> None:
        super().update()
        self.hp += 2


class World:
    _instance: Optional["World"] = None

    def __init__(self) -> None:
        self.entities: List[Entity] = []

    @classmethod
    def get_instance(cls) -> "World":
        if cls._instance is None:
            cls._instance = cls()
        return cls._instance

    def add(self, e: Entity) -> "World":
        e.world = self
        self.entities.append(e)
        return self

    def of_type(self, kind):
        return [e for e in self.entities if isinstance(e, kind)]

    def tick(self) -> None:
        for e in list(self.entities):
            e.update()
        self.entities[:] = [e for e in self.entities if e.hp > 0]


SPAWNS = {"e": Enemy, "b": Boss, "p": Player}
w = World.get_instance()
for i, ch in enumerate("peb"):
    w.add(SPAWNS[ch](i * 8, 0))
for t in range(4):
    World.get_instance().tick()
    for e in w.entities:
        print(t, e, e.hp, e.describe(), type(e) is Boss, sep="|")
