"""Every arithmetic rewrite, with its constants and operands at the ends of the range. No bit may change."""

from random import Random
from string import Formatter

import pytest

from p8py.compiler.lua.literals import spell_number
from tests.language.support import agreed_output
from tests.optimizer.support import optimize, text_of, tree_of
from tests.printing import lua_output

ONE = 0x10000
WHOLE = [n * ONE for n in (-32768, -32767, -16384, -256, -200, -2, -1, 0, 1, 2, 3, 16, 200, 256, 16384, 32766, 32767)]
ANY = [*WHOLE, 1, -1, 16, ONE // 4, -ONE // 2, ONE + 1, 6553, 0x7FFFFFFF, -0x7FFFFFFF, 200 * ONE + 1]
DRAWS = 60

# x and y are any numbers, n_a and n_b whole ones. {c} is any constant, {w} a whole one, and {s} a count of bits.
REWRITES = {
    "constants": "show({c}+{c}) show({c}-{c}) show({c}*{c}) show({c}/{c}) show({c}\\{c}) show({c}%{c}) show(-{c})",
    "constant bits": "show({c}&{c}) show({c}|{c}) show({c}^^{c}) show({c}<<{s}) show({c}>>{s}) show({c}<{c})",
    "builtins": "show(flr({c})) show(ceil({c})) show(abs({c})) show(mid({c},{c},{c})) show(min({c})) show({c}..'')",
    "sums": "show(x+{c}+{c}) show({c}-x-{c}) show(x-({c}-y)+{c}) show(-(x+{c})) show(x+y-x+{c})",
    "factors": "show(x*{w}*{w}) show(n_a*{w}*{w}) show({c}*x*{c}) show(x*{w}*{w}*{c})",
    "negated factors": "show(-x*{w}) show(-x*{c}) show(-n_a*{w})",
    "sums times factors": "show((x+{c})*{w}) show(({c}-x)*{w}) show((x*{w}+{c})*{w}) show((n_a+{w})*{c})",
    "quotients": "show(flr(x/{c})) show(flr(x/y)) show(n_a\\1) show(x\\1) show(x/{c}/{c}) show(x*{w}/{w})",
    "shifts": "show(x<<{s}<<{s}) show(x>>{s}>>{s}) show((x+{c})<<{s}) show(flr(n_a>>{s}))",
    "scaled shifts": "show((x<<{s})*{w}) show((x<<16)*{w}+{c}) show(flr(x<<{s})) show((x<<{c})*{w})",
    "halves": "local p=n_a|n_b>>>16 show(p\\1) show((n_a|n_b>>>16)<<{s}) show((x|n_b>>>16)\\1) show((n_a|y>>>16)<<16)",
    "one turn": "for v={c0},{c0} do show(v) if tired() then return end end",
    "defaults": "show((x<y and {c0} or {c})=={c0}) show((x<y and x or {c0})!={c0}) show((x<y and x or {c})=={c})",
    "choices": "show((x<y and {c} or {c})*{c}) show((x<y and {c} or {c})-{c})",
    "equalities": "show(x+{c}=={c}) show(x+{c}!=y+{c}) show({c}-x=={c})",
    "orderings": "show(x+{c}<{c}) show(x%{c}+{c}>={c}) show(n_a\\2-{w}>{w}) show((x&{c})+{c}<={c})",
    "orderings one apart": "show(n_a<=n_b-1) show(n_a%32767+1>n_b%-32767) show(x%8<=y%8-1) show(n_a\\2<n_b\\2+1)",
    "clamps": "show(max({c},min(x,{c}))) show(min({c},max({c},x))) show(max(x,0)) show(mid(0,x,{c}))",
    "range checks": "show(n_a>=0 and n_a<{w}) show(n_a<0 or n_a>{w}) show(n_a==0 and n_b==0) show(n_a!=0 and n_a!=1)",
    "masks": "show(x>=0 and x<128) show(x<0 or x>=1 or y<0 or y>=16384) show(x==1 or x==5) show(n_a!=0 and n_a!=2)",
    "updates": "x=-x show(x) y=y-{c} show(y) y+=-x+{c} show(y) x=x*{w} x*={w} show(x)",
    "conditional stores": "if x<y then x=y end show(x) if y>={c} then y=x end show(y)",
    "offsets": "o={{n_p=n_a+{w}}} keep(o) show(o.n_p+{w0}) show(o.n_p+{w0}<{w}) show(o.n_p*{w}+{w0})",
    "loops": "for n_i={w0}\\1,{w0}+2 do show(n_i+{w1}) show(n_i+{w1}) show(n_i<{w}) if tired() then break end end",
    "scaled loops": "for n_i={w},{w} do show(n_i*{c0}) show(n_i*{c0}) if tired() then break end end",
    "counted loops": "for _,v in inext,{{{c0},{c0}+{c1},{c0}+{c1}+{c1}}} do show(v) if tired() then break end end",
    "stored results": "n_k={w} if x<y then n_k={w} end keep(function() show(n_k*{c0}) end) kept()",
    "packed constants": "keep({{{c},{c},{c},{c}}}) for _,v in inext,kept do show(v) end",
}
# Through memory, so that no pass knows the operands, or that `show` is called with them.
HARNESS = """
function show(v) printh(tostr(v,true)) end
function keep(v) kept=v printh(type(kept)) end
function tired() turns+=1 return turns>4 end
function each(case)
 for at=0,{last},16 do turns=0 case($at,$(at+4),$(at+8),$(at+12)) end
end
"""


def filled(template, random):
    """Holes with a digit keep one value throughout."""
    kept, text = {}, ""
    for before, hole, _, _ in Formatter().parse(template):
        text += before
        if hole:
            raw = random.choice({"c": ANY, "w": WHOLE, "s": [0, ONE, 8 * ONE, 15 * ONE, 16 * ONE, 31 * ONE]}[hole[0]])
            text += f"({spell_number(kept.setdefault(hole, raw) if hole[1:] else raw)})"
    return text


@pytest.mark.parametrize("name", REWRITES)
def test_a_rewrite_changes_no_bit(name):
    random = Random(name)
    operands = [raw for x in ANY for raw in (x, random.choice(ANY), random.choice(WHOLE), random.choice(WHOLE))]
    setup = HARNESS.format(last=len(operands) * 4 - 16) + f"poke4(0,{','.join(map(spell_number, operands))})\n"
    for _ in range(DRAWS // 10):
        cases = [
            filled(REWRITES[name], random).replace("n_p", f"n_p{'x' * at}").replace("n_k", f"n_k{at}")
            for at in range(10)
        ]
        lua = setup + "\n".join(f"each(function(x,y,n_a,n_b) {case} end)" for case in cases)
        after = text_of(optimize(tree_of(lua)))
        assert lua_output(after) == lua_output(text_of(tree_of(lua))), after


def test_factors_whose_product_would_wrap():
    text = "def scaled(x):\n    return x * 200\nfor x in (0.0625, 0.25, 1 / 4096):\n"
    text += "    print(int(scaled(scaled(x))), int(x * 256 * 256), int(x * 60 * 60 * 24))\n"
    assert agreed_output(text) == ["2500 4096 5400", "10000 16384 21600", "9 16 21"]
