"""Running a command, in this process or in one of its own."""

import re
import subprocess
import sys

from click.testing import CliRunner

from p8py.cli import p8py


def run(*arguments, status=0):
    """What `p8py ARGUMENTS` prints, with / for Windows' backslashes, doubled as they are in JSON or not."""
    result = CliRunner().invoke(p8py, list(map(str, arguments)), env={"P8PY_TRACEBACK": "1"}, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return re.sub(r"\\+", "/", result.output)


def python(*arguments, **options):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", timeout=300, **options)
