"""whole-puzzle ratings in CPython: against the reference, and in a race with hodoku-py"""

from time import process_time
from typing import NamedTuple

from hodoku import Solver

import solver
from benchmarks.puzzles import Sets, spaced
from benchmarks.report import print_table, print_target

_RACED = 20


class Band(NamedTuple):
    """Ratings from `low` to `high`, of which `share` should be within `tolerance`."""

    low: float
    high: float
    tolerance: float
    share: float

    def __str__(self) -> str:
        return f"{self.low} to {self.high}"


BANDS = (Band(1.0, 4.9, 0.0, 0.97), Band(5.0, 7.4, 0.2, 0.9), Band(7.5, 8.9, 0.3, 0.8))


def run(_: Sets, rated: dict[str, float | None]) -> None:
    """Print each band's agreement, and its times. Without references, only the times."""
    ours = {line: solver.rate(line).rating for line, known in rated.items() if (known or 0) < 9}
    rows, ratios = [], []
    for band in BANDS:
        lines = [line for line in ours if band.low <= (rated[line] or ours[line] or 0) <= band.high]
        if pairs := [(ours[line], known) for line in lines if (known := rated[line])]:
            _print_agreement(band, pairs)
        if raced := spaced(lines, _RACED):
            own, rival = _race(raced)
            ratios.append(rival / own)
            times = [f"{1000 * seconds / len(raced):,.1f}" for seconds in (own, rival)]
            rows.append([str(band), str(len(raced)), *times, f"{ratios[-1]:.1f}×"])
    print()
    print_table(["Rating", "Puzzles", "Jiugong, ms", "hodoku-py, ms", "Ratio"], rows)
    print_target(f"Lowest ratio: {min(ratios):.1f}×", "above 1×", min(ratios) > 1)


def _print_agreement(band: Band, pairs: list[tuple[float | None, float]]) -> None:
    gaps = [round(abs(own - known), 1) for own, known in pairs if own is not None]
    share = sum(gap <= band.tolerance for gap in gaps) / len(pairs)
    print_target(
        f"{band}: {len(gaps)} of {len(pairs)} solved by logic, {gaps.count(0) / len(pairs):.1%}"
        f" equal, {share:.1%} within {band.tolerance}",
        f"all solved, {band.share:.0%} within",
        share >= band.share and len(gaps) == len(pairs),
    )


def _race(lines: list[str]) -> tuple[float, float]:
    """Return the processor seconds that Jiugong and hodoku-py take to rate the lines, in turns."""
    rival = Solver()
    rival.rate(lines[0])  # Builds its tables, as ours have been.
    ours = theirs = 0.0
    for line in lines:
        started = process_time()
        solver.rate(line)
        between = process_time()
        rival.rate(line)
        ours += between - started
        theirs += process_time() - between
    return ours, theirs
