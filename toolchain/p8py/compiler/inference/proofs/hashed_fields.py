"""Classes whose `__eq__` and `__hash__` go by the same fields. As keys they are packed like frozen dataclasses."""

from __future__ import annotations

import ast
import re

from ...names.symbols import Scope
from ...types import model as t
from ...types.classes import Class, Generated, Method
from ..checker import Checker


def of(cls: Class) -> list[str] | None:
    """The fields that decide whether two of its objects are one key."""
    equal, hashed = cls.lookup("__eq__"), cls.lookup("__hash__")
    if isinstance(equal, Generated):
        compared = [name for name, field in cls.record_fields.items() if field.is_compared]
        if cls.is_frozen:
            return None if cls.scope.stored_on_self else compared
        if equal.owner.options.get("unsafe_hash") and not hashed:
            return compared
    else:
        compared = _compared(equal.owner, equal.function) if isinstance(equal, Method) else []
    if not (compared and isinstance(hashed, Method) and _only_hashes(hashed.function, compared)):
        return None
    return compared if all(cls.field_owner(name) and not cls.lookup(name) for name in compared) else None


def shared_by(classes: list[Class]) -> list[str] | None:
    """The same for several classes, whose objects can be equal if they inherit one `__eq__` that the game wrote."""
    first, *others = classes
    hooks = [(cls.lookup("__eq__"), cls.lookup("__hash__"), of(cls)) for cls in classes]
    is_shared = isinstance(hooks[0][0], Method) and hooks.count(hooks[0]) == len(hooks)
    return of(first) if is_shared or not others else None


def go_by_class(classes: list[Class]) -> bool:
    """Whether they are several frozen dataclasses, whose objects equal only those of their own class."""
    are_records = all(cls.is_frozen and isinstance(cls.lookup("__eq__"), Generated) for cls in classes)
    return len(classes) > 1 and are_records and None not in map(of, classes)


def is_unhashable(cls: Class) -> bool:
    """Python takes the hash away from a class that defines `__eq__` alone."""
    may_have_hash = any(each.options or "__hash__" in each.members for each in cls.mro)
    return isinstance(cls.lookup("__eq__"), Method) and not may_have_hash


def stay_as_made(c: Checker, type_: t.Type, classes: list[Class], names: list[str]) -> bool:
    """Python loses a key whose fields change, where the cart would still find it."""
    cells = {cls.cell(name, type_).root for cls in classes for name in names}
    lineage = [each for cls in classes for each in cls.mro]
    if _starts_objects_again(c):
        return False
    if not all(isinstance(cls.lookup("__init__"), Method) for cls in classes):
        stored = {name for each in lineage for name in each.scope.stored_on_self} | c.program.stored
        return stored.isdisjoint(names)
    inits = [init.function for each in lineage if isinstance(init := each.members.get("__init__"), Method)]
    others = (instance for instance in c.program.reached if instance.function not in inits)
    return not any(cell.root in cells for each in others for cell, _ in each.stores)


def _starts_objects_again(c: Checker) -> bool:
    """As `self.__init__()` does, unlike the call of a base's."""
    bases = {"super", *(cls.name for cls in c.statics.classes.values())}
    nodes = (node for module in c.program.modules.values() for node in ast.walk(module.tree))
    owners = (node.value for node in nodes if isinstance(node, ast.Attribute) and node.attr == "__init__")
    return any(ast.unparse(getattr(owner, "func", owner)) not in bases for owner in owners)


def _only_hashes(function: Scope, names: list[str]) -> bool:
    """Whether it works its result out from those fields alone."""

    def is_fixed(node: ast.expr) -> bool:
        match node:
            case ast.Call(ast.Name("hash"), parts, []) | ast.Tuple(parts):
                return all(map(is_fixed, parts))
            case ast.BinOp(left, _, right):
                return is_fixed(left) and is_fixed(right)
        return isinstance(node, ast.Constant) or _field(node, function.parameters[0].arg) in names

    match _statements(function):
        case [ast.Return(ast.expr() as result)]:
            return is_fixed(result)
    return False


def _compared(cls: Class, function: Scope) -> list[str]:
    """Empty unless it only tests the other's class and compares fields with `==`."""
    if len(function.parameters) != 2:
        return []
    own, other = (param.arg for param in function.parameters)
    class_test = rf"isinstance\({other}, {cls.name}\)"
    if len(cls.subclasses()) == 1:  # so that these mean the same
        mine, theirs = rf"({cls.name}|type\({own}\)|{own}.__class__)", rf"(type\({other}\)|{other}.__class__)"
        class_test = rf"(isinstance\({other}, {mine}\)|{theirs} (is|==) {mine}|{mine} (is|==) {theirs})"
    match _statements(function):
        case [ast.Return(ast.expr() as result)]:
            pass
        case [ast.If(test, [ast.Return()], []), ast.Return(ast.expr() as result)]:
            spelled = ast.unparse(test)
            opposite = spelled[4:] if spelled.startswith("not ") else re.sub("is not|!=", "is", spelled)
            if opposite == spelled or not re.fullmatch(class_test, opposite):
                return []
        case _:
            return []
    names: list[str] = []
    for test in result.values if isinstance(result, ast.BoolOp) and isinstance(result.op, ast.And) else [result]:
        match test:
            case _ if re.fullmatch(class_test, ast.unparse(test)):
                pass
            case ast.Compare(left, [ast.Eq()], [right]) if type(left) is type(right):
                fields = [_field(item, own) for item in _items(left)]
                if not all(fields) or fields != [_field(item, other) for item in _items(right)]:
                    return []
                names += fields
            case _:
                return []
    return list(dict.fromkeys(names))


def _statements(function: Scope) -> list[ast.stmt]:
    assert isinstance(function.node, ast.FunctionDef)
    return function.node.body[ast.get_docstring(function.node) is not None :]


def _items(node: ast.expr) -> list[ast.expr]:
    return node.elts if isinstance(node, ast.Tuple) else [node]


def _field(node: ast.expr, owner: str) -> str:
    return node.attr if isinstance(node, ast.Attribute) and ast.unparse(node.value) == owner else ""
