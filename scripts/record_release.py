#!/usr/bin/env python3
"""Records what a release gives, for the tests that hold later code to it.

    record_release.py COMMIT command PATH   runs the release's binary on the requests of COMMIT.txt
    record_release.py COMMIT package        records the release's wheel, which this Python must have

crates/cli/tests/released/README.md says how to build the two.
"""

import json
import pickle
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

CRATES = Path(__file__).resolve().parent.parent / "crates"
COMMAND_SAMPLE = CRATES / "cli/tests/released"
PACKAGE_SAMPLE = CRATES / "python/tests/released"

# A seeded draw depends on those before it, so the last lines of a long run vouch for the rest.
FIRST_LINES, LAST_LINES = 3, 4
TIMING = re.compile(r',"seconds":[^,}]+')

DATASETS: list[dict[str, int]] = [
    {"seed": 0, "size": 500},
    {"seed": 7, "size": 100, "min_chain_length": 5, "max_chain_length": 5},
    {"seed": 1, "size": 2000, "min_word_length": 3, "max_word_length": 5},
    {"seed": 2, "size": 300, "min_word_length": 5, "max_word_length": 6, "min_chain_length": 7},
    {"seed": 3, "size": 5000, "min_word_length": 8, "max_word_length": 8, "min_chain_length": 4},
    {"seed": 4, "size": 30_000},
]

# Each is a method of the English list, its arguments and its keywords.
CALLS: dict[str, list[tuple[str, list[Any], dict[str, Any]]]] = {}
CALLS["f056dda"] = [
    ("solve", ["cold", "warm"], {}),
    ("solve", ["cold", "warm"], {"via": "wolf", "steps": 10}),
    ("solve", ["cat", "tiger"], {"moves": ["change", "resize"], "common": True}),
    ("solve", ["cold", "warm"], {"method": "buckets", "avoid": ["cord"]}),
    ("solve", ["also", "ugly"], {}),
    ("reason", ["cold", "warm"], {"steps": 3}),
    ("count", ["ape", "man"], {}),
    ("steps", [[("cold", "warm"), ("cat", "tiger")]], {}),
    ("reach", ["cold"], {"max_steps": 1, "common": True}),
    ("check", [["cold", "cord", "card", "ward", "warm"]], {"start": "cold", "end": "warm"}),
    ("check", [["cold", "card"]], {}),
    ("score", ["cold", "warm", "<answer>COLD,BOLD,BALD,BARD,WARD,WARM</answer>"], {}),
    ("score", ["cold", "warm", "cold, cord, cold"], {}),
    ("score", ["cold", "warm", None], {}),
    ("judge", ["cold", "warm", "1. cold\n2. cxld\n3. warm"], {}),
    ("judge", ["cold", "warm", ""], {}),
    ("generate", [], {"seed": 7, "number": 3, "steps": (5, 6), "start_date": "2027-01-01"}),
    ("generate", [], {"seed": 1, "number": 2, "length": range(3, 6), "difficulty": "hard"}),
    ("generate", [], {"seed": 2, "ends": ["train", "snow"], "unique": True}),
    ("generate", [], {"seed": 3, "start": "cold", "common": True, "exclude": [("cold", "warm")]}),
    ("generate", [], {"pairs": [("love", "hate")]}),
    ("stats", [], {"length": 3, "distances": True}),
    ("edges", [], {"length": 2, "common": True}),
    ("words", [], {"length": 2, "common": True}),
]
CALLS["d2885a8"] = [
    ("generate", [], {"seed": 1, "start": "flour", "end": "bread", "linked": True, "clues": True}),
    ("generate", [], {"seed": 2, "number": 2, "split": "test", "moves": "change,anagram"}),
    ("hint", [["cold", "bold"], "warm"], {}),
    ("trace", ["hot", "dog"], {}),
    ("define", ["cat"], {}),
]

# What these make depends on the word data, so it is stored to be opened, and is not made again.
MADE: list[tuple[str, dict[str, Any]]] = [
    ("generate", {"seed": 3, "number": 3, "linked": True, "clues": True, "age": 9}),
    ("chain", {"seed": 4, "number": 2, "linked": True, "clues": True, "moves": "change,resize"}),
]


def record_command(commit: str, binary: Path) -> None:
    transcript = COMMAND_SAMPLE / f"{commit}.txt"
    written = []
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(COMMAND_SAMPLE / "sample", folder, dirs_exist_ok=True)
        for line in transcript.read_text(encoding="utf-8").splitlines():
            if not line or line.startswith("# "):
                written.append(line)
            elif line.startswith("$ "):
                written += [line, *answer(binary, line.removeprefix("$ "), Path(folder))]
    transcript.write_text("\n".join(written) + "\n", encoding="utf-8", newline="\n")


def answer(binary: Path, line: str, folder: Path) -> list[str]:
    request, _, stored = line.partition(" > ")
    command = [str(binary), *request.split(" ")]
    ran = subprocess.run(command, cwd=folder, input=b"", capture_output=True)
    lines = TIMING.sub("", ran.stdout.decode()).splitlines()
    left_out = len(lines) - FIRST_LINES - LAST_LINES
    if stored:
        (folder / stored).write_bytes(ran.stdout)
    elif left_out > 1:
        lines[FIRST_LINES:-LAST_LINES] = [f"... {left_out} lines"]
    return [*lines, f"exit {ran.returncode}"]


def record_package(commit: str) -> None:
    import reasoning_gym

    import wordladder.reasoning_gym
    from wordladder import LimitError, WordList

    english = WordList.english()
    samples = []
    for config in DATASETS:
        data = reasoning_gym.create_dataset("wordladder", **config)
        indices = [0, 1, config["size"] // 2, config["size"] - 1]
        samples.append({"config": config, "items": [data[index] for index in indices]})
    used = reasoning_gym.create_dataset("wordladder", **DATASETS[0])
    used[1]

    scored = WordList.load(COMMAND_SAMPLE / "sample/scored.csv")
    lists = [
        WordList(["hot", "dot", "dog", "lot", "log", "cog", "käse"]),
        scored,
        scored.customized(add=["big"], top=9),
        WordList(english.words(length=3)).customized(common_words=english, top=300),
    ]
    stored = {
        "calls": [
            (name, arguments, keywords, getattr(english, name)(*arguments, **keywords))
            for name, arguments, keywords in CALLS[commit]
        ],
        "lists": [
            (it, it.words(), it.words(common=True), it.generate(length=3, steps=2, seed=1))
            for it in lists
        ],
        "english": english,
        "error": LimitError("stopped"),
        "config": wordladder.reasoning_gym.WordLadderConfig(seed=0, size=500),
        "datasets": [reasoning_gym.create_dataset("wordladder", **DATASETS[0]), used],
    }
    if commit != "f056dda":
        stored["made"] = [getattr(english, name)(**keywords) for name, keywords in MADE]
        stored["french"] = WordList(["mère", "père"]).customized(language="fr", ignore_accents=True)
    (PACKAGE_SAMPLE / f"{commit}.pickle").write_bytes(pickle.dumps(stored, protocol=4))
    rows = "".join(json.dumps(sample) + "\n" for sample in samples)
    (PACKAGE_SAMPLE / f"{commit}.jsonl").write_text(rows, encoding="utf-8", newline="\n")


def main() -> None:
    match sys.argv[1:]:
        case [commit, "command", binary]:
            record_command(commit, Path(binary).resolve())
        case [commit, "package"]:
            record_package(commit)
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main()
