from dataclasses import dataclass, field

print("actors runs")


def kit():
    return ["rope"]


@dataclass
class Hero:
    name: str
    bag: list[str] = field(default_factory=kit)
