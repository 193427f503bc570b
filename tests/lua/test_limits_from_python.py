"""Python that is past one of Lua's limits when translated word for word."""

import pytest

from tests.language.support import compiled
from tests.lua.support import many, run

# `one()` hides its value from the optimiser.
ONE = "cell = [1]\ndef one():\n    cell.append(1)\n    return cell.pop()\n"

PROGRAMS = {
    "locals": (
        f"def f():\n{many('    aN = one()', 260)}\n    return {many('aN', 260, ' + ')}\nprint(f(), f())",
        "260 260",
    ),
    "closure": (
        f"def f():\n{many('    aN = one()', 260)}\n    return lambda: {many('aN', 260, ' + ')}\nprint(f()(), f()())",
        "260 260",
    ),
    "parameters": (
        f"def f({many('aN', 230, ', ')}):\n    return {many('aN', 230, ' + ')}\n"
        f"print(f({many('one()', 230, ', ')}) + f({many('one()', 230, ', ')}))",
        "460",
    ),
    "unpacking": (f"{many('aN', 260, ', ')} = {many('one()', 260, ', ')}\nprint({many('aN', 260, ' + ')})", "260"),
    "updates": (
        f"class C:\n    n = 0\ncs = [C(), C()]\ndef f():\n{many('    cs[one()].n += one()', 150)}\nf()\nprint(cs[1].n)",
        "150",
    ),
    "f-string": (f"print(len(f'{many('{one()}', 300, ',')}'))", "599"),
    "elif with statements": (
        f"n = one() * 280\nif n < 0:\n    pass\n{many('elif N in [one() * n for _ in range(2)]: print(N)', 300)}",
        "280",
    ),
    "conditionals": (f"n = one() * 280\nprint({many('N if n == N else', 300, ' ')} -1)", "280"),
    "and": (f"print({many('one()', 400, ' and ')})", "1"),
    "brackets": (f"print({'one() - (' * 150}one(){')' * 150})", "1"),
    "indents": ("".join(f"{' ' * n}if one():\n{' ' * n} one()\n" for n in range(95)) + " " * 95 + "print(1)", "1"),
}


@pytest.mark.parametrize(
    ("name", "optimize"),
    [*((name, False) for name in PROGRAMS), *((name, True) for name in ("closure", "updates", "f-string", "indents"))],
)
def test_runs(name, optimize):
    python, expected = PROGRAMS[name]
    assert run(compiled(ONE + python, optimize=optimize).lua) == [expected]
