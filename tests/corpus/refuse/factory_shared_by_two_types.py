from dataclasses import dataclass, field


def counter():
    taken = []
    return lambda: taken.append(1) or len(taken)


@dataclass
class Box:
    content: object
    serial: int = field(default_factory=counter())


print(Box(1))
print(Box("a"))  # refused
