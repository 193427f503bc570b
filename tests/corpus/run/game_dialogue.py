from dataclasses import dataclass, field
from typing import Callable, Literal, Optional, Union

flags: dict[str, bool] = {}
purse = 5
Mood = Literal["calm", "angry"]


class Line:
    pass


@dataclass
class Say(Line):
    who: str
    text: str
    mood: Mood = "calm"


@dataclass
class Choice:
    label: str
    goto: str
    when: Callable[[], bool] = lambda: True
    effect: Optional[Callable[[], None]] = None


@dataclass
class Ask(Line):
    choices: list[Choice] = field(default_factory=list)


@dataclass
class End(Line):
    pass


Step = Union[Say, Ask, End]


def pay() -> None:
    global purse
    purse -= 3
    flags["paid"] = True


SCRIPT: dict[str, list[Step]] = {
    "start": [Say("guard", "halt!", "angry"), Ask([Choice("pass", "in", lambda: flags.get("paid", False)), Choice("bribe", "start", lambda: purse >= 3, pay), Choice("leave", "out")])],
    "in": [Say("guard", "go on, {name}."), End()],
    "out": [End()],
}


def run(node: str) -> None:
    while True:
        for step in SCRIPT[node]:
            match step:
                case Say(who, text, mood="angry"):
                    print(f"{who.upper()}: {text.upper()}")
                case Say(who=who, text=text):
                    print(f"{who}: {text.replace('{name}', 'ann')}")
                case Ask(choices):
                    pick, *rest = [c for c in choices if c.when()]
                    print(f"> {pick.label} (+{len(rest)})")
                    if pick.effect:
                        pick.effect()
                    node = pick.goto
                case End():
                    return


run("start")
print(f"{purse=}", flags)
