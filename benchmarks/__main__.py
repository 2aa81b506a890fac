"""`python -m benchmarks [DIR] [--only NAME...]`"""

import argparse
import sys
from pathlib import Path

from benchmarks import (
    chromium,
    clue_hints,
    clues,
    command,
    cpython,
    diagnose,
    generate,
    heap,
    hints,
    many,
    offers,
    page_heap,
    pictures,
    rating,
    reading,
    startup,
    stream,
    taps,
    techniques,
    variants,
)
from benchmarks.puzzles import load_rated, load_sets
from tools import SetupError

# A benchmark is a module with a one-line docstring and `run(sets)`.
BENCHMARKS = {
    "cpython": cpython,
    "chromium": chromium,
    "many": many,
    "command": command,
    "stream": stream,
    "reading": reading,
    "diagnose": diagnose,
    "generate": generate,
    "offers": offers,
    "heap": heap,
    "page_heap": page_heap,
    "startup": startup,
    "taps": taps,
}
# These have `run(sets, rated)`.
RATED_BENCHMARKS = {"rating": rating, "hints": hints}
# These have `run(sets, folder)`.
FOLDER_BENCHMARKS = {
    "variants": variants,
    "clues": clues,
    "clue_hints": clue_hints,
    "techniques": techniques,
}


def main() -> None:
    """Run the benchmarks asked for."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        metavar="DIR",
        help="holds outside sets in puzzles/ and photos/; without it, the project's own are used",
    )
    modules = BENCHMARKS | RATED_BENCHMARKS | FOLDER_BENCHMARKS | {"pictures": pictures}
    parser.add_argument("--only", nargs="+", choices=modules, default=list(modules))
    options = parser.parse_args()
    try:
        sets = load_sets(options.folder)
        for name in options.only:
            print(f"\n{name}: {modules[name].__doc__}\n", flush=True)
            if name in RATED_BENCHMARKS:
                modules[name].run(sets, load_rated(options.folder))
            elif name == "pictures":
                pictures.run(options.folder)
            elif name in FOLDER_BENCHMARKS:
                modules[name].run(sets, options.folder)
            else:
                modules[name].run(sets)
    except SetupError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
