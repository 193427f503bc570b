"""Running Lua on the real PICO-8, which is not ours to ship."""

import argparse
import shlex
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory


def engine_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--engine", required=True, type=shlex.split, help="the command that runs a cart")
    return parser


def run_lua(engine: list[str], lua: str, *options: str) -> subprocess.CompletedProcess[str]:
    with TemporaryDirectory() as folder:
        cart = Path(folder, "cart.lua")
        cart.write_text(lua, encoding="utf-8")
        return subprocess.run([*engine, str(cart), *options], capture_output=True, encoding="utf-8")
