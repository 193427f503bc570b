"""What common subexpression elimination rewrites, and what its precondition makes it leave."""

import pytest

from p8py.compiler.optimizer.finish.common_subexpressions import eliminate_common_subexpressions
from tests.optimizer.support import BUMP, only, optimized, rewrites

SUM = "n*n+n*3+7"


@pytest.mark.parametrize(
    ("lua", "expected"),
    [
        (f"printh({SUM}) if n<9 then printh({SUM}) end", "printh(value) if"),
        (f"printh({SUM}) printh({SUM}) bump() printh({SUM})", f"printh(value) bump() printh({SUM})"),
    ],
)
def test_a_repeated_expression_is_named(lua, expected):
    rewrites(only(eliminate_common_subexpressions), BUMP + lua, expected)


@pytest.mark.parametrize(
    "lua",
    [
        f"printh({SUM}) bump() printh({SUM})",
        f"printh({SUM}) for i=1,2 do printh({SUM}) n+=1 end",
        f"while {SUM}<20 do printh({SUM}) n+=1 end",
        f"printh(bump()..{SUM}) printh({SUM})",
        f"if n==0 then goto on end printh({SUM}) ::on:: printh({SUM})",
        f"printh({SUM}) g=function() return {SUM} end bump() printh(g())",
        "o=nil printh(o and o[1]*o[2]+o[3] or 0) printh(n>0 and o[1]*o[2]+o[3] or 1)",
        "a={n,n+1,n+2} b={n,n+1,n+2} add(a,1) printh(#b)",
        "printh(rnd(n+9)*2+1) printh(rnd(n+9)*2+1)",
    ],
)
def test_an_expression_is_repeated_if_it_could_differ_or_fail(lua):
    optimized(BUMP + lua)
    assert "local" not in optimized(BUMP + lua, only(eliminate_common_subexpressions))


def test_two_expressions_differ_once_a_part_of_only_one_is_named():
    uses = f"printh({SUM}) " * 3
    lua = f"{uses} printh(({SUM})%9) bump() printh(({SUM})%9)"
    rewrites(only(eliminate_common_subexpressions), BUMP + lua, f"printh(value%9) bump() printh(({SUM})%9)")
