"""Runs and times whole processes."""

import json
import shlex
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path | int]

PEER_SECONDS = 300


def output(command: Command) -> str:
    arguments = [str(part) for part in command]
    return subprocess.run(arguments, stdout=subprocess.PIPE, text=True, check=True).stdout


def seconds(*commands: Command, runs: int, rounds: int = 3) -> list[float]:
    """Median times. The commands take turns, so that a busy moment falls on all alike."""
    samples: list[list[float]] = [[] for _ in commands]
    lines = [shlex.join(map(str, command)) for command in commands]
    with tempfile.NamedTemporaryFile() as report:
        for _ in range(rounds):
            options = f"-N --warmup 1 --runs {runs} --style none --output pipe --export-json"
            hyperfine = ["hyperfine", *options.split(), report.name, *lines]
            subprocess.run(hyperfine, stderr=subprocess.DEVNULL, check=True)
            results = json.loads(Path(report.name).read_text())["results"]
            for times, result in zip(samples, results, strict=True):
                times += result["times"]
    return [statistics.median(times) for times in samples]


def megabytes(command: Command) -> float:
    """Peak resident memory."""
    timed = ["/usr/bin/time", "--format", "%M", *map(str, command)]
    ran = subprocess.run(timed, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    return int(ran.stderr.split()[-1]) * 1024 / 1e6


@dataclass
class Peer:
    name: str
    seconds: float
    answers: list[int]


def peer(name: str, *arguments: str | Path | int) -> Peer | None:
    """Runs a function of peers.py. One that hits a cap is reported, and gives None."""
    command = [sys.executable, str(Path(__file__).with_name("peers.py")), name]
    try:
        ran = subprocess.run(
            [*command, *map(str, arguments)], capture_output=True, text=True, timeout=PEER_SECONDS
        )
    except subprocess.TimeoutExpired:
        print(f"| | {name} hit the cap of {PEER_SECONDS} s | | | |")
        return None
    if ran.returncode == 0:
        return Peer(name.split("_")[0], **json.loads(ran.stdout))
    if any(sign in ran.stderr for sign in ("MemoryError", "bad_alloc", "memory allocation")):
        print(f"| | {name} hit the cap on memory | | | |")
        return None
    sys.exit(f"{name} failed:\n{ran.stderr}")
