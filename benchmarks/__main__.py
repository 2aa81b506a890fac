"""`python -m benchmarks [DIR] [--only NAME...]`"""

import argparse
import sys
from pathlib import Path

from benchmarks import chromium, cpython, diagnose, heap, many, startup, stream
from benchmarks.puzzles import load_sets
from tools import SetupError

# A benchmark is a module with a one-line docstring and `run(sets)`.
BENCHMARKS = {
    "cpython": cpython,
    "chromium": chromium,
    "many": many,
    "stream": stream,
    "diagnose": diagnose,
    "heap": heap,
    "startup": startup,
}


def main() -> None:
    """Run the benchmarks asked for."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        metavar="DIR",
        help="holds the outside sets in puzzles/; without it, the project's own puzzles are used",
    )
    parser.add_argument("--only", nargs="+", choices=BENCHMARKS, default=list(BENCHMARKS))
    options = parser.parse_args()
    try:
        sets = load_sets(options.folder)
        for name in options.only:
            print(f"\n{name}: {BENCHMARKS[name].__doc__}\n", flush=True)
            BENCHMARKS[name].run(sets)
    except SetupError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
