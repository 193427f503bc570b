"""Writes random well-typed programs, with side effects and aliasing wherever the language allows them."""

import re
from dataclasses import dataclass, replace
from textwrap import indent

from tests.fuzz.grammar import ANNOTATIONS, EXPRESSIONS, LEAVES, SHOWN, STATEMENTS
from tests.fuzz.prelude import CLASSES, PRELUDE

HOLE = re.compile(r"«([$+^]?)(\w+)»")
WEIGHTED_KINDS = [*ANNOTATIONS, *["int"] * 6, "bool", "list", "list"]
CALLS_USER_CODE = re.compile(r"unit|foe|world|func|stream|restart|Unit|Clock")


@dataclass(frozen=True)
class Where:
    """What code at some point may use."""

    readable: tuple = ()  # of (kind, name)
    assignable: tuple = ()
    functions: tuple = ()  # of (result kind, name, parameter kinds)
    exits: tuple = ()
    is_leaf: bool = False  # inside a method, where calling another could recurse for ever
    allows_walrus: bool = True


@dataclass
class Writer:
    random: object
    annotates: bool
    names: int = 0

    def name(self, kind):
        self.names += 1
        return f"{kind}_{self.names}"

    def annotation(self, kind, mark=":"):
        return f"{mark} {ANNOTATIONS[kind]}" if self.annotates and self.random.random() < 0.8 else ""

    def choose(self, pieces, where):
        while True:
            piece = self.random.choice(pieces)
            is_barred = (where.is_leaf and CALLS_USER_CODE.search(piece)) or (":=" in piece and not where.allows_walrus)
            wanted = {kind for mark, kind in HOLE.findall(piece) if mark == "$"}
            if not is_barred and wanted <= {kind for kind, _ in where.assignable}:
                return piece

    def expression(self, kind, where, depth):
        roll = self.random.random()
        names = [name for each, name in where.readable if each == kind]
        calls = [function for function in where.functions if function[0] == kind]
        if kind in LEAVES and (depth <= 0 or roll < 0.25):
            return self.random.choice(names[-4:] if names and self.random.random() < 0.7 else LEAVES[kind])
        if calls and roll < 0.45:
            return self.call(self.random.choice(calls), where, depth)
        if kind in LEAVES and roll > 0.93:
            return self.fill(f"(«{kind}» if «test» else «{kind}»)", where, depth - 1)
        return self.fill(self.choose(EXPRESSIONS[kind], where), where, depth - 1)

    def call(self, function, where, depth):
        return self.fill(f"{function[1]}({', '.join(f'«{kind}»' for kind in function[2])})", where, depth - 1)

    def fill(self, piece, where, depth, nesting=0):
        bound = [(kind, self.name(kind)) for mark, kind in HOLE.findall(piece) if mark == "+"]
        visible = tuple(each for each in bound if each[0] != "fuel")
        if bound:
            where = replace(where, allows_walrus=False) if "lambda" in piece or " for " in piece else where
        binders, latest = iter(bound), {}

        def hole(found):
            mark, kind = found.groups()
            if mark == "+":
                latest[kind] = next(binders)[1]
            if mark in ("+", "^"):
                return latest[kind]
            if mark == "$":
                return self.random.choice([name for each, name in where.assignable if each == kind])
            inner = replace(where, readable=where.readable + self.in_scope(piece, found, visible))
            if kind not in ("body", "loop"):
                return self.expression(kind, inner, depth)
            exits = (*where.exits, "break", "continue") if kind == "loop" else where.exits
            return "\n" + indent(self.block(replace(inner, exits=exits), nesting + 1), "    ")

        return HOLE.sub(hole, piece)

    def in_scope(self, piece, found, visible):
        """Of the names that a piece binds, those that are sure to have a value at this hole."""
        before, after = piece[: found.start()], piece[found.end() :]
        if found[2] in ("body", "loop"):
            header = before.rpartition("\n")[2]
            return visible[-header.count("«+") :] if "«+" in header else ()
        if "lambda «+" in before and "default=" not in before:
            return visible
        if " for «+" in after and " for «+" not in before and not after.startswith("[:2].join"):
            return visible
        return visible[:1] if before.endswith(" if ") and "«+" in before else ()

    def statement(self, where, nesting):
        roll = self.random.random()
        if roll < 0.25 and where.assignable:
            kind, name = self.random.choice(where.assignable)
            bound = {"int": " % 99", "float": " % 50"}.get(kind, "")
            return f"{name} = {self.expression(kind, where, 3)}{bound}"
        if roll < 0.33 and where.exits:
            return self.fill(f"if «test»:\n    {self.random.choice(where.exits)}", where, 2)
        if roll < 0.42 and where.functions:
            return self.call(self.random.choice(where.functions), where, 2)
        pieces = [piece for piece in STATEMENTS if nesting < 2 or not re.search("«body»|«loop»", piece)]
        return self.fill(self.choose(pieces, where), where, self.random.choice([1, 1, 2, 3]), nesting)

    def block(self, where, nesting, most=2):
        return "\n".join(self.statement(where, nesting) for _ in range(self.random.randint(1, most)))

    def declare(self, kinds, where, depth):
        lines = []
        for kind in kinds:
            name = self.name(kind)
            lines.append(f"{name}{self.annotation(kind)} = {self.expression(kind, where, depth)}")
            where = replace(
                where, readable=(*where.readable, (kind, name)), assignable=(*where.assignable, (kind, name))
            )
        return lines, where

    def some_kinds(self, fewest, most, where):
        kinds = [kind for kind in WEIGHTED_KINDS if not (where.is_leaf and CALLS_USER_CODE.search(kind))]
        return self.random.choices(kinds, k=self.random.randint(fewest, most))

    def body(self, result, params, where, keyword="global"):
        """The indented body of a function that can assign what `where` can."""
        shared = self.random.sample(where.assignable, min(3, len(where.assignable)))
        lines = [f"{keyword} {name}" for _, name in shared]
        own = replace(where, readable=(*where.readable, *params), assignable=(*shared, *params), exits=())
        declared, own = self.declare(self.some_kinds(0, 2, where), own, 1)
        lines += declared
        if keyword == "global" and not where.is_leaf and self.random.random() < 0.3:
            nested, function = self.function(replace(own, assignable=own.assignable[len(shared) :]), "nonlocal")
            lines.append(nested)
            own = replace(own, functions=(*own.functions, function))
        leave = "yield «int» % 99" if result == "stream" else f"return «{result}»" + " % 99" * (result == "int")
        lines += [self.block(replace(own, exits=(leave,)), 1, 3), self.fill(leave, own, 2)]
        return indent("\n".join(lines), "    ")

    def function(self, where, keyword="global"):
        (result,), kinds, name = self.some_kinds(1, 1, where), self.some_kinds(0, 3, where), self.name("f")
        params = [(kind, self.name(kind)) for kind in kinds]
        listed = ", ".join(f"{param}{self.annotation(kind)}" for kind, param in params)
        header = f"def {name}({listed}){self.annotation(result, ' ->')}:"
        return f"{header}\n{self.body(result, params, where, keyword)}", (result, name, kinds)

    def classes(self, where):
        def method(*params):
            inside = replace(where, is_leaf=True, readable=(*where.readable, ("int", "self.hp")))
            return indent(self.body("int", [("int", param) for param in params], inside), "    ")

        return CLASSES.format(act=method("n", "bonus"), elf=method("n"), level=method())

    def program(self):
        plain = self.some_kinds(4, 7, Where(is_leaf=True))
        lines, where = self.declare(["int", *plain], Where(), 0)
        lines = [PRELUDE, *lines, self.classes(where)]
        more, where = self.declare(self.random.sample(["func", "stream", "unit", "units", "foe"], 2), where, 0)
        lines += more
        for _ in range(self.random.randint(1, 3)):
            text, function = self.function(where)
            lines.append(text)
            where = replace(where, functions=(*where.functions, function))
        lines.append(self.block(where, 0, 6))
        lines += [self.call(function, where, 1) for function in where.functions]
        lines += [f"print({SHOWN.get(kind, '{}').format(name)})" for kind, name in where.readable]
        return "\n".join([*lines, "print(TABLE, world.score, world.log, world.prize, world.hero)", ""])


def program(random):
    return Writer(random, annotates=random.random() < 0.5).program()
