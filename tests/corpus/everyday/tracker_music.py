NOTES = "C C# D D# E F F# G G# A A# B".split()
SCALES = dict(major=(2, 2, 1, 2, 2, 2, 1), minor=(2, 1, 2, 2, 1, 2, 2))


class Pitch(object):
    __slots__ = "n",

    def __init__(self, n):
        self.n = n if isinstance(n, int) else NOTES.index(n[:-1]) + 12 * int(n[-1])

    def __add__(self, k): return Pitch(self.n + k)
    def __sub__(self, o): return self.n - o.n if isinstance(o, Pitch) else self + -o
    def __eq__(self, o): return type(o) is Pitch and self.n == o.n
    def __hash__(self): return self.n
    def __lt__(self, o): return self.n < o.n
    def __repr__(self): return "{1}{0}".format(self.n // 12, NOTES[self.n % 12])


def scale(root, kind="major"):
    while True:
        for gap in SCALES[kind]:
            yield root
            root += gap


def take(n, it):
    return [x for _, x in zip(range(n), it)]


def chord(notes, degree):
    return notes[degree:degree + 5:2]


def rle(xs):
    out = []
    for x in xs:
        if out and out[-1][0] == x:
            out[-1] = x, out[-1][1] + 1
        else:
            out.append((x, 1))
    return out


key = take(12, scale(Pitch("A2"), "minor"))
song = []
for degree in 0, 5, 2, 6:
    c = chord(key, degree)
    quality = {(4, 7): "", (3, 7): "m", (3, 6): "dim"}[tuple(p - c[0] for p in c[1:])]
    print(repr(c[0])[:-1] + quality, c)
    song += [c[0] - 12] * 2 + [None] + c[:0:-1]
print(rle(song)[:6])
used = {p for p in song if p is not None}
print(min(used), max(used), len(used), sorted(used)[1:4])
packed = "".join("--" if p is None else "%02x" % p.n for p in song)
print(packed, [Pitch(int(packed[i:i + 2], 16)) for i in range(0, 10, 2) if packed[i] != "-"])
