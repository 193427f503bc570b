"""The dungeon on screen: the scrolling map, the overview, and the cursor that picks a goal."""

from art import SHEPHERD, figure, picture_of
from cards import Kind
from dungeon import DX, DY, Cell, route
from p8py import camera, circ, circfill, cls, line, mid, print, spr, sprite
from quest import Quest
from ui import BLUE, BROWN, GREEN, LILAC, NAVY, RED, SLATE, WHITE, YELLOW, blink

# In pixels: from one cell to the next, from a cell to the arrow on its exit, and a frame's walking.
PITCH = 22
REACH = 14
PACE = 3


def x_of(cell: Cell) -> int:
    return cell.x * PITCH + (0 if cell.explored else DX[cell.heading] * REACH)


def y_of(cell: Cell) -> int:
    return cell.y * PITCH + (0 if cell.explored else DY[cell.heading] * REACH)


def goal_towards(goals: list[Cell], current: Cell, dx: int, dy: int) -> Cell:
    """The goal that a push of the d-pad moves to: the nearest that way, favouring those within 45 degrees."""
    best = current
    best_distance = 30000
    for goal in goals:
        x = x_of(goal) - x_of(current)
        y = y_of(goal) - y_of(current)
        ahead = x * dx + y * dy
        aside = abs(x * dy + y * dx)
        distance = ahead * 2 + aside * 3 + (9000 if aside > ahead else 0)
        if ahead > 0 and distance < best_distance:
            best = goal
            best_distance = distance
    return best


def bore(cell: Cell, heading: int, radius: int, colour: int, start: int = 3) -> None:
    """Half a passage, from a cell outwards."""
    for along in range(start, PITCH // 2 + 1, 2):
        circfill(x_of(cell) + DX[heading] * along, y_of(cell) + DY[heading] * along, radius, colour)


def draw_passage(cell: Cell, radius: int, colour: int, start: int = 3) -> None:
    bore(cell.parent, cell.heading, radius, colour, start)
    if cell.explored:
        bore(cell, (cell.heading + 4) % 8, radius, colour, start)


def draw_link(cell: Cell, other: Cell, zoom: float, colour: int) -> None:
    line(x_of(cell) * zoom, y_of(cell) * zoom, x_of(other) * zoom, y_of(other) * zoom, colour)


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
        self.camera_x = 0
        self.camera_y = 0
        self.shown_fs = quest.fs
        self.fs_change = 0
        self.fs_change_frames = 0

    def update(self) -> None:
        here = self.quest.here
        # He stops short of a living foe.
        short = REACH if here in self.quest.dungeon.goals else 0
        dx = mid(-PACE, x_of(here) - DX[here.heading] * short - self.hero_x, PACE)
        dy = mid(-PACE, y_of(here) - DY[here.heading] * short - self.hero_y, PACE)
        self.hero_x += dx
        self.hero_y += dy
        self.walking = dx != 0 or dy != 0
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
        self.draw_route(1)
        for goal in self.quest.dungeon.goals:
            if goal.explored:
                figure(picture_of(goal.card), x_of(goal) - 8, y_of(goal) - 9, 1)
        hop = 1 if self.walking and blink() else 0
        figure(SHEPHERD, self.hero_x - 8, self.hero_y - 11 - hop, 1)
        for goal in self.quest.dungeon.goals:
            if not goal.explored:
                figure(sprite("arrows") + goal.heading, x_of(goal) - 3, y_of(goal) - 3, 1, 8, 8)
        self.draw_cursor(1, 10 if self.goal.explored else 6)
        if self.fs_change_frames:
            self.draw_fs_change()
        camera()

    def draw_caves(self) -> None:
        dungeon = self.quest.dungeon
        for cell in dungeon.cells:
            circfill(x_of(cell), y_of(cell), room_radius(cell) + 2, SLATE)
        # Newest first, so that where two diagonals cross, the older lies on top.
        for cell in reversed(dungeon.cells + dungeon.goals):
            if cell is not dungeon.entrance:
                draw_passage(cell, 4, SLATE)
                draw_passage(cell, 2, BROWN)
        for cell in dungeon.cells:
            circfill(x_of(cell), y_of(cell), room_radius(cell), BROWN)
            spr(sprite("remains") + cell.card.kind, x_of(cell) - 4, y_of(cell) - 4)
        for cell in dungeon.cells:
            if cell.passes_under:
                draw_passage(cell, 2, NAVY, 9)
                for dot in range(9, max(abs(cell.x - cell.parent.x), abs(cell.y - cell.parent.y)) * PITCH - 8, 3):
                    circfill(x_of(cell) - DX[cell.heading] * dot, y_of(cell) - DY[cell.heading] * dot, 0, BLUE)
        spr(sprite("entrance"), -8, -6, 2, 2)

    def draw_route(self, zoom: float) -> None:
        last = self.quest.here
        for cell in route(last, self.goal):
            draw_link(last, cell, zoom, YELLOW)
            last = cell

    def draw_cursor(self, zoom: float, radius: int) -> None:
        if self.goal is not self.quest.here:
            circ(x_of(self.goal) * zoom, y_of(self.goal) * zoom, radius + blink(), WHITE)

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
        pitch = min(12, 118 / (right - left + 2), 98 / (bottom - top + 2))
        zoom = pitch / PITCH
        size = 2 if pitch > 6 else 1
        cls()
        camera((left + right) * pitch / 2 - 64, (top + bottom) * pitch / 2 - 65)
        for cell in dungeon.cells + dungeon.goals:
            draw_link(cell, cell.parent, zoom, BLUE if cell.passes_under else BROWN)
        for cell in dungeon.cells:
            circfill(cell.x * pitch, cell.y * pitch, size - 1, BROWN)
        self.draw_route(zoom)
        circfill(0, 0, size, LILAC)
        for goal in dungeon.goals:
            circfill(x_of(goal) * zoom, y_of(goal) * zoom, size, RED if goal.explored else YELLOW)
        circfill(self.hero_x * zoom, self.hero_y * zoom, size, WHITE if blink() else GREEN)
        self.draw_cursor(zoom, 4)
        camera()
