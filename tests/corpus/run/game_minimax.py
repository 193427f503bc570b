from typing import Optional

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
Board = tuple[str, ...]
memo: dict[tuple[Board, str], tuple[int, Optional[int]]] = {}


def winner(b: Board) -> Optional[str]:
    for i, j, k in LINES:
        if b[i] == b[j] == b[k] != " ":
            return b[i]
    return None


def place(b: Board, i: int, mark: str) -> Board:
    return b[:i] + (mark,) + b[i + 1 :]


def search(b: Board, turn: str) -> tuple[int, Optional[int]]:
    if (b, turn) in memo:
        return memo[b, turn]
    if w := winner(b):
        return (1 if w == "x" else -1), None
    moves = [i for i, c in enumerate(b) if c == " "]
    if not moves:
        return 0, None
    pick = max if turn == "x" else min
    result = pick((search(place(b, m, turn), "xo"[turn == "x"])[0], m) for m in moves)
    memo[b, turn] = result
    return result


board: Board = tuple("x o  x  o")
turn = "x"
while True:
    value, move = search(board, turn)
    if move is None:
        break
    board = place(board, move, turn)
    print(turn, divmod(move, 3), value)
    turn = {"x": "o", "o": "x"}[turn]
print(winner(board) or "draw")
