from __future__ import annotations
from dataclasses import dataclass, field
from typing import Callable, Iterator, Optional, TypedDict


class Stats(TypedDict, total=False):
    hp: int
    atk: int
    crit: float


@dataclass
class Node:
    name: str
    cost: int = 1
    bonus: Stats = field(default_factory=Stats)
    children: list[Node] = field(default_factory=list)
    parent: Optional[Node] = field(default=None, repr=False, compare=False)
    rule: Callable[[Build], bool] | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        for child in self.children:
            child.parent = self

    def __truediv__(self, name: str) -> Node:
        return next(c for c in self.children if c.name == name)

    def walk(self, prefix: str = "") -> Iterator[tuple[str, Node]]:
        yield prefix, self
        for child in self.children:
            yield from child.walk(prefix + ("|-" if child is not self.children[-1] else "`-"))

    @property
    def path(self) -> list[str]:
        return [*(self.parent.path if self.parent else ()), self.name]


class Locked(RuntimeError):
    pass


@dataclass
class Build:
    points: int
    taken: list[Node] = field(default_factory=list)

    def take(self, node: Node) -> Build:
        if node.parent is not None and node.parent not in self.taken:
            raise Locked(f"{'>'.join(node.path)} needs {node.parent.name}")
        if node.rule and not node.rule(self):
            raise Locked(f"{node.name}: not strong enough")
        if (left := self.points - node.cost) < 0:
            raise Locked(f"short by {-left}")
        return Build(left, self.taken + [node])

    def totals(self) -> Stats:
        out: Stats = {"hp": 10, "atk": 1}
        for n in self.taken:
            for key, value in n.bonus.items():
                out[key] = out.get(key, 0) + value
        return out


tree = Node("root", 0, children=[
    Node("tough", 1, {"hp": 5}, [Node("giant", 3, Stats(hp=20, atk=1))]),
    Node("sharp", 1, {"atk": 2}, [Node("keen", 2, {"crit": 0.25}), Node("doom", 1, {"atk": 9}, rule=lambda b: b.totals()["hp"] > 12)]),
])
history = [Build(6).take(tree)]
for want in (tree / "sharp" / "keen", tree / "sharp", tree / "sharp" / "doom", tree / "tough", tree / "sharp" / "doom", tree / "sharp" / "keen", tree / "tough" / "giant"):
    try:
        history.append(history[-1].take(want))
    except Locked as why:
        print("locked:", why)
for prefix, node in tree.walk():
    print(f"{prefix}{node.name}{'*' if node in history[-1].taken else ''}")
print([b.points for b in history], history[-1].totals())
