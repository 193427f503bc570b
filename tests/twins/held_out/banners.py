"""Turn-based tactics: move each unit, fight, take towns, and march on the enemy's castle."""

import heapq
from dataclasses import dataclass
from enum import Enum, auto
from typing import Dict, Iterator, List, NamedTuple, Optional, Set, Tuple

from p8py import btnp, camera, circfill, cls, fillp, line, print, pset, rect, rectfill, srand, rnd

TILE = 12
WIDTH, HEIGHT = 10, 8
MAX_HP = 10
TOWN_INCOME = 2
TOWN_HEALING = 2
FAR = 99
CHECKER = 0b0101_1010_0101_1010 + 0.5

MAP = """\
..f..~..^^
C.f.T~..f.
.....=....
f.^..~.T..
..T..~.^.f
.....=....
.f...~f..C
^^.f.~....
"""


class Pos(NamedTuple):
    col: int
    row: int

    def shifted(self, dcol: int, drow: int) -> "Pos":
        return Pos(self.col + dcol, self.row + drow)

    def distance(self, other: "Pos") -> int:
        return abs(self.col - other.col) + abs(self.row - other.row)

    @property
    def on_map(self) -> bool:
        return 0 <= self.col < WIDTH and 0 <= self.row < HEIGHT

    @property
    def pixel(self) -> Tuple[int, int]:
        """The middle of this tile on the screen."""
        return self.col * TILE + 10, self.row * TILE + 16

    def neighbors(self) -> List["Pos"]:
        around = (self.shifted(-1, 0), self.shifted(1, 0), self.shifted(0, -1), self.shifted(0, 1))
        return [pos for pos in around if pos.on_map]


class Team(Enum):
    BLUE = 12
    RED = 8

    @property
    def other(self) -> "Team":
        return Team.RED if self is Team.BLUE else Team.BLUE

    @property
    def color(self) -> int:
        return self.value


class Mode(Enum):
    BROWSE = auto()
    MOVE = auto()
    TARGET = auto()
    RECRUIT = auto()
    BUSY = auto()
    OVER = auto()


@dataclass(frozen=True)
class Terrain:
    name: str
    color: int
    cover: int
    cost: Dict[str, int]


TERRAIN = {
    ".": Terrain("plain", 11, 0, {"foot": 1, "hoof": 1, "wing": 1}),
    "=": Terrain("bridge", 4, 0, {"foot": 1, "hoof": 1, "wing": 1}),
    "f": Terrain("forest", 11, 1, {"foot": 2, "hoof": 3, "wing": 1}),
    "^": Terrain("peak", 11, 3, {"foot": 3, "wing": 1}),
    "~": Terrain("river", 1, 0, {"wing": 1}),
    "T": Terrain("town", 11, 2, {"foot": 1, "hoof": 1, "wing": 1}),
    "C": Terrain("castle", 6, 2, {"foot": 1, "hoof": 1, "wing": 1}),
}


class Unit:
    """Subclasses say what they are; what they do is all here."""

    name = "unit"
    glyph = "?"
    gait = "foot"
    moves = 3
    power = 5
    reach = 1
    price = 4
    prey: Tuple[str, ...] = ()

    def __init__(self, team: Team, pos: Pos):
        self.team = team
        self.pos = pos
        self.hp = MAX_HP
        self.done = False

    def __str__(self):
        return f"{self.name} {self.hp}/{MAX_HP}"

    def damage_to(self, target: "Unit") -> int:
        power = self.power + (3 if target.name in self.prey else 0)
        cover = 0 if target.gait == "wing" else world.terrain[target.pos].cover
        return max(1, power * (self.hp + MAX_HP) // (2 * MAX_HP) - cover)

    def targets_from(self, pos: Pos) -> List["Unit"]:
        return [unit for unit in world.army(self.team.other) if pos.distance(unit.pos) == self.reach]

    def draw(self):
        x, y = self.pos.pixel
        if not self.done and self.team is world.turn:
            y -= world.frame // 8 % 2
        circfill(x, y, 5, 0)
        circfill(x, y, 4, 5 if self.done else self.team.color)
        print(self.glyph, x - 3, y - 2, 7)
        if self.hp < MAX_HP:
            rectfill(x + 2, y, x + 6, y + 6, 0)
            print(self.hp, x + 3, y + 1, 10)


class Pikeman(Unit):
    name = "pike"
    glyph = "웃"
    prey = ("rider",)


class Archer(Unit):
    name = "archer"
    glyph = "∧"
    reach = 2
    price = 5
    prey = ("drake",)


class Rider(Unit):
    name = "rider"
    glyph = "◆"
    gait = "hoof"
    moves = 5
    power = 6
    price = 7
    prey = ("archer",)


class Drake(Unit):
    name = "drake"
    glyph = "ˇ"
    gait = "wing"
    moves = 4
    power = 7
    price = 9
    prey = ("pike",)


RECRUITS = [Pikeman, Archer, Rider, Drake]


class Routes:
    """The cheapest way from a start to each tile, for one unit (Dijkstra's algorithm)."""

    def __init__(self, unit: Unit, start: Pos, budget: int, blocked: Set[Pos]):
        self.cost: Dict[Pos, int] = {start: 0}
        self.came_from: Dict[Pos, Pos] = {}
        queue = [(0, start)]
        while queue:
            spent, pos = heapq.heappop(queue)
            if spent > self.cost[pos]:
                continue
            for step in pos.neighbors():
                price = world.terrain[step].cost.get(unit.gait)
                if price is None or step in blocked:
                    continue
                total = spent + price
                if total <= budget and total < self.cost.get(step, FAR):
                    self.cost[step] = total
                    self.came_from[step] = pos
                    heapq.heappush(queue, (total, step))

    def path_to(self, goal: Pos) -> List[Pos]:
        """The steps to the goal, not counting the start."""
        path = []
        while goal in self.came_from:
            path.append(goal)
            goal = self.came_from[goal]
        return path[::-1]


@dataclass
class Splash:
    text: str
    pos: Pos
    color: int
    age: int = 0

    def draw(self):
        x, y = self.pos.pixel
        print(self.text, x - 3, y - 5 - self.age, 0)
        print(self.text, x - 4, y - 6 - self.age, self.color)


class World:
    def __init__(self):
        self.terrain = {
            Pos(col, row): TERRAIN[char] for row, text in enumerate(MAP.splitlines()) for col, char in enumerate(text)
        }
        self.castle = {Team.BLUE: Pos(0, 1), Team.RED: Pos(9, 6)}
        self.owner: Dict[Pos, Team] = {pos: team for team, pos in self.castle.items()}
        self.gold = {team: 3 for team in Team}
        self.units: List[Unit] = [
            Pikeman(Team.BLUE, Pos(3, 2)),
            Archer(Team.BLUE, Pos(2, 2)),
            Rider(Team.BLUE, Pos(3, 3)),
            Pikeman(Team.RED, Pos(8, 3)),
            Archer(Team.RED, Pos(8, 5)),
            Drake(Team.RED, Pos(9, 2)),
        ]
        self.splashes: List[Splash] = []
        self.winner: Optional[Team] = None
        self.turn = Team.BLUE
        self.day = 1
        self.frame = 0

    def army(self, team: Team) -> List[Unit]:
        return [unit for unit in self.units if unit.team is team]

    def unit_at(self, pos: Pos) -> Optional[Unit]:
        for unit in self.units:
            if unit.pos == pos:
                return unit
        return None

    def routes_for(self, unit: Unit) -> Routes:
        return Routes(unit, unit.pos, unit.moves, {enemy.pos for enemy in self.army(unit.team.other)})

    def can_stop(self, unit: Unit, pos: Pos) -> bool:
        return self.unit_at(pos) in (None, unit)

    def can_take(self, unit: Unit, pos: Pos) -> bool:
        is_building = self.terrain[pos].name in ("town", "castle")
        return is_building and unit.gait == "foot" and self.owner.get(pos) is not unit.team

    def splash(self, text: str, pos: Pos, color: int):
        self.splashes.append(Splash(text, pos, color))

    def begin_turn(self, team: Team):
        self.turn = team
        for pos, owner in self.owner.items():
            if owner is team:
                self.gold[team] += TOWN_INCOME
                self.splash(f"${TOWN_INCOME}", pos, 10)
        for unit in self.units:
            unit.done = False
            if unit.team is team and self.owner.get(unit.pos) is team:
                unit.hp = min(MAX_HP, unit.hp + TOWN_HEALING)

    def recruit(self, kind: type[Unit]) -> bool:
        gate = self.castle[self.turn]
        if kind.price > self.gold[self.turn] or self.unit_at(gate):
            return False
        self.gold[self.turn] -= kind.price
        unit = kind(self.turn, gate)
        unit.done = True
        self.units.append(unit)
        return True

    def wound(self, attacker: Unit, victim: Unit):
        damage = attacker.damage_to(victim) + int(rnd(2))
        victim.hp -= damage
        self.splash(f"-{damage}", victim.pos, 7)
        if victim.hp <= 0:
            self.units.remove(victim)
            if not self.army(victim.team):
                self.winner = attacker.team

    def march(self, unit: Unit, path: List[Pos]) -> Iterator[None]:
        for pos in path:
            unit.pos = pos
            yield
        if self.can_take(unit, unit.pos):
            self.owner[unit.pos] = unit.team
            self.splash("taken", unit.pos, unit.team.color)
            if unit.pos == self.castle[unit.team.other]:
                self.winner = unit.team

    def fight(self, attacker: Unit, defender: Unit) -> Iterator[None]:
        self.wound(attacker, defender)
        yield
        yield
        if defender.hp > 0 and defender.reach == attacker.reach:
            self.wound(defender, attacker)
            yield

    def draw_tile(self, pos: Pos, terrain: Terrain):
        x, y = pos.pixel
        rectfill(x - 6, y - 6, x + 5, y + 5, terrain.color)
        match terrain.name:
            case "forest":
                line(x, y, x, y + 4, 4)
                circfill(x, y - 1, 3, 3)
            case "peak":
                for i in range(5):
                    rectfill(x - i, y - 5 + i * 2, x + i, y - 4 + i * 2, 7 if i < 2 else 5)
            case "river":
                pset(x - 3 + pos.row % 3 * 2, y - 6 + self.frame // 2 % TILE, 12)
            case "town" | "castle":
                owner = self.owner.get(pos)
                rectfill(x - 4, y - 1, x + 3, y + 4, 15)
                rectfill(x - 5, y - 4, x + 4, y - 2, owner.color if owner else 13)

    def draw(self):
        for pos, terrain in self.terrain.items():
            self.draw_tile(pos, terrain)


def best_target(unit: Unit, pos: Pos) -> Optional[Unit]:
    return max(unit.targets_from(pos), key=lambda target: unit.damage_to(target) - target.hp, default=None)


def plan_move(unit: Unit, routes: Routes) -> Pos:
    """Where the computer wants a unit: in a fight, in a town, or nearer to our castle."""
    way_in = Routes(unit, world.castle[unit.team.other], FAR, set())

    def appeal(pos: Pos) -> int:
        score = world.terrain[pos].cover - 2 * way_in.cost.get(pos, FAR)
        if world.can_take(unit, pos):
            score += 20
        if target := best_target(unit, pos):
            score += 30 + unit.damage_to(target)
        return score

    return max((pos for pos in sorted(routes.cost) if world.can_stop(unit, pos)), key=appeal)


def computer_turn() -> Iterator[None]:
    world.begin_turn(Team.RED)
    for unit in world.army(Team.RED):
        routes = world.routes_for(unit)
        yield
        yield from world.march(unit, routes.path_to(plan_move(unit, routes)))
        target = best_target(unit, unit.pos)
        if target is not None:
            yield from world.fight(unit, target)
        unit.done = True
    for kind in reversed(RECRUITS):
        if world.recruit(kind):
            break
    world.day += 1
    world.begin_turn(Team.BLUE)


def outline(pos: Pos, color: int):
    x, y = pos.pixel
    rect(x - 6, y - 6, x + 5, y + 5, color)


def panel(left: int, top: int, right: int, bottom: int):
    rectfill(left, top, right, bottom, 0)
    rect(left, top, right, bottom, world.turn.color)


class Commander:
    """The player's side of things: the cursor, and what it is being used for."""

    def __init__(self):
        self.cursor = Pos(3, 2)
        self.mode = Mode.BROWSE
        self.selected: Optional[Unit] = None
        self.routes: Optional[Routes] = None
        self.targets: List[Unit] = []
        self.choice = 0
        self.task: Iterator[None] = iter(())

    def start(self, task: Iterator[None]):
        self.task = task
        self.mode = Mode.BUSY

    def order_move(self, unit: Unit, path: List[Pos]) -> Iterator[None]:
        yield from world.march(unit, path)
        unit.done = True
        self.targets = unit.targets_from(unit.pos)
        self.choice = 0

    def steer(self):
        moved = self.cursor.shifted(btnp(1) - btnp(0), btnp(3) - btnp(2))
        if moved.on_map:
            self.cursor = moved

    def scroll(self, count: int):
        self.choice = (self.choice + btnp(3) - btnp(2)) % count

    def browse(self):
        self.steer()
        unit = world.unit_at(self.cursor)
        if btnp(5):
            self.start(computer_turn())
        elif btnp(4):
            if unit is not None and not unit.done:
                self.selected, self.routes = unit, world.routes_for(unit)
                self.mode = Mode.MOVE
            else:
                self.choice = 0
                self.mode = Mode.RECRUIT

    def choose_move(self):
        assert self.selected is not None and self.routes is not None
        self.steer()
        if btnp(5):
            self.mode = Mode.BROWSE
        elif btnp(4):
            unit = self.selected
            if unit.team is Team.BLUE and self.cursor in self.routes.cost and world.can_stop(unit, self.cursor):
                self.start(self.order_move(unit, self.routes.path_to(self.cursor)))
            else:
                world.splash("no", self.cursor, 8)

    def choose_target(self):
        assert self.selected is not None
        self.scroll(len(self.targets))
        if btnp(4):
            self.start(world.fight(self.selected, self.targets[self.choice]))
            self.targets = []
        elif btnp(5):
            self.mode = Mode.BROWSE
            self.targets = []

    def choose_recruit(self):
        self.scroll(len(RECRUITS))
        if btnp(5) or (btnp(4) and world.recruit(RECRUITS[self.choice])):
            self.mode = Mode.BROWSE

    def carry_on(self):
        try:
            next(self.task)
        except StopIteration:
            self.mode = Mode.TARGET if self.targets else Mode.BROWSE
        if world.winner:
            self.mode = Mode.OVER

    def update(self):
        handlers = {
            Mode.BROWSE: self.browse,
            Mode.MOVE: self.choose_move,
            Mode.TARGET: self.choose_target,
            Mode.RECRUIT: self.choose_recruit,
            Mode.BUSY: self.carry_on,
        }
        if self.mode in handlers:
            handlers[self.mode]()
        elif btnp(4):
            new_game()

    def draw_routes(self):
        fillp(CHECKER)
        for pos in self.routes.cost:
            x, y = pos.pixel
            rectfill(x - 6, y - 6, x + 5, y + 5, self.selected.team.color)
        fillp()
        previous = self.selected.pos
        for pos in self.routes.path_to(self.cursor):
            line(*previous.pixel, *pos.pixel, 7)
            previous = pos

    def draw_info(self):
        terrain = world.terrain[self.cursor]
        print(f"day {world.day}  {world.turn.name.lower()}'s turn", 4, 2, world.turn.color)
        print(f"${world.gold[Team.BLUE]}", 108, 2, 10)
        print(f"{terrain.name} {'★' * terrain.cover}", 4, 110, 6)
        if self.mode is Mode.TARGET:
            target = self.targets[self.choice]
            outline(target.pos, 8)
            print(f"hit {target} for {self.selected.damage_to(target)}+", 4, 118, 9)
        elif unit := world.unit_at(self.cursor):
            print(f"{unit} mv{unit.moves} atk{unit.power}", 4, 118, unit.team.color)

    def draw_dialog(self):
        if self.mode is Mode.RECRUIT:
            panel(32, 34, 95, 72)
            for row, kind in enumerate(RECRUITS):
                affordable = kind.price <= world.gold[Team.BLUE]
                y = 38 + row * 8
                if row == self.choice:
                    rectfill(34, y - 1, 93, y + 5, 1)
                print(f"{kind.glyph} {kind.name:<7}${kind.price}", 37, y, 7 if affordable else 5)
        elif self.mode is Mode.OVER:
            panel(24, 44, 103, 66)
            print(f"{world.winner.name.lower()} wins, day {world.day}", 30, 48, 7)
            print("🅾️ to play again", 30, 57, 6)


def new_game():
    global world, commander
    world = World()
    commander = Commander()
    world.begin_turn(Team.BLUE)


def _init():
    srand(2)
    new_game()


def _update():
    world.frame += 1
    commander.update()
    for splash in world.splashes:
        splash.age += 1
    world.splashes = [splash for splash in world.splashes if splash.age < 9]


def _draw():
    cls()
    just_hit = any(splash.age < 3 and splash.text.startswith("-") for splash in world.splashes)
    camera(world.frame % 2 if just_hit else 0, 0)
    world.draw()
    if commander.mode is Mode.MOVE:
        commander.draw_routes()
    for unit in world.units:
        unit.draw()
    if commander.mode is not Mode.BUSY:
        outline(commander.cursor, 7)
    for splash in world.splashes:
        splash.draw()
    camera()
    commander.draw_info()
    commander.draw_dialog()
