"""Where `cartdata` and files written by `printh` are kept."""

import re
from pathlib import Path
from typing import Protocol

from p8py.console.events import CartError

LARGEST_LOG = 10_000_000
MOST_LOGS = 64


class Store(Protocol):
    def load(self, name: str) -> bytes | None:
        """The 256 bytes saved under a `cartdata` name, if there are any."""

    def save(self, name: str, data: bytes) -> None: ...

    def log(self, name: str, text: str, overwrite: bool) -> None:
        """Write text to a `printh` file."""


class MemoryStore:
    """Saves that last as long as this object."""

    def __init__(self) -> None:
        self.saves: dict[str, bytes] = {}
        self.logs: dict[str, str] = {}

    def load(self, name: str) -> bytes | None:
        return self.saves.get(name)

    def save(self, name: str, data: bytes) -> None:
        self.saves[name] = data

    def log(self, name: str, text: str, overwrite: bool) -> None:
        before = "" if overwrite else self.logs.get(name, "")
        _check_room(name, len(before) + len(text), {*self.logs, name})
        self.logs[name] = before + text


class FolderStore:
    """Saves in a folder, in the format of PICO-8's own `cdata` folder. No name leads outside it."""

    def __init__(self, folder: str | Path) -> None:
        self.folder = Path(folder)
        self._logs: set[str] = set()

    def load(self, name: str) -> bytes | None:
        path = self._path(name, ".p8d.txt")
        try:
            data = bytes.fromhex(path.read_text(encoding="ascii"))
        except FileNotFoundError:
            return None
        except OSError as error:
            raise CartError(f"cannot read the save {path}: {error.strerror}") from error
        except ValueError:
            data = b""
        if len(data) != 256:
            raise CartError(f"the save {path} is damaged: mend it, or delete it to start afresh")
        return _swap_words(data)

    def save(self, name: str, data: bytes) -> None:
        path, digits = self._path(name, ".p8d.txt"), _swap_words(data).hex()
        draft = path.with_suffix(".new")  # so that a crash cannot leave half a save
        self._write(draft, "".join(digits[start : start + 64] + "\n" for start in range(0, 512, 64)), "w")
        try:
            draft.replace(path)
        except OSError as error:
            raise CartError(f"cannot write {path}: {error.strerror}") from error

    def log(self, name: str, text: str, overwrite: bool) -> None:
        path = self._path(name.removesuffix(".p8l"), ".p8l")
        before = path.stat().st_size if path.is_file() and not overwrite else 0
        _check_room(name, before + len(text), {*self._logs, path.name})
        self._logs.add(path.name)
        self._write(path, text, "w" if overwrite else "a")

    def _path(self, name: str, ending: str) -> Path:
        safe = re.sub(r"[^A-Za-z0-9_.-]|^\.", "_", name)[:100]
        if re.match(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", safe, re.IGNORECASE):  # devices, on Windows
            safe = "_" + safe
        return self.folder / (safe + ending)

    def _write(self, path: Path, text: str, mode: str) -> None:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with path.open(mode, encoding="utf-8", newline="") as file:
                file.write(text)
        except OSError as error:
            raise CartError(f"cannot write {path}: {error.strerror}") from error


def _check_room(name: str, size: int, names: set[str]) -> None:
    if size > LARGEST_LOG:
        raise CartError(f"printh has filled the file {name!r}, which holds {LARGEST_LOG // 1_000_000} MB")
    if len(names) > MOST_LOGS:
        raise CartError(f"printh can write to {MOST_LOGS} different files, and {name!r} is one more")


def _swap_words(data: bytes) -> bytes:
    """Memory holds each number with its low byte first; the file has its high byte first."""
    return b"".join(data[start : start + 4][::-1] for start in range(0, len(data), 4))
