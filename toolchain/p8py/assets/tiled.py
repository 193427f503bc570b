"""Maps from the Tiled editor. Its XML (.tmx, .tsx) is first put in the shape of its JSON (.tmj, .tsj)."""

import base64
import json
import struct
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from p8py.assets.sheet import CELL, COLUMNS, Sprite
from p8py.assets.tilemap import Tile, TileMap
from p8py.diagnostics import Diagnostic, Span, fault, warning
from p8py.files import read_bytes, read_text

Node = dict[str, Any]

_TILE_BITS = 0x0FFFFFFF  # the bits above these flip and rotate
_LARGEST_LAYER = 4 * 1024 * 1024
_SAVE_AGAIN = "open it in Tiled and save it again"
_XML_LISTS = {"tileset": "tilesets", "layer": "layers", "group": "layers", "chunk": "chunks", "tile": "tiles"}


def read_tiled_map(
    path: Path, images: Mapping[Path, Sprite], warnings: list[Diagnostic], inputs: list[Path]
) -> TileMap:
    """`images` are the game's own, by resolved path. The tileset files that are read are added to `inputs`."""
    try:
        return _read(path, images, warnings, inputs)
    except (KeyError, TypeError, ValueError, AttributeError, OverflowError, RecursionError, zlib.error) as error:
        problem = f"it has no {error}" if isinstance(error, KeyError) else str(error)
        raise fault(path, f"this is not a valid Tiled map: {problem}", _SAVE_AGAIN) from None


def _read(path: Path, images: Mapping[Path, Sprite], warnings: list[Diagnostic], inputs: list[Path]) -> TileMap:
    document = _load(path)
    if document.get("orientation", "orthogonal") != "orthogonal":
        raise fault(path, f"this map is {document['orientation']}", "in Map Properties, set Orientation to Orthogonal")
    _check_tile_size(document, path)
    tilesets = [_tileset(node, path, images, warnings, inputs) for node in document.get("tilesets", [])]
    tilesets.sort(key=lambda tileset: -tileset.first_id)

    tiles, flipped, span = {}, [], Span(str(path))
    for x, y, value in _placed(document["layers"], path):
        tile_id = value & _TILE_BITS
        tileset = next((tileset for tileset in tilesets if tileset.first_id <= tile_id), _Tileset(1, {}, {}))
        tile = tileset.tile(tile_id, span)
        if tile.offset or tile.sprite:
            tiles[x, y] = tile
        if value != tile_id:
            flipped.append((x, y))
    if flipped:
        message = (
            f"the tile at {flipped[0]} is flipped or rotated ({len(flipped)} in all), which PICO-8's map cannot do"
        )
        warnings.append(warning(path, message, "it is placed as drawn; add a flipped copy to the tileset"))
    return TileMap(path, tiles)


@dataclass(frozen=True)
class _Tileset:
    first_id: int
    node: Node
    sprites: dict[int | None, Sprite]  # under None, the one image that is cut into tiles; else each tile's own

    def tile(self, tile_id: int, span: Span) -> Tile:
        index = tile_id - self.first_id
        if index in self.sprites:
            return Tile(0, self.sprites[index].name, span)
        if image := self.sprites.get(None):
            row, column = divmod(index, int(self.node.get("columns", 0)) or image.columns)
            if row >= image.rows or column >= image.columns:
                raise fault(span, f"tile {index} lies outside {image.path.name}", _SAVE_AGAIN)
            return Tile(row * COLUMNS + column, image.name or None, span)
        if "image" not in self.node and any("image" in tile for tile in self.node.get("tiles", [])):
            raise fault(span, f"the image of tile {index} is not one of the game's sprites", "move it into sprites/")
        return Tile(index, None, span)


def _tileset(
    node: Node, path: Path, images: Mapping[Path, Sprite], warnings: list[Diagnostic], inputs: list[Path]
) -> _Tileset:
    first_id = int(node.get("firstgid", 1))
    if "source" in node:
        file = _beside(path, node["source"])
        inputs.append(file)
        if not file.is_file():
            message = f"cannot find the tileset `{node['source']}`, so its tile numbers are taken as sprite numbers"
            warnings.append(warning(path, message, "keep the tileset where the map expects it"))
            return _Tileset(first_id, {}, {})
        node, path = _load(file), file

    files: dict[int | None, str] = {int(tile["id"]): tile["image"] for tile in node.get("tiles", []) if "image" in tile}
    if "image" in node:
        files[None] = node["image"]
        _check_tile_size(node, path)
    found = {index: images.get(_beside(path, file).resolve()) for index, file in files.items()}
    sprites = {index: sprite for index, sprite in found.items() if sprite}
    if None in sprites and (int(node.get("margin", 0)) or int(node.get("spacing", 0))):
        raise fault(path, "this tileset has gaps between its tiles", "use an image with no margin or spacing")
    return _Tileset(first_id, node, sprites)


def _beside(path: Path, name: str) -> Path:
    return path.parent / name.replace("\\", "/")


def _check_tile_size(node: Node, path: Path) -> None:
    width, height = (int(node.get(side, CELL)) for side in ("tilewidth", "tileheight"))
    if (width, height) != (CELL, CELL):
        raise fault(path, f"these tiles are {width}x{height}, and PICO-8's are 8x8", "set the tile size to 8 in Tiled")


def _placed(layers: list[Node], path: Path) -> Iterator[tuple[int, int, int]]:
    """The column, row and id of each tile of the visible layers, from the bottom layer up."""
    for layer in layers:
        if layer.get("visible", True) in (False, "0"):
            continue
        yield from _placed(layer.get("layers", []), path)
        for chunk in layer.get("chunks", [layer] if "data" in layer else []):
            left, top, width, height = (int(chunk.get(key, 0)) for key in ("x", "y", "width", "height"))
            values = _values(chunk["data"], layer)
            if len(values) != width * height and (values or chunk is not layer or width * height == 0):
                message = f"the layer `{layer.get('name', '')}` has {len(values)} tiles, not {width}x{height}"
                raise fault(path, message, _SAVE_AGAIN)
            yield from ((left + at % width, top + at // width, value) for at, value in enumerate(values) if value)


def _values(data: str | list[int], layer: Node) -> list[int]:
    if isinstance(data, list):
        return [int(value) for value in data]
    if layer.get("encoding") != "base64":
        return [int(value) for value in data.replace(",", " ").split()]
    packed = _inflate(base64.b64decode(data), layer.get("compression") or "")
    return list(struct.unpack_from(f"<{len(packed) // 4}I", packed))


def _inflate(data: bytes, compression: str) -> bytes:
    if not compression or not data:
        return data
    if compression in ("zlib", "gzip"):
        return zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(data, _LARGEST_LAYER)  # 32: either header
    if compression != "zstd":
        raise ValueError(f"its compression, {compression}, is unknown")
    import zstandard

    try:
        return zstandard.ZstdDecompressor().stream_reader(data).read(_LARGEST_LAYER)
    except zstandard.ZstdError as error:
        raise ValueError(error) from None


def _load(path: Path) -> Node:
    try:
        if path.suffix.lower() in (".tmx", ".tsx", ".xml"):
            return _from_xml(ElementTree.fromstring(read_bytes(path).lstrip()))
        document: Node = json.loads(read_text(path))
        return document
    except ElementTree.ParseError as error:
        span, problem = Span(str(path), error.position[0], error.position[1] + 1), str(error).partition(":")[0]
    except json.JSONDecodeError as error:
        span, problem = (
            Span(str(path), error.lineno, error.colno, 1, error.doc.split("\n")[error.lineno - 1]),
            error.msg,
        )
    except LookupError as error:  # an encoding that nobody knows
        span, problem = Span(str(path)), str(error)
    raise fault(span, f"this Tiled file is damaged: {problem}", _SAVE_AGAIN)


def _from_xml(element: ElementTree.Element) -> Node:
    node: Node = {"layers": []} if element.tag == "map" else {}
    node |= element.attrib
    if element.tag in ("data", "chunk"):
        node["data"] = [tile.get("gid", 0) for tile in element.findall("tile")] or element.text or ""
    for child in element:
        if child.tag == "image":
            node["image"] = child.get("source", "")
        elif child.tag == "data":
            node |= _from_xml(child)
        elif child.tag in _XML_LISTS and not (child.tag == "tile" and "data" in node):
            node.setdefault(_XML_LISTS[child.tag], []).append(_from_xml(child))
    return node
