"""Rewrites other spellings of an enum, a method or a class attribute as plainer statements that mean the same."""

import ast
from typing import TypeVar

_Node = TypeVar("_Node", bound=ast.AST)
_ENUMS = ("Enum", "IntEnum", "enum.Enum", "enum.IntEnum")


def expand_shorthands(tree: ast.Module) -> None:
    tree.body = [_enum_class(statement) or statement for statement in tree.body if not _is_overload(statement)]
    for cls in tree.body:
        if isinstance(cls, ast.ClassDef):
            body = [_method(part) or part for each in cls.body if not _is_overload(each) for part in _single(cls, each)]
            cls.body = [made for each in body for made in _property(cls, each) or _enum_parts(cls, each) or [each]]


def _single(cls: ast.ClassDef, statement: ast.stmt) -> list[ast.stmt]:
    """`x = y = 0` and `width, height = SIZE`, as a name at a time."""
    is_enum = any(word in ast.unparse(base) for base in cls.bases for word in ("Enum", "Flag"))
    match statement:
        case ast.Assign([ast.Name(first), *names], value) if names:
            parts = [first] * len(names)
        case ast.Assign([ast.Tuple(names)], ast.Name() | ast.Attribute() | ast.Subscript() as value) if not is_enum:
            first = f"_unpacked{statement.lineno}"
            parts = [f"{first}[{at}]" for at in range(len(names))]
            spread = ast.copy_location(ast.Starred(value, ast.Load()), value)
            value = ast.copy_location(ast.Tuple([spread], ast.Load()), value)
        case _:
            return [statement]
    if not all(isinstance(name, ast.Name) for name in names):
        return [statement]
    lines = [f"{first} = _", *(f"{ast.unparse(name)} = {part}" for name, part in zip(names, parts))]
    made = [_parsed(line, statement, ast.Assign) for line in lines]
    made[0].value = value
    return [*made]


def _is_overload(statement: ast.stmt) -> bool:
    """Only a type checker reads one, since the next `def` takes its name."""
    marks = statement.decorator_list if isinstance(statement, ast.FunctionDef) else []
    is_stub = marks and all(isinstance(each, ast.Pass | ast.Expr) for each in getattr(statement, "body", ()))
    return bool(is_stub) and ast.unparse(marks[0]) in ("overload", "typing.overload")


def _method(statement: ast.stmt) -> ast.stmt | None:
    """`ease = staticmethod(lambda t: t * t)` or `is_dead = lambda self: self.hp <= 0`"""
    match statement:
        case ast.Assign([ast.Name(name)], ast.Call(ast.Name("staticmethod"), [ast.Lambda(args, result)], [])):
            mark = "@staticmethod\n"
        case ast.Assign([ast.Name(name)], ast.Lambda(ast.arguments([], [ast.arg("self"), *_]) as args, result)):
            mark = ""
        case _:
            return None
    made = _parsed(f"{mark}def {name}(): pass", statement, ast.FunctionDef)
    made.args, made.body = args, [ast.copy_location(ast.Return(result), result)]
    return made


def _parsed(text: str, place: ast.AST, kind: type[_Node]) -> _Node:
    (made,) = ast.parse(text).body
    for node in ast.walk(made):
        ast.copy_location(node, place)
    assert isinstance(made, kind)
    return made


def _enum_class(statement: ast.stmt) -> ast.stmt | None:
    """`Suit = Enum("Suit", "CLUBS HEARTS")`"""
    match statement:
        case ast.Assign([ast.Name(name)], ast.Call(base, [ast.Constant(shown), listed], keywords)) if shown == name:
            match keywords:
                case []:
                    start = 1
                case [ast.keyword("start", ast.Constant(int(start)))]:
                    pass
                case _:
                    return None
            if isinstance(listed, ast.Constant):
                members = str(listed.value).replace(",", " ").split()
            else:
                members = [str(getattr(item, "value", "")) for item in getattr(listed, "elts", ())]
            if ast.unparse(base) in _ENUMS and members and all(map(_is_plain_name, members)):
                made = _parsed(f"class {name}({ast.unparse(base)}): pass", statement, ast.ClassDef)
                made.body = [_parsed(f"_ = {number}", listed, ast.Assign) for number, _ in enumerate(members, start)]
                for member, assignment in zip(members, made.body):
                    assignment.targets[0].id = member  # type: ignore[attr-defined]
                return made
    return None


def _is_plain_name(name: str) -> bool:
    return name.isidentifier() and not name.startswith("_")


def _property(cls: ast.ClassDef, statement: ast.stmt) -> list[ast.stmt]:
    """`right = property(lambda self: ...)` or `hp = property(get_hp, set_hp)`"""
    match statement:
        case ast.Assign([ast.Name(name)], ast.Call(ast.Name("property"), [_] | [_, _] as accessors, [])):
            pass
        case _:
            return []
    methods = [each.name for each in cls.body if isinstance(each, ast.FunctionDef)]
    made: list[ast.stmt] = []
    for accessor, mark, params in zip(accessors, ["property", f"{name}.setter"], ["self", "self, value"]):
        called = f"{cls.name}.{accessor.id}" if isinstance(accessor, ast.Name) else "_"
        function = _parsed(f"@{mark}\ndef {name}({params}): return {called}({params})", accessor, ast.FunctionDef)
        if isinstance(accessor, ast.Lambda):
            function.args, function.body = accessor.args, [ast.copy_location(ast.Return(accessor.body), accessor)]
        elif not isinstance(accessor, ast.Name) or methods.count(accessor.id) != 1 or accessor.id == name:
            return []
        made.append(function)
    return made


def _enum_parts(cls: ast.ClassDef, init: ast.stmt) -> list[ast.stmt]:
    """An enum's `__init__` that only names the parts of each member's tuple, or works out more from constant ones."""
    if not (isinstance(init, ast.FunctionDef) and init.name == "__init__") or init.decorator_list:
        return []
    own, *params = [param.arg for param in init.args.args] or [""]
    values = [each.value for each in cls.body if isinstance(each, ast.Assign)]
    are_whole = all(isinstance(value, ast.Tuple) and len(value.elts) == len(params) for value in values)
    if [*map(ast.unparse, cls.bases)] not in (["Enum"], ["enum.Enum"]) or not are_whole:
        return []
    columns = zip(params, *map(_items, values))
    fixed = {param for param, *parts in columns if all(isinstance(part, ast.Constant | ast.UnaryOp) for part in parts)}
    made: list[ast.stmt] = []
    for statement in init.body:
        if not (isinstance(statement, ast.Assign) and len(statement.targets) == 1):
            return []
        for target, value in zip(_items(statement.targets[0]), _items(statement.value)):
            owner, _, name = ast.unparse(target).partition(".")
            is_pair = isinstance(statement.targets[0], ast.Tuple) == isinstance(statement.value, ast.Tuple)
            is_free = _is_plain_name(name) and name not in ("name", "value")
            if not (is_pair and is_free and owner == own):
                return []
            if (spelled := ast.unparse(value)) in params:
                body = f"return {own}.value[{params.index(spelled)}]"
            elif all(_is_steady(part, fixed) for part in ast.walk(value) if isinstance(part, ast.expr)):
                body = f"{', '.join(params)}, = {own}.value; return {spelled}"
            else:
                return []
            made.append(_parsed(f"@property\ndef {name}({own}): {body}", target, ast.FunctionDef))
    return made


def _is_steady(part: ast.expr, fixed: set[str]) -> bool:
    """Whether it gives the same whenever it is worked out, if its own parts do."""
    if isinstance(part, ast.Name):
        return part.id in fixed or part.id in ("abs", "int", "len", "max", "min", "round", "str")
    if isinstance(part, ast.Attribute):
        return part.attr in ("capitalize", "lower", "title", "upper")
    return isinstance(part, ast.Constant | ast.BinOp | ast.UnaryOp | ast.Compare | ast.IfExp | ast.Call | ast.Tuple)


def _items(node: ast.expr) -> list[ast.expr]:
    return node.elts if isinstance(node, ast.Tuple) else [node]
