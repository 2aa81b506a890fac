"""processor time and peak memory of `jiugong solve --json` on long files of easy puzzles"""

import subprocess
import sys
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.puzzles import Sets, shuffled
from benchmarks.report import print_table, print_target
from tools import ROOT

SHORT, LONG = 100_000, 1_000_000
TARGET_RATIO = 11
TARGET_MEGABYTES = 200

# A child's peak memory starts from its parent's, so a small process stands in between.
_METER = """
import resource, subprocess, sys
with subprocess.Popen(sys.argv[1:], stdout=subprocess.PIPE) as command:
    solved = sum(b'"unique"' in line for line in command.stdout)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
unit = 1 if sys.platform == "darwin" else 1024
print(solved, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * unit / 1e6)
"""


def run(sets: Sets) -> None:
    """Print both files' figures, and how the longer one compares."""
    if sys.platform == "win32":
        print("Skipped: this needs the resource module, which Windows lacks.")
        return
    lines = shuffled(next(iter(sets.values())), 20_000)
    figures = {count: _measure(lines, count) for count in (SHORT, LONG)}
    print_table(
        ["Lines", "Seconds", "MB"],
        [[f"{count:,}", f"{time:.1f}", f"{peak:.0f}"] for count, (time, peak) in figures.items()],
    )
    ratio, peak = figures[LONG][0] / figures[SHORT][0], figures[LONG][1]
    print_target(f"Time: {ratio:.1f}×", f"at most {TARGET_RATIO}×", ratio <= TARGET_RATIO)
    print_target(f"Memory: {peak:.0f} MB", f"under {TARGET_MEGABYTES} MB", peak < TARGET_MEGABYTES)


def _measure(lines: list[str], count: int) -> tuple[float, float]:
    with TemporaryDirectory() as folder:
        path = Path(folder) / "puzzles.txt"
        with path.open("w", encoding="ascii") as file:
            file.writelines(f"{line}\n" for line in islice(cycle(lines), count))
        command = [sys.executable, "-m", "solver", "solve", "--json", str(path)]
        report = subprocess.check_output([sys.executable, "-c", _METER, *command], cwd=ROOT)
    solved, seconds, megabytes = report.split()
    if int(solved) != count:
        raise AssertionError(f"Only {int(solved)} of {count} lines were solved")
    return float(seconds), float(megabytes)
