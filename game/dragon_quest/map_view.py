"""The dungeon on screen: the scrolling map, the overview, and the cursor that picks a goal."""

from art import SHEPHERD, figure, picture_of
from cards import Kind
from dungeon import DX, DY, Cell, route
from p8py import camera, circ, circfill, cls, line, mid, print, spr, sprite, time
from quest import Quest
from ui import BLUE, BROWN, GREEN, LILAC, NAVY, ORANGE, RED, SLATE, WHITE, YELLOW, blink

# In pixels: from one cell to the next, how far short of a foe the shepherd stops, and a frame's walking.
PITCH = 22
STANDOFF = 14
PACE = 3

# Distances when picking a goal: beyond any other, and what is added for lying more to the side than ahead.
FARTHEST = 30000
OFF_COURSE = 9000


def x_of(cell: Cell, pitch: int = PITCH) -> int:
    """An unexplored exit is shown two thirds of the way to the next cell."""
    return cell.x * pitch + (0 if cell.explored else pitch * 2 // 3 * DX[cell.heading])


def y_of(cell: Cell, pitch: int = PITCH) -> int:
    return cell.y * pitch + (0 if cell.explored else pitch * 2 // 3 * DY[cell.heading])


def draw_dot(cell: Cell, radius: int, colour: int, pitch: int = PITCH) -> None:
    circfill(x_of(cell, pitch), y_of(cell, pitch), radius, colour)


def goal_towards(goals: list[Cell], current: Cell, dx: int, dy: int) -> Cell:
    """The goal that a push of the d-pad moves to: the nearest that way, favouring those within 45 degrees."""
    best = current
    best_distance = FARTHEST
    for goal in goals:
        x = x_of(goal) - x_of(current)
        y = y_of(goal) - y_of(current)
        ahead = x * dx + y * dy
        aside = abs(x * dy - y * dx)
        distance = ahead * 2 + aside * 3 + (OFF_COURSE if aside > ahead else 0)
        if ahead > 0 and distance < best_distance:
            best = goal
            best_distance = distance
    return best


def draw_passage(cell: Cell, radius: int, colour: int, start: int = 3, stop: int = PITCH // 2) -> None:
    """The way into a cell, as a row of discs from each end. One that passes under is left with a gap."""
    for along in range(start, stop + 1, 2):
        dx = DX[cell.heading] * along
        dy = DY[cell.heading] * along
        circfill(cell.parent.x * PITCH + dx, cell.parent.y * PITCH + dy, radius, colour)
        if cell.explored:
            circfill(cell.x * PITCH - dx, cell.y * PITCH - dy, radius, colour)


def draw_link(cell: Cell, other: Cell, colour: int, pitch: int) -> None:
    line(x_of(cell, pitch), y_of(cell, pitch), x_of(other, pitch), y_of(other, pitch), colour)


def room_radius(cell: Cell) -> int:
    return 10 if cell.card.kind == Kind.DRAGON else 5


class MapView:
    def __init__(self, quest: Quest) -> None:
        self.quest = quest
        # The goal under the cursor; the shepherd's own cell when there is no choice to make.
        self.goal = quest.here
        self.hero_x = 0
        self.hero_y = 0
        self.walking = False
        self.facing_left = False
        self.camera_x = 0
        self.camera_y = 0
        self.shown_fs = quest.fs
        self.fs_change = 0
        self.fs_change_frames = 0

    def update(self) -> None:
        here = self.quest.here
        short = STANDOFF if here in self.quest.dungeon.goals else 0
        dx = mid(-PACE, x_of(here) - DX[here.heading] * short - self.hero_x, PACE)
        dy = mid(-PACE, y_of(here) - DY[here.heading] * short - self.hero_y, PACE)
        self.hero_x += dx
        self.hero_y += dy
        self.walking = dx != 0 or dy != 0
        if dx:
            self.facing_left = dx < 0
        self.camera_x += (x_of(self.goal) - self.camera_x + 2) // 5
        self.camera_y += (y_of(self.goal) - self.camera_y + 2) // 5
        if self.quest.fs != self.shown_fs:
            self.fs_change = self.quest.fs - self.shown_fs
            self.shown_fs = self.quest.fs
            self.fs_change_frames = 30
        self.fs_change_frames = max(self.fs_change_frames - 1, 0)

    def draw(self) -> None:
        cls()
        # The rock repeats every 32 pixels.
        camera(self.camera_x % 32, self.camera_y % 32)
        for tile in range(20):
            spr(sprite("rubble"), tile % 5 * 32 + tile // 5 % 2 * 16, tile // 5 * 32, 2, 2)
        camera(self.camera_x - 68, self.camera_y - 50)
        self.draw_caves()
        self.draw_route(PITCH)
        for goal in self.quest.dungeon.goals:
            if goal.explored:
                figure(picture_of(goal.card), x_of(goal) - 8, y_of(goal) - 9, 1)
        hop = 1 if self.walking and time() % 0.2 < 0.1 else 0
        figure(SHEPHERD, self.hero_x - 8, self.hero_y - 11 - hop, 1, flip=self.facing_left)
        for goal in self.quest.dungeon.goals:
            if not goal.explored:
                figure(sprite("arrows") + goal.heading, x_of(goal) - 3, y_of(goal) - 3, 1, 8, 8)
        self.draw_cursor(PITCH, 10 if self.goal.explored else 6)
        if self.fs_change_frames:
            self.draw_fs_change()
        camera()

    def in_sight(self, cell: Cell) -> bool:
        reach = cell.length * PITCH
        return abs(x_of(cell) - self.camera_x) < 80 + reach and abs(y_of(cell) - self.camera_y) < 60 + reach

    def draw_caves(self) -> None:
        dungeon = self.quest.dungeon
        cells = [cell for cell in dungeon.cells if self.in_sight(cell)]
        for cell in cells:
            draw_dot(cell, room_radius(cell) + 2, SLATE)
        # Newest first, so that where two diagonals cross, the older lies on top.
        for cell in reversed(cells + dungeon.goals):
            if cell is not dungeon.entrance:
                draw_passage(cell, 4, SLATE)
                draw_passage(cell, 2, BROWN)
        for cell in cells:
            draw_dot(cell, room_radius(cell), BROWN)
            spr(sprite("remains") + cell.card.kind, x_of(cell) - 4, y_of(cell) - 4)
        for cell in cells:
            if cell.length > 1:
                draw_passage(cell, 2, NAVY, 9)
                draw_passage(cell, 0, BLUE, 9, cell.length * PITCH // 2)
        spr(sprite("entrance"), -8, -6, 2, 2)

    def draw_route(self, pitch: int) -> None:
        last = self.quest.here
        for cell in route(last, self.goal):
            draw_link(last, cell, ORANGE, pitch)
            last = cell

    def draw_cursor(self, pitch: int, radius: int) -> None:
        if self.goal is not self.quest.here:
            circ(x_of(self.goal, pitch), y_of(self.goal, pitch), radius + blink(), WHITE)

    def draw_fs_change(self) -> None:
        gain = self.fs_change > 0
        text = f"\x020{'+' if gain else ''}{self.fs_change} fs"
        print(text, self.hero_x + 11, self.hero_y - 18 + self.fs_change_frames // 3, GREEN if gain else RED)

    def draw_overview(self) -> None:
        """The whole dungeon, as large as fits between the status bar and the prompt."""
        dungeon = self.quest.dungeon
        left = right = top = bottom = 0
        for cell in dungeon.cells:
            left = min(left, cell.x)
            right = max(right, cell.x)
            top = min(top, cell.y)
            bottom = max(bottom, cell.y)
        pitch = min(12, 118 // (right - left + 2), 94 // (bottom - top + 2))
        cls()
        camera((left + right) * pitch // 2 - 64, (top + bottom) * pitch // 2 - 61)
        for cell in dungeon.cells + dungeon.goals:
            draw_link(cell, cell.parent, BLUE if cell.length > 1 else BROWN, pitch)
            draw_dot(cell, pitch // 5, BROWN, pitch)
        self.draw_route(pitch)
        circfill(0, 0, 2, LILAC)
        for goal in dungeon.goals:
            draw_dot(goal, 1 + goal.explored, RED if goal.explored else YELLOW, pitch)
        draw_dot(self.quest.here, 1 + blink(), GREEN, pitch)
        self.draw_cursor(pitch, 4)
        camera()
        print("●you \fa●exit \f8●foe \fc-under", 12, 112, GREEN)
