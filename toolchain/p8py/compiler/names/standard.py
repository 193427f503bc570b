"""The libraries that a game may import."""

import sys

import p8py
from p8py import stdlib

from ..refusal import Refusal
from ..source import Source
from . import pico8_names

_TYPING = """AbstractSet Any Callable ClassVar Collection Container Counter DefaultDict Deque Dict Final FrozenSet
    Generator Generic Hashable Iterable OrderedDict
    Iterator List Literal Mapping MutableMapping MutableSequence NamedTuple Never NoReturn Optional Reversible Self
    Sequence Set Sized TYPE_CHECKING Tuple Type TypeAlias TypeVar Union assert_never cast final override Protocol
    Annotated ItemsView KeysView ValuesView MutableSet LiteralString TypeGuard
    overload runtime_checkable NewType NotRequired Required TypedDict"""

# The names that have a rule in the compiler. What a file in `p8py.stdlib` defines need not be listed.
MODULES: dict[str, str] = dict.fromkeys(sorted(stdlib.modules()), "") | {
    "__future__": "annotations",
    "abc": "ABC ABCMeta abstractmethod",
    "collections": "Counter OrderedDict abc defaultdict deque namedtuple",
    "collections.abc": """Callable Collection Container Generator Hashable Iterable Iterator Mapping MutableMapping
        MutableSequence Reversible Sequence Set Sized ItemsView KeysView ValuesView MutableSet""",
    "contextlib": "contextmanager suppress",
    "copy": "copy deepcopy",
    "dataclasses": "asdict astuple dataclass field replace",
    "enum": "Enum Flag IntEnum IntFlag StrEnum auto unique",
    "functools": "cache cached_property lru_cache total_ordering wraps partial",
    "itertools": "zip_longest",
    "math": "ceil floor inf",
    "operator": "attrgetter itemgetter methodcaller",
    "p8py": "",
    "random": "choice",
    "types": "GeneratorType SimpleNamespace",
    "typing": _TYPING,
}

# A file of the game's does not hide one of these. It does hide the others, as in Python.
RESERVED = frozenset(["__future__", "abc", "collections", "dataclasses", "enum", "math", "p8py", "random", "typing"])

_INSTEAD = {
    "time": "use `time()` from p8py, or count frames",
    "pygame": "draw with p8py's own functions, such as `spr` and `rectfill`",
}


def names_in(module: str) -> list[str]:
    return list(getattr(p8py, "__all__", [])) if module == "p8py" else _own_names(module)


def _own_names(module: str) -> list[str]:
    return sorted({*MODULES[module].split(), *stdlib.public_names(module)})


def functions_in(module: str) -> set[str]:
    return set(names_in(module)) - {"Long", "e", "inf", "pi", "tau"} if module in ("math", "p8py", "random") else set()


def outranks(name: str, source: Source) -> bool:
    """A folder with no `__init__.py` does not hide a library module."""
    return name in MODULES and not source.path.endswith(".py")


def instead_of(name: str) -> str:
    module, _, member = name.partition(".")
    return pico8_names.instead_of(member) if module == "p8py" else _INSTEAD.get(name, "")


def unknown_module(name: str) -> Refusal:
    if name.partition(".")[0] in sys.stdlib_module_names or name in _INSTEAD:
        modules = ", ".join(sorted(each for each in MODULES if "." not in each and each[0] != "_"))
        allowed = f"a game can import its own modules, and {modules}"
        return Refusal(f"the module `{name}` does not exist on the console", instead_of(name) or allowed)
    return Refusal(f"cannot find the module `{name}`", f"expected {name.replace('.', '/')}.py beside the main file")
