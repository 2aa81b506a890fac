"""Everything that can be said about one puzzle, within one time limit."""

from dataclasses import dataclass
from time import perf_counter

from solver import engine
from solver.diagnose.conflict import find_conflict
from solver.diagnose.fix_order import Fix
from solver.diagnose.given_checks import find_additions, find_missed, find_redundant
from solver.diagnose.probe import Change, Probe
from solver.diagnose.repairs import find_fixes
from solver.diagnose.solutions import count_solutions, find_possible_digits
from solver.model.outcome import Caveats, Status
from solver.model.puzzle import Grid, Puzzle
from solver.rules.digits import digits_in
from solver.work import deadline_after, finish

_PARTS = ("conflict", "repairs", "missed", "open", "additions", "redundant", "count")


@dataclass(slots=True)
class Diagnosis(Caveats):
    """A verdict and its reasons. Cells count from 0, row by row.

    `conflict_clues` are the indices in `puzzle.clues` of the clues that belong to the conflict.
    `missed` are givens of which any one, added, makes the puzzle unique.
    `incomplete` names the parts that the time limit cut short. What they hold is still true.
    """

    puzzle: Puzzle
    status: Status
    solutions: tuple[Grid, ...]
    count: int
    count_exact: bool
    open: dict[int, tuple[int, ...]]
    conflict: tuple[int, ...] = ()
    mends: tuple[Fix, ...] = ()
    additions: tuple[Change, ...] = ()
    redundant: tuple[int, ...] = ()
    incomplete: tuple[str, ...] = ()
    conflict_clues: tuple[int, ...] = ()
    missed: tuple[Change, ...] = ()

    @property
    def repairs(self) -> tuple[Change, ...]:
        """The fixes that change one given, as (cell, digit), with 0 for a removal."""
        return tuple(fix[0] for fix in self.mends if len(fix) == 1)

    @property
    def slips(self) -> tuple[tuple[int, int], ...]:
        """The fixes that move a given, as (its cell, the neighbour it would move to)."""
        return tuple((fix[0][0], fix[1][0]) for fix in self.mends if len(fix) > 1)

    def __repr__(self) -> str:
        return self._brief(
            self.status,
            count=self.count if self.count_exact else f"{self.count}+",
            mends=len(self.mends) or None,
            missed=len(self.missed) or None,
            incomplete=self.incomplete or None,
        )


def diagnose(puzzle: Puzzle, time_limit: float | None) -> Diagnosis:
    """Solve the puzzle, and work out each part of the diagnosis that applies to its status."""
    probe, givens = Probe(puzzle.rules, time_limit), puzzle.givens
    deadline = deadline_after(time_limit)
    outcome = engine.solve(puzzle, time_limit)
    status, solutions = outcome.status, outcome.solutions
    settled = status in (Status.UNIQUE, Status.NONE)
    result = Diagnosis(puzzle, status, solutions, len(solutions), settled, {})
    complete = dict.fromkeys(_PARTS, status is not Status.UNFINISHED)

    if status is Status.UNIQUE:
        result.redundant, complete["redundant"] = finish(find_redundant(probe, givens))
    if status in (Status.NONE, Status.MULTIPLE):
        # A clue may be the mistake, and only the conflict can show that: leave it half the time.
        shares = status is Status.NONE and puzzle.clues
        fix_probe = Probe(puzzle.rules, (deadline - perf_counter()) / 2) if shares else probe
        fixes, complete["repairs"] = finish(find_fixes(fix_probe, givens))
        result.mends = tuple(fixes)
    if status is Status.NONE:  # After the fixes: on a large grid it can use all the time.
        conflict = finish(find_conflict(probe, givens))
        result.conflict, result.conflict_clues = conflict.cells, conflict.clues
        complete["conflict"] = conflict.complete
        complete["repairs"] |= conflict.in_rules
    if status is Status.MULTIPLE:
        known = [solution.digits for solution in solutions]
        masks, complete["open"] = finish(find_possible_digits(probe, givens))
        result.open = {c: tuple(digits_in(m)) for c, m in enumerate(masks) if m.bit_count() > 1}
        additions = finish(find_additions(probe, givens, known[0]))
        result.additions, complete["additions"] = tuple(additions or ()), additions is not None
        # A large, nearly blank grid has thousands of candidates: leave the count half the time.
        missed_probe = Probe(puzzle.rules, (deadline - perf_counter()) / 2)
        missed, complete["missed"] = finish(find_missed(missed_probe, givens))
        result.missed = tuple(missed)
        # Last, because it is the part most likely to use all the time.
        result.count, result.count_exact = finish(count_solutions(probe, givens, known))
        complete["count"] = result.count_exact or not probe.out_of_time
    result.incomplete = tuple(part for part in _PARTS if not complete[part])
    return result
