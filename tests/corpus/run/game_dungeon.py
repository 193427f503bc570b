MAP_W, MAP_H = 24, 12
state = [3]


def roll(lo, hi):
    state[0] = (state[0] * 31 + 7) % 1009
    return lo + state[0] % (hi - lo + 1)


class Rect:
    def __init__(self, x, y, w, h):
        self.x1, self.y1, self.x2, self.y2 = x, y, x + w, y + h

    def center(self):
        return (self.x1 + self.x2) // 2, (self.y1 + self.y2) // 2

    def intersects(self, o):
        return self.x1 <= o.x2 and self.x2 >= o.x1 and self.y1 <= o.y2 and self.y2 >= o.y1


class Tile:
    def __init__(self, blocked, block_sight=None):
        self.blocked = blocked
        if block_sight is None:
            block_sight = blocked
        self.block_sight = block_sight
        self.explored = False


tiles = [[Tile(True) for y in range(MAP_H)] for x in range(MAP_W)]


def dig(x, y):
    tiles[x][y].blocked = tiles[x][y].block_sight = False


rooms = []
for r in range(12):
    w, h = roll(3, 6), roll(3, 4)
    room = Rect(roll(0, MAP_W - w - 1), roll(0, MAP_H - h - 1), w, h)
    if any(room.intersects(other) for other in rooms):
        continue
    for x in range(room.x1 + 1, room.x2):
        for y in range(room.y1 + 1, room.y2):
            dig(x, y)
    if rooms:
        (ax, ay), (bx, by) = rooms[-1].center(), room.center()
        for x in range(min(ax, bx), max(ax, bx) + 1):
            dig(x, ay)
        for y in range(min(ay, by), max(ay, by)):
            dig(bx, y)
    rooms.append(room)


def line(x0, y0, x1, y1):
    dx, dy = abs(x1 - x0), -abs(y1 - y0)
    sx, sy = (x1 > x0) - (x1 < x0), (y1 > y0) - (y1 < y0)
    err = dx + dy
    while True:
        yield x0, y0
        if (x0, y0) == (x1, y1):
            return
        e2 = 2 * err
        if e2 >= dy:
            err += dy
            x0 += sx
        if e2 <= dx:
            err += dx
            y0 += sy


def fov(px, py, radius=5):
    seen = set()
    for x in range(MAP_W):
        for y in range(MAP_H):
            if (x - px) ** 2 + (y - py) ** 2 <= radius**2:
                for p in line(px, py, x, y):
                    seen.add(p)
                    if tiles[p[0]][p[1]].block_sight:
                        break
    return seen


px, py = rooms[0].center()
for x, y in fov(px, py):
    tiles[x][y].explored = True
for y in range(MAP_H):
    s = ""
    for x in range(MAP_W):
        t = tiles[x][y]
        s += "@" if (x, y) == (px, py) else ".#"[t.blocked] if t.explored else " "
    print(s.rstrip() + "|")
