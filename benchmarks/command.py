"""`jiugong solve --json` against Debian's `qqwing --solve --count-solutions`, from start to exit"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.puzzles import Sets, shuffled
from benchmarks.report import print_table, print_target
from tools import ROOT

_EASY = 100_000
_TRIES = 3
_RIVAL = ["qqwing", "--solve", "--count-solutions", "--one-line"]
# These would make Python compile at every start, and write each line by itself.
_UNSET = ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")


def run(sets: Sets) -> None:
    """Print both programs' processor time, the best of a few tries taken in turn."""
    if not shutil.which(_RIVAL[0]):
        print("Skipped: this needs qqwing.")
        return
    easiest, hard = next(iter(sets)), "top1465" if "top1465" in sets else list(sets)[-1]
    files = [
        (f"{_EASY:,} shuffled {easiest}", shuffled(sets[easiest], _EASY), 6),
        (hard, sets[hard], 3),
    ]
    results = [(name, *_race(lines), target) for name, lines, target in files]
    print_table(
        ["File", "Jiugong, s", "qqwing, s"],
        [[name, f"{ours:.2f}", f"{theirs:.2f}"] for name, ours, theirs, _ in results],
    )
    for name, ours, theirs, target in results:
        print_target(
            f"{name}: {theirs / ours:.1f}×", f"at least {target}×", theirs / ours >= target
        )


def _race(lines: list[str]) -> tuple[float, float]:
    with TemporaryDirectory() as folder:
        path = Path(folder) / "puzzles.txt"
        path.write_text("".join(f"{line}\n" for line in lines), "ascii")
        command = [sys.executable, "-m", "solver", "solve", "--json", str(path)]
        tries = [[_time(it, path, len(lines)) for it in (command, _RIVAL)] for _ in range(_TRIES)]
    ours, theirs = map(min, zip(*tries, strict=True))
    return ours, theirs


def _time(command: list[str], path: Path, count: int) -> float:
    environment = {name: value for name, value in os.environ.items() if name not in _UNSET}
    before = os.times()
    with path.open("rb") as puzzles:
        output = subprocess.check_output(command, stdin=puzzles, cwd=ROOT, env=environment)
    after = os.times()
    if output.count(b"unique") != count:
        raise AssertionError(f"{command[0]} didn't prove every solution unique")
    return (
        after.children_user + after.children_system - before.children_user - before.children_system
    )
