"""A whole diagnosis in words, for the command line and for notebooks."""

from collections.abc import Iterator

from solver.diagnose import words
from solver.diagnose.conflict import Conflict
from solver.diagnose.diagnosis import Diagnosis
from solver.diagnose.fix_order import Fix, likeliest_first
from solver.diagnose.given_checks import Redundant
from solver.messages import Message
from solver.model.outcome import Status
from solver.model.puzzle import Grid
from solver.rules.digits import SYMBOLS


def findings(found: Diagnosis) -> Iterator[Message | Grid]:
    """Yield the sentences of a diagnosis that has a verdict, and any solution to show with them."""
    puzzle, cut_short = found.puzzle, found.incomplete
    if found.status is Status.UNIQUE:
        yield Message("check.unique")
        redundant = Redundant(found.redundant, "redundant" not in cut_short)
        yield words.describe_redundant(puzzle, redundant)
    elif found.status is Status.NONE:
        yield Message("cli.none")
        complete = "conflict" not in cut_short
        in_rules = not found.conflict and (complete or bool(found.conflict_clues))
        conflict = Conflict(found.conflict, complete, in_rules, found.conflict_clues)
        if not conflict.in_rules:
            yield from _fixes(found)
        yield words.describe_conflict(puzzle, conflict)
    else:
        yield Message(f"check.{count_key(found)}", count=found.count)
        yield from _fixes(found)
        yield from _describe_solutions(found)
    if cut_short:
        yield Message("check.incomplete")


def _fixes(found: Diagnosis) -> Iterator[Message]:
    if fixes := likeliest_fixes(found):
        yield Message("check.fixes")
        for fix in fixes:
            yield Message("check.item", item=words.describe_fix(found.puzzle, fix))
    elif not {"repairs", "missed"}.intersection(found.incomplete):
        yield Message("check.no_fixes")


def _describe_solutions(found: Diagnosis) -> Iterator[Message | Grid]:
    """Say where the solutions differ, show one, and say which givens would make it the only one."""
    rules = found.puzzle.rules
    if "open" not in found.incomplete:
        cells = [
            f"{rules.cell_name(cell)} ({''.join(SYMBOLS[digit] for digit in digits)})"
            for cell, digits in found.open.items()
        ]
        yield Message("check.open", count=len(cells), cells=cells)
    yield Message("check.one_solution")
    yield found.solutions[0]
    if found.additions:
        yield words.describe_additions(found.puzzle, found.additions)


def likeliest_fixes(found: Diagnosis) -> list[Fix]:
    """Return the repairs, the slips and the missed givens, likeliest first."""
    fixes = [*found.mends, *((change,) for change in found.missed)]
    return likeliest_first(fixes, found.puzzle.givens, found.puzzle.rules.size)


def count_key(found: Diagnosis) -> str:
    """Return the end of the message key for the count, which may be only a lower bound."""
    return "count" if found.count_exact else "count_at_least"
