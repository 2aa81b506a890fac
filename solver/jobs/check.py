"""The jobs that diagnose a puzzle. Each takes {"position"}.

docs/contributing/architecture.md has more.
"""

from solver.diagnose import words
from solver.diagnose.conflict import find_conflict
from solver.diagnose.fix_order import Fix
from solver.diagnose.given_checks import find_additions, find_missed, find_redundant
from solver.diagnose.probe import Probe
from solver.diagnose.repairs import find_fixes
from solver.diagnose.solutions import count_solutions, find_possible_digits, list_solutions
from solver.jobs.job import Job, JobError, Json, position_of
from solver.jobs.solve import TIME_LIMIT
from solver.messages import Message
from solver.model.puzzle import Puzzle, from_line, to_line
from solver.rules.digits import SYMBOLS

SOLUTIONS_AT_ONCE = 50
_MOST_MISSED = 20
# A large grid's conflict may never be narrowed to the end, and the repairs wait behind it.
_CONFLICT_SECONDS = 15.0


def conflict(args: Json) -> Job:
    """Find givens and clues that can't hold together."""
    puzzle = position_of(args).puzzle
    probe = Probe(puzzle.rules, min(TIME_LIMIT, _CONFLICT_SECONDS))
    found = yield from find_conflict(probe, puzzle.givens)
    said = words.describe_conflict(puzzle, found).translations()
    return {"cells": found.cells, "clues": found.clues, "complete": found.complete, "words": said}


def repairs(args: Json) -> Job:
    """Find the changes that would fix the puzzle, reporting {"done", "total"} on the way."""
    puzzle, probe = _puzzle_and_probe(args)
    fixes, complete = yield from find_fixes(probe, puzzle.givens)
    return {"repairs": [_describe_fix(puzzle, fix) for fix in fixes], "complete": complete}


def count(args: Json) -> Job:
    """Count the solutions, reporting {"count"} on the way."""
    puzzle, probe = _puzzle_and_probe(args)
    total, exact = yield from count_solutions(probe, puzzle.givens)
    return {"count": total, "exact": exact}


def spread(args: Json) -> Job:
    """Find the digits that each cell takes in some solution."""
    puzzle, probe = _puzzle_and_probe(args)
    return (yield from find_possible_digits(probe, puzzle.givens))._asdict()


def solutions(args: Json) -> Job:
    """List solutions from index "start", in an order that begins with the lines in "first"."""
    puzzle, probe = _puzzle_and_probe(args)
    first, start = [_solution(puzzle, line) for line in args.get("first", [])], args.get("start", 0)
    if not isinstance(start, int) or start < 0:
        raise JobError(Message("job.bad_request"))
    stop = start + SOLUTIONS_AT_ONCE
    found, complete = yield from list_solutions(probe, puzzle.givens, first, start, stop)
    return {"solutions": list(map(to_line, found)), "start": start, "complete": complete}


def additions(args: Json) -> Job:
    """Find givens to add so that the line in "solution" is the only solution."""
    puzzle, probe = _puzzle_and_probe(args)
    added = yield from find_additions(probe, puzzle.givens, _solution(puzzle, args.get("solution")))
    said = words.describe_additions(puzzle, added).translations()
    return {"changes": added or [], "complete": added is not None, "words": said}


def redundant(args: Json) -> Job:
    """Find the givens that a unique puzzle can spare."""
    puzzle, probe = _puzzle_and_probe(args)
    verdict = yield from probe.find(puzzle.givens, 2)
    if verdict.finished and not verdict.unique:
        raise JobError(Message("job.bad_request"))
    found = yield from find_redundant(probe, puzzle.givens)
    return found._asdict() | {"words": words.describe_redundant(puzzle, found).translations()}


def _puzzle_and_probe(args: Json) -> tuple[Puzzle, Probe]:
    puzzle = position_of(args).puzzle
    return puzzle, Probe(puzzle.rules, TIME_LIMIT)


def _solution(puzzle: Puzzle, line: object) -> bytes:
    """Parse a line into digits, and refuse it unless it solves the puzzle."""
    rules = puzzle.rules
    symbols = set(SYMBOLS[1 : rules.size + 1])
    if isinstance(line, str) and len(line) == rules.cell_count and set(line) <= symbols:
        digits = from_line(line)
        kept = all(given in (0, digit) for given, digit in zip(puzzle.givens, digits, strict=True))
        if kept and not rules.clashes(digits):
            return digits
    raise JobError(Message("job.bad_request"))


def missed(args: Json) -> Job:
    """Find single givens that may have been left out."""
    puzzle, probe = _puzzle_and_probe(args)
    changes, complete = yield from find_missed(probe, puzzle.givens)
    offers = [_describe_fix(puzzle, (change,)) for change in changes[:_MOST_MISSED]]
    return {"repairs": offers, "complete": complete, "more": len(changes) > _MOST_MISSED}


def _describe_fix(puzzle: Puzzle, fix: Fix) -> Json:
    return {"changes": fix, "words": words.describe_fix(puzzle, fix).translations()}
