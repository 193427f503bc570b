"""Trees from Lua text, and their printed form run on lupaz8."""

import lupaz8

from p8py.compiler.lua.emit import emit
from p8py.compiler.lua.parser import parse_lua
from p8py.compiler.lua.tree import Origin, Var
from p8py.hardware import p8scii
from p8py.hardware.console_functions import CONSOLE_GLOBALS

ORIGIN = Origin("main.py", 1)

# The real console declares as many locals ahead of the cart, and appends code to it.
PRELUDE = b"local " + b",".join(b"_console%d" % n for n in range(59)) + b" "
POSTLUDE = b"\nlocal _loop=_update"


def tree(lua):
    known = {}

    def resolve(name):
        return None if name in CONSOLE_GLOBALS else known.setdefault(name, Var(name, is_global=True))

    return parse_lua(lua, ORIGIN, resolve)


def spelled(lua, compact=False):
    return emit(tree(lua), compact).lua.strip()


def run(lua):
    """What the code passes to printh or print, one string for each call."""
    lines = []
    runtime = lupaz8.LuaRuntime(encoding=None)
    runtime.globals()[b"_collect"] = lambda line: lines.append(line.decode("latin-1"))
    runtime.execute(b"""
        function printh(...)
         local args,line=pack(...),""
         for i=1,args.n do line..=(i>1 and " " or "")..tostr(args[i]) end
         _collect(line)
        end
        print=printh
    """)
    runtime.execute(PRELUDE + p8scii.encode(lua) + POSTLUDE)
    return lines


def outcome(lua):
    """What the text prints when it is read as a tree. Both styles must agree."""
    plain, compact = (run(emit(tree(lua), compact).lua) for compact in (False, True))
    assert plain == compact
    return plain


def many(template, count, separator="\n"):
    """The template again and again, with N counting from 0."""
    return separator.join(template.replace("N", str(n)) for n in range(count))
