def reduce(f, xs, acc):
    for x in xs:
        acc = f(acc, x)
    return acc

linear = lambda t: t
def ease_in(t): return t * t
def flip(f): return lambda t: 1 - f(1 - t)
def compose(*fs): return lambda x: reduce(lambda acc, f: f(acc), fs, x)
def lerp(a, b, t): return a + (b - a) * t
def clamp(v, lo=0, hi=1): return sorted((lo, v, hi))[1]


EASINGS = dict(linear=linear, ease_in=ease_in, ease_out=flip(ease_in), quart=compose(ease_in, ease_in))


def tween(a, b, frames, ease=linear):
    return (lerp(a, b, ease(clamp(i / frames))) for i in range(frames + 1))


def timer(frames, done):
    left = frames

    def tick():
        nonlocal left
        left -= 1
        if not left:
            done()
        return left > 0

    return tick


for name, ease in EASINGS.items():
    print(name.ljust(9), *(f"{v:6.2f}" for v in tween(0, 64, 4, ease)))
timers = [timer(n, lambda n=n: print("ring", n)) for n in (3, 1, 2)]
timers.append(timer(2, print))
while timers:
    timers = list(filter(lambda tick: tick(), timers))
a, b = (0, 10, 20), (8, 2, 4)
print(tuple(int(lerp(p, q, 0.5)) for p, q in zip(a, b)))
