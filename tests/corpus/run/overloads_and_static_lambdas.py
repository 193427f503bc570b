from typing import overload


class Ease:
    square = staticmethod(lambda t, scale=1: t * t * scale)

    @overload
    def twice(self, value: int) -> int: ...
    @overload
    def twice(self, value: str) -> str: ...
    def twice(self, value):
        return value * 2


print(Ease.square(3), Ease().square(2, scale=5), Ease().twice(4), Ease().twice("ab"))
