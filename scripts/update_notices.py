#!/usr/bin/env python3
"""Writes the notices of the crates that the command and the wheel link, which `licences` prints.

Run it after a change of dependencies. With --check it writes nothing, and fails if the committed
file is out of date.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parent.parent
NOTICES = REPOSITORY / "crates/cli/LICENSE-LIBRARIES"
PROGRAMS = ["wordladder", "wordladder-python"]
TARGETS = ["x86_64-unknown-linux-gnu", "aarch64-apple-darwin", "x86_64-pc-windows-msvc"]
NOTICE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)

INTRODUCTION = """\
The command and the Python package link some or all of these crates, by platform. Each is listed
with the licence that it declares, above the notice that it is published with. Where a crate offers
the MIT licence as one choice, that is the one used.

They also link Rust's standard library, Copyright (c) The Rust Project Contributors, under the MIT
or the Apache-2.0 licence: https://github.com/rust-lang/rust/blob/main/COPYRIGHT
"""


def cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--quiet", "--locked"]
    return subprocess.check_output(command, cwd=REPOSITORY, encoding="utf-8")


def linked_crates() -> list[dict[str, str]]:
    tree = cargo(
        "tree",
        "--edges=normal,no-proc-macro",
        "--prefix=none",
        *(f"--package={program}" for program in PROGRAMS),
        *(f"--target={target}" for target in TARGETS),
    )
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    platforms = (f"--filter-platform={target}" for target in TARGETS)
    crates = json.loads(cargo("metadata", "--format-version=1", *platforms))["packages"]
    return [it for it in crates if it["source"] and (it["name"], f"v{it['version']}") in linked]


def notices_of(crate: dict[str, str]) -> list[str]:
    folder = Path(crate["manifest_path"]).parent
    files = sorted(it for it in folder.iterdir() if it.is_file() and NOTICE_FILE.match(it.name))
    mit = [file for file in files if "MIT" in file.name.upper()]
    if mit and " AND " not in crate["license"]:
        files = mit + [file for file in files if file.name.upper().startswith("NOTICE")]
    texts = [file.read_text(encoding="utf-8").strip("\n").rstrip() for file in files]
    return texts or ["These are published with no notice of their own."]


def document() -> str:
    """Each notice once, under the names of the crates that carry it."""
    carriers: dict[str, tuple[str, dict[str, None]]] = {}
    for crate in sorted(linked_crates(), key=lambda crate: (crate["name"], crate["version"])):
        for text in notices_of(crate):
            _, names = carriers.setdefault(" ".join(text.split()), (text, {}))
            names[f"{crate['name']} ({crate['license']})"] = None
    rule = "-" * 80
    sections = ["\n".join([rule, *names, rule, "", text, ""]) for text, names in carriers.values()]
    return "\n".join([INTRODUCTION, *sections])


def main() -> None:
    match sys.argv[1:]:
        case []:
            NOTICES.write_text(document(), encoding="utf-8", newline="\n")
        case ["--check"]:
            if NOTICES.read_text(encoding="utf-8") != document():
                sys.exit(f"{NOTICES.name} is out of date: run scripts/update_notices.py")
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main()
