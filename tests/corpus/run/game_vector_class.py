import math


class Vec:
    __slots__ = ("x", "y")

    def __init__(self, x=0.0, y=0.0):
        self.x = x
        self.y = y

    def __add__(self, o):
        return Vec(self.x + o.x, self.y + o.y)

    def __sub__(self, o):
        return self + -o

    def __neg__(self):
        return Vec(-self.x, -self.y)

    def __mul__(self, k):
        if isinstance(k, Vec):
            return Vec(self.x * k.x, self.y * k.y)
        return Vec(self.x * k, self.y * k)

    __rmul__ = __mul__

    def __truediv__(self, k):
        return Vec(self.x / k, self.y / k)

    def __iadd__(self, o):
        self.x += o.x
        self.y += o.y
        return self

    def __abs__(self):
        return math.hypot(self.x, self.y)

    def __eq__(self, o):
        if not isinstance(o, Vec):
            return NotImplemented
        return (self.x, self.y) == (o.x, o.y)

    def __bool__(self):
        return bool(self.x or self.y)

    def __iter__(self):
        yield self.x
        yield self.y

    def __repr__(self):
        return f"<{self.x:.2f}, {self.y:.2f}>"

    def dot(self, o):
        return sum(a * b for a, b in zip(self, o))

    def reflect(self, n):
        return self - 2 * self.dot(n) * n


Vec.ZERO = Vec()
pos, vel = Vec(1, 2), Vec(3, -4)
alias = pos
for _ in range(3):
    pos += vel / 2
    if pos.y < 0:
        vel = vel.reflect(Vec(0, 1))
    print(pos, alias, int(abs(vel)))
x, y = pos * Vec(2, 2)
print(round(x), math.floor(y), pos != Vec.ZERO, not Vec.ZERO, sum([pos, vel], Vec()))
