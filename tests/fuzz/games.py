"""Writes small random games: the shapes that the whole-program passes look for, and the near misses."""

import re
from dataclasses import dataclass, replace
from textwrap import indent

from tests.fuzz.game_flow_parts import FLOW_FEATURES
from tests.fuzz.game_parts import BASE, FEATURES, PRELUDE, SCOPES

FRAMES = 6
HOLE = re.compile(r"«(\w+)((?:\+\w+)*)(!\w*)?»")
EXITS = {
    "!": "return",
    "!int": "return «int» % 20",
    "!bool": "return «bool»",
    "!pair": "return «int» % 9, «int» % 9",
    "!yield": "yield «int» % 20",
}


@dataclass(frozen=True)
class Where:
    scopes: tuple = ()
    exits: tuple = ()
    depth: int = 2  # of expressions
    nesting: int = 0


class Writer:
    def __init__(self, random):
        self.random = random
        self.features = random.sample(FEATURES + FLOW_FEATURES, random.choice([1, 1, 2, 2, 3]))
        self.parts = [self.thinned(part) for part in (BASE, *self.features)]
        self.state = {name: start for part in self.features for name, start in part.state.items()}
        self.templates = {name: text for part in self.parts for name, text in part.routines.items()}
        self.written = {}
        self.unfinished = ["reset", "_init"]  # calling one of these could recurse for ever

    def thinned(self, part):
        """Leaves out some choices, since one stray use of an object keeps a pass away from it."""

        def some(choices):
            return " ; ".join(choice for choice in choices.split(" ; ") if self.random.random() < 0.6)

        return replace(part, ints=some(part.ints), tests=some(part.tests), actions=some(part.actions))

    def choose(self, kind, where, fallback):
        parts = [*self.parts, *self.parts[1:], *(SCOPES[name] for name in where.scopes * 2)]
        for _ in range(20):
            part = self.random.choice(parts)
            piece = self.random.choice(getattr(part, "places" if self.wants_place(kind) else kind).split(" ; "))
            is_deep = "«" in piece if where.depth <= 0 else where.nesting > 1 and re.search("«(body|loop)", piece)
            if piece and not is_deep and not set(re.findall(r"\w+", piece)) & set(self.unfinished):
                return piece
        return fallback

    def wants_place(self, kind):
        return kind == "ints" and self.random.random() < 0.3

    def fill(self, piece, where):
        for name in re.findall(r"\w+", HOLE.sub("", piece)):
            if name in self.templates and name not in self.written and name not in self.unfinished:
                self.unfinished.append(name)
                self.written[name] = self.routine(self.templates[name])
                self.unfinished.pop()

        def line(text):
            margin = text[: len(text) - len(text.lstrip())]
            return HOLE.sub(lambda found: self.hole(*found.groups(), where, margin), text)

        return "\n".join(map(line, piece.split("\n")))

    def hole(self, kind, scopes, ending, where, margin):
        where = replace(where, scopes=(*where.scopes, *scopes.split("+")[1:]))
        if kind == "small":
            return str(self.random.randint(0, 5))
        if kind == "bool":
            return self.fill(self.random.choice(["True", "False", "bool(«test»)"]), where)
        if kind == "action":
            return self.statement(replace(where, nesting=where.nesting + 1))
        if kind in ("int", "test", "place"):
            piece = self.choose(f"{kind}s", where, "spare" if kind == "place" else "frame")
            return self.fill(piece, replace(where, depth=where.depth - 1))
        return self.block(kind, ending, where, margin)

    def block(self, kind, ending, where, margin):
        exits = (EXITS[ending],) if ending else where.exits + ("break", "continue") * (kind == "loop")
        inner = replace(where, exits=exits, depth=2, nesting=where.nesting + (not ending))
        lines = [self.statement(inner) for _ in range(self.random.randint(1, 3 if ending else 2))]
        if (ending and ending != "!") or (exits and not ending and self.random.random() < 0.2):
            lines.append(self.fill(self.random.choice(exits), inner))
        return "\n" + indent("\n".join(lines), margin if kind == "more" else margin + "    ")

    def statement(self, where):
        if where.exits and self.random.random() < 0.15:
            return self.fill(f"if «test»:\n    {self.random.choice(where.exits)}", replace(where, depth=1))
        return self.fill(self.choose("actions", replace(where, depth=1), "print(«int»)"), replace(where, depth=2))

    def routine(self, template):
        """Any function in it may assign any global."""
        text = self.fill(template, Where())
        names = ", ".join(["frame", "spare", *self.state])
        return re.sub(r"^( *)def .*:$", rf"\g<0>\n\1    global {names}", text, flags=re.MULTILINE)

    def starts(self):
        """The lines that give the globals their first values at the top level, and those that do in `reset`."""
        top, again = [], []
        for name, (annotation, value) in self.state.items():
            place = self.random.choice(["top", "top", "reset", "both"])
            top.append(f"{name}: {annotation}" + f" = {value}" * (place != "reset"))
            again += [f"{name} = {value}"] * (place != "top")
        return self.fill("\n".join(top), Where()), "\n".join(again or ["pass"])

    def game(self):
        top, again = self.starts()
        headers = [self.fill(part.header, Where()) for part in self.parts]
        functions = [self.routine(f"def reset():\n{indent(again, '    ')}"), "def _init():\n    reset()"]
        self.unfinished = []
        functions.append(self.routine("def _update():\n    frame += 1«more!»«more!»"))
        shown = [each for part in self.features for each in part.shown.split(" ; ") if self.random.random() < 0.7]
        functions.append(self.routine(f"def _draw():\n    print({', '.join(filter(None, ['spare', *shown]))})"))
        lines = [PRELUDE, "spare = 0"]
        for part, header in zip(self.parts, headers):
            own = [self.written[name] for name in part.routines if name in self.written]
            lines += [header, *sorted(own, key=lambda text: not text.startswith(" "))]
        lines += [top, *functions]
        if self.random.random() < 0.15:
            lines.append("_init()\nwhile True:\n    _update()\n    _draw()\n    flip()")
        return "\n".join(filter(None, lines)) + "\n"


def game(random):
    return Writer(random).game()
