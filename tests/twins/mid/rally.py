"""A top-down racer: two laps against three rivals, with crates, oil and rockets.

The world is measured in metres, and angles in turns.
"""

from collections import deque
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import combinations
from typing import Iterator, NamedTuple, Optional, Protocol

import p8py as p8

PIXELS_PER_METRE = 4
FPS = 30
LAPS = 2
ROAD_RADIUS = 4
CAR_RADIUS = 1
COUNTDOWN_FRAMES = 18
MAX_SKID_MARKS = 40

BTN_LEFT, BTN_RIGHT, BTN_BRAKE, BTN_GAS, BTN_ITEM = 0, 1, 3, 4, 5


@dataclass(frozen=True, slots=True)
class Vec2:
    x: float = 0.0
    y: float = 0.0

    @classmethod
    def polar(cls, angle: float, length: float = 1.0) -> "Vec2":
        return cls(p8.cos(angle) * length, p8.sin(angle) * length)

    def __add__(self, other: "Vec2") -> "Vec2":
        return Vec2(self.x + other.x, self.y + other.y)

    def __sub__(self, other: "Vec2") -> "Vec2":
        return Vec2(self.x - other.x, self.y - other.y)

    def __mul__(self, factor: float) -> "Vec2":
        return Vec2(self.x * factor, self.y * factor)

    def __abs__(self) -> float:
        return p8.sqrt(self.dot(self))

    def __iter__(self) -> Iterator[float]:
        yield self.x
        yield self.y

    def dot(self, other: "Vec2") -> float:
        return self.x * other.x + self.y * other.y

    @property
    def angle(self) -> float:
        return p8.atan2(self.x, self.y)


def clamp(value: float, low: float, high: float) -> float:
    return max(low, min(value, high))


def turn_towards(heading: float, direction: Vec2) -> float:
    """The shorter turn from a heading to a direction, between -0.5 and 0.5."""
    return (direction.angle - heading + 0.5) % 1 - 0.5


def to_pixels(point: Vec2) -> Vec2:
    return point * PIXELS_PER_METRE


def disc(centre: Vec2, radius: float, color: int) -> None:
    x, y = to_pixels(centre)
    p8.circfill(x, y, radius, color)


def stroke(start: Vec2, end: Vec2, color: int) -> None:
    p8.line(*to_pixels(start), *to_pixels(end), color)


def shadowed(text: str, x: int, y: int, color: int = 7) -> None:
    p8.print(text, x, y + 1, 0)
    p8.print(text, x, y, color)


def lap_time(frames: int) -> str:
    seconds, rest = divmod(frames, FPS)
    return f"{seconds}.{rest * 100 // FPS:02d}"


class Segment:
    """A straight piece of road."""

    def __init__(self, start: Vec2, end: Vec2) -> None:
        self.start = start
        self.end = end
        self.length = abs(end - start)
        self.heading = (end - start).angle
        self.direction = Vec2.polar(self.heading)

    def along(self, point: Vec2) -> float:
        return (point - self.start).dot(self.direction)

    def point_at(self, distance: float, sideways: float = 0) -> Vec2:
        return self.start + self.direction * distance + Vec2.polar(self.heading + 0.25, sideways)

    def distance_to(self, point: Vec2) -> float:
        return abs(point - self.point_at(clamp(self.along(point), 0, self.length)))


CORNERS = [Vec2(x, y) for x, y in [(18, 6), (36, 6), (44, 14), (42, 24), (32, 28), (24, 24), (14, 28), (5, 22), (6, 10)]]
TRACK = [Segment(start, end) for start, end in zip(CORNERS, CORNERS[1:] + CORNERS[:1])]
TREES = [Vec2(16, 16), Vec2(26, 14), Vec2(34, 17), Vec2(49, 8), Vec2(24, 32), Vec2(0, 6), Vec2(49, 26)]


class Item(Enum):
    BOOST = "boost"
    OIL = "oil"
    ROCKET = "rocket"


class Phase(Enum):
    COUNTDOWN = auto()
    RACING = auto()
    RESULTS = auto()


class Controls(NamedTuple):
    steer: float = 0
    throttle: float = 0
    use_item: bool = False


class Model(NamedTuple):
    name: str
    color: int
    power: float
    grip: float


class Driver(Protocol):
    def controls(self, car: "Car") -> Controls: ...


class Human:
    def controls(self, car: "Car") -> Controls:
        return Controls(
            steer=p8.btn(BTN_LEFT) - p8.btn(BTN_RIGHT),
            throttle=1 if p8.btn(BTN_GAS) else -0.5 if p8.btn(BTN_BRAKE) else 0,
            use_item=p8.btnp(BTN_ITEM),
        )


@dataclass
class Robot:
    lane: float = 0
    look_ahead: float = 8

    def wants_item(self, car: "Car", turn: float) -> bool:
        match car.item:
            case Item.BOOST:
                return abs(turn) < 0.03
            case Item.OIL:
                return car.place < len(race.cars)
            case Item.ROCKET:
                return car.place > 1
        return False

    def controls(self, car: "Car") -> Controls:
        segment = car.segment
        distance = segment.along(car.pos) + self.look_ahead
        if distance > segment.length:
            distance -= segment.length
            segment = car.next_segment
        turn = turn_towards(car.heading, segment.point_at(distance, self.lane) - car.pos)
        return Controls(clamp(turn * 16, -1, 1), 1 if abs(turn) < 0.15 else 0.5, self.wants_item(car, turn))


@dataclass
class Puff:
    pos: Vec2
    velocity: Vec2
    color: int
    life: int = 8

    def update(self) -> None:
        self.pos += self.velocity
        self.life -= 1

    def draw(self) -> None:
        disc(self.pos, self.life // 3, self.color)


@dataclass(eq=False)
class Car:
    TURN_RATE = 0.025
    ROAD_DRAG = 0.92
    GRASS_DRAG = 0.8
    SKID_SPEED = 0.3

    model: Model
    driver: Driver
    pos: Vec2
    velocity: Vec2 = Vec2()
    heading: float = 0
    checkpoints: int = 0
    place: int = 0
    item: Optional[Item] = None
    boost: int = 0
    spin: int = 0
    lap_times: list[int] = field(default_factory=list)

    @property
    def segment(self) -> Segment:
        return TRACK[self.checkpoints % len(TRACK)]

    @property
    def next_segment(self) -> Segment:
        return TRACK[(self.checkpoints + 1) % len(TRACK)]

    @property
    def progress(self) -> float:
        if self.finished:
            return 10_000 - sum(self.lap_times)
        return self.checkpoints * 100 + self.segment.along(self.pos)

    @property
    def finished(self) -> bool:
        return len(self.lap_times) == LAPS

    @property
    def on_road(self) -> bool:
        return any(segment.distance_to(self.pos) < ROAD_RADIUS for segment in TRACK)

    def ahead(self, metres: float) -> Vec2:
        return self.pos + Vec2.polar(self.heading, metres)

    def use_item(self) -> None:
        if self.item is Item.BOOST:
            self.boost = 12
        elif self.item is Item.OIL:
            race.props.append(Oil(self.ahead(-3)))
        elif self.item is Item.ROCKET:
            race.props.append(Rocket(self.ahead(3), self.heading, race.car_before(self)))
        self.item = None

    def spin_out(self) -> None:
        self.spin = 8
        self.boost = 0
        race.puff(self.pos, 9, count=5)

    def drive(self, controls: Controls) -> None:
        self.heading += controls.steer * self.TURN_RATE
        thrust = controls.throttle * self.model.power
        if self.boost > 0:
            self.boost -= 1
            thrust *= 2
            race.puff(self.ahead(-1), 10)
        self.velocity += Vec2.polar(self.heading, thrust)

        # The tyres take away part of any sideways slide.
        side = Vec2.polar(self.heading + 0.25)
        slide = self.velocity.dot(side)
        self.velocity -= side * (slide * self.model.grip)
        if abs(slide) > self.SKID_SPEED:
            race.skid_marks.append((self.pos, self.pos + self.velocity))
        if controls.use_item:
            self.use_item()

    def pass_checkpoints(self) -> None:
        if self.finished and self.driver is race.human:
            self.driver = Robot()
        if self.segment.along(self.pos) < self.segment.length:
            return
        self.checkpoints += 1
        if self.checkpoints % len(TRACK) == 0 and not self.finished:
            self.lap_times.append(race.clock - sum(self.lap_times))
            if self is race.player:
                race.announce(f"lap {lap_time(self.lap_times[-1])}")

    def update(self) -> None:
        if self.spin > 0:
            self.spin -= 1
            self.heading += 0.125
        else:
            self.drive(self.driver.controls(self))
        if self.on_road:
            self.velocity *= self.ROAD_DRAG
        else:
            self.velocity *= self.GRASS_DRAG
            race.puff(self.pos, 4)
        self.pos += self.velocity
        for tree in TREES:
            self.bounce_off(tree)
        self.pass_checkpoints()

    def bounce_off(self, obstacle: Vec2) -> Vec2:
        """Move clear of something round, and give the push that this took."""
        gap = self.pos - obstacle
        overlap = 2 * CAR_RADIUS - abs(gap)
        if overlap <= 0:
            return Vec2()
        push = Vec2.polar(gap.angle, overlap / 2)
        self.pos += push
        self.velocity += push
        race.puff(obstacle, 7)
        return push

    def draw(self) -> None:
        for axle in (-0.75, 0.75):
            reach = Vec2.polar(self.heading + 0.25, 0.75)
            stroke(self.ahead(axle) - reach, self.ahead(axle) + reach, 0)
        for offset in (-0.5, 0, 0.5):
            disc(self.ahead(offset), 2, self.model.color)
        disc(self.ahead(0.25), 1, 7)


class Prop:
    """Something on the road that a car can run into."""

    radius = 1.5

    def __init__(self, pos: Vec2) -> None:
        self.pos = pos
        self.gone = False

    def update(self) -> None:
        for car in race.cars:
            if abs(car.pos - self.pos) < self.radius:
                self.hit(car)
                break

    def hit(self, car: Car) -> None:
        car.spin_out()
        self.gone = True


class Crate(Prop):
    RESPAWN_FRAMES = 40

    def __init__(self, pos: Vec2) -> None:
        super().__init__(pos)
        self.hidden = 0

    def update(self) -> None:
        if self.hidden > 0:
            self.hidden -= 1
        else:
            super().update()

    def hit(self, car: Car) -> None:
        self.hidden = self.RESPAWN_FRAMES
        race.puff(self.pos, 15, count=3)
        if car.item is None:
            car.item = p8.rnd(list(Item))

    def draw(self) -> None:
        if not self.hidden:
            x, y = to_pixels(self.pos)
            p8.rectfill(x - 3, y - 3, x + 3, y + 3, 9)
            p8.print("?", x - 1, y - 2, 7)


class Oil(Prop):
    def draw(self) -> None:
        disc(self.pos, 4, 0)
        disc(self.pos + Vec2(0.25, -0.25), 1, 1)


class Rocket(Prop):
    radius = 2
    SPEED = 1.75
    AGILITY = 0.04

    def __init__(self, pos: Vec2, heading: float, target: Optional[Car]) -> None:
        super().__init__(pos)
        self.heading = heading
        self.target = target
        self.fuel = 25

    def update(self) -> None:
        if self.target is not None:
            turn = turn_towards(self.heading, self.target.pos - self.pos)
            self.heading += clamp(turn, -self.AGILITY, self.AGILITY)
        race.puff(self.pos, 6)
        self.pos += Vec2.polar(self.heading, self.SPEED)
        self.fuel -= 1
        self.gone = self.fuel == 0
        super().update()

    def draw(self) -> None:
        stroke(self.pos, self.pos - Vec2.polar(self.heading), 7)
        disc(self.pos, 1, 8)


MODELS = [
    Model("viper", color=11, power=0.1, grip=0.3),
    Model("comet", color=12, power=0.105, grip=0.25),
    Model("wasp", color=10, power=0.095, grip=0.4),
    Model("you", color=8, power=0.115, grip=0.3),
]
ORDINALS = {1: "1st", 2: "2nd", 3: "3rd", 4: "4th"}


class Race:
    def __init__(self) -> None:
        self.human = Human()
        drivers: list[Driver] = [Robot(lane=-1), Robot(lane=1, look_ahead=9), Robot(look_ahead=7), self.human]
        self.cars = [
            Car(model, driver, TRACK[0].point_at(6 - slot * 2, slot % 2 * 3 - 1.5), place=slot + 1)
            for slot, (model, driver) in enumerate(zip(MODELS, drivers))
        ]
        self.player = self.cars[-1]
        self.props: list[Prop] = [Crate(TRACK[index].point_at(6, lane)) for index in (1, 6) for lane in (-2.5, 0, 2.5)]
        self.puffs: list[Puff] = []
        self.skid_marks: deque[tuple[Vec2, Vec2]] = deque(maxlen=MAX_SKID_MARKS)
        self.focus = self.player.pos
        self.phase = Phase.COUNTDOWN
        self.clock = -COUNTDOWN_FRAMES
        self.banner = ""
        self.banner_until = self.clock

    def announce(self, text: str) -> None:
        self.banner, self.banner_until = text, self.clock + 20

    def puff(self, pos: Vec2, color: int, count: int = 1) -> None:
        self.puffs += [Puff(pos, Vec2.polar(p8.rnd(), 0.25), color) for _ in range(count)]

    def car_before(self, car: Car) -> Optional[Car]:
        return next((other for other in self.cars if other.place == car.place - 1), None)

    def standings(self) -> list[Car]:
        return sorted(self.cars, key=lambda car: -car.progress)

    def simulate(self) -> None:
        for car in self.cars:
            car.update()
        for first, second in combinations(self.cars, 2):
            push = first.bounce_off(second.pos)
            second.pos -= push
            second.velocity -= push
        for prop in self.props:
            prop.update()
        self.props = [prop for prop in self.props if not prop.gone]
        for puff in self.puffs:
            puff.update()
        self.puffs = [puff for puff in self.puffs if puff.life > 0]
        for place, car in enumerate(self.standings(), 1):
            car.place = place

    def update(self) -> None:
        self.clock += 1
        match self.phase:
            case Phase.COUNTDOWN if self.clock == 0:
                self.phase = Phase.RACING
                self.announce("go!")
            case Phase.RACING | Phase.RESULTS:
                self.simulate()
                if self.player.finished:
                    self.phase = Phase.RESULTS
        self.focus += (self.player.ahead(6) - self.focus) * 0.25

    def draw_track(self) -> None:
        for radius, color in ((ROAD_RADIUS * PIXELS_PER_METRE + 2, 15), (ROAD_RADIUS * PIXELS_PER_METRE, 5)):
            for segment in TRACK:
                for metre in range(0, int(segment.length) + 1, 2):
                    disc(segment.point_at(metre), radius, color)
        for segment in TRACK:
            stroke(segment.point_at(3), segment.point_at(6), 6)
        left, top = to_pixels(TRACK[0].point_at(0, ROAD_RADIUS))
        for row in range(16):
            for column in range(2):
                x, y = left + column * 2, top + row * 2
                p8.rectfill(x, y, x + 1, y + 1, 7 if (row + column) % 2 else 0)
        for start, end in self.skid_marks:
            stroke(start, end, 1)

    def draw_minimap(self) -> None:
        p8.camera(-100, -108)
        for segment in TRACK:
            p8.line(*segment.start * 0.5, *segment.end * 0.5, 7)
        for car in self.cars:
            p8.circfill(*car.pos * 0.5, 1, car.model.color)
        p8.camera()

    def draw_lights(self) -> None:
        p8.rectfill(46, 24, 82, 36, 0)
        for light in range(3):
            lit = self.clock + COUNTDOWN_FRAMES > light * 6
            p8.circfill(53 + light * 11, 30, 4, 8 if lit else 2)

    def draw_dashboard(self) -> None:
        player = self.player
        shadowed(f"{ORDINALS[player.place]}  lap {len(player.lap_times) + 1}/{LAPS}", 2, 2)
        shadowed(lap_time(self.clock), 108, 2)
        if player.item is not None:
            shadowed(f"❎ {player.item.value}", 2, 10, 10)
        speed = abs(player.velocity)
        needle = Vec2(14, 124) + Vec2.polar(0.5 - speed / 4, 10)
        p8.circfill(14, 124, 12, 0)
        p8.line(14, 124, needle.x, needle.y, 8)
        shadowed(f"{int(speed * 108)}kph", 29, 120)
        if self.clock < self.banner_until:
            shadowed(self.banner, 64 - 2 * len(self.banner), 30, 10)

    def draw_results(self) -> None:
        p8.rectfill(14, 34, 113, 92, 1)
        p8.rect(14, 34, 113, 92, 7)
        shadowed("you win!" if self.player.place == 1 else "race over", 20, 38, 10)
        for car in self.cars:
            y = 40 + car.place * 8
            shadowed(f"{ORDINALS[car.place]} {car.model.name}", 20, y, car.model.color)
            if car.finished:
                shadowed(f"{lap_time(sum(car.lap_times))} ({lap_time(min(car.lap_times))})", 64, y)
        shadowed("❎ to race again", 20, 83, 6)

    def draw(self) -> None:
        p8.cls(3)
        x, y = to_pixels(self.focus)
        p8.camera(x - 64, y - 64)
        self.draw_track()
        for thing in (*self.props, *self.puffs, *self.cars):
            thing.draw()
        for tree in TREES:
            disc(tree + Vec2(0.5, 0.5), 6, 1)
            disc(tree, 6, 11)
        self.draw_minimap()
        match self.phase:
            case Phase.COUNTDOWN:
                self.draw_lights()
            case Phase.RACING:
                self.draw_dashboard()
            case Phase.RESULTS:
                self.draw_results()


race: Race


def _init() -> None:
    global race
    p8.srand(3)
    race = Race()


def _update() -> None:
    global race
    if race.phase is Phase.RESULTS and p8.btnp(BTN_ITEM):
        race = Race()
    race.update()


def _draw() -> None:
    race.draw()
