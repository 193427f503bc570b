"""Rescue: an arcade shooter on a planet that wraps around.

Landers carry off the colonists. Shoot them down, catch whoever falls, and set them back on the ground.
"""

import random
from collections import defaultdict
from dataclasses import dataclass
from enum import Enum, auto

from p8py import btn, btnp, camera, circ, circfill, cls, cos, line, mid, ovalfill, print, pset, rect, rectfill, sgn, sin

WORLD = 256
SKY = 20
GROUND = 116
FIRE_KEY, BOMB_KEY = 4, 5
EXTRA_BOMB_EVERY = 500

# Colours that a spark goes through as it cools.
HOT = [7, 10, 9, 8, 2]
COLD = [7, 12, 12, 13, 1]
SLIME = [7, 11, 11, 3, 1]

WAVES = [
    {"landers": 3, "pods": 0, "bombers": 0},
    {"landers": 2, "pods": 1, "bombers": 1},
    {"landers": 4, "pods": 1, "bombers": 2},
]


def wrapped(dx):
    """The short way round the planet."""
    return (dx + WORLD / 2) % WORLD - WORLD / 2


def shout(text, y, color):
    x = 64 - len(text) * 2
    print(text, x + 1, y + 1, 1)
    print(text, x, y, color)


class Events:
    def __init__(self):
        self._listeners = defaultdict(list)

    def on(self, name):
        def register(listener):
            self._listeners[name].append(listener)
            return listener

        return register

    def emit(self, name, thing):
        for listener in self._listeners[name]:
            listener(thing)


events = Events()


class Timer:
    """Counts frames down, and is true for as long as it runs."""

    def __init__(self, frames=0):
        self.left = frames

    def __bool__(self):
        return self.left > 0

    def start(self, frames):
        self.left = frames

    def tick(self):
        if self.left > 0:
            self.left -= 1


@dataclass
class Spark:
    x: float
    y: float
    dx: float
    dy: float
    ramp: list
    age: float = 0

    @property
    def alive(self):
        return self.age < len(self.ramp)

    def update(self):
        self.x += self.dx
        self.y += self.dy
        self.dx *= 0.875
        self.dy = self.dy * 0.875 + 0.0625
        self.age += 0.375

    def draw(self):
        x = game.screen_x(self.x)
        line(x, self.y, x - self.dx, self.y - self.dy, self.ramp[int(self.age)])


@dataclass
class Label:
    x: float
    y: float
    text: str
    age: int = 0

    @property
    def alive(self):
        return self.age < 14

    def update(self):
        self.y -= 0.5
        self.age += 1

    def draw(self):
        print(self.text, game.screen_x(self.x) - 6, self.y, 7 + self.age % 4)


class Thing:
    radius = 4
    color = 7
    ramp = HOT
    on_radar = True

    def __init__(self, x, y, dx=0, dy=0):
        self.x, self.y = x, y
        self.dx, self.dy = dx, dy
        self.age = 0
        self.alive = True

    def offset_to(self, other):
        return wrapped(other.x - self.x), other.y - self.y

    def touches(self, other):
        dx, dy = self.offset_to(other)
        reach = self.radius + other.radius
        return abs(dx) < reach and abs(dy) < reach

    def explode(self, sparks=10):
        self.alive = False
        for _ in range(sparks):
            angle, speed = random.random(), random.uniform(1, 4)
            game.effects.append(Spark(self.x, self.y, cos(angle) * speed, sin(angle) * speed, self.ramp))

    def think(self):
        pass

    def update(self):
        self.age += 1
        self.think()
        self.x = (self.x + self.dx) % WORLD
        self.y = mid(SKY, self.y + self.dy, GROUND)

    def draw(self, x, y):
        circfill(x, y, self.radius, self.color)


class Expires:
    """Mixin for things that last only so long."""

    lifetime = 30
    on_radar = False

    def think(self):
        if self.age > self.lifetime:
            self.alive = False


class Shoots:
    """Mixin for enemies that take pot shots at the ship."""

    reload = 40

    def shoot(self):
        dx, dy = self.offset_to(game.ship)
        if self.age % self.reload == 0 and abs(dx) < 64:
            game.spawn(Bullet(self.x, self.y, dx / 24, dy / 24))


class Colonist(Thing):
    class State(Enum):
        WALKING = auto()
        ABDUCTED = auto()
        FALLING = auto()
        RIDING = auto()

    radius = 3
    color = 15
    SAFE_FALL_SPEED = 1.75

    def __init__(self, x):
        super().__init__(x, GROUND)
        self.state = self.State.WALKING
        self.carrier = None

    def attach(self, carrier, state):
        self.carrier, self.state = carrier, state
        self.dx = self.dy = 0

    def land(self):
        self.attach(None, self.State.WALKING)

    def think(self):
        if self.carrier is not None:
            self.x, self.y = self.carrier.x, self.carrier.y + 7
            if not self.carrier.alive:
                self.attach(None, self.State.FALLING)
        match self.state:
            case Colonist.State.WALKING:
                if self.age % 30 == 1:
                    self.dx = random.choice((-0.25, 0, 0.25))
            case Colonist.State.FALLING:
                self.dy += 0.0625
                if game.ship.alive and self.touches(game.ship):
                    self.attach(game.ship, self.State.RIDING)
                    events.emit("caught", self)
                elif self.y >= GROUND:
                    if self.dy > self.SAFE_FALL_SPEED:
                        self.explode()
                    else:
                        self.land()
            case Colonist.State.RIDING if self.y >= GROUND:
                self.land()
                events.emit("saved", self)

    def draw(self, x, y):
        line(x, y - 1, x, y + 2, 14)
        pset(x, y - 2, self.color)
        if self.state is not self.State.WALKING:
            wave = self.age // 2 % 2
            line(x - 2, y - wave, x + 2, y - 1 + wave, self.color)


class Hazard(Thing):
    """Anything that destroys the ship on contact."""


class Bullet(Expires, Hazard):
    radius = 1


class Mine(Expires, Hazard):
    radius = 2
    lifetime = 50

    def draw(self, x, y):
        circ(x, y, 1 + self.age // 3 % 2, 8)


class Enemy(Hazard):
    points = 50

    def chase(self, push, top_speed):
        dx, dy = self.offset_to(game.ship)
        self.dx = mid(-top_speed, self.dx + sgn(dx) * push, top_speed)
        self.dy = mid(-1, self.dy + sgn(dy) * push, 1)

    def destroy(self):
        self.explode()
        events.emit("killed", self)


class Lander(Shoots, Enemy):
    color = 11
    ramp = SLIME

    def __init__(self, x, y):
        super().__init__(x, y)
        self.prey = None
        self.state = self.search

    def think(self):
        self.state()
        self.shoot()

    def search(self):
        walkers = [c for c in game.all(Colonist) if c.state is Colonist.State.WALKING]
        if walkers:
            self.prey = min(walkers, key=lambda c: abs(wrapped(c.x - self.x)))
            self.state = self.dive
        else:
            self.chase(0.125, 1)

    def dive(self):
        if not self.prey.alive or self.prey.state is not Colonist.State.WALKING:
            self.state = self.search
            return
        dx, dy = self.offset_to(self.prey)
        self.dx, self.dy = mid(-1.5, dx, 1.5), mid(-2, dy - 7, 2)
        if abs(dx) < 2 and dy < 9:
            self.prey.attach(self, Colonist.State.ABDUCTED)
            self.dx, self.dy = 0, -1.25
            self.state = self.climb
            game.announce("help!")

    def climb(self):
        if self.y <= SKY:
            self.prey.explode()
            self.alive = False
            game.spawn(Mutant(self.x, self.y))

    def draw(self, x, y):
        circfill(x, y - 1, 3, self.color)
        for leg in (-4, 0, 4):
            line(x, y, x + leg, y + 4, self.color)
        pset(x - 2 + self.age // 2 % 5, y - 1, 0)


class Mutant(Lander):
    color = 14
    points = 80
    reload = 20

    def think(self):
        self.chase(0.25, 2)
        self.y += random.uniform(-1, 1)
        self.shoot()


class Bomber(Enemy):
    color = 13
    ramp = COLD
    points = 100

    def think(self):
        self.dx, self.dy = -1, sin(self.age / 64)
        if self.age % 16 == 0:
            game.spawn(Mine(self.x, self.y))

    def draw(self, x, y):
        rectfill(x - 3, y - 3, x + 3, y + 3, self.color)
        rect(x - 1, y - 5, x + 5, y + 1, 10)


class Swarmer(Enemy):
    radius = 2
    color = 9
    points = 30

    def think(self):
        self.chase(0.125, 2.5)


class Pod(Enemy):
    color = 2
    points = 150

    def think(self):
        self.dx = 0.5

    def destroy(self):
        super().destroy()
        for _ in range(3):
            game.spawn(Swarmer(self.x, self.y, random.uniform(-2, 2), random.uniform(-1, 1)))

    def draw(self, x, y):
        super().draw(x, y)
        for spoke in range(4):
            angle = spoke / 4 + self.age / 32
            line(x, y, x + cos(angle) * 6, y + sin(angle) * 6, 14)


class Laser(Expires, Thing):
    lifetime = 8

    def think(self):
        super().think()
        for enemy in game.all(Enemy):
            if self.touches(enemy):
                enemy.destroy()
                self.alive = False
                break

    def draw(self, x, y):
        line(x, y, x - self.dx * 2, y, 8 + self.age % 5)


class Ship(Thing):
    radius = 3
    ramp = COLD
    THRUST = 0.5
    DRAG = 0.875
    CLIMB = 2.5

    def __init__(self, x):
        super().__init__(x, 64)
        self.facing = 1
        self.cooldown = Timer()
        self.shield = Timer(24)

    def steer(self):
        thrust = btn(1) - btn(0)
        if thrust:
            self.facing = thrust
            game.effects.append(Spark(self.x - thrust * 5, self.y, -thrust, random.uniform(-0.5, 0.5), HOT))
        self.dx = (self.dx + thrust * self.THRUST) * self.DRAG
        self.dy = (btn(3) - btn(2)) * self.CLIMB

    def think(self):
        self.cooldown.tick()
        self.shield.tick()
        self.steer()
        if btn(FIRE_KEY) and not self.cooldown:
            self.cooldown.start(4)
            game.spawn(Laser(self.x, self.y, self.facing * 8))
        if btnp(BOMB_KEY):
            game.smart_bomb()
        if not self.shield and any(self.touches(hazard) for hazard in game.all(Hazard)):
            self.explode(sparks=30)
            events.emit("crashed", self)

    def draw(self, x, y):
        ovalfill(x - 5, y - 1, x + 5, y + 2, 6)
        line(x - 5 * self.facing, y - 3, x - 2 * self.facing, y - 1, 8)
        pset(x + 2 * self.facing, y - 1, 12)
        if self.shield and self.age % 2:
            circ(x, y, 8, 12)


class Game:
    def __init__(self, best=0):
        self.best = best
        self.score = 0
        self.combo = 0
        self.lives = 2
        self.bombs = 1
        self.wave = 0
        self.message = ""
        self.timers = {name: Timer() for name in ("message", "combo", "flash", "respawn")}
        self.ship = Ship(64)
        self.view = self.ship.x
        self.things = [self.ship] + [Colonist(x) for x in range(20, WORLD, 64)]
        self.effects = []
        self.hills = [random.randint(100, 114) for _ in range(WORLD // 16)]
        self.stars = [(random.randrange(128), random.randint(SKY, 96)) for _ in range(16)]

    @property
    def over(self):
        return self.lives == 0

    def all(self, kind):
        return [thing for thing in self.things if isinstance(thing, kind) and thing.alive]

    def spawn(self, thing):
        self.things.append(thing)

    def screen_x(self, x):
        return 64 + wrapped(x - self.view)

    def announce(self, message):
        self.message = message
        self.timers["message"].start(20)

    def award(self, points, where):
        if (self.score + points) // EXTRA_BOMB_EVERY > self.score // EXTRA_BOMB_EVERY:
            self.bombs += 1
        self.score += points
        self.best = max(self.best, self.score)
        self.effects.append(Label(where.x, where.y, str(points)))

    def smart_bomb(self):
        if self.bombs == 0:
            return
        self.bombs -= 1
        self.timers["flash"].start(4)
        for enemy in self.all(Enemy):
            if 0 <= self.screen_x(enemy.x) < 128:
                enemy.destroy()

    def next_wave(self):
        plan = WAVES[min(self.wave, len(WAVES) - 1)]
        self.wave += 1
        self.announce(f"wave {self.wave}")
        for kind, count in ((Lander, plan["landers"]), (Pod, plan["pods"]), (Bomber, plan["bombers"])):
            for _ in range(count):
                self.spawn(kind(self.ship.x + random.uniform(40, WORLD - 40), random.uniform(40, 80)))

    def update(self):
        for timer in self.timers.values():
            timer.tick()
        if not self.timers["combo"]:
            self.combo = 0
        if not (self.ship.alive or self.over or self.timers["respawn"]):
            self.ship = Ship(self.ship.x)
            self.spawn(self.ship)
        if not self.all(Enemy):
            self.next_wave()
        for thing in self.things:
            if thing.alive:
                thing.update()
        for effect in self.effects:
            effect.update()
        self.things = [thing for thing in self.things if thing.alive]
        self.effects = [effect for effect in self.effects if effect.alive]
        self.view += wrapped(self.ship.x + self.ship.facing * 24 - self.view) / 4

    def draw_landscape(self):
        for i, (x, y) in enumerate(self.stars):
            pset((x - self.view / 2) % 128, y, 5 + i % 3)
        for i, height in enumerate(self.hills):
            x = self.screen_x(i * 16)
            line(x, height, x + 16, self.hills[(i + 1) % len(self.hills)], 4)
        rectfill(0, GROUND + 3, 127, 127, 2)

    def draw_panel(self):
        rectfill(0, 0, 127, 15, 0)
        rect(31, 0, 96, 15, 1)
        rect(48, 0, 79, 15, 5)
        for thing in self.things:
            if thing.on_radar:
                pset(48 + self.screen_x(thing.x) / 4, thing.y / 8 - 1, thing.color)
        print(f"{self.score:05}", 2, 2, 7)
        print(f"{self.best:05}", 2, 9, 5)
        print("♥" * self.lives, 99, 2, 8)
        print("●" * self.bombs, 99, 9, 9)
        if self.combo > 1:
            print(f"combo x{self.combo}", 2, 121, 10)

    def draw(self):
        flash = self.timers["flash"].left
        cls(7 if flash > 2 else 0)
        camera(0, flash % 2 * 2)
        self.draw_landscape()
        for thing in self.things:
            thing.draw(self.screen_x(thing.x), thing.y)
        for effect in self.effects:
            effect.draw()
        camera()
        self.draw_panel()
        if self.over:
            shout("game over", 52, 8)
            shout(f"{len(self.all(Colonist))} colonists live on", 62, 7)
        elif self.timers["message"]:
            shout(self.message, 30, 10)


@events.on("killed")
def score_kill(enemy):
    game.combo += 1
    game.timers["combo"].start(30)
    game.award(enemy.points * game.combo, enemy)


@events.on("caught")
@events.on("saved")
def score_rescue(colonist):
    game.award(250, colonist)


@events.on("saved")
def give_thanks(colonist):
    game.announce("thank you!")


@events.on("crashed")
def lose_life(ship):
    game.lives -= 1
    game.timers["flash"].start(2)
    game.timers["respawn"].start(12)


game = None


def _init():
    global game
    random.seed(9)
    game = Game()


def _update():
    global game
    if game.over and btnp(BOMB_KEY):
        game = Game(best=game.best)
    game.update()


def _draw():
    game.draw()
