"""What a class statement declares: its base, members and fields."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypeAlias

from .. import types as t
from ..cells import Binding, Cell, Watched
from ..refusal import Refusal
from .scopes import Scope
from .variables import Variable

if TYPE_CHECKING:
    from ..typed import Const
    from .statics import Statics

ARITHMETIC = (
    "add",
    "sub",
    "mul",
    "truediv",
    "floordiv",
    "mod",
    "pow",
    "and",
    "or",
    "xor",
    "lshift",
    "rshift",
    "matmul",
)
_SPECIAL_METHODS = frozenset(
    f"__{name}__"
    for name in [
        *[
            "init",
            "post_init",
            "eq",
            "ne",
            "lt",
            "le",
            "gt",
            "ge",
            "hash",
            "len",
            "bool",
            "str",
            "repr",
            "getitem",
            "setitem",
            "delitem",
            "contains",
            "iter",
            "call",
        ],
        *["neg", "pos", "abs", "invert", "slots", "match_args"],
        *(prefix + name for name in ARITHMETIC for prefix in ("", "r", "i")),
    ]
)
# A NamedTuple may be widened to a plain tuple, so it cannot change what a tuple already does.
_ON_NAMED_TUPLES = _SPECIAL_METHODS - {*dir(tuple), "__bool__"} | {
    "__add__",
    "__mul__",
    "__rmul__",
    "__str__",
    "__repr__",
}
_ON_ENUMS = _SPECIAL_METHODS - {f"__{name}__" for name in ("init", "eq", "ne", "hash", "bool", "len")}
_INSTEAD = {
    "__next__": "write `__iter__` as a generator, with `yield`",
    "__init__": "give each member a tuple, and read its parts in properties, as in `return self.value[0]`",
    "__new__": "keep the one instance in a module's variable, or make it in a classmethod",
}
_DATACLASS_OPTIONS = {"frozen": False, "order": False, "eq": True, "slots": False, "repr": True, "kw_only": False}


@dataclass(eq=False)
class Method:
    owner: Class
    function: Scope
    kind: Literal["instance", "staticmethod", "classmethod"]


@dataclass(eq=False)
class Property:
    owner: Class
    getter: Scope
    setter: Scope | None = None


@dataclass(eq=False)
class ClassAttribute:
    owner: Class
    variable: Variable


@dataclass(eq=False)
class Generated:
    """A method that @dataclass or NamedTuple writes."""

    owner: Class
    name: str


Member: TypeAlias = Method | Property | ClassAttribute | Generated


@dataclass(eq=False)
class RecordField:
    owner: Class
    default: Variable | None = None
    factory: ast.expr | None = None
    is_parameter: bool = True
    is_compared: bool = True
    is_shown: bool = True
    is_keyword_only: bool = False


class Family(Watched):
    """A class with no base, and all that inherit from it. Its watchers are woken when any of this changes."""

    def __init__(self) -> None:
        super().__init__()
        self.classes: list[Class] = []
        self.cells: dict[tuple[Class, str], Cell] = {}
        self.virtual_attributes: set[str] = set()  # class attributes that are looked up at run time
        self.is_mutated = False
        self.shows_identity = False
        self.is_walked = False  # its objects are compared by walking their tables

    def make_virtual(self, name: str) -> None:
        if name not in self.virtual_attributes:
            self.virtual_attributes.add(name)
            self.changed()


class Class:
    def __init__(self, scope: Scope, statics: Statics) -> None:
        self.name, self.scope, self.statics = scope.name, scope, statics
        self.type = t.Object(self)
        self.base: Class | None = None
        self.family = Family()
        self.kind: Literal["class", "NamedTuple", "Enum", "IntEnum"] = "class"
        self.members: dict[str, Member] = {}
        self.own_fields: set[str] = set(scope.stored_on_self)
        self.annotations: dict[str, ast.expr] = {}
        self.record_fields: dict[str, RecordField] = {}  # inherited ones too, in order
        self.options: dict[str, bool] = {}  # of its own @dataclass
        self.assignments: list[tuple[ast.Name, ast.expr]] = []  # what its body runs
        self.is_refused = False
        self.is_exception = False

        self.enum_members: dict[str, Const] = {}
        self.stored_as: t.Type = t.INT  # an enum's members are their values, or else positions in `enum_values`
        self.enum_values: Binding | None = None

        self.constants: dict[object, set[tuple[object, ...]]] = {}  # the fields of those that each module makes
        self.has_equal_twins = False  # two of its instances may be equal
        self.is_compared_by_identity = False

        self.is_made = False
        self.is_widened = False  # somewhere an instance becomes a plain tuple or int
        self.needs_table = False  # its instances have to know their class at run time
        self.is_named_at_run_time = False  # by `type(x)` or the like
        self.met: set[Class] = set()  # unrelated classes that its objects were mixed or compared with
        self.is_tested = False  # by an isinstance that types cannot settle

    @property
    def is_enum(self) -> bool:
        return self.kind in ("Enum", "IntEnum")

    @property
    def is_frozen(self) -> bool:
        return self.kind == "NamedTuple" or self.options.get("frozen", False)

    def lineage(self) -> Iterator[Class]:
        cls: Class | None = self
        while cls:
            yield cls
            cls = cls.base

    def inherits(self, other: Class) -> bool:
        return self is other or (self.base is not None and self.base.inherits(other))

    def common_base(self, other: Class) -> Class:
        return next(cls for cls in self.lineage() if other.inherits(cls))

    def subclasses(self) -> list[Class]:
        return [cls for cls in self.family.classes if cls.inherits(self)]

    def lookup(self, name: str) -> Member | None:
        return self.members.get(name) or (self.base.lookup(name) if self.base else None)

    def field_owner(self, name: str) -> Class | None:
        """The topmost class that gives instances this attribute."""
        return (self.base and self.base.field_owner(name)) or (self if name in self.own_fields else None)

    def has_attribute(self, name: str) -> bool:
        return bool(self.lookup(name) or self.field_owner(name))

    def cell(self, name: str) -> Cell:
        owner = self.field_owner(name) or self
        if (owner, name) not in self.family.cells:
            self.family.cells[owner, name] = self.statics.cell(owner.scope, owner.annotations.get(name))
        return self.family.cells[owner, name]

    def attribute_names(self) -> set[str]:
        related = [*self.lineage(), *self.subclasses()]
        return {name for cls in related for name in [*cls.members, *cls.own_fields] if not name.startswith("__")}

    def declare(self) -> None:
        node = self.scope.node
        assert isinstance(node, ast.ClassDef)
        self.family.classes.append(self)
        for keyword in node.keywords:
            raise self.refusal(keyword, "metaclasses and class keywords are not supported", "use a plain class")
        for base in node.bases:
            self.inherit(base)
        for decorator in node.decorator_list:
            self.decorate(decorator)
        for statement in node.body:
            self.declare_member(statement)
        for name, stores in self.scope.stored_on_self.items():
            for store in stores:
                if isinstance(store, ast.AnnAssign):
                    self.annotations.setdefault(name, store.annotation)
        generated = ["__init__"] * bool(self.options or self.kind == "NamedTuple")
        generated += ["__eq__"] * self.options.get("eq", False)
        generated += ["__repr__"] * self.options.get("repr", self.kind == "NamedTuple")
        generated += ["__lt__", "__le__", "__gt__", "__ge__"] * self.options.get("order", False)
        for name in generated:
            self.members.setdefault(name, Generated(self, name))

    def refusal(self, node: ast.AST, message: str, hint: str = "") -> Refusal:
        return Refusal(message, hint, self.scope.module.at(node))

    def inherit(self, node: ast.expr) -> None:
        named = node.value if isinstance(node, ast.Subscript) else node
        library, base = self.statics.library_name(self.scope, named), self.statics.resolve(self.scope, named)
        if library in ("object", "abc.ABC", "typing.Generic", "typing.Protocol"):
            return
        if self.base or self.kind != "class":
            hint = "keep one base, and hold an instance of the other in an attribute"
            raise self.refusal(node, "a class can have only one base", hint)
        if library in ("typing.NamedTuple", "enum.Enum", "enum.IntEnum"):
            self.kind = "NamedTuple" if "typing" in library else "IntEnum" if "Int" in library else "Enum"
        elif self.statics.exception_name(self.scope, named):
            self.is_exception = True
        elif isinstance(base, Class) and base.kind == "class" and base is not self:
            self.base, self.family, self.is_refused = base, base.family, base.is_refused
            self.family.classes.append(self)
            self.record_fields = dict(base.record_fields)
        elif self.statics.is_missing(self.scope, named):
            self.is_refused = True
        else:
            hint = "a base can be one of the game's plain classes, ABC, Enum, IntEnum or NamedTuple"
            if library in ("list", "dict", "set", "str", "int"):
                hint = f"keep the {library} in an attribute; in an Enum, read it with `.value`"
            raise self.refusal(node, f"a class cannot inherit from `{ast.unparse(node)}`", hint)

    def decorate(self, node: ast.expr) -> None:
        library = self.statics.library_name(self.scope, node.func if isinstance(node, ast.Call) else node)
        if library == "dataclasses.dataclass" and self.kind == "class":
            given = self.flags(node.keywords if isinstance(node, ast.Call) else [], _DATACLASS_OPTIONS)
            self.options = _DATACLASS_OPTIONS | given
        elif library not in ("enum.unique", "typing.final"):
            raise unknown_decorator(self.scope, node)

    def flags(self, keywords: list[ast.keyword], known: dict[str, bool]) -> dict[str, bool]:
        given = {}
        for keyword in keywords:
            if keyword.arg not in known or not isinstance(keyword.value, ast.Constant):
                hint = f"these can be True or False: {', '.join(known)}"
                raise self.refusal(keyword, f"`{ast.unparse(keyword)}` is not supported", hint)
            given[keyword.arg] = bool(keyword.value.value)
        return given

    def declare_member(self, node: ast.stmt) -> None:
        match node:
            case ast.Pass() | ast.Expr(ast.Constant()) | ast.Assign([ast.Name("__slots__" | "__match_args__")]):
                if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "__match_args__":
                    raise self.refusal(node, "`__match_args__` is not supported", "name the attributes in the pattern")
            case ast.FunctionDef():
                self.declare_method(node)
            case ast.AnnAssign(ast.Name(name) as target, annotation, value):
                self.annotations[name] = annotation
                if (self.options or self.kind == "NamedTuple") and "ClassVar" not in ast.unparse(annotation):
                    value = self.declare_field(target, value)
                elif not value:
                    self.own_fields.add(name)
                if value:
                    self.declare_attribute(target, value)
            case ast.Assign([ast.Name(name)], ast.Name(other)) if isinstance(self.members.get(other), Method):
                if name == "__init__" or other == "__init__" or name == "__eq__":
                    raise self.refusal(node, f"`{name}` cannot be another name for `{other}`", "define it with `def`")
                self.check_method_name(node, name)
                self.members[name] = self.members[other]
            case ast.Assign([ast.Name() as target], value):
                self.declare_attribute(target, value)
            case ast.Assign([ast.Tuple(targets)], value) if all(isinstance(target, ast.Name) for target in targets):
                names = {part.id for part in ast.walk(value) if isinstance(part, ast.Name)}
                if names & set(map(ast.unparse, targets[:-1])):
                    raise self.refusal(value, "a class body cannot swap names", "assign each name on a line of its own")
                for each, item in zip(targets, self.spread(value, len(targets))):
                    assert isinstance(each, ast.Name)
                    self.declare_attribute(each, item)
            case _ if node not in self.scope.module.refused:
                hint = "move it into a method, or below the class"
                raise self.refusal(node, "a class body can hold only methods and plain assignments", hint)

    def spread(self, value: ast.expr, count: int) -> list[ast.expr]:
        match value:
            case ast.Tuple(items) if len(items) == count and not any(isinstance(i, ast.Starred) for i in items):
                return items
            case ast.Call(ast.Name("range"), [ast.Constant(length)]) if length == count:
                return [ast.copy_location(ast.Constant(number), value) for number in range(count)]
        raise self.refusal(value, "a class body cannot unpack this", "assign each name on a line of its own")

    def declare_attribute(self, target: ast.Name, value: ast.expr) -> None:
        if target.id.startswith("__"):
            raise self.refusal(target, f"`{target.id}` cannot be assigned", "define it with `def`, or leave it out")
        self.members[target.id] = ClassAttribute(self, self.scope.module.variables[target])
        self.assignments.append((target, value))

    def declare_field(self, target: ast.Name, value: ast.expr | None) -> ast.expr | None:
        """Returns the default value, if there is one."""
        self.own_fields.add(target.id)
        field = self.record_fields[target.id] = RecordField(self, is_keyword_only=self.options.get("kw_only", False))
        if isinstance(value, ast.Call) and self.statics.library_name(self.scope, value.func) == "dataclasses.field":
            given = {keyword.arg: keyword.value for keyword in value.keywords}
            others = [keyword for keyword in value.keywords if keyword.arg not in ("default", "default_factory")]
            flags = self.flags(others, dict.fromkeys(["init", "compare", "repr", "kw_only"], True))
            field.is_parameter, field.is_compared = flags.get("init", True), flags.get("compare", True)
            field.is_shown = flags.get("repr", True)
            field.is_keyword_only = flags.get("kw_only", field.is_keyword_only)
            field.factory, value = given.get("default_factory"), given.get("default")
        elif value is None and self.base and isinstance(inherited := self.base.lookup(target.id), ClassAttribute):
            field.default = inherited.variable
        if value:
            field.default = self.scope.module.variables[target]
        return value

    def check_method_name(self, node: ast.AST, name: str) -> None:
        allowed = {
            "class": _SPECIAL_METHODS,
            "NamedTuple": _ON_NAMED_TUPLES,
            "Enum": _ON_ENUMS,
        }
        if name.startswith("__") and name not in allowed.get(self.kind, {"__str__"}):
            hint = _INSTEAD.get(name, "write an ordinary method, and call it")
            raise self.refusal(node, f"`{name}` is not supported here", hint)

    def declare_method(self, node: ast.FunctionDef) -> None:
        function = self.scope.module.scopes[node]
        self.check_method_name(node, node.name)
        member: Member = Method(self, function, "instance")
        for decorator in node.decorator_list:
            match self.statics.library_name(self.scope, decorator), decorator, self.members.get(node.name):
                case "property", _, _:
                    member = Property(self, function)
                case "staticmethod" | "classmethod" as kind, _, _:
                    member = Method(self, function, kind)
                case _, ast.Attribute(ast.Name(name), "setter"), Property(_, getter) if name == node.name:
                    member = Property(self, getter, function)
                case "abc.abstractmethod" | "typing.override" | "typing.final", _, _:
                    pass
                case _:
                    raise unknown_decorator(self.scope, decorator)
        self.members[node.name] = member
        if not isinstance(member, Method) or member.kind == "instance":
            self.statics.receivers[function] = self


def unknown_decorator(scope: Scope, node: ast.expr) -> Refusal:
    hint = "the decorators that compile are @dataclass, @property, @staticmethod, @classmethod and @abstractmethod"
    return Refusal(f"the decorator `@{ast.unparse(node)}` is not supported", hint, scope.module.at(node))
