import re
import subprocess
import sys
from pathlib import Path

from tests.runners.support import write

PAGE = Path(__file__).parents[2] / "docs/testing.md"


def test_the_examples_run(tmp_path):
    files = dict(re.findall(r"```python\n# (\S+)\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL))
    write(tmp_path, files | {"cart.toml": ""})

    def run(*arguments):
        return subprocess.run([sys.executable, *arguments], cwd=tmp_path, capture_output=True, text=True).stdout

    assert "6 passed" in run("-m", "pytest", "-q", "--p8py-update")
    assert run("balance.py") == "404250\n"
