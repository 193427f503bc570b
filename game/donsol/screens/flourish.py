"""The little animation that plays over a card as it takes effect."""

from p8py import line, spr, sprite
from rules import Effect
from screens.ui import Color

FRAMES = 14
SHIELD = sprite("big_shield")


class Flourish:
    def __init__(self, effect: Effect, x: int, y: int) -> None:
        self.effect = effect
        self.x = x
        self.y = y
        self.age = 0

    @property
    def finished(self) -> bool:
        return self.age >= FRAMES

    def update(self) -> None:
        self.age += 1

    def draw(self) -> None:
        x, y, age = self.x, self.y, self.age
        match self.effect:
            case Effect.HEAL:
                for speed in (1, 2, 3):
                    spr(sprite("heart"), x + 8 * speed - 19, y + 6 - age * speed // 2)
            case Effect.WASTE:
                spr(sprite("hourglass"), x - 2, y - age)
            case Effect.EQUIP:
                spr(SHIELD, x - 8, y - 8 - age, 2, 2)
            case Effect.BLOCK:
                spr(SHIELD, x - 8 + age % 2, y - 8, 2, 2)
            case Effect.BREAK:
                fall = age * (age - 8) // 4  # up a little, then down
                spr(SHIELD, x - 8 - age, y - 8 + fall, 1, 2)
                spr(SHIELD + 1, x + age, y - 8 + fall, 1, 2)
            case Effect.WOUND:
                reach = min(4 * age, 16)
                for claw in (2, 3, 8, 9, 14, 15):
                    line(x + claw, y - 12, x + claw - reach, y - 12 + reach * 3 // 2, Color.RED)
