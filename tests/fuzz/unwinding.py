"""Small programs that are nearly all control flow: handlers, clean-up, generators and early exits."""

import re
from textwrap import indent

from tests.fuzz.control import KINDS, PRELUDE

HEADER = """\
from itertools import chain, islice
total, items, table = 0, [3, 1, 2], {0: 1, 2: -1}
class Box:
    def __init__(self, n):
        self.n = chance(n)
        self.best = None
    @property
    def half(self):
        return 6 // self.n
    def __add__(self, other):
        return Box(self.n + other)
    def __bool__(self):
        return chance(self.n + 1) > 1
    def act(self):
        return 1
class Trap(Box):
    def act(self):
        self.n += 1
        return chance(self.n)
box = Box(3)
"""
PLAIN = "a ; b ; a ; b ; total ; box.n ; 0 ; 1 ; 2 ; 3 ; -1 ; -2 ; 6 ; len(items)"
CHOICES = {
    "int": f"{PLAIN} ; («int» + «int») ; («int» - 1) ; chance(«int») ; chance(«int») ; items[«int»] ; items[a] ; "
    "table[«int»] ; (7 // «int») ; (7 % «int») ; «call» ; «call» ; («int» if «test» else «int») ; («int» or «int») ; "
    "(best or 4) ; box.half ; box.act() ; (box + «int»).n ; sum(«ints») ; max(«ints») ; next(stream) ; "
    "next(stream, «int») ; min(items, key=chance) ; len([chance(x) for x in «ints»]) ; int('12x'[:«int»]) ; "
    "items.index(«int») ; table.pop(«int») ; (lambda: «int»)() ; len(sorted(«ints»))",
    "test": "«int» > 1 ; «int» % 2 ; a < 0 ; best is None ; not «test» ; («test» and «test») ; («test» or «test») ; "
    "box ; «int» in «ints» ; any(chance(x) > 3 for x in «ints») ; best is not None and best > «int»",
    "ints": "range(«int» % 4) ; (0, 1, 2) ; items[:3] ; shaky(«int») ; «walk» ; «walk» ; map(chance, items[:3]) ; "
    "islice(«ints», 2) ; chain(«ints», [4]) ; (x + «int» for x in (1, 2)) ; filter(chance, (3, 0, 6))",
    "action": "a = «int» % 9 - 2 ; b = «int» % 7 ; a -= 1 ; total += «int» % 5 ; a, b = «int» % 5, «int» % 5 ; "
    "print(«int») ; print(a, b, best) ; «call» ; best = «int» ; best = None ; box.best = best ; items.append(a) ; "
    "items[«int»] = b ; items[«int»] -= 1 ; items.remove(«int») ; table[«int»] += 1 ; table[a] = «int» % 5 ; "
    "box = Box(«int») ; box = Trap(«int») ; box.n += «int» % 3 ; stream = iter(«ints») ; a, b = «ints» ; "
    "assert «test» ; if «test»:\n    raise Worse(a) ; if «test»:\n    «exit» ; if «test»:\n    «exit»",
    "compound": "try:«body»\nexcept KIND:«body» ; try:«body»\nexcept Exception:«body» ; try:«body»\nfinally:«body» ; "
    "try:«body»\nexcept KIND:«body»\nexcept KIND:«body»\nelse:«body» ; "
    "try:«body»\nexcept KIND:«body»\nfinally:«body» ; "
    "try:«body»\nexcept KIND as error:\n    «action»\n    print(type(error).__name__) ; "
    "try:«body»\nexcept Oops as error:\n    «action»\n    print(repr(error)) ; "
    "try:«body»\nexcept KIND:«body»\n    raise ; "
    "with suppress(KIND):«body» ; with Guard(bool(«test»)) as b:«body» ; with tidy(«int») as a:«body» ; "
    "for a in «ints»:«loop» ; for b in «ints»:«loop»\nelse:«body» ; if «test»:«body»\nelse:«body»",
}


class Writer:
    def __init__(self, random):
        self.random, self.functions, self.generators = random, [], []

    def fill(self, piece, exits, depth):
        def hole(found):
            kind, random = found[1], self.random
            if kind == "exit":
                return self.fill(random.choice(exits), exits, 1)
            if kind in ("body", "loop"):
                return "\n" + self.block(exits + ["break", "continue"] * (kind == "loop"), depth)
            if kind in ("call", "walk"):
                names = self.functions if kind == "call" else self.generators
                name = random.choice(names or ["chance" if kind == "call" else "shaky"])
                return self.fill(f"{name}(«int»)", exits, depth - 1)
            text = self.choose(kind, depth > 0)
            return self.fill(text, exits, min(depth, 2) - 1).replace("\n", "\n    ")

        return re.sub(r"«(\w+)»", hole, re.sub("KIND", lambda _: self.random.choice(KINDS), piece))

    def choose(self, kind, may_nest):
        return self.random.choice([each for each in CHOICES[kind].split(" ; ") if may_nest or "«" not in each])

    def block(self, exits, depth):
        def statement():
            is_compound = depth > 1 and self.random.random() < 0.55
            return self.fill(self.choose("compound" if is_compound else "action", True), exits, max(depth - 1, 1))

        lines = [statement() for _ in range(self.random.randint(1, 2))]
        if self.random.random() < 0.2:
            lines.append(self.fill(self.random.choice(exits), exits, 1))
        return indent("\n".join(lines), "    ")

    def function(self, name, is_generator):
        exits = ["yield «int»", "yield «int»", "yield from «ints»", "return"] if is_generator else ["return «int»"]
        head = f"def {name}(a):\n    global total, box\n    b, best, stream = 1, None, shaky(a)\n    print('{name}')\n"
        text = f"{head}{self.block(exits, 4)}\n    {self.fill(exits[0], exits, 1)}\n"
        (self.generators if is_generator else self.functions).append(name)
        return text


def program(random):
    writer = Writer(random)
    parts = [writer.function(f"f{number}", random.random() < 0.5) for number in range(random.randint(1, 2))]
    parts.append(writer.function("main", is_generator=False))
    run = "try:\n    print(main(n))\nexcept Exception as error:\n    print(type(error).__name__)\n"
    shown = "print(total, items, table, box.n, box.best)\n"
    return "".join([PRELUDE, HEADER, *parts, "for n in range(-2, 5):\n", indent(run + shown, "    ")])
