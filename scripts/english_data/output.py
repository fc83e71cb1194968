"""Write built files, or only check them."""

from collections.abc import Mapping
from pathlib import Path

from . import BuildError

CHECK_HELP = "write nothing, and fail if a file is out of date"


def encode(lines: list[str]) -> bytes:
    return "".join(line + "\n" for line in lines).encode()


def write(folder: Path, files: Mapping[str, list[str]], only_check: bool) -> None:
    """Write the files whose lines have changed."""
    stale = [
        name
        for name, lines in files.items()
        if not (folder / name).is_file() or (folder / name).read_bytes() != encode(lines)
    ]
    if only_check and stale:
        raise BuildError(f"out of date: {', '.join(stale)}; run again without --check")
    folder.mkdir(parents=True, exist_ok=True)
    for name in stale:
        (folder / name).write_bytes(encode(files[name]))
