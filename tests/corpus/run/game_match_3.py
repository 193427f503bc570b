W = H = 6
seed = 7
score = 0


def rand(n):
    global seed
    seed = (seed * 29 + 11) % 997
    return seed % n


board = [[rand(4) for _ in range(W)] for _ in range(H)]


def show():
    for row in board:
        print(" ".join(str(g) if g is not None else "." for g in row))
    print("-" * 11)


def matches():
    found = set()
    for y in range(H):
        for x in range(W):
            g = board[y][x]
            if g == None:
                continue
            if x < W - 2 and g == board[y][x + 1] == board[y][x + 2]:
                found |= {(x, y), (x + 1, y), (x + 2, y)}
            if y < H - 2 and all(board[y + i][x] == g for i in (1, 2)):
                found.update((x, y + i) for i in range(3))
    return found


def collapse():
    for x in range(W):
        col = [board[y][x] for y in range(H) if board[y][x] is not None]
        col = [rand(4) for _ in range(H - len(col))] + col
        for y, g in enumerate(col):
            board[y][x] = g


def settle():
    global score
    combo = 0
    while m := matches():
        combo += 1
        score += len(m) * combo
        for x, y in m:
            board[y][x] = None
        collapse()
    return combo


def swap(a, b):
    (x1, y1), (x2, y2) = a, b
    board[y1][x1], board[y2][x2] = board[y2][x2], board[y1][x1]


def hint():
    for y in range(H):
        for x in range(W):
            for other in [(x + 1, y), (x, y + 1)]:
                if max(other) >= W:
                    continue
                swap((x, y), other)
                ok = bool(matches())
                swap((x, y), other)
                if ok:
                    return (x, y), other


settle()
for turn in range(3):
    move = hint()
    if not move:
        print("stuck")
        break
    swap(*move)
    print("turn", turn, "combo", settle(), "score", score)
show()
columns = list(zip(*board))
print(len(columns))
