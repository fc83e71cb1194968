"""Runs the `wordladder` command that the wheel installed."""

import json
import subprocess
import sysconfig
from pathlib import Path
from typing import Any

COMMAND = Path(sysconfig.get_path("scripts")) / "wordladder"


def run(*arguments: object, stdin: str = "") -> subprocess.CompletedProcess[str]:
    line = [COMMAND, *map(str, arguments)]
    return subprocess.run(line, input=stdin, capture_output=True, encoding="utf-8", timeout=120)


def rows(*arguments: object, stdin: str = "") -> list[dict[str, Any]]:
    done = run(*arguments, "--format", "json", stdin=stdin)
    assert done.returncode in (0, 1), done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def flags(options: dict[str, Any]) -> list[str]:
    """The flags that mean the same as these keyword arguments."""
    line = []
    for name, value in options.items():
        line.append("--" + {"start": "from", "end": "to"}.get(name, name).replace("_", "-"))
        if isinstance(value, tuple):
            line.append("{}-{}".format(*value))
        elif isinstance(value, list):
            line.append(",".join(value))
        elif value is not True:
            line.append(str(value))
    return line
