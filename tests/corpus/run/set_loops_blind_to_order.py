# A loop over a set compiles when the order of its passes cannot show.
class Tile:
    def __init__(self):
        self.seen = False
        self.heat = 0


cells = {(0, 1), (2, 2), (1, 0)}
board = [[1] * 3 for _ in range(3)]
tiles = [Tile() for _ in range(3)]
total = highest = 0
moved = set()


def warm(tile):
    tile.heat += 2


for x, y in cells:
    board[y][x] = 0
    tiles[x].seen = True
    warm(tiles[y // 2])
    below = y + 1
    if below > 2:
        continue
    total += below
    highest = max(highest, x)
    for step in (-1, 1):
        moved.add((x + step, below))
print(board, total, highest, sorted(moved), [(tile.seen, tile.heat) for tile in tiles])


def touches(row):
    for _, y in cells:
        if y == row:
            return True
    return False


found = False
for cell in moved:
    if cell[0] < 0:
        found = True
        break
print(touches(2), touches(3), found)
print(sorted(list(cells)), sorted([*cells, (9, 9)]), len(list(cells)))
print(min(cells, key=lambda cell: (cell[0] + cell[1], cell)), sorted(cells, key=lambda cell: (cell[1], cell[0])))
