"""The programs that are measured. Each is built or installed when a row first needs it."""

import os
import shutil
import subprocess
import sys
from functools import cached_property
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")).resolve()


def run(*command: str | Path) -> None:
    subprocess.run(command, cwd=ROOT, stdout=sys.stderr, check=True)


class Programs:
    def __init__(self, cache: Path, binary: Path | None, wheel: Path | None) -> None:
        self._venv = cache.resolve() / "venv"
        self._binary = binary
        self._wheel = wheel

    @cached_property
    def wordladder(self) -> Path:
        if self._binary:
            return self._binary.resolve(strict=True)
        # The README's first command, so that this is the build that a user gets.
        run("cargo", "run", "--quiet", "--release", "--", "--version")
        return TARGET / "release" / "wordladder"

    @cached_property
    def baseline(self) -> Path:
        run("cargo", "build", "-q", "--release", "-p", "wordladder-bench", "--example", "baseline")
        return TARGET / "release" / "examples" / "baseline"

    @cached_property
    def npm_package(self) -> Path:
        """The entry of the package, unpacked from its tarball."""
        folder = self._venv.with_name("npm")
        shutil.rmtree(folder, ignore_errors=True)
        run("scripts/web", "pack", folder)
        run("tar", "-xzf", *folder.glob("*.tgz"), "-C", folder)
        return folder / "package" / "lib" / "index.js"

    @cached_property
    def python(self) -> Path:
        """A Python that has the peers."""
        if not self._venv.exists():
            run(sys.executable, "-m", "venv", self._venv)
        python = self._venv / "bin" / "python"
        run(python, "-m", "pip", "install", "--quiet", "-r", "bench/requirements.txt")
        return python

    @cached_property
    def python_with_wordladder(self) -> Path:
        package = self._wheel.resolve(strict=True) if self._wheel else ROOT
        run(self.python, "-m", "pip", "install", "-q", "--force-reinstall", "--no-deps", package)
        return self.python
