"""Maps from CSV, as Tiled exports it and as spreadsheets save it."""

import csv
import re
import unicodedata
from pathlib import Path

from p8py.assets.tilemap import Tile, TileMap
from p8py.cart.files import fault, read_text
from p8py.diagnostics import Span

_SEPARATORS = ";\t|,"  # the comma is last, since it is also the decimal mark in files that use another
_NUMBER = re.compile(r"([-+]?\d{1,12})(?:[.,]0{1,2})?", re.ASCII)
_NAME = re.compile(r"([^\W\d][^+]*?|\d+[^\W\d][^+]*?)(?: *\+ *([0-9]{1,3}))?")


def read_csv_map(path: Path) -> TileMap:
    text = read_text(path)
    lines = text.split("\n")
    declared = re.fullmatch(r'"?sep=(.)"?', lines[0], re.IGNORECASE)  # Excel's way to name the separator
    separator = declared[1] if declared else next((mark for mark in _SEPARATORS if mark in text), ",")
    skipped = 1 if declared else 0

    tiles = {}
    for y, line in enumerate(lines[skipped:]):
        number, start = y + skipped + 1, 0
        try:
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True, strict=True))
        except (csv.Error, ValueError) as error:
            raise fault(Span(str(path), number, 1, 1, line), f"this line is not valid CSV: {error}") from None
        for x, cell in enumerate(cell.strip() for cell in cells):
            if cell:
                start = max(start, line.find(cell, start))
                if tile := _tile(cell, Span(str(path), number, start + 1, len(cell), line)):
                    tiles[x, y] = tile
                start += len(cell)
    return TileMap(path, tiles)


def _tile(cell: str, span: Span) -> Tile | None:
    if number := _NUMBER.fullmatch(cell):
        return Tile(int(number[1]), None, span) if int(number[1]) not in (0, -1) else None  # Tiled's empty is -1
    if name := _NAME.fullmatch(cell):
        return Tile(int(name[2] or 0), unicodedata.normalize("NFC", name[1]), span)
    hint = "a cell holds a number from 0 to 255, a sprite's name, or nothing; separate cells with commas or semicolons"
    raise fault(span, f"`{cell}` is not a sprite's number or name", hint)
