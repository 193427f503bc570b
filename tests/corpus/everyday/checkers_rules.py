from dataclasses import dataclass, field
from typing import Iterator, Mapping

Square = tuple[int, int]


@dataclass(frozen=True)
class Piece:
    side: int
    king: bool = False

    def __str__(self) -> str:
        return ("?rb"[self.side]).upper() if self.king else "?rb"[self.side]

    @property
    def headings(self) -> list[Square]:
        return [(dx, dy) for dy in ((1, -1) if self.king else (self.side,)) for dx in (-1, 1)]


@dataclass(frozen=True)
class Move:
    path: tuple[Square, ...]
    taken: frozenset[Square] = frozenset()

    def __len__(self) -> int:
        return len(self.taken)

    def __str__(self) -> str:
        return ("x" if self else "-").join(f"{'abcdef'[x]}{y + 1}" for x, y in self.path)


@dataclass(frozen=True)
class State:
    pieces: Mapping[Square, Piece]
    side: int = 1
    history: tuple[Move, ...] = field(default=(), compare=False)

    def free(self, sq: Square) -> bool:
        return all(0 <= v < 6 for v in sq) and sq not in self.pieces

    def jumps(self, piece: Piece, move: Move) -> Iterator[Move]:
        *_, (x, y) = move.path
        went_on = False
        for dx, dy in piece.headings:
            over, to = (x + dx, y + dy), (x + 2 * dx, y + 2 * dy)
            victim = self.pieces.get(over)
            if victim and victim.side != piece.side and over not in move.taken and self.free(to):
                went_on = True
                yield from self.jumps(piece, Move((*move.path, to), move.taken | {over}))
        if move and not went_on:
            yield move

    def moves(self) -> list[Move]:
        mine = sorted((sq, p) for sq, p in self.pieces.items() if p.side == self.side)
        forced = [m for sq, p in mine for m in self.jumps(p, Move((sq,)))]
        return forced or [Move(((x, y), to)) for (x, y), p in mine for dx, dy in p.headings if self.free(to := (x + dx, y + dy))]

    def play(self, move: Move) -> "State":
        start, *_, end = move.path
        piece = self.pieces[start]
        rest = {sq: p for sq, p in self.pieces.items() if sq != start and sq not in move.taken}
        return State(rest | {end: Piece(piece.side, piece.king or end[1] in (0, 5))}, -self.side, self.history + (move,))

    @property
    def value(self) -> int:
        return self.side * sum(p.side * (2 + p.king) for p in self.pieces.values())


def search(state: State, depth: int) -> tuple[int, Move | None]:
    if not depth:
        return state.value, None
    return max(((-search(state.play(m), depth - 1)[0], m) for m in state.moves()), key=lambda r: r[0], default=(-99, None))


state = State({(x, y): Piece(1 if y < 2 else -1) for y in (0, 1, 4, 5) for x in range(6) if (x + y) % 2})
while len(state.history) < 16 and (move := search(state, 2)[1]) is not None:
    state = state.play(move)
print(*state.history)
for y in range(5, -1, -1):
    print("".join(str(state.pieces.get((x, y), ".")) for x in range(6)))
