"""Builds the nodes of statements."""

import ast
from typing import Any, TypeAlias

from .expressions import DELETE, OPERATORS, as_target

Body: TypeAlias = list[ast.stmt]


def module(body: Body | None) -> ast.Module:
    return ast.Module(body or [], [])


def expression_statement(value: ast.expr) -> ast.Expr:
    return ast.Expr(value)


def assign(*sides: ast.expr) -> ast.Assign:
    return ast.Assign([as_target(node) for node in sides[:-1]], sides[-1])


def augmented_assign(target: Any, sign: str, value: ast.expr) -> ast.AugAssign:
    return ast.AugAssign(as_target(target), OPERATORS[sign[:-1]], value)


def annotated_assign(target: Any, annotation: ast.expr, value: ast.expr | None) -> ast.AnnAssign:
    is_simple = isinstance(target, ast.Name) and not hasattr(target, "in_parentheses")
    return ast.AnnAssign(as_target(target), annotation, value, int(is_simple))


def pass_() -> ast.Pass:
    return ast.Pass()


def break_() -> ast.Break:
    return ast.Break()


def continue_() -> ast.Continue:
    return ast.Continue()


def return_(value: ast.expr | None) -> ast.Return:
    return ast.Return(value)


def raise_(error: ast.expr | None = None, cause: ast.expr | None = None) -> ast.Raise:
    return ast.Raise(error, cause)


def assert_(test: ast.expr, message: ast.expr | None) -> ast.Assert:
    return ast.Assert(test, message)


def delete(targets: list[ast.expr]) -> ast.Delete:
    return ast.Delete([as_target(target, DELETE) for target in targets])


def global_(names: list[str]) -> ast.Global:
    return ast.Global(names)


def nonlocal_(names: list[str]) -> ast.Nonlocal:
    return ast.Nonlocal(names)


def dotted_name(package: str, word: str) -> str:
    return f"{package}.{word}"


def alias(word: str, rename: str | None) -> ast.alias:
    return ast.alias(word, rename)


def star_alias() -> ast.alias:
    return ast.alias("*", None)


def import_(names: list[ast.alias]) -> ast.Import:
    return ast.Import(names)


def import_from(dots: list[str], source: str | None, names: list[ast.alias]) -> ast.ImportFrom:
    return ast.ImportFrom(source, names, len("".join(dots)))


def import_from_package(dots: list[str], names: list[ast.alias]) -> ast.ImportFrom:
    return import_from(dots, None, names)


def if_(test: ast.expr, body: Body, otherwise: Body | None) -> ast.If:
    return ast.If(test, body, otherwise or [])


def while_(test: ast.expr, body: Body, otherwise: Body | None) -> ast.While:
    return ast.While(test, body, otherwise or [])


def for_(is_async: str | None, target: ast.expr, source: ast.expr, body: Body, otherwise: Body | None) -> ast.stmt:
    return (ast.AsyncFor if is_async else ast.For)(as_target(target), source, body, otherwise or [])


def with_(is_async: str | None, items: list[ast.expr | ast.withitem], body: Body) -> ast.stmt:
    only = items[0] if len(items) == 1 else None
    if isinstance(only, ast.Tuple) and _lists_with_items(only):
        items = [*only.elts]
    managers = [item if isinstance(item, ast.withitem) else ast.withitem(item, None) for item in items]
    return (ast.AsyncWith if is_async else ast.With)(managers, body)


def _lists_with_items(node: ast.Tuple) -> bool:
    bare = [item for item in node.elts if not hasattr(item, "in_parentheses")]
    is_value = hasattr(node, "in_parentheses") or any(isinstance(item, ast.Starred | ast.NamedExpr) for item in bare)
    return bool(node.elts) and not is_value


def with_item(manager: ast.expr, target: ast.expr) -> ast.withitem:
    return ast.withitem(manager, as_target(target))


def try_(body: Body, handlers: list[ast.ExceptHandler], otherwise: Body | None, final: Body | None) -> ast.Try:
    return ast.Try(body, handlers, otherwise or [], final or [])


def try_finally(body: Body, final: Body) -> ast.Try:
    return ast.Try(body, [], [], final)


def try_star(body: Body, handlers: list[ast.ExceptHandler], otherwise: Body | None, final: Body | None) -> ast.TryStar:
    return ast.TryStar(body, handlers, otherwise or [], final or [])


def handler(caught: ast.expr, word: str | None, body: Body) -> ast.ExceptHandler:
    return ast.ExceptHandler(caught, word, body)


def bare_handler(body: Body) -> ast.ExceptHandler:
    return ast.ExceptHandler(None, None, body)
