"""The `wordladder` command."""

import signal
import sys

from wordladder._native import run_command


def main() -> int:
    """Run the command line on this process's arguments, and return its exit code."""
    # Python's handler only sets a flag, which nothing would read until the command had ended.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return run_command(["wordladder", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
