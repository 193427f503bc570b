"""Finds a game's art, map and sound, and gathers them into the memory and label of its cart."""

import os
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from p8py.assets.images import read_label, read_sprite
from p8py.assets.sheet import FIRST_SHARED, Sheet, Sprite
from p8py.assets.tilemap import UNSHARED_HEIGHT, WIDTH, TileMap
from p8py.cart import BLANK_ROM, Cart, read_cart
from p8py.cart.cart import FLAGS, MAP, SHARED
from p8py.cart.files import fault, missing, read_text, warning
from p8py.diagnostics import Diagnostic, GameError, did_you_mean
from p8py.project.config import Config, SpriteSettings
from p8py.project.edits import differences, read_stamp

_USUAL_NAMES = {"map": ("map.tmx", "map.tmj", "map.csv"), "label": ("label.png",)}
_MAP_FORMATS = (".tmx", ".tmj", ".json", ".csv", ".tsv")


class Contents:
    """Everything in a cart but its code. Independent faults are raised together."""

    def __init__(self, folder: Path, config: Config) -> None:
        self._folder, self._config = folder, config
        self._faults: list[Diagnostic] = []
        self.warnings: list[Diagnostic] = []
        self.inputs: list[Path] = []
        self.numbers: dict[str, dict[str, int]] = {"sprite": {}, "sound": {}, "song": {}}

        self._base = self._read_base()
        self.rom, self.label = bytearray(self._base.rom), self._base.label
        for add in (self._add_sprites_and_map, self._add_audio, self._add_label):
            with self._noting_faults():
                add()
        if self._faults:
            raise GameError(*self._faults)

    @contextmanager
    def _noting_faults(self) -> Iterator[None]:
        try:
            yield
        except GameError as error:
            self._faults += error.diagnostics

    def _read_base(self) -> Cart:
        path = self._file("base")
        if path and path.suffix.lower() not in (".p8", ".png"):
            raise fault(self._config.span("base"), "`base` must be a cart: a .p8 or a .p8.png")
        return read_cart(path, includes=False) if path else Cart()

    def _add_label(self) -> None:
        if path := self._file("label"):
            self.label = read_label(path, self.warnings)

    def _add_audio(self) -> None:
        paths = self._listed("sounds.txt") + [path for _, path in self._files_under("sounds", ".txt")]
        if not paths:
            return
        from p8py.assets.audio import write_audio
        from p8py.assets.notation import parse_notation

        self.inputs += paths
        # Only a comment can hold what is not UTF-8, so it is no reason to stop.
        pieces = [piece for path in paths for piece in parse_notation(read_text(path, errors="replace"), path)]
        self.numbers["sound"], self.numbers["song"] = write_audio(self.rom, pieces)

    def _add_sprites_and_map(self) -> None:
        fixed = self._read_fixed_sheet()
        sprites = self._read_sprites()
        tilemap = self._read_map([*sprites, fixed] if fixed else sprites)
        base_may_have_tall_map = any(self.rom[MAP]) and any(self.rom[SHARED]) and not tilemap
        if tilemap:
            self._clear_map(tilemap)

        sheet = Sheet(bytes(self.rom), owner="the base cart")
        if fixed:
            sheet.lay_fixed(fixed)
        if tilemap:
            sheet.reserve_for_map(tilemap.height, tilemap.path)
        numbers = self.numbers["sprite"] = sheet.place(sprites)
        sheet.write_to(self.rom)
        if tilemap:
            tilemap.write_to(self.rom, numbers)

        for sprite in sprites:
            if base_may_have_tall_map and not sprite.pin and sprite.cells(numbers[sprite.name])[-1] >= FIRST_SHARED:
                message = f"`{sprite.name}` went to {numbers[sprite.name]}, in memory that is also map rows 32-63"
                hint = "if the base cart's map does not reach there, pin this `number` in cart.toml to say so"
                self.warnings.append(warning(sprite.path, message, hint))

    def _clear_map(self, replacement: TileMap) -> None:
        self.rom[MAP] = BLANK_ROM[MAP]
        # In a base that began as a built cart, an untouched lower half is only an earlier copy of this tall map.
        stamp = read_stamp(self._base)
        if replacement.height > UNSHARED_HEIGHT and stamp and "shared" not in differences(self._base, stamp):
            size = (replacement.height - UNSHARED_HEIGHT) * WIDTH
            self.rom[SHARED.start : SHARED.start + size] = bytes(size)

    def _read_fixed_sheet(self) -> Sprite | None:
        path, transparent = self._file("sheet"), self._config.transparent
        return Sprite("", path, read_sprite(path, transparent, self.warnings), transparent) if path else None

    def _read_sprites(self) -> list[Sprite]:
        spoken_for = {os.path.abspath(self._folder / name).lower() for name in self._config.files.values()}
        paths: dict[str, Path] = {}
        for name, path in self._files_under("sprites", ".png"):
            if os.path.abspath(path).lower() not in spoken_for and paths.setdefault(name, path) != path:
                raise fault(path, f"this and {paths[name].name} would both be the sprite `{name}`", "rename one")
        self.inputs += paths.values()

        sprites = []
        faults: list[Diagnostic] = []
        for name, path in paths.items():
            settings = self._config.sprites.get(name, SpriteSettings())
            transparent = self._config.transparent if settings.transparent is None else settings.transparent
            pin = (settings.number, self._config.span("sprites", name, "number")) if settings.number else None
            try:
                picture = read_sprite(path, transparent, self.warnings)
                sprites.append(Sprite(name, path, picture, transparent, settings.flags, pin))
            except GameError as error:
                faults += error.diagnostics
        for name, settings in self._config.sprites.items():
            if name in paths:
                continue
            if name in map(str, range(256)) and settings == SpriteSettings(flags=settings.flags):
                self.rom[FLAGS.start + int(name)] = settings.flags  # a cell of the fixed sheet or the base
            else:
                hint = did_you_mean(name, paths) or f"add sprites/{name}.png, or remove these settings"
                faults.append(Diagnostic(self._config.span("sprites", name), f"there is no sprite `{name}`", hint))
        if faults:
            raise GameError(*faults)
        return sprites

    def _read_map(self, images: list[Sprite]) -> TileMap | None:
        path = self._file("map")
        if not path:
            return None
        if path.suffix.lower() not in _MAP_FORMATS:
            raise fault(self._config.span("map"), "`map` must be a .tmx, .tmj or .csv file", "save or export it as one")
        if path.suffix.lower() in (".csv", ".tsv"):
            from p8py.assets.csv_map import read_csv_map

            return read_csv_map(path, self.warnings)
        from p8py.assets.tiled import read_tiled_map

        return read_tiled_map(path, {image.path.resolve(): image for image in images}, self.warnings, self.inputs)

    def _file(self, key: str) -> Path | None:
        """The file that cart.toml names, or else the one with the usual name."""
        if name := self._config.files.get(key):
            found = [self._folder / name]
            if not os.path.isfile(found[0]):
                hint = missing(found[0]).diagnostics[0].hint
                raise fault(self._config.span(key), f"`{key}` names {name}, and there is no such file", hint)
        else:
            found = self._listed(*_USUAL_NAMES.get(key, ()))
        if len(found) > 1:
            hint = f'remove one, or choose in cart.toml: {key} = "{found[0].name}"'
            raise fault(found[1], f"both this and {found[0].name} could be the {key}", hint)
        self.inputs += found
        return found[0] if found else None

    def _listed(self, *names: str) -> list[Path]:
        """Those of the game's files that have these names in any case, so that every platform finds the same."""
        return [self._folder / entry for entry in sorted(os.listdir(self._folder)) if entry.lower() in names]

    def _files_under(self, name: str, suffix: str) -> list[tuple[str, Path]]:
        """Each file's name and path, in an order that does not depend on the platform. Hidden ones are left out."""
        found = []
        for top in self._listed(name):
            for here, folders, files in os.walk(top):
                folders[:] = [folder for folder in folders if not folder.startswith((".", "__MACOSX"))]
                for file in files:
                    if file.lower().endswith(suffix) and not file.startswith((".", "~$")):
                        path = Path(here, file)
                        stem = path.relative_to(top).with_suffix("").as_posix()
                        found.append((unicodedata.normalize("NFC", stem), path))
        return sorted(found)
