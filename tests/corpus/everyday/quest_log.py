from __future__ import annotations

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Generic, Iterable, Literal, TypeVar, NamedTuple

T = TypeVar("T")


class Signal(Generic[T]):
    def __init__(self) -> None:
        self._slots: list = []

    def __iadd__(self, slot):
        self._slots.append(slot)
        return self

    def __isub__(self, slot):
        self._slots.remove(slot)
        return self

    def __call__(self, payload: T) -> None:
        for slot in tuple(self._slots):
            slot(payload)


class Stage(IntEnum):
    LOCKED = 0
    ACTIVE = 1
    DONE = 2

    def __str__(self) -> str:
        return self.name.title()


class Event(NamedTuple):
    verb: Literal["kill", "collect", "visit"]
    noun: str
    count: int = 1


@dataclass
class Objective:
    verb: str
    noun: str
    needed: int = 1
    have: int = 0

    def __bool__(self) -> bool:
        return self.have >= self.needed


@dataclass(kw_only=True)
class Quest:
    title: str
    objectives: list[Objective]
    requires: frozenset[str] = frozenset()
    reward: dict[str, int] = field(default_factory=dict)
    stage: Stage = Stage.LOCKED

    def hear(self, event: Event) -> None:
        for o in self.objectives:
            if (o.verb, o.noun) == event[:2]:
                o.have = min(o.needed, o.have + event.count)
        if all(self.objectives):
            log.finish(self)

    @property
    def percent(self) -> int:
        return round(100 * sum(o.have for o in self.objectives) / sum(o.needed for o in self.objectives))


class Log:
    def __init__(self, quests: Iterable[Quest]) -> None:
        self.quests = {q.title: q for q in quests}
        self.happened: Signal[Event] = Signal()
        self.finished: Signal[Quest] = Signal()
        self.purse: dict[str, int] = {}
        self.finished += lambda q: print(f"** {q.title} complete **")
        self.finished += self.pay
        self.unlock()

    def unlock(self) -> None:
        done = {t for t, q in self.quests.items() if q.stage is Stage.DONE}
        for q in self.quests.values():
            if not q.stage and q.requires <= done:
                q.stage = Stage(q.stage + 1)
                self.happened += q.hear

    def pay(self, quest: Quest) -> None:
        self.purse |= {k: self.purse.get(k, 0) + v for k, v in quest.reward.items()}

    def finish(self, quest: Quest) -> None:
        quest.stage = Stage.DONE
        self.happened -= quest.hear
        self.finished(quest)
        self.unlock()


log = Log([
    Quest(title="Rats", objectives=[Objective("kill", "rat", 3)], reward={"gold": 10}),
    Quest(title="Herbs", objectives=[Objective("collect", "herb", 5), Objective("visit", "hut")], reward={"xp": 5}),
    Quest(title="King", objectives=[Objective("kill", "rat", 6)], requires=frozenset({"Rats", "Herbs"}), reward={"gold": 99, "xp": 50}),
])
for raw in [("kill", "rat", 2), ("collect", "herb", 9), ("kill", "rat"), ("visit", "hut"), ("kill", "rat", 2)]:
    log.happened(Event(*raw))
    print(" | ".join(f"{q.title}: {q.stage!s:<6} {q.percent:3}%" for q in log.quests.values()))
print(log.purse)
