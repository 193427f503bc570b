"""Games that work on constant data, and in loops on what may not change. Some of them do change it, by a back door."""

from string import Template

PRELUDE = """\
from collections import deque
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple
class Mode(Enum):
    A = "a"
    B = "bb"
class Point(NamedTuple):
    x: int
    y: int
@dataclass
class Kind:
    name: str
    cost: int
    drops: list
class Holder:
    def __init__(self, items):
        self.items, self.size, self.other = items, len(items), None
def same(value):
    return value
def grow(items):
    items.append(len(items))
def centre(cell):
    return Point(cell[0] * 8 + 4, cell[1] * 8 + 4)
def total(items):
    return items[0] + total(items[1:]) if items else 0
def tile(rows, x, y):
    if 0 <= y < len(rows) and 0 <= x < len(rows[y]):
        return rows[y][x]
    return "?"
def best(items):
    odd = [n for n in items if n % 2]
    if not odd:
        return None
    return min(odd, key=lambda n: n % 3)
frame = 0
"""
DATA = [
    "NUMS = [$n, $n, $n, $n, $n]",
    "GRID = [[$n, $n, $n], [$n, $n, $n], [$n, $n]]",
    "ROWS = ['$row', '$row', '$row']",
    "WORDS = '$word $word $word'.split()",
    "COSTS = {'$word': $n, 'b': $n, 'c': $n}",
    "LOOT = [$n, $n]",
    "KINDS = [Kind('$word', $n, LOOT), Kind('$word', $n, [$n]), Kind('z', $n, [])]",
    "CELLS = [($n, $n), ($n, $n), ($n, $n), ($n, $n)]",
    "WALLS = {(x, y) for y, row in enumerate(ROWS) for x, c in enumerate(row) if c == '#'}",
    "FLAGS = [$flag, $flag, $flag]",
]
LISTS = [
    "sorted(NUMS)",
    "sorted(NUMS, key=lambda n: n % 3, reverse=$flag)",
    "[n * $n for n in NUMS if n > $n]",
    "[n for row in GRID for n in row]",
    "[x * 4 + y for x, y in sorted(WALLS)]",
    "[x - y for x, y in sorted(CELLS)]",
    "[kind.cost for kind in KINDS]",
    "[n for kind in KINDS for n in kind.drops]",
    "[len(word) for word in sorted(WORDS)]",
    "[len(mode.value) for mode in Mode]",
    "list(COSTS.values())",
    "sorted(set(NUMS) | {$n, $n})",
    "NUMS[::-1] + LOOT",
    "NUMS[$i:] * 2",
    "[i * i // 3 for i in range($i, 9)]",
    "[$n, $n, $n, $n]",
    "[$n] * 3",
    "list(GRID[$i])",
    "GRID[$i]",
    "same(LOOT)",
    "KINDS[$i].drops",
    "[[$n, $n], [$n]][frame % 2]",
    "max(GRID, key=len)",
]
VALUES = [
    "sum($list)",
    "len($list)",
    "max($list, default=0)",
    "total($list)",
    "$n in $list",
    "$list == $list",
    "$list is $list",
    "centre(CELLS[$i])",
    "($i, $i) in WALLS",
    "'-'.join(WORDS).upper()",
    "ROWS[$i].count('#') + ROWS[$i].find('.')",
    "f'{KINDS[$i].name:>6}{COSTS[\"b\"]:03}'",
    "{word: len(word) for word in WORDS}",
    "{kind.name: kind for kind in KINDS}['z'].cost",
    "min(KINDS, key=lambda kind: kind.cost).name",
    "[[0] * 2] * 2",
    "best([n for n in $list if n > frame - 1])",
    "[kind.name for kind in sorted(KINDS, key=lambda kind: (kind.cost % 2, len(kind.drops)), reverse=$flag)]",
    "any(FLAGS), FLAGS.count(False)",
    "tile(ROWS, frame - $i, frame - 1)",
    "tile(GRID, $i - frame, frame - $i)",
    "0 <= frame - $i < len(FLAGS) and FLAGS[frame - $i]",
    "frame < len(NUMS) and NUMS[frame] == $n",
]
CHANGES = [
    "grow($list)",
    "$list.append(frame)",
    "NUMS[$i] += 1",
    "GRID[$i][0] = frame",
    "for row in GRID: row.reverse()",
    "KINDS[$i].cost += 1",
    "for kind in KINDS: grow(kind.drops)",
    "Holder($list).items.append(7)",
    "[$list, LOOT][frame % 2].insert(0, 5)",
    "{'k': $list}['k'].append(1)",
    "(lambda items: items.append(2))($list)",
    "WALLS.add((frame, 1))",
    "COSTS['b'] += 1",
    "ROWS[$i] = '#.'",
    "holder.size += 1",
    "holder.items = $list",
    "holder.other = Holder($list) if frame % 2 else None",
    "made.append(frame)",
]
LOOPS = [
    "for y in range(3):\n    for x in range(12):\n"
    "        a, b, c = (y * 8, frame * 8), [y * 8, frame * 8], [y * 8, frame * 8]\n"
    "        b[x % 2] += $term\n        log.append(a[0] + b[0] + c[x % 2])",
    "for y, row in enumerate(ROWS):\n    for x, c in enumerate(row):\n        left, top = x * 8, y * 8 + $term\n"
    "        if c == '#':\n            $change\n            log.append(left + top + top)",
    "for y in range(frame % 3):\n    for x in range(12):\n        log.append($term + x)\n        if x == 5:\n"
    "            $change",
    "for y in range(3):\n    for x in range(9):\n        if holder.other and x > holder.other.size * 2 + y:\n"
    "            log.append(holder.other.size + $term)",
    "for y in range(3):\n    for x in range(len(GRID[y]) if frame else 0):\n        GRID[y][x] += $term % 2\n"
    "        log.append(GRID[y][x] + GRID[y][0])",
    "for y in range(3):\n    for x in range(9):\n        d = $term - x\n        if x == frame:\n            $change\n"
    "        if x % 4 == 0:\n            log.append(d * d % 7)",
    "seen, queue = {CELLS[0]: 0}, deque([CELLS[0]])\nwhile queue:\n    x, y = cell = queue.popleft()\n"
    "    for dx, dy in [(1, 0), (0, -1), (-1, 1)]:\n        near = (x + dx, y + dy)\n"
    "        if -3 <= near[0] < 4 and -3 <= near[1] < 4 and near not in seen and near not in WALLS:\n"
    "            seen[near] = seen[cell] + 1\n            queue.append(near)\nlog += [a * 9 + b for a, b in seen]",
]
TERMS = ["holder.size * 3", "len(holder.items) * y", "NUMS[y] * 2", "GRID[y][0] - frame", "KINDS[y].cost * y", "y * 7"]


class _Choices:
    def __init__(self, random):
        self.random = random
        self.change_rate = random.choice([0, 0.3, 1])

    def __getitem__(self, name):
        random = self.random
        options = {
            "n": ["-3", "-1", "0", "1", "1", "2", "3", "7", "12"],
            "i": ["0", "1", "2"],
            "flag": ["True", "False"],
            "row": ["".join(random.choices("#..", k=random.randint(1, 5)))],
            "word": ["ab", "b", "12", "Zed", "a,b", "-1"],
            "list": LISTS,
            "value": VALUES + LISTS,
            "term": TERMS,
            "change": CHANGES if random.random() < self.change_rate else ["pass"],
        }
        return self.fill(random.choice(options[name]))

    def fill(self, text):
        return Template(text).substitute(self)


def game(random):
    fill = _Choices(random).fill
    steps = ["print($value)", "print($value)", "$change", "print(made, shown)", "mine = $list\n$change\nprint(mine)"]
    body = [random.choice(LOOPS if random.random() < 0.3 else steps) for _ in range(random.randint(2, 6))]
    lines = [*DATA, "made = $list", "shown = $value", "holder = Holder($list)"]
    lines += ["def _update():", "    global frame", "    log = []"]
    lines += ["    " + step.replace("\n", "\n    ") for step in body]
    lines += ["    frame += 1", "    print(len(log), sum(n % 50 for n in log), log[:4])\n"]
    return PRELUDE + fill("\n".join(lines))
