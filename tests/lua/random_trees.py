"""Random programs with side effects everywhere, and a direct interpreter that gives the tree's meaning."""

import operator
from random import Random

from p8py.compiler.lua import tree as t

NAMES = ["a", "b", "x", "end", "self", "add", "print", "é", "t"]


class Generator:
    """Every value is a whole number or nil. A variable that may be nil is read as `(v or 7)` by arithmetic."""

    def __init__(self, seed):
        self.random = Random(seed)
        self.line = 0
        self.numbers, self.unset, self.tables, self.functions, self.labels = [], [], [], [], []
        self.in_loop = False
        self.field = t.Field("end", t.Record("R"))

    def origin(self):
        self.line += self.random.random() < 0.7
        return t.Origin("main.py", self.line)

    def var(self):
        return t.Var(self.random.choice(NAMES))

    def program(self):
        self.numbers = [t.Var("a", is_global=True), t.Var("add", is_global=True), self.var()]
        self.tables = [self.var(), self.var()]
        start = [t.Assign([t.Name(var)], [self.literal()], self.origin()) for var in self.numbers[:2]]
        start.append(t.Local([self.numbers[2]], [self.literal()], self.origin()))
        start += [t.Local([var], [self.table()], self.origin()) for var in self.tables]
        shown = [t.Name(var) for var in self.numbers]
        shown += [t.Member(t.Name(var), self.field) for var in self.tables]
        return [*start, *self.block(4, 10), t.Perform(t.Call(t.Builtin("print"), shown), self.origin())]

    def literal(self):
        return t.Number(self.random.randint(-3, 9) * t.ONE)

    def table(self):
        return t.Table([self.literal(), self.literal()], fields=[(self.field, self.literal())])

    def place(self, depth):
        roll = self.random.random()
        if roll < 0.6:
            return t.Name(self.random.choice(self.numbers))
        table = t.Name(self.random.choice(self.tables))
        if roll < 0.8:
            return t.Member(table, self.field)
        bit = t.Binary("&", self.number(depth - 1), t.Number(t.ONE))
        return t.Index(table, t.Binary("+", bit, t.Number(t.ONE)))

    def number(self, depth):
        roll = self.random.random() * (1 if depth > 0 else 0.45)
        if roll < 0.1:
            return self.literal()
        if roll < 0.2 and self.unset:
            return t.Binary("or", t.Name(self.random.choice(self.unset)), t.Number(7 * t.ONE))
        if roll < 0.45:
            return self.place(depth)
        if roll < 0.6 and self.functions:
            call = t.Call(t.Name(self.random.choice(self.functions)), [self.number(depth - 1)])
            return t.Single(call) if self.random.random() < 0.3 else call
        if roll < 0.65:
            return t.Unary("-", self.number(depth - 1))
        if roll < 0.7:
            return t.Binary("or", t.Binary("and", self.test(depth - 1), self.number(depth - 1)), self.number(0))
        op = self.random.choice(["+", "-", "*", "&", "|", "^^", "and", "or"])
        return t.Binary(op, self.number(depth - 1), self.number(depth - 1))

    def test(self, depth):
        test = t.Binary(self.random.choice(["<", ">=", "==", "!="]), self.number(depth), self.number(depth))
        return t.Unary("not", test) if self.random.random() < 0.2 else test

    def block(self, depth, most=4):
        saved = [list(group) for group in (self.numbers, self.unset, self.functions, self.labels)]
        block = []
        if self.random.random() < 0.5:
            declared = [self.var() for _ in range(self.random.randint(1, 3))]
            self.unset = self.unset[-2:] + declared
            block.append(t.Local(declared, [], self.origin()))
        for _ in range(self.random.randint(1, most)):
            block += self.statements(depth)
        self.numbers, self.unset, self.functions, self.labels = saved
        return block

    def loop_body(self, depth):
        outer, self.in_loop = self.in_loop, True
        body = self.block(depth - 1)
        self.in_loop = outer
        return body

    def statements(self, depth):
        origin, choose = self.origin(), self.random.choice
        simple = ["set", "set", "set", "show", "show", "assign", "update", "local", "table", "leave"]
        match choose(simple + ["if", "if", "for", "repeat", "function", "skip", "do"] * (depth > 0)):
            case "set" if self.unset:
                chosen = self.random.sample(self.unset, min(len(self.unset), choose([1, 1, 2])))
                return [t.Assign([t.Name(var) for var in chosen], [self.number(1) for _ in chosen], origin)]
            case "assign":
                return [t.Assign([self.place(2)], [self.number(3)], origin)]
            case "update":
                return [t.Update(self.place(2), choose(["+", "-", "*", "^^"]), self.number(2), origin)]
            case "local":
                local = t.Local([self.var()], [self.number(2)], origin)
                self.numbers.append(local.vars[0])
                return [local]
            case "table":
                return [t.Assign([t.Name(choose(self.tables))], [self.table()], origin)]
            case "leave" if self.labels or self.in_loop:
                jump = choose([t.Goto(label, origin) for label in self.labels] + [t.Break(origin)] * self.in_loop)
                return [t.If(self.test(1), [jump], [], origin) if self.random.random() < 0.8 else jump]
            case "if":
                orelse = choose([list, lambda: self.block(depth - 1)])
                return [t.If(self.test(1), self.block(depth - 1), orelse(), origin)]
            case "for":
                return [
                    t.ForRange(self.var(), t.Number(t.ONE), t.Number(2 * t.ONE), None, self.loop_body(depth), origin)
                ]
            case "repeat":
                count, one = self.var(), t.Number(t.ONE)
                body = [t.Update(t.Name(count), "+", one, origin), *self.loop_body(depth)]
                until = t.Binary("or", t.Binary(">", t.Name(count), t.Number(t.ONE)), self.test(0))
                return [t.Local([count], [t.Number(0)], origin), t.Repeat(body, until, origin)]
            case "do":
                return [t.Do(self.block(depth - 1), origin)]
            case "skip":
                self.labels.append(t.Label(choose(NAMES)))
                skipped = self.block(depth - 1)
                return [*skipped, t.Mark(self.labels.pop(), origin)]
            case "function":
                outer = self.labels, self.in_loop, self.numbers
                name, param = self.var(), self.var()
                self.labels, self.in_loop, self.numbers = [], False, [*self.numbers, param]
                body = [*self.block(depth - 2), t.Return([self.number(1)], self.origin())]
                self.labels, self.in_loop, self.numbers = outer
                self.functions.append(name)
                return [t.Local([name], [], origin), t.Assign([t.Name(name)], [t.Function([param], body)], origin)]
        shown = [self.number(3), *(t.Name(var) for var in self.unset[-1:] if self.random.random() < 0.3)]
        return [t.Perform(t.Call(t.Builtin("print"), shown), origin)]


OPERATORS = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "&": operator.and_,
    "|": operator.or_,
    "^^": operator.xor,
    "<": operator.lt,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}


def apply(op, left, right):
    result = OPERATORS[op](left, right)
    return result if isinstance(result, bool) else (result + 0x8000) % 0x10000 - 0x8000


def is_true(value):
    return value is not None and value is not False


class Interpreter:
    """A place is a dict and a key. A block's result is None, or the jump or value that ended it."""

    def __init__(self):
        self.globals, self.lines = {}, []

    def place(self, node, cells):
        match node:
            case t.Name(var):
                return (self.globals, var) if var.is_global else (cells[var], 0)
            case t.Member(table, field):
                return self.value(table, cells), field
        return self.value(node.table, cells), self.value(node.key, cells)

    def value(self, node, cells):
        match node:
            case t.Number(raw):
                return raw // t.ONE
            case t.Single(value):
                return self.value(value, cells)
            case t.Unary("not", operand):
                return not is_true(self.value(operand, cells))
            case t.Unary("-", operand):
                return apply("-", 0, self.value(operand, cells))
            case t.Binary("and" | "or" as op, left, right):
                first = self.value(left, cells)
                return self.value(right, cells) if is_true(first) == (op == "and") else first
            case t.Binary(op, left, right):
                return apply(op, self.value(left, cells), self.value(right, cells))
            case t.Table(items, _, fields):
                return {key: self.value(item, cells) for key, item in [*enumerate(items, 1), *fields]}
            case t.Function([param], body):
                return lambda arg: self.block(body, {**cells, param: {0: arg}})
            case t.Builtin():
                return lambda *args: self.lines.append(" ".join("[nil]" if a is None else str(a) for a in args))
            case t.Call(function, args):
                return self.value(function, cells)(*[self.value(arg, cells) for arg in args])
        table, key = self.place(node, cells)
        return table.get(key)

    def block(self, block, cells):
        skipping = None
        for stmt in block:
            if skipping:
                skipping = None if isinstance(stmt, t.Mark) and stmt.label is skipping.label else skipping
            elif isinstance(stmt, t.Local):
                values = [self.value(value, cells) for value in stmt.values] or [None] * len(stmt.vars)
                cells = cells | {var: {0: value} for var, value in zip(stmt.vars, values)}
            elif isinstance(ending := self.statement(stmt, cells), t.Goto):
                skipping = ending
            elif ending is not None:
                return ending
        return skipping

    def statement(self, stmt, cells):
        match stmt:
            case t.Assign(targets, values):
                places = [self.place(target, cells) for target in targets]
                for (table, key), value in zip(places, [self.value(value, cells) for value in values]):
                    table[key] = value
            case t.Update(target, op, value):
                table, key = self.place(target, cells)
                table[key] = apply(op, table[key], self.value(value, cells))
            case t.Perform(call):
                self.value(call, cells)
            case t.If(test, body, orelse):
                return self.block(body if self.value(test, cells) else orelse, cells)
            case t.Do(body):
                return self.block(body, cells)
            case t.ForRange() | t.Repeat():
                for _ in range(2):
                    if ending := self.block(stmt.body, cells):
                        return None if isinstance(ending, t.Break) else ending
                    if isinstance(stmt, t.Repeat) and self.value(stmt.until, cells):
                        break
            case t.Return([value]):
                return self.value(value, cells)
            case t.Break() | t.Goto():
                return stmt
        return None


def meaning(block):
    interpreter = Interpreter()
    interpreter.block(block, {})
    return interpreter.lines
