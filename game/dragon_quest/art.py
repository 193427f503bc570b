"""Figures and playing cards."""

from cards import ACE, Card, Kind
from p8py import fillp, pal, print, rect, rectfill, spr, sprite, sspr
from ui import BLACK, NAVY, PLUM, RED, WHITE

SHEPHERD = sprite("shepherd")
SUITS = sprite("suits")
STRAIGHT = sprite("passages/straight")

# In the order of the card table: a rank to a row, from the aces down.
# fmt: off
PICTURES = [
    sprite("foes/dragon"), sprite("foes/viper"), sprite("gear/full_plate"), sprite("gear/broad_sword"),
    sprite("foes/troll"), sprite("foes/goblin"), sprite("gear/half_plate"), sprite("gear/short_sword"),
    sprite("foes/centipede"), sprite("foes/spider"), sprite("gear/chain_mail"), sprite("gear/morning_star"),
    sprite("foes/wolf"), sprite("foes/rat"), sprite("gear/dagger"), sprite("gear/leather"),
    sprite("traps/darts"), STRAIGHT, sprite("passages/dead_end"), sprite("passages/dead_end"),
    sprite("traps/spiked_pit"), STRAIGHT, sprite("passages/right_90"), sprite("passages/right_90"),
    sprite("traps/blade"), STRAIGHT, sprite("passages/right_45"), sprite("passages/right_45"),
    sprite("traps/walls"), STRAIGHT, sprite("passages/left_45"), sprite("passages/left_45"),
    sprite("traps/flame"), STRAIGHT, sprite("passages/left_90"), sprite("passages/left_90"),
    sprite("traps/water"), STRAIGHT, sprite("passages/side_left"), sprite("passages/side_left"),
    sprite("traps/pit"), STRAIGHT, sprite("passages/side_right"), sprite("passages/side_right"),
    sprite("traps/pendulum"), STRAIGHT, sprite("passages/crossing"), sprite("passages/crossing"),
    sprite("traps/rock"), STRAIGHT, sprite("passages/t_junction"), sprite("passages/t_junction"),
]
# fmt: on

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "j", "q", "k", "a"]
LATTICE = 0x5A5A


def picture_of(card: Card) -> int:
    if card.is_face_down:
        return sprite("entrance")
    return PICTURES[(ACE - card.rank) * 4 + card.suit]


def figure(number: int, x: int, y: int, scale: int = 2, width: int = 16, height: int = 16, flip: bool = False) -> None:
    """A sprite, enlarged, with a black outline."""

    def stamp(dx: int, dy: int) -> None:
        sspr(number % 16 * 8, number // 16 * 8, width, height, x + dx, y + dy, width * scale, height * scale, flip)

    for colour in range(16):
        pal(colour, BLACK)
    for side in (-1, 1):
        stamp(side, 0)
        stamp(0, side)
    pal()
    stamp(0, 0)


def great_dragon(x: int, y: int) -> None:
    figure(sprite("great_dragon"), x, y, 2, 32, 24)


def draw_frame(card: Card, x: int, y: int) -> None:
    """A blank card, 36 by 45, with its rank and suit in the corner."""
    rectfill(x - 1, y - 1, x + 36, y + 45, BLACK)
    rectfill(x + 1, y, x + 34, y + 44, WHITE)
    rect(x, y + 1, x + 35, y + 43, WHITE)
    if not card.is_face_down:
        end = print(RANKS[card.rank - 2], x + 3, y + 3, RED if card.is_red else NAVY)
        spr(SUITS + card.suit, end + 1, y + 2)


def draw_plain_card(card: Card, x: int, y: int) -> None:
    """A card drawn for luck, where only its rank and suit matter."""
    draw_frame(card, x, y)
    if card.is_face_down:
        fillp(LATTICE)
        rectfill(x + 2, y + 2, x + 33, y + 42, PLUM * 16 + NAVY)
        fillp()
    else:
        figure(SUITS + card.suit, x + 7, y + 15, 3, 7, 7)


def draw_dungeon_card(card: Card, x: int, y: int) -> None:
    """A card with a picture of what it means."""
    draw_frame(card, x, y)
    rectfill(x + 1, y + 10, x + 34, y + 43, NAVY)
    figure(picture_of(card), x + 2, y + 11)
    if card.kind == Kind.PASSAGE and card.fs:
        figure(sprite("elixir"), x + 18, y + 27, 2, 8, 8)
