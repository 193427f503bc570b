"""The main screen."""

import saves
from cards import Card
from p8py import btnp, camera, pal, print, rrectfill, sfx, sound, sprite, sspr
from rules import Difficulty, Dungeon
from screens.card_art import MIDDLE
from screens.flourish import Flourish
from screens.hud import draw_bars, draw_button
from screens.status import announce_end, announce_escape, announce_flip, announce_no_escape, announce_start
from screens.table import TOP, Table
from screens.ui import Button, Color, Screen, draw_torches, draw_wall, print_centered, steer

BIG = "\x06w\x06t"  # PICO-8's control codes for wide and tall letters
SHAKE_FRAMES = 8


class PlayScreen(Screen):
    def __init__(self, difficulty: Difficulty) -> None:
        self.dungeon = Dungeon(difficulty)
        self.table = Table()
        self.cursor = 0  # an index into the room, so it passes over flipped cards
        self.on_button = False
        self.flourish: Flourish | None = None
        self.shake = 0
        self.status = announce_start()
        self.enter_room()

    @property
    def selected(self) -> Card | None:
        return None if self.on_button else self.dungeon.room[self.cursor]

    def update(self) -> Screen:
        if not self.dungeon.over:
            self.move_cursor()
        if btnp(Button.CONFIRM):
            if self.dungeon.over:
                return PlayScreen(self.dungeon.difficulty)
            if card := self.selected:
                self.flip(card)
            else:
                self.run()
        self.animate()
        return self

    def move_cursor(self) -> None:
        if btnp(Button.UP) or btnp(Button.DOWN):
            self.on_button = not self.on_button
            sfx(sound("move"))
        if step := steer():
            self.cursor = (self.cursor + step) % len(self.dungeon.room)
            self.on_button = False

    def enter_room(self) -> None:
        self.table.deal(self.dungeon.room)
        self.cursor = 0
        self.on_button = False

    def run(self) -> None:
        if self.dungeon.can_run:
            self.dungeon.run()
            self.enter_room()
            self.status = announce_escape()
        else:
            self.status = announce_no_escape(self.dungeon.difficulty)

    def flip(self, card: Card) -> None:
        dungeon = self.dungeon
        before = dungeon.hero
        last_in_room = len(dungeon.room) == 1
        dungeon.flip(card)
        saves.record(dungeon)

        effect = before.effect_of(card)
        change = dungeon.hero.health - before.health
        self.status = announce_flip(card, effect, abs(change))
        self.flourish = Flourish(effect, self.table.x_of(card) + MIDDLE, TOP + 20)
        if change < 0:
            self.shake = SHAKE_FRAMES

        if dungeon.over:
            self.status = announce_end(dungeon, card)
            self.table.deal([])
            self.on_button = True
        elif last_in_room:
            self.enter_room()
        else:
            self.cursor %= len(dungeon.room)

    def animate(self) -> None:
        self.table.update(self.dungeon.room, self.selected)
        self.shake = max(self.shake - 1, 0)
        if self.flourish:
            self.flourish.update()
            if self.flourish.finished:
                self.flourish = None

    def draw(self) -> None:
        self.draw_room()
        self.draw_caption()
        draw_bars(self.dungeon, self.selected)
        draw_button(self.dungeon, self.on_button)
        self.status.draw()

    def draw_room(self) -> None:
        """A blow shakes the room, and turns its walls red."""
        camera(0, -(self.shake % 3))
        if self.shake > 0:
            pal(Color.NAVY, Color.PLUM)
        draw_wall(32, self.table.scroll())
        pal()
        if self.dungeon.over:
            self.draw_ending()
        else:
            self.table.draw_places()
        self.table.draw_cards(self.selected)
        if self.flourish:
            self.flourish.draw()
        camera()

    def draw_caption(self) -> None:
        if self.dungeon.over:
            print(BIG + ("you win!" if self.dungeon.won else "you died"), 33, 23, self.status.color)
        elif card := self.selected:
            print_centered(f"{card.name} {card.value}", 28, Color.WHITE)
        else:
            print_centered("run to another room" if self.dungeon.can_run else "no way out", 28, Color.GREY)

    def draw_ending(self) -> None:
        scroll = self.table.scroll()
        draw_torches(56, scroll)
        rrectfill(37 + scroll, 44, 54, 52, 4, Color.BLACK)
        # sspr() can enlarge a picture, but finds it by its pixels on the sheet, which is 16 cells wide.
        row, column = divmod(sprite("doorway") if self.dungeon.won else sprite("grave"), 16)
        sspr(8 * column, 8 * row, 24, 24, 41 + scroll, 48, 48, 48)
