from __future__ import annotations
from collections import deque
from dataclasses import dataclass, field
from typing import Iterator, Optional, TypeAlias

Cell: TypeAlias = tuple[int, int]
MAZE = """\
S..#....
.#.#.##.
.#...#..
.####~#.
.....~.G""".splitlines()
COST = {".": 1, "~": 5, "S": 1, "G": 1}


@dataclass(order=True)
class Node:
    priority: int
    cell: Cell = field(compare=False)


def find(mark: str) -> Cell:
    for y, row in enumerate(MAZE):
        if (x := row.find(mark)) != -1:
            return x, y
    raise ValueError(f"no {mark!r} in the maze")


def neighbours(cell: Cell) -> Iterator[Cell]:
    x, y = cell
    for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        nx, ny = x + dx, y + dy
        if 0 <= ny < len(MAZE) and nx in range(len(MAZE[0])) and MAZE[ny][nx] != "#":
            yield nx, ny


def astar(start: Cell, goal: Cell) -> Optional[list[Cell]]:
    frontier = [Node(0, start)]
    came_from: dict[Cell, Cell | None] = {start: None}
    cost = {start: 0}
    while frontier:
        best = min(frontier)
        frontier.remove(best)
        if best.cell == goal:
            path = []
            at: Cell | None = goal
            while at is not None:
                path.append(at)
                at = came_from[at]
            return path[::-1]
        for nxt in neighbours(best.cell):
            new = cost[best.cell] + COST[MAZE[nxt[1]][nxt[0]]]
            if new < cost.get(nxt, 9999):
                cost[nxt] = new
                came_from[nxt] = best.cell
                frontier.append(Node(new + sum(abs(a - b) for a, b in zip(nxt, goal)), nxt))
    return None


def flood(start: Cell) -> dict[Cell, int]:
    dist = {start: 0}
    queue = deque([start])
    while queue:
        here = queue.popleft()
        for n in neighbours(here):
            if n not in dist:
                dist[n] = dist[here] + 1
                queue.append(n)
    return dist


path = astar(find("S"), find("G"))
assert path is not None
print(" -> ".join(f"{x},{y}" for x, y in path))
on_path = set(path)
for y, row in enumerate(MAZE):
    print("".join("*" if (x, y) in on_path else c for x, c in enumerate(row)))
dist = flood(find("S"))
far = max(dist, key=dist.get)
print(far, dist[far], len(dist))
print(path[:3])
