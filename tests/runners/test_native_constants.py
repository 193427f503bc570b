"""Which negative indexes count as named constants."""

import pytest

from tests.runners.support import failure, printed

MODULES = {
    "values": "LAST = -1\nmoving = -1\ndef move():\n    global moving\n    moving = -2\nclass Box:\n    END = -1",
    "pack__deep": "from values import LAST as END",
    "pack__near": "from .deep import END",
}
XS = "xs = [1, 2, 3]\n"
CLASS = "class A:\n    N = -1\n    def last(self): return xs[self.N]\n"


@pytest.mark.parametrize(
    "source",
    [
        "N = -1\nprint(xs[N])",
        "N: int = 2\nM = (N - 4) // 2\nprint(xs[M * 1])",
        "A, B = 0, -1\ndef f(): return xs[B]\nprint(f())",
        "N = -1\nclass P:\n    def __init__(self): self.N = 4\nprint(xs[N])",
        "from values import LAST\nprint(xs[LAST])",
        "from values import *\nprint(xs[LAST])",
        "import values as v\nprint(xs[v.Box.END])",
        "import pack.near\nprint(xs[pack.near.END])",
        "from pack import deep\nprint(xs[deep.END])",
        CLASS + "print(A().last())",
        CLASS + "class B(A): pass\nprint(xs[B.N])",
        "class A:\n    M = 1\n    N = M - 2\nprint(xs[A.N])",
        "from enum import IntEnum\nclass Way(IntEnum):\n    BACK = -1\nprint(xs[Way.BACK])",
        "N = -4\nprint(7 % N + 4)",
    ],
)
def test_a_constant_may_be_negative(source):
    assert printed(XS + source, **MODULES) == ["3"]


@pytest.mark.parametrize(
    "source",
    [
        "N = 0\nN = -1\nprint(xs[N])",
        "N = -1\ndef f():\n    global N\n    N += 1\nprint(xs[N])",
        "N = -len('a')\nprint(xs[N])",
        "for _ in xs:\n    N = -1\nprint(xs[N])",
        "N = -1\ndef f(N): return xs[N]\nf(-1)",
        "N = -1\nprint([xs[N] for N in [-1]])",
        "N = -1\nprint((lambda N: xs[N])(-1))",
        "def f():\n    N = -1\n    return xs[N]\nf()",
        "from values import moving\nprint(xs[moving])",
        "import values\nvalues.LAST = -2\nprint(xs[values.LAST])",
        "from values import *\nLAST = -2\nprint(xs[LAST])",
        CLASS + "class B(A):\n    N = -2\nA().last()",
        CLASS + "a = A()\na.N = -2\na.last()",
        CLASS + "a = A()\nprint(xs[a.N])",
        "from dataclasses import dataclass\n@dataclass\n" + CLASS.replace("N =", "N: int =") + "A().last()",
    ],
)
def test_anything_else_is_computed(source):
    assert "the index is -" in failure(printed, XS + source, **MODULES).message
