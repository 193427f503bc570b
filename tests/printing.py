"""From a program's text to the lines it prints, on either runner: what the compiler's tests compare."""

from collections.abc import Mapping

from p8py.compiler.source import FindModule, Source
from p8py.runners.base import Runner


def lua_output(lua: str, frames: int = 0) -> list[str]:
    from p8py.runners.cart import CartRunner

    return printed_lines(CartRunner(lua, seed=0), frames)


def native_output(source: str, modules: Mapping[str, str] | None = None, frames: int = 0) -> list[str]:
    """`modules` holds the text of any other files, by path: `{"cards/deck.py": ...}`."""
    from p8py.runners.native import NativeRunner
    from p8py.runners.native.program import Program

    find_module = modules_in_memory(source, modules)
    return printed_lines(NativeRunner(Program("main", Source("main.py", source), find_module), seed=0), frames)


def modules_in_memory(source: str, modules: Mapping[str, str] | None) -> FindModule:
    files = {**(modules or {}), "main.py": source}

    def find_module(name: str) -> Source | None:
        stem = name.replace(".", "/")
        for path in (f"{stem}/__init__.py", f"{stem}.py"):
            if path in files:
                return Source(path, files[path], is_package=path.endswith("__init__.py"))
        return Source(stem, "", is_package=True) if any(path.startswith(f"{stem}/") for path in files) else None

    return find_module


def printed_lines(runner: Runner, frames: int = 0) -> list[str]:
    with runner:
        runner.start()
        for _ in range(frames):
            runner.step()
    return [line for text in runner.console.output for line in text.split("\n")]
