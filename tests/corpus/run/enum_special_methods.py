from enum import Enum


class Way(Enum):
    UP = (0, -1)
    DOWN = (0, 1)

    def __neg__(self):
        return Way((-self.value[0], -self.value[1]))

    def __lt__(self, other):
        return self.value > other.value

    def __mul__(self, steps):
        return self.value[0] * steps, self.value[1] * steps

    def __repr__(self):
        return self.name.lower()


print(-Way.UP, sorted(Way), Way.UP > Way.DOWN, max(Way), Way.DOWN * 3)
