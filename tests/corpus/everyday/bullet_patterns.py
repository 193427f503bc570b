import math
from itertools import count, islice, cycle, chain, repeat
from types import SimpleNamespace as NS

TAU = 2 * math.pi
bullets = []
player = NS(x=64, y=100, r=3, grazes=0, hits=0)


def fire(src, turn, speed, **extra):
    b = NS(x=src.x, y=src.y, turn=turn, speed=speed, age=0, script=None, grazed=False)
    for k, v in extra.items():
        setattr(b, k, v(b) if callable(v) else v)
    bullets.append(b)
    return b


STEP = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)]


def wait(n):
    return repeat(None, n)


def ring(src, n=8, offset=0, **kw):
    for i in range(0, 8, 8 // n):
        fire(src, (i + offset) % 8, 3, **kw)
    yield


def curve(b):
    yield from wait(4)
    b.turn = (b.turn + 1) % 8
    yield from wait(2)
    b.speed += 1


def splitter(b):
    yield from wait(5)
    bullets.remove(b)
    for d in -1, 1:
        fire(b, (b.turn + d) % 8, b.speed)


def parallel(*gens):
    for _ in zip(*gens):
        yield


def sway(src):
    for dx in cycle(chain(repeat(2, 3), repeat(-2, 3))):
        src.x += dx
        yield


def boss_script(boss):
    for phase in count():
        if boss.hp > 10:
            yield from chain(ring(boss, 4, phase, script=curve), wait(5))
        else:
            yield from parallel(islice(sway(boss), 6), chain.from_iterable(ring(boss, 2, 2, script=splitter) for _ in range(2)))
            yield from wait(4)


boss = NS(x=64, y=70, hp=30)
brain = boss_script(boss)
for frame in range(40):
    boss.hp -= 1
    next(brain)
    for b in bullets[:]:
        if b.script and next(b.script, StopIteration) is StopIteration:
            b.script = None
        dx, dy = STEP[b.turn]
        b.x += dx * b.speed
        b.y += dy * b.speed
        d = abs(b.x - player.x) + abs(b.y - player.y)
        if d <= player.r:
            player.hits += 1
        elif d < 14 and not b.grazed:
            b.grazed = True
            player.grazes += 1
    bullets[:] = [b for b in bullets if 0 <= b.x < 128 and 0 <= b.y < 128]
    if frame % 8 == 7:
        print(frame, len(bullets), player)
