"""The puzzle sets that the benchmarks run on. Every puzzle has one solution."""

from pathlib import Path

from tools import ROOT, SetupError

Sets = dict[str, list[str]]
"""81-character lines by the name of their set, the easiest set first."""

_OUTSIDE = ("euler50", "clue17", "top95", "top1465", "forum1106")
_OWN = ("easy", "minimal", "hard")
# sudokutools needs a fifth of a second for a puzzle from forum1106.
_SAMPLE_SIZES = {"forum1106": 24}
_SAMPLE_SIZE = 96


def load_sets(folder: Path | None) -> Sets:
    """The outside sets in `folder`, or the project's own."""
    names = _OUTSIDE if folder else _OWN
    paths = [(folder or ROOT / "tests" / "data") / "puzzles" / f"{name}.txt" for name in names]
    for path in paths:
        if not path.is_file():
            raise SetupError(f"The benchmarks need {path}, which is missing.")
    return {path.stem: path.read_text("ascii").replace("0", ".").split() for path in paths}


def samples(sets: Sets) -> Sets:
    """Evenly spaced puzzles from each set, few enough for a slow rival."""
    chosen = {}
    for name, lines in sets.items():
        size = min(len(lines), _SAMPLE_SIZES.get(name, _SAMPLE_SIZE))
        chosen[name] = [lines[index * len(lines) // size] for index in range(size)]
    return chosen
