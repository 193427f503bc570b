"""The map: a tree of cells on a grid, which grows by one card at a time."""

from __future__ import annotations

from cards import FACE_DOWN, Card, Shape

# A heading is 0 to 7, clockwise from north.
DX = [0, 1, 1, 1, 0, -1, -1, -1]
DY = [-1, -1, 0, 1, 1, 1, 0, -1]

# The exits of each Shape, in eighths of a turn to the right of the way in.
TURNS: list[list[int]] = [[0], [-1], [1], [-2], [2], [0, -2], [0, 2], [0, -2, 2], [-2, 2], [], []]


class Cell:
    """A place on the map. Until it is explored it is only an exit, and stands where its parent does."""

    def __init__(self, parent: Cell | None, heading: int) -> None:
        self.parent: Cell = parent or self
        self.heading = heading
        self.x: int = parent.x if parent else 0
        self.y: int = parent.y if parent else 0
        self.depth: int = parent.depth + 1 if parent else 0
        self.card = FACE_DOWN
        self.explored = parent is None
        # How many cells away the parent is: more than 1 if the way here passes under others.
        self.length = 0


def route(start: Cell, end: Cell) -> list[Cell]:
    """Each cell stepped on between the two, `end` included. Passages never join, so there is only one way."""
    back: list[Cell] = []
    onward: list[Cell] = []
    while start is not end:
        if start.depth > end.depth:
            start = start.parent
            back.append(start)
        else:
            onward.insert(0, end)
            end = end.parent
    return back + onward


class Dungeon:
    def __init__(self) -> None:
        self.entrance = Cell(None, 0)
        self.cells = [self.entrance]
        # Everywhere worth walking to: the unexplored exits, and the foes still alive.
        self.goals = [Cell(self.entrance, 0)]

    def is_taken(self, x: int, y: int) -> bool:
        return any(cell.x == x and cell.y == y for cell in self.cells)

    def lay(self, cell: Cell, card: Card) -> None:
        """Put a card on the first free spot beyond an exit."""
        while self.is_taken(cell.x, cell.y):
            cell.x += DX[cell.heading]
            cell.y += DY[cell.heading]
            cell.length += 1
        cell.card = card
        cell.explored = True
        self.cells.append(cell)
        if not card.is_foe:
            self.open_up(cell)

    def open_up(self, cell: Cell) -> None:
        """Open the exits of a cell that nothing guards."""
        self.goals.remove(cell)
        shape = cell.card.shape
        if shape == Shape.DEAD_END and all(goal.explored for goal in self.goals):
            shape = Shape.STRAIGHT
        for turn in TURNS[shape]:
            self.goals.append(Cell(cell, (cell.heading + turn) % 8))

    def close_exits(self) -> None:
        self.goals = [goal for goal in self.goals if goal.explored]
