"""A class inside a function. Python makes a new one at each call and a cart has only one, so that must not show."""

from __future__ import annotations

import ast

from ...names.symbols import Scope
from ...refusal import Refusal
from ...types.classes import Class
from ..checker import Checker

_MOVE = "move the class to the top level of the file"


def check(c: Checker, cls: Class) -> None:
    function, inside = cls.scope.frame, set(ast.walk(cls.scope.node))
    for method in (node for node in inside if isinstance(node, (ast.FunctionDef, ast.Lambda))):
        for name in (node for node in ast.walk(method) if isinstance(node, ast.Name)):
            variable = c.module.variables.get(name)
            is_outer = variable and variable.scope.kind == "function" and variable.scope.node not in inside
            if variable and is_outer and not isinstance(c.statics.meaning(variable), Class):
                message = f"a method cannot use `{name.id}`, a variable of the function around its class"
                c.report(c.refusal(name, message, "pass it to the object, and keep it in an attribute"))
    if _runs_once(c, function):
        return
    own = [node for node in ast.walk(function.node) if isinstance(node, ast.Name) and node.id == cls.name]
    called = {node.func for node in ast.walk(function.node) if isinstance(node, ast.Call)}
    values = [value for _, value in cls.assignments]
    is_plain = cls.kind == "class" and not cls.options and all(isinstance(value, ast.Constant) for value in values)
    refusal = Refusal(f"each call of `{function.name}` makes a new `{cls.name}`, and a cart has only one", _MOVE)
    if not is_plain or not called.issuperset(node for node in own if node in c.module.variables):
        c.report(refusal)
    names = {node.id for module in c.program.modules.values() for node, _ in module.unbound}
    asks_type = "type" in names or "__class__" in c.program.spelled_names.attributes
    instances = c.program.instances[function, c.instance.parent]
    methods = [scope for scope in c.module.scopes.values() if scope.parent is cls.scope and scope.kind == "function"]
    is_fixed = all(isinstance(value, ast.Constant) for method in methods for value in method.defaults.values())
    c.require(
        lambda: is_fixed and not asks_type and sum(each in c.program.reached for each in instances) == 1,
        refusal,
    )


def _runs_once(c: Checker, function: Scope) -> bool:
    """As `main` does, which is named only in one call at the top level."""
    modules = c.program.modules.values()
    names = (node for module in modules for node in ast.walk(module.tree))
    uses = [node for node in names if function.name in (getattr(node, "id", None), getattr(node, "attr", None))]
    calls = [
        each.value.func
        for each in c.module.tree.body
        if isinstance(each, ast.Expr) and isinstance(each.value, ast.Call)
    ]
    is_lone = function.is_top_level and not getattr(function.node, "decorator_list", []) and len(uses) == 1
    return is_lone and uses[0] in calls and c.module is c.program.main and not function.name.startswith("_")
