class Vector:
    def __init__(self, x):
        self.x = x

    def __mul__(self, scale):
        return Vector(self.x * scale)

    __rmul__ = __mul__

    def is_unit(self):
        return self.x == self.UNIT.x


class Arrow(Vector):
    pass


Vector.UNIT = Vector(1)
Vector.made = 0
Vector.made += 2
print((3 * Vector.UNIT).x, Arrow(1).is_unit(), Arrow.UNIT.x, Vector.made, f"{Vector.made or '-':>3}")
