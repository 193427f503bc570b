"""Invaders: shoot the marching rows before they land, and hide behind the bunkers."""

from dataclasses import dataclass
from enum import Enum, auto

from p8py import btn, btnp, cls, flr, line, mid, print, rectfill, rnd, srand

LEFT, RIGHT, FIRE, START = 0, 1, 4, 5
WHITE, RED, YELLOW, GREEN = 7, 8, 10, 11
COLUMNS = 6
SPACING = 14
PLAYER_Y = 118
SHOT_SPEED, BOMB_SPEED = 5, 2
BOMB_CHANCE = 0.25
MARGIN = 6


class State(Enum):
    PLAYING = auto()
    LOST = auto()


@dataclass(frozen=True)
class Kind:
    color: int
    points: int


ROW_KINDS = [Kind(14, 30), Kind(12, 20), Kind(9, 10)]


@dataclass
class Invader:
    x: int
    y: int
    kind: Kind

    def is_hit_by(self, shot: "Shot") -> bool:
        return abs(shot.x - self.x) <= 4 and abs(shot.y - self.y) <= 4


@dataclass
class Shot:
    x: int
    y: int


class Fleet:
    def __init__(self, wave: int) -> None:
        self.invaders = [
            Invader(20 + column * SPACING, 16 + wave * 4 + row * 10, kind)
            for row, kind in enumerate(ROW_KINDS)
            for column in range(COLUMNS)
        ]
        self.direction = 1
        self.timer = 0

    def at_edge(self) -> bool:
        return any(not MARGIN <= invader.x + self.direction * 4 < 128 - MARGIN for invader in self.invaders)

    def march(self) -> bool:
        """Returns whether the fleet took a step."""
        self.timer += 1
        if self.timer <= len(self.invaders) // 4:
            return False
        self.timer = 0
        if self.at_edge():
            self.direction = -self.direction
            for invader in self.invaders:
                invader.y += 6
        else:
            for invader in self.invaders:
                invader.x += self.direction * 4
        return True

    @property
    def landed(self) -> bool:
        return max(invader.y for invader in self.invaders) >= PLAYER_Y - 16


class Game:
    def __init__(self) -> None:
        self.x = 64
        self.wave = 0
        self.fleet = Fleet(self.wave)
        self.shot: Shot | None = None
        self.bombs: list[Shot] = []
        self.bunkers = {x: 3 for x in (24, 64, 104)}
        self.score = 0
        self.lives = 3
        self.state = State.PLAYING

    def absorbed(self, shot: Shot) -> bool:
        for x, strength in self.bunkers.items():
            if strength > 0 and abs(shot.x - x) < 8 and 102 <= shot.y < 108:
                self.bunkers[x] -= 1
                return True
        return False

    def update_shot(self) -> None:
        if self.shot is None:
            if btn(FIRE):
                self.shot = Shot(self.x, PLAYER_Y)
            return
        self.shot.y -= SHOT_SPEED
        hits = [invader for invader in self.fleet.invaders if invader.is_hit_by(self.shot)]
        if hits:
            self.fleet.invaders.remove(hits[0])
            self.score += hits[0].kind.points
        if hits or self.shot.y < 0 or self.absorbed(self.shot):
            self.shot = None

    def update_bombs(self) -> None:
        remaining = []
        for bomb in self.bombs:
            bomb.y += BOMB_SPEED
            if abs(bomb.x - self.x) < 6 and bomb.y >= PLAYER_Y:
                self.lives -= 1
            elif bomb.y < 124 and not self.absorbed(bomb):
                remaining.append(bomb)
        self.bombs = remaining

    def update(self) -> None:
        self.x = mid(MARGIN, self.x + 2 * (btn(RIGHT) - btn(LEFT)), 127 - MARGIN)
        self.update_shot()
        self.update_bombs()
        if not self.fleet.invaders:
            self.wave += 1
            self.fleet = Fleet(self.wave)
        if self.fleet.march() and rnd(1) < BOMB_CHANCE:
            bomber = self.fleet.invaders[flr(rnd(len(self.fleet.invaders)))]
            self.bombs.append(Shot(bomber.x, bomber.y))
        if self.lives <= 0 or self.fleet.landed:
            self.state = State.LOST


game = Game()
best = 0


def _init() -> None:
    srand(7)


def _update() -> None:
    global game, best
    if game.state is State.PLAYING:
        game.update()
        best = max(best, game.score)
    elif btnp(START):
        game = Game()


def draw_shot(shot: Shot, color: int) -> None:
    line(shot.x, shot.y, shot.x, shot.y + 2, color)


def _draw() -> None:
    cls()
    for invader in game.fleet.invaders:
        rectfill(invader.x - 4, invader.y - 2, invader.x + 4, invader.y + 2, invader.kind.color)
    for x, strength in game.bunkers.items():
        if strength:
            rectfill(x - 7, 108 - strength * 2, x + 7, 107, GREEN)
    rectfill(game.x - 5, PLAYER_Y, game.x + 5, PLAYER_Y + 3, WHITE)
    if game.shot:
        draw_shot(game.shot, YELLOW)
    for bomb in game.bombs:
        draw_shot(bomb, RED)
    print(f"{game.score:04d}  hi {best:04d}  lives {game.lives}", 1, 1, WHITE)
    if game.state is State.LOST:
        print("game over", 46, 60, RED)
