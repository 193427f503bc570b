"""Asteroids: turn, thrust and shoot the rocks into ever smaller pieces."""

from dataclasses import dataclass, field

from p8py import btn, btnp, circ, cls, cos, line, print, pset, rnd, sin, srand

SCREEN = 128
LEFT, RIGHT, THRUST, FIRE, START = 0, 1, 2, 4, 5
GREY, WHITE, RED, YELLOW = 6, 7, 8, 10

TURN_SPEED = 0.03125
ACCELERATION = 0.125
DRAG = 0.96875
SHOT_SPEED = 3
SHOT_FRAMES = 24
SHIELD_FRAMES = 30
BIGGEST, SMALLEST = 12, 3
POINTS = {12: 20, 6: 50, 3: 100}


@dataclass(frozen=True)
class Vec:
    x: float
    y: float

    def __add__(self, other: "Vec") -> "Vec":
        return Vec(self.x + other.x, self.y + other.y)

    def __mul__(self, factor: float) -> "Vec":
        return Vec(self.x * factor, self.y * factor)

    @staticmethod
    def polar(angle: float, length: float) -> "Vec":
        return Vec(cos(angle) * length, sin(angle) * length)

    def wrapped(self) -> "Vec":
        return Vec(self.x % SCREEN, self.y % SCREEN)

    def within(self, other: "Vec", distance: float) -> bool:
        dx, dy = self.x - other.x, self.y - other.y
        return dx * dx + dy * dy < distance**2


@dataclass
class Body:
    position: Vec
    velocity: Vec

    def move(self) -> None:
        self.position = (self.position + self.velocity).wrapped()


@dataclass
class Rock(Body):
    radius: int


@dataclass
class Shot(Body):
    life: int = SHOT_FRAMES


class Ship(Body):
    def __init__(self) -> None:
        super().__init__(Vec(64, 64), Vec(0, 0))
        self.angle = 0.25
        self.shield = SHIELD_FRAMES

    def steer(self) -> None:
        if btn(LEFT):
            self.angle += TURN_SPEED
        if btn(RIGHT):
            self.angle -= TURN_SPEED
        if btn(THRUST):
            self.velocity += Vec.polar(self.angle, ACCELERATION)
        self.velocity *= DRAG
        if self.shield > 0:
            self.shield -= 1

    def draw(self) -> None:
        corners = [self.position + Vec.polar(self.angle + turn, 5) for turn in (0, 0.375, 0.625)]
        for i, start in enumerate(corners):
            end = corners[(i + 1) % len(corners)]
            line(start.x, start.y, end.x, end.y, RED if self.shield else WHITE)


@dataclass
class Game:
    ship: Ship = field(default_factory=Ship)
    rocks: list[Rock] = field(default_factory=list)
    shots: list[Shot] = field(default_factory=list)
    score: int = 0
    lives: int = 3
    wave: int = 0

    def add_rock(self, position: Vec, radius: int) -> None:
        self.rocks.append(Rock(position, Vec.polar(rnd(1), 6 / radius), radius))

    def rock_at(self, position: Vec) -> Rock | None:
        return next((rock for rock in self.rocks if rock.position.within(position, rock.radius)), None)

    def shatter(self, rock: Rock) -> None:
        self.rocks.remove(rock)
        self.score += POINTS[rock.radius]
        if rock.radius > SMALLEST:
            for _ in range(2):
                self.add_rock(rock.position, rock.radius // 2)

    def update(self) -> None:
        if not self.rocks:
            self.wave += 1
            for _ in range(self.wave + 2):
                self.add_rock(Vec(rnd(SCREEN), 0), BIGGEST)
        self.ship.steer()
        if btnp(FIRE):
            self.shots.append(Shot(self.ship.position, Vec.polar(self.ship.angle, SHOT_SPEED)))
        for body in [self.ship, *self.rocks, *self.shots]:
            body.move()
        for shot in self.shots:
            shot.life -= 1
            if rock := self.rock_at(shot.position):
                self.shatter(rock)
                shot.life = 0
        self.shots = [shot for shot in self.shots if shot.life > 0]
        if self.ship.shield == 0 and self.rock_at(self.ship.position) is not None:
            self.lives -= 1
            self.ship = Ship()


game = Game()


def _init() -> None:
    srand(7)


def _update() -> None:
    global game
    if game.lives > 0:
        game.update()
    elif btnp(START):
        game = Game()


def _draw() -> None:
    cls()
    for rock in game.rocks:
        circ(rock.position.x, rock.position.y, rock.radius, GREY)
    for shot in game.shots:
        pset(shot.position.x, shot.position.y, YELLOW)
    if game.lives > 0:
        game.ship.draw()
    else:
        print("game over", 46, 60, RED)
    print(f"wave {game.wave}  score {game.score}", 1, 1, WHITE)
    print("♥" * game.lives, 102, 1, RED)
