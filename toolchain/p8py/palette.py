"""PICO-8's colours, by Lexaloffle (CC0)."""

_STANDARD = (
    "000000 1d2b53 7e2553 008751 ab5236 5f574f c2c3c7 fff1e8 ff004d ffa300 ffec27 00e436 29adff 83769c ff77a8 ffccaa"
)
_EXTRA = (
    "291814 111d35 422136 125359 742f29 49333b a28879 f3ef7d be1250 ff6c24 a8e72e 00b543 065ab5 754665 ff6e59 ff9d81"
)

# Red, green and blue of colours 0-15, then of the extra colours 128-143.
PALETTE: tuple[tuple[int, int, int], ...] = tuple(
    (red, green, blue) for red, green, blue in map(bytes.fromhex, f"{_STANDARD} {_EXTRA}".split())
)
