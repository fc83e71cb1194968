"""Measures wordladder beside its peers, and prints the figures as a Markdown table."""

import argparse
import subprocess
import sys
import time
from pathlib import Path

from inputs import Inputs
from measure import Timer
from programs import TARGET, Programs
from report import HEADER, DisagreementError
from rows import ROWS, Bench


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="bench/run",
        description=__doc__,
        epilog="rows:\n" + "\n".join(f"  {name:<10} {row.__doc__}" for name, row in ROWS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("rows", nargs="*", metavar="ROW", help="the rows to run; all by default")
    parser.add_argument("--binary", type=Path, help="measure this command, and build none")
    parser.add_argument("--wheel", type=Path, help="measure this Python wheel, and build none")
    parser.add_argument(
        "--cache", type=Path, default=TARGET / "bench", help="the folder for inputs and peers"
    )
    parser.add_argument(
        "--quick", action="store_true", help="only check that the rows run, on small inputs"
    )
    parsed = parser.parse_args()
    if unknown := [name for name in parsed.rows if name not in ROWS]:
        parser.error(f"no row is called {', '.join(unknown)}: choose from {', '.join(ROWS)}")
    return parsed


def main() -> int:
    options = arguments()
    programs = Programs(options.cache, options.binary, options.wheel)
    inputs = Inputs(options.cache / "inputs")
    bench = Bench(programs, inputs, Timer(options.quick), options.quick)
    print(HEADER, flush=True)
    failed = []
    for name in options.rows or ROWS:
        started = time.monotonic()
        try:
            ROWS[name](bench)
        except (subprocess.SubprocessError, DisagreementError) as error:
            # The other rows are still worth having.
            print(f"{name} FAILED: {error}", file=sys.stderr)
            failed.append(name)
        print(f"({name} took {time.monotonic() - started:.0f} s)", file=sys.stderr)
    if failed:
        print(f"these rows failed: {' '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
