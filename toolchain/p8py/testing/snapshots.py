"""Screens compared with PNGs that are kept beside the tests."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

__tracebackhide__ = True

_UPDATE_HINT = "If it looks right, keep it with `pytest --p8py-update`."


@dataclass
class Snapshots:
    folder: Path = Path("snapshots")
    update: bool = False
    # Each is written once a run, so that the cart is still compared with the Python.
    settled: set[Path] = field(default_factory=set)
    written: list[Path] = field(default_factory=list)

    def check(self, name: str, screen: "Image", runner: str) -> None:
        from p8py.runners import pictures

        name = name.removesuffix(".png")
        if not name or Path(name).anchor or ".." in Path(name).parts:
            raise ValueError(f"a snapshot's name must stay inside {self.folder}, and {name!r} does not")
        path, report = self.folder / f"{name}.png", self.folder / f"{name}.{runner}.failed.png"
        may_write = self.update and path not in self.settled
        self.settled.add(path)
        expected = _read(path)
        if expected is None or expected.tobytes() != screen.tobytes():
            if may_write:
                pictures.save_picture(screen, path)
                self.written.append(path)
            elif expected is None:
                pictures.save_picture(screen, report)
                state = "is not a PNG of the 128x128 screen" if path.exists() else "does not exist yet"
                raise AssertionError(f"the snapshot {path} {state}.\nThe screen is in {report}\n{_UPDATE_HINT}")
            else:
                pictures.save_picture(pictures.side_by_side(expected, screen, ("snapshot", runner)), report)
                difference = pictures.describe_difference(expected, screen)
                hint = "Two screens in this run have that name." if self.update else _UPDATE_HINT
                raise AssertionError(f"the screen is not as in {path}: {difference}.\nSee {report}\n{hint}")
        report.unlink(missing_ok=True)


snapshots = Snapshots()  # the pytest plugin points it at each test's folder


def _read(path: Path) -> "Image | None":
    """A picture that has been enlarged a whole number of times will do."""
    from PIL import Image

    try:
        with Image.open(path) as picture:
            if picture.width != picture.height or picture.width % 128:
                return None
            return picture.convert("RGB").resize((128, 128), Image.Resampling.NEAREST)
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        return None
