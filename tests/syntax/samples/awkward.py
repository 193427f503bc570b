match = case = type = 1
match (match), case:
    case [1, *r] | (-2 + 3j, "a" "b", r) | {1: _, a.b: None, **r} if case: pass
match match[0]:
    case A.B(1, x=(y), z=[*_]) as case:
        case = match(case)
        match *a, b:
            case (): pass
            case 1, *rest,: pass
    case _: type(x)
match[x]: int = 1
(x): int
x: list[int] = 1, 2
async def f(a, /, b=1, *c: *T, d, e: int = 2, **g) -> None:
    async with a as (b, c), d: await x ** -y
    async for x, in y: pass
    else: return *a, [z async for z in y if a if b]
with (a, b): pass
with (a as b, c,): pass
with (a, b) as c: pass
with (a).b: pass
with (): pass
with (x for x in y): pass
with (a := 1), (b): pass
with (*a, b): pass
try: pass
except* (A, B) as e: pass
finally: pass
try: pass
except A: pass
except: pass
else: pass
@a.b[1]
@(yes := no)
class É(A, *B, metaclass=M, **k): "é"; ﬁ = "é" 'ü';
def g():
    x = yield
    x += yield from (yield)
    del (a), [b, c.d], e[1:2, ::3, *f],
from ... import (a as b, c,)
from .a.b import *
import a.b as c, d
x = a if b else lambda *, k=1: (c, d) if not e is not f not in g else -h ** ~i
x = 0_0, 1_0.e-1_0, .5j, 0XfF, 0o17, 0b1, 1if x else 2, 1..real, 00, ...
x = {*a, b}, {**a, 1: 2}, {}, {a: b for a, *b in c}, f(x for x in y), a[b := 1], a[*b], a[:], a[1,]
x = u"a" "b", rb"\x" B"\x00\377\q\u1234", "\N{BLACK HEART SUIT}\u2665\U00002665\x87\7\q\
", r"\"", '''a''b'''
x = f"{a!r:>{w}.{p}} {{}} {b = } {c=:3} {d!=e} {'x'} {(lambda: 1)()} {f:=3} {a,b}" "c" f"", rf"\{a}\n", f"{x:}"
x = f"""é{
a}"{b}\N{BLACK HEART SUIT}\\{c}"""
if a:
	b \
  .c

	# comment
  # comment
elif c: d;
else:
    e
\
    f
x = 1 # no last newline