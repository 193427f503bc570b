"""Flap: keep the bird in the air and slip through the gaps. The five best scores are kept."""

from dataclasses import dataclass
from enum import Enum, auto

from p8py import btnp, circfill, cls, flr, line, print, rectfill, rnd, srand

FLAP = 4
GROUND = 118
BIRD_X, BIRD_RADIUS = 30, 3
GRAVITY, FLAP_SPEED, MAX_FALL = 0.375, -2.75, 4
PIPE_WIDTH, PIPE_GAP, PIPE_INTERVAL, SCROLL = 14, 48, 30, 2
TABLE_SIZE = 5
DARK_GREEN, BROWN, WHITE, ORANGE, YELLOW, BLUE = 3, 4, 7, 9, 10, 12
MEDALS = [(3, "gold"), (2, "silver"), (1, "bronze")]


class Screen(Enum):
    READY = auto()
    FLYING = auto()
    CRASHED = auto()


@dataclass
class Bird:
    y: float = 60
    speed: float = 0

    def flap(self) -> None:
        self.speed = FLAP_SPEED

    def fall(self) -> None:
        self.speed = min(self.speed + GRAVITY, MAX_FALL)
        self.y = max(0, self.y + self.speed)

    def draw(self) -> None:
        circfill(BIRD_X, self.y, BIRD_RADIUS, YELLOW)
        line(BIRD_X - 3, self.y, BIRD_X - 6, self.y + (2 if self.speed < 0 else -2), ORANGE)


@dataclass
class Pipe:
    gap_top: int
    x: int = 128
    passed: bool = False

    @property
    def right(self) -> int:
        return self.x + PIPE_WIDTH

    @property
    def gap_bottom(self) -> int:
        return self.gap_top + PIPE_GAP

    def hits(self, bird: Bird) -> bool:
        beside = self.x - BIRD_RADIUS < BIRD_X < self.right + BIRD_RADIUS
        return beside and not self.gap_top + BIRD_RADIUS < bird.y < self.gap_bottom - BIRD_RADIUS

    def draw(self) -> None:
        rectfill(self.x, 0, self.right, self.gap_top, DARK_GREEN)
        rectfill(self.x, self.gap_bottom, self.right, GROUND, DARK_GREEN)


class Flight:
    def __init__(self) -> None:
        self.bird = Bird()
        self.pipes: list[Pipe] = []
        self.frame = 0
        self.score = 0

    def update(self) -> None:
        if btnp(FLAP):
            self.bird.flap()
        self.bird.fall()
        if self.frame % PIPE_INTERVAL == 0:
            self.pipes.append(Pipe(gap_top=24 + flr(rnd(24))))
        self.frame += 1
        for pipe in self.pipes:
            pipe.x -= SCROLL
            if not pipe.passed and pipe.right < BIRD_X:
                pipe.passed = True
                self.score += 1
        self.pipes = [pipe for pipe in self.pipes if pipe.right >= 0]

    def crashed(self) -> bool:
        return self.bird.y > GROUND or any(pipe.hits(self.bird) for pipe in self.pipes)


def medal_for(score: int) -> str | None:
    for needed, medal in MEDALS:
        if score >= needed:
            return medal
    return None


flight = Flight()
screen = Screen.READY
high_scores: list[int] = []


def _init() -> None:
    srand(7)


def _update() -> None:
    global flight, screen, high_scores
    match screen:
        case Screen.READY:
            if btnp(FLAP):
                screen = Screen.FLYING
        case Screen.FLYING:
            flight.update()
            if flight.crashed():
                high_scores = sorted([*high_scores, flight.score], reverse=True)[:TABLE_SIZE]
                screen = Screen.CRASHED
        case Screen.CRASHED:
            if btnp(FLAP):
                flight = Flight()
                screen = Screen.READY


def print_centered(text: str, y: int) -> None:
    print(text, 64 - len(text) * 2, y, WHITE)


def _draw() -> None:
    cls(BLUE)
    for pipe in flight.pipes:
        pipe.draw()
    rectfill(0, GROUND, 127, 127, BROWN)
    flight.bird.draw()
    print_centered(str(flight.score), 4)
    if screen is Screen.READY:
        print_centered("press o to flap", 40)
    elif screen is Screen.CRASHED:
        medal = medal_for(flight.score)
        print_centered(f"{medal} medal" if medal else "no medal", 30)
        for place, score in enumerate(high_scores, start=1):
            print_centered(f"{place}. {score:>3}", 40 + place * 8)
