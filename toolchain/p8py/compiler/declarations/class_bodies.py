"""Reads a class statement: its base, decorators, members and fields."""

from __future__ import annotations

import ast
from collections.abc import Sequence
from typing import Literal

from ..names.symbols import Scope
from ..refusal import Refusal
from ..types.classes import Class, ClassAttribute, Generated, Member, Method, Property, RecordField
from . import decorators
from .inheritance import inherit
from .statics import Statics


def _special(names: str) -> set[str]:
    return {f"__{name}__" for name in names.split()}


_OPERATORS = "add sub mul truediv floordiv mod pow and or xor lshift rshift matmul"
_SPECIAL_METHODS = {
    *_special(
        "init post_init eq ne lt le gt ge hash len bool str repr getitem setitem delitem contains iter next call"
    ),
    *_special("neg pos abs round reversed invert enter exit init_subclass"),
    *(f"__{prefix}{name}__" for name in _OPERATORS.split() for prefix in ("", "r", "i")),
}
_SPECIAL_METHODS_OF = {
    "class": _SPECIAL_METHODS,
    # The cart takes a NamedTuple apart, and finds it as a key, as it does any tuple.
    "NamedTuple": _SPECIAL_METHODS - _special("init init_subclass eq ne hash len getitem iter"),
    "Enum": _SPECIAL_METHODS - _special("init eq ne hash bool len"),
    "IntEnum": _special("str"),
}
_INSTEAD = {
    "__getattr__": "keep the values in a dict, and read them with a method",
    "__setattr__": "use a @property with a setter",
    "__get__": "use a @property",
    "__set__": "use a @property with a setter",
    "__init__": "give each member a tuple, and read its parts in properties, as in `return self.value[0]`",
    "_missing_": "catch the error instead: `try: mode = Mode(n)`, `except ValueError: mode = Mode.OFF`",
    "_generate_next_value_": "write each member's value out",
    "__new__": "keep the one instance in a module's variable, or make it in a classmethod",
}
_CLASS_MARKS = ("enum.unique", "typing.final", "typing.runtime_checkable", "functools.total_ordering")
_DATACLASS_OPTIONS = {
    "frozen": False,
    "order": False,
    "eq": True,
    "slots": False,
    "repr": True,
    "kw_only": False,
    "unsafe_hash": False,
}


def declare(statics: Statics, cls: Class) -> None:
    node = cls.scope.node
    assert isinstance(node, ast.ClassDef)
    cls.family.classes.append(cls)
    inherit(statics, cls, node.bases)
    for keyword in node.keywords:
        if keyword.arg == "metaclass" and statics.library_name(cls.scope, keyword.value) != "abc.ABCMeta":
            raise _refusal(cls, keyword, "metaclasses are not supported", "use `__init_subclass__`, or a decorator")
    for decorator in node.decorator_list:
        _decorate(statics, cls, decorator)
    records = [base for base in cls.mro[1:] if base.options]
    for base in reversed(records if cls.options else records[:1]):
        cls.record_fields |= base.record_fields
    for statement in node.body:
        _declare_member(statics, cls, statement)
    for name, stores in cls.scope.stored_on_self.items():
        for store in stores:
            if isinstance(store, ast.AnnAssign):
                cls.annotations.setdefault(name, store.annotation)
    generated = ["__init__"] * bool(cls.options or cls.kind == "NamedTuple")
    generated += ["__eq__"] * cls.options.get("eq", False)
    generated += ["__repr__"] * cls.options.get("repr", cls.kind == "NamedTuple")
    generated += ["__lt__", "__le__", "__gt__", "__ge__"] * cls.options.get("order", False)
    for name in generated:
        cls.members.setdefault(name, Generated(cls, name))
    if statics.is_decorated(cls.scope, "functools.total_ordering"):
        _complete_ordering(cls)
    _check_members(cls)


def _complete_ordering(cls: Class) -> None:
    names = ("__lt__", "__le__", "__gt__", "__ge__")
    if given := [name for name in names if cls.lookup(name)]:
        cls.members |= {name: Generated(cls, name, given[0]) for name in names if name not in given}


def _check_members(cls: Class) -> None:
    for name in cls.record_fields:
        if isinstance(member := cls.lookup(name), Property):
            node = member.getter.node if member.owner is cls else cls.scope.node
            raise _refusal(cls, node, f"`{name}` is both a field and a property", f"name the field `_{name}`")
    for store in cls.scope.stored_on_self.get("args", []) if cls.is_exception else ():
        raise _refusal(cls, store, "an exception's `args` cannot be assigned", "pass them to `super().__init__`")
    reflected = cls.members.get("__radd__")
    if cls.kind == "NamedTuple" and isinstance(reflected, Method) and "__add__" not in cls.members:
        hint = "define `__add__` too, or Python joins the two as tuples"
        raise _refusal(cls, reflected.function.node, "a NamedTuple cannot have only `__radd__`", hint)


def _refusal(cls: Class, node: ast.AST, message: str, hint: str) -> Refusal:
    return Refusal(message, hint, cls.scope.module.at(node))


def _decorate(statics: Statics, cls: Class, node: ast.expr) -> None:
    library = statics.library_name(cls.scope, node.func if isinstance(node, ast.Call) else node)
    if library == "dataclasses.dataclass" and cls.kind == "class" and not cls.wraps:
        given = _flags(cls, node.keywords if isinstance(node, ast.Call) else [], _DATACLASS_OPTIONS)
        cls.options = _DATACLASS_OPTIONS | given
        if cls.options["unsafe_hash"] and not cls.options["eq"]:
            raise _refusal(cls, node, "`unsafe_hash` needs `eq`", "leave it out: an object is found by its identity")
    elif library not in _CLASS_MARKS and not decorators.hands_back(statics, cls.scope, node):
        hint = "write it as a function of the game's that ends in `return cls`"
        raise _refusal(cls, node, "a class's decorator must hand the class back", hint)


def _flags(cls: Class, keywords: list[ast.keyword], known: dict[str, bool]) -> dict[str, bool]:
    given = {}
    for keyword in keywords:
        if keyword.arg not in known or not isinstance(keyword.value, ast.Constant):
            hint = f"these can be True or False: {', '.join(known)}"
            raise _refusal(cls, keyword, f"`{ast.unparse(keyword)}` is not supported", hint)
        given[keyword.arg] = bool(keyword.value.value)
    return given


def _declare_member(statics: Statics, cls: Class, node: ast.stmt) -> None:
    match node:
        case ast.Pass() | ast.Expr(ast.Constant()) | ast.Assign([ast.Name("__slots__")]):
            pass
        case ast.Assign([ast.Name("__match_args__")]):
            raise _refusal(cls, node, "`__match_args__` is not supported", "name the attributes in the pattern")
        case ast.ClassDef(name) if cls.kind == "class":
            cls.members[name] = ClassAttribute(cls, cls.scope.module.variables[node])
        case ast.FunctionDef():
            _declare_method(statics, cls, node)
        case ast.AnnAssign(ast.Name(name) as target, annotation, value):
            cls.annotations[name] = annotation
            if (cls.options or cls.kind == "NamedTuple") and not _is_class_variable(statics, cls, annotation):
                value = _declare_field(statics, cls, target, value)
            elif not value:
                cls.own_fields.add(name)
            if value:
                _declare_attribute(cls, target, value)
        case ast.Assign([ast.Name(name)], ast.Name(other)) if isinstance(cls.members.get(other), Method):
            if name == "__init__" or other == "__init__" or name == "__eq__":
                raise _refusal(cls, node, f"`{name}` cannot be another name for `{other}`", "define it with `def`")
            _check_method_name(cls, node, name)
            cls.members[name] = cls.members[other]
        case ast.Assign([ast.Name(name)], value) if method := _as_method(statics, cls, name, value):
            _check_method_name(cls, node, name)
            cls.members[name] = method
        case ast.Assign([ast.Name() as target], value):
            _declare_attribute(cls, target, value)
        case ast.Assign([ast.Tuple(targets)], value) if all(isinstance(target, ast.Name) for target in targets):
            names = {part.id for part in ast.walk(value) if isinstance(part, ast.Name)}
            if names & set(map(ast.unparse, targets[:-1])):
                raise _refusal(cls, value, "a class body cannot swap names", "assign each name on a line of its own")
            for each, item in zip(targets, _spread(cls, value, len(targets))):
                assert isinstance(each, ast.Name)
                _declare_attribute(cls, each, item)
        case _ if node not in statics.refused:
            hint = "move it into a method, or below the class"
            raise _refusal(cls, node, "a class body can hold only methods, classes and plain assignments", hint)


def _as_method(statics: Statics, cls: Class, name: str, value: ast.expr) -> Method | None:
    """`think = chase` or `ease = staticmethod(linear)`, unless the game may assign another."""
    kind: Literal["instance", "staticmethod"] = "instance"
    if isinstance(value, ast.Call) and statics.library_name(cls.scope, value.func) == "staticmethod" and value.args:
        kind, value = "staticmethod", value.args[0]
    is_fixed = not name.startswith("__") and all(name not in module.stored for module in statics.modules.values())
    function = statics.resolve(cls.scope, value) if is_fixed and isinstance(value, ast.Name | ast.Attribute) else None
    return Method(cls, function, kind) if isinstance(function, Scope) and function.is_top_level else None


def _is_class_variable(statics: Statics, cls: Class, annotation: ast.expr) -> bool:
    if isinstance(annotation, ast.Constant):
        return str(annotation.value).partition("[")[0].rpartition(".")[2].strip() == "ClassVar"
    named = annotation.value if isinstance(annotation, ast.Subscript) else annotation
    return statics.library_name(cls.scope, named) == "typing.ClassVar"


def _spread(cls: Class, value: ast.expr, count: int) -> list[ast.expr]:
    match value:
        case ast.Tuple(items) if len(items) == count and not any(isinstance(i, ast.Starred) for i in items):
            return items
        case ast.Call(ast.Name("range"), [ast.Constant(int(stop))]):
            values: Sequence[int | str] = range(stop)
        case ast.Call(ast.Name("range"), [ast.Constant(int(start)), ast.Constant(int(stop))]):
            values = range(start, stop)
        case ast.Constant(str(values)) if values.isascii():
            pass
        case _:
            values = ()
    if len(values) == count:
        return [ast.copy_location(ast.Constant(each), value) for each in values]
    raise _refusal(cls, value, "a class body cannot unpack this", "assign each name on a line of its own")


def _declare_attribute(cls: Class, target: ast.Name, value: ast.expr) -> None:
    if target.id.startswith("__"):
        raise _refusal(cls, target, f"`{target.id}` cannot be assigned", "define it with `def`, or leave it out")
    cls.members[target.id] = ClassAttribute(cls, cls.scope.module.variables[target])
    cls.assignments.append((target, value))


def _declare_field(statics: Statics, cls: Class, target: ast.Name, value: ast.expr | None) -> ast.expr | None:
    """Returns the default value, if there is one."""
    cls.own_fields.add(target.id)
    field = cls.record_fields[target.id] = RecordField(cls, is_keyword_only=cls.options.get("kw_only", False))
    if isinstance(value, ast.Call) and statics.library_name(cls.scope, value.func) == "dataclasses.field":
        given = {keyword.arg: keyword.value for keyword in value.keywords}
        others = [keyword for keyword in value.keywords if keyword.arg not in ("default", "default_factory")]
        flags = _flags(cls, others, dict.fromkeys(["init", "compare", "repr", "kw_only"], True))
        field.is_parameter, field.is_compared = flags.get("init", True), flags.get("compare", True)
        field.is_shown = flags.get("repr", True)
        field.is_keyword_only = flags.get("kw_only", field.is_keyword_only)
        field.factory, value = given.get("default_factory"), given.get("default")
    elif value is None and isinstance(inherited := cls.lookup(target.id, after=cls), ClassAttribute):
        field.default = inherited.variable
    if value:
        field.default = cls.scope.module.variables[target]
    return value


def _check_method_name(cls: Class, node: ast.AST, name: str) -> None:
    is_enum_hook = cls.is_enum and name.startswith("_") and name.endswith("_")
    allowed = _special("str repr") if cls.enum_base else _SPECIAL_METHODS_OF[cls.kind]
    if cls.wraps and name.startswith("__") and name not in _special("init str repr"):
        hint = f"keep the {cls.wraps} in an attribute, in place of inheriting from it"
        raise _refusal(cls, node, f"a subclass of `{cls.wraps}` cannot define `{name}`", hint)
    if cls.wraps == "dict" and name in ("keys", "items"):
        hint = "give the method another name: Python calls this one by itself when it copies a dict"
        raise _refusal(cls, node, f"a subclass of `dict` cannot define `{name}`", hint)
    if (name.startswith("__") or is_enum_hook) and name not in allowed:
        hint = _INSTEAD.get(name, "write an ordinary method, and call it")
        raise _refusal(cls, node, f"`{name}` is not supported here", hint)


def _declare_method(statics: Statics, cls: Class, node: ast.FunctionDef) -> None:
    function = cls.scope.module.scopes[node]
    _check_method_name(cls, node, node.name)
    member: Member = Method(cls, function, "classmethod" if node.name == "__init_subclass__" else "instance")
    replacing = decorators.replacing(statics, function)
    for decorator in node.decorator_list:
        match statics.library_name(cls.scope, decorator), cls.members.get(node.name):
            case "property", _:
                member = Property(cls, function)
            case "functools.cached_property", _ if cls.kind == "class":
                member = Property(cls, function, cache=f"__{cls.name}_{node.name}")
                cls.own_fields.add(member.cache)
            case "functools.cached_property", _:
                raise _refusal(cls, decorator, f"a {cls.kind} has nowhere to keep this value", "use @property")
            case "staticmethod" | "classmethod" as kind, _:
                member = Method(cls, function, kind)
            case _, Property(_, getter) if decorators.is_setter(decorator, function):
                member = Property(cls, getter, function)
            case _:
                continue
        if decorators.called(statics, function) and decorator is not node.decorator_list[0]:
            raise _refusal(cls, decorator, "a decorator above this one would not be given a function", "put it below")
    if replacing and (not isinstance(member, Method) or node.name.startswith("__")):
        hint = "move the body into an ordinary method, decorate that, and call it from here"
        raise _refusal(cls, replacing[0], "a decorator cannot replace a property or a special method", hint)
    if replacing and isinstance(member, Method):
        member.replacement = cls.scope.module.variables[node]
    cls.members[node.name] = member
    if not isinstance(member, Method) or member.kind == "instance":
        statics.receivers[function] = cls
