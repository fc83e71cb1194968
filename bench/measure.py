"""Runs and times whole processes."""

import json
import shlex
import statistics
import subprocess
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path | int]

PEER_SECONDS = 300
REFUSED = 2


def output(command: Command) -> str:
    arguments = [str(part) for part in command]
    return subprocess.run(arguments, stdout=subprocess.PIPE, text=True, check=True).stdout


def once(
    command: Command, may_refuse: bool = False
) -> tuple[float, subprocess.CompletedProcess[str]]:
    """The seconds of one run, for work that is too long to repeat."""
    started = time.perf_counter()
    ran = subprocess.run([str(part) for part in command], capture_output=True, text=True)
    seconds = time.perf_counter() - started
    if not (may_refuse and ran.returncode == REFUSED):
        ran.check_returncode()
    return seconds, ran


@dataclass
class Timer:
    is_quick: bool

    def seconds(self, *commands: Command, runs: int, rounds: int = 3) -> list[float]:
        """Median times. The commands take turns, so that a busy moment falls on all alike."""
        runs, rounds, warmup = (1, 1, 0) if self.is_quick else (runs, rounds, 1)
        options = f"-N --warmup {warmup} --runs {runs} --style none --output pipe --export-json"
        samples: list[list[float]] = [[] for _ in commands]
        lines = [shlex.join(map(str, command)) for command in commands]
        with tempfile.NamedTemporaryFile() as report:
            for _ in range(rounds):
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


def peer(python: Path, name: str, *arguments: str | Path | int) -> Peer | None:
    """Runs a function of peers.py. One that hits a cap is reported, and gives None."""
    command = [str(python), str(Path(__file__).with_name("peers.py")), name]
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
    raise subprocess.SubprocessError(f"{name} failed:\n{ran.stderr}")
