"""The wheel's `wordladder` command behaves as a native program does."""

import signal
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import pytest

from command import COMMAND, run
from samples import diamonds


@pytest.fixture
def endless(tmp_path: Path) -> Iterator[subprocess.Popen[bytes]]:
    """A command that has begun to print more ladders than it can ever finish."""
    words, path = diamonds(60), tmp_path / "diamonds.txt"
    path.write_text("\n".join(words))
    with subprocess.Popen(
        [COMMAND, "solve", words[0], words[-1], "--all", "--words", path],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A shell's background jobs inherit an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            assert process.stdout.readline()
            yield process
        finally:
            process.kill()


def test_exit_codes() -> None:
    assert [run("solve", "cold", end).returncode for end in ("warm", "qqqq", "w rm")] == [0, 1, 2]


def test_an_argument_that_is_not_utf8_is_refused() -> None:
    done = run("solve", "cold", "w\udcffrm")
    assert done.returncode == 2
    assert "Traceback" not in done.stderr


def test_it_runs_as_a_module() -> None:
    line = [sys.executable, "-m", "wordladder", "--help"]
    assert subprocess.check_output(line, encoding="utf-8") == run("--help").stdout != ""


def test_it_dies_on_ctrl_c(endless: subprocess.Popen[bytes]) -> None:
    endless.send_signal(signal.SIGINT)
    assert endless.wait(timeout=60) == -signal.SIGINT
    assert endless.stderr.read() == b""


def test_it_is_silent_on_a_closed_pipe(endless: subprocess.Popen[bytes]) -> None:
    endless.stdout.close()
    assert endless.wait(timeout=60) == 0
    assert endless.stderr.read() == b""
