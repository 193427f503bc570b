"""The top of the main screen: the bars, what the selected card would do to them, and the button."""

from cards import Card, Suit
from p8py import print, rectfill, rrectfill, spr, sprite
from rules import DECK_SIZE, MAX_HEALTH, UNTOUCHED, Dungeon, Effect, Hero
from screens.ui import Color, blink, print_centered

HEALTH_X, SHIELD_X, EXPERIENCE_X, BUTTON_X = 3, 34, 65, 95
LABEL_Y, BAR_Y, FORECAST_Y = 2, 11, 18
BAR_WIDTH = 28
BEST_DEFENCE = 11  # a red mage


class Bar:
    def __init__(self, x: int, y: int, height: int, full: int, color: Color) -> None:
        self.x = x
        self.y = y
        self.height = height
        self.full = full
        self.color = color

    def fill(self, value: int, color: Color) -> None:
        if value > 0:
            right = self.x + (BAR_WIDTH - 1) * value // self.full
            rectfill(self.x, self.y, right, self.y + self.height - 1, color)

    def draw(self, value: int, forecast: int) -> None:
        """The part between the value and the forecast blinks: green for a gain, white for a loss."""
        self.fill(self.full, Color.NAVY)
        self.fill(forecast, Color.GREEN if blink() else Color.DARK_GREEN)
        self.fill(value, Color.WHITE if blink() else Color.GREY)
        self.fill(min(value, forecast), self.color)


HEALTH_BAR = Bar(HEALTH_X, BAR_Y, height=5, full=MAX_HEALTH, color=Color.RED)
DURABILITY_BAR = Bar(SHIELD_X, BAR_Y, height=2, full=UNTOUCHED, color=Color.LAVENDER)
DEFENCE_BAR = Bar(SHIELD_X, BAR_Y + 3, height=2, full=BEST_DEFENCE, color=Color.BLUE)
EXPERIENCE_BAR = Bar(EXPERIENCE_X, BAR_Y, height=5, full=DECK_SIZE, color=Color.ORANGE)


def shield_label(hero: Hero) -> str:
    if hero.defence == 0:
        return "none"
    if hero.durability == UNTOUCHED:
        return str(hero.defence)
    return f"{hero.durability}/{hero.defence}"


def draw_label(icon: int, text: str, x: int) -> None:
    spr(icon, x, LABEL_Y)
    print(text, x + 9, LABEL_Y + 1, Color.WHITE)


def draw_bars(dungeon: Dungeon, selected: Card | None) -> None:
    hero = dungeon.hero
    after = hero.after(selected) if selected else hero
    draw_label(sprite("heart"), str(hero.health), HEALTH_X)
    draw_label(sprite("shield"), shield_label(hero), SHIELD_X)
    draw_label(sprite("star"), f"{dungeon.experience}/{DECK_SIZE}", EXPERIENCE_X)
    HEALTH_BAR.draw(hero.health, after.health)
    DURABILITY_BAR.draw(hero.durability, after.durability)
    DEFENCE_BAR.draw(hero.defence, after.defence)
    EXPERIENCE_BAR.draw(dungeon.experience, dungeon.experience)
    if hero.sick:
        spr(sprite("hourglass"), HEALTH_X + 22, LABEL_Y)
    if selected:
        draw_forecast(hero, after, selected)


def draw_forecast(hero: Hero, after: Hero, card: Card) -> None:
    change = after.health - hero.health
    if after.health == 0:
        print("fatal!", HEALTH_X, FORECAST_Y, Color.RED if blink() else Color.YELLOW)
    elif change < 0:
        print(change, HEALTH_X, FORECAST_Y, Color.PINK)
    elif change > 0:
        print(f"+{change}", HEALTH_X, FORECAST_Y, Color.GREEN)
    elif card.suit is Suit.HEARTS:
        print("wasted", HEALTH_X, FORECAST_Y, Color.ORANGE)

    match hero.effect_of(card):
        case Effect.BREAK:
            print("breaks!", SHIELD_X, FORECAST_Y, Color.ORANGE)
        case Effect.EQUIP | Effect.BLOCK:
            print(f"▶{shield_label(after)}", SHIELD_X, FORECAST_Y, Color.BLUE)


def draw_button(dungeon: Dungeon, selected: bool) -> None:
    color = Color.YELLOW if selected else Color.WHITE
    if not (dungeon.can_run or dungeon.over):
        color = Color.DARK_GREY
    rrectfill(BUTTON_X, 3, 31, 13, 1, color)
    print_centered("restart" if dungeon.over else "run", 7, Color.BLACK, x=BUTTON_X + 16)
    if selected:
        spr(sprite("cursor"), BUTTON_X + 12, 17 + blink())
