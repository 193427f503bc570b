
SIZE = 6
MINES = {(0, 3), (4, 1), (5, 5), (2, 4)}
OFFSETS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def around(pos):
    x, y = pos
    return {(x + dx, y + dy) for dx, dy in OFFSETS if 0 <= x + dx < SIZE and 0 <= y + dy < SIZE}


def count(pos):
    return len(around(pos) & MINES)


def reveal(pos, opened):
    stack = [pos]
    while stack:
        p = stack.pop()
        if p in opened:
            continue
        opened = opened | {p}
        if not count(p):
            stack.extend(sorted(around(p) - opened))
    return opened


def render(opened, flags):
    def glyph(p):
        return "F" if p in flags else "#" if p not in opened else str(count(p) or ".")

    return "\n".join("".join(glyph((x, y)) for x in range(SIZE)) for y in range(SIZE))


everything = {(x, y) for x in range(SIZE) for y in range(SIZE)}
opened, flags = set(), set()
for action, pos in [("open", (0, 0)), ("flag", (4, 1)), ("flag", (1, 5)), ("flag", (1, 5)), ("open", (5, 3))]:
    if action == "flag":
        flags ^= {pos}
    else:
        opened = reveal(pos, opened)
print(render(opened, flags))
print(flags <= MINES, flags.issubset(MINES), opened.isdisjoint(MINES), opened == everything - MINES, len(everything.difference(opened).union(flags)))
