"""The puzzle sets that the benchmarks run on. Every puzzle has one solution."""

from itertools import cycle, islice
from pathlib import Path
from random import Random

from tools import ROOT, SetupError

Sets = dict[str, list[str]]
"""81-character lines by the name of their set, the easiest set first."""

_OUTSIDE = ("euler50", "clue17", "top95", "top1465", "forum1106")
_OWN = ("easy", "minimal", "hard")
# sudokutools needs a fifth of a second for a puzzle from forum1106.
_SAMPLE_SIZES = {"forum1106": 24}
_SAMPLE_SIZE = 96
_DIGITS = "123456789"


def load_sets(folder: Path | None) -> Sets:
    """Load the outside sets from `folder`, or the project's own if it is None."""
    names = _OUTSIDE if folder else _OWN
    paths = [(folder or ROOT / "tests" / "data") / "puzzles" / f"{name}.txt" for name in names]
    for path in paths:
        if not path.is_file():
            raise SetupError(f"The benchmarks need {path}, which is missing.")
    return {path.stem: path.read_text("ascii").replace("0", ".").split() for path in paths}


def load_rated(folder: Path | None) -> dict[str, float | None]:
    """Return reference ratings by puzzle, or without `folder` the project's puzzles, unrated."""
    if folder is None:
        sets = load_sets(None)
        return dict.fromkeys(sets["easy"] + sets["minimal"])
    path = folder / "puzzles" / "rated.tsv"
    if not path.is_file():
        raise SetupError(f"The benchmarks need {path}, which is missing.")
    rows = [row.split("\t") for row in path.read_text("ascii").splitlines()[1:]]
    return {line: float(rating) for line, rating in rows}


def spaced(lines: list[str], count: int) -> list[str]:
    """Pick up to `count` of the lines, evenly spaced."""
    size = min(len(lines), count)
    return [lines[index * len(lines) // size] for index in range(size)]


def samples(sets: Sets) -> Sets:
    """Pick evenly spaced puzzles from each set, few enough for a slow rival to solve."""
    return {
        name: spaced(lines, _SAMPLE_SIZES.get(name, _SAMPLE_SIZE)) for name, lines in sets.items()
    }


def shuffled(lines: list[str], count: int) -> list[str]:
    """Make `count` puzzles by cycling through the lines, permuting digits, rows and columns."""
    random = Random(0)

    def order() -> list[int]:
        bands = random.sample(range(3), 3)
        return [3 * band + line for band in bands for line in random.sample(range(3), 3)]

    def shuffle(line: str) -> str:
        line = line.translate(str.maketrans(_DIGITS, "".join(random.sample(_DIGITS, 9))))
        rows, columns = order(), order()
        return "".join([line[9 * row + column] for row in rows for column in columns])

    return [shuffle(line) for line in islice(cycle(lines), count)]
