"""The functions that `import jiugong` and `import solver` offer."""

from collections.abc import Iterable, Iterator, Mapping, Sized
from itertools import islice
from os import PathLike, urandom
from pathlib import Path
from typing import TYPE_CHECKING

from solver import engine, formats
from solver.diagnose.diagnosis import Diagnosis, diagnose
from solver.formats.read.symbols import AmbiguousSymbolsError
from solver.formats.sources import position_in, to_position, to_puzzle
from solver.generator.result import NewPuzzle
from solver.hints.results import Explanation, Rating
from solver.messages import Message, PuzzleError
from solver.model.details import NO_DETAILS
from solver.model.outcome import Outcome
from solver.model.puzzle import Grid, Puzzle
from solver.model.unread import objection
from solver.rules.clue import own_rules
from solver.uncached import uncached, uncached_position, with_puzzle
from solver.work import DEFAULT_TIME_LIMIT, LOGIC_TIME_LIMIT, finish

if TYPE_CHECKING:
    from solver.engine.tracing import SearchStep

_BATCH_GROWTH = 8


def solve(
    puzzle: object,
    *,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
    symbols: str | None = None,
    ignore_unread: bool = False,
) -> Outcome:
    """Solve a puzzle and find out whether its solution is the only one.

    `puzzle` is text, rows of ints, a numpy array, a DataFrame, a `Puzzle` or its dict; what can't
    be read raises `PuzzleError`. Givens that clash are not an error: the status is "none".

    Written rules and bare drawings aren't applied, and are listed in the outcome's `unread`. Where
    the search shows that they matter, that raises `PuzzleError` too, unless `ignore_unread`.

    The status is "unfinished" if the search is still going after `time_limit` seconds. `None`
    sets no limit. `symbols`, such as "0-F", answers an `AmbiguousSymbolsError`.
    """
    _check_time_limit(time_limit)
    outcome = _solve(to_puzzle(puzzle, symbols=symbols), time_limit)
    if not ignore_unread and outcome.puzzle.details is not NO_DETAILS:
        _refuse_unread(outcome.puzzle, outcome.status, outcome.solutions)
    return outcome


def solve_many(
    puzzles: Iterable[object],
    *,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
    symbols: str | None = None,
    ignore_unread: bool = False,
) -> Iterator[Outcome]:
    """Yield the outcome that `solve` gives for each puzzle, in order. Easy ones go much faster.

    Puzzles are taken a batch at a time, so there may be any number. One that can't be read raises
    `PuzzleError` with its index, after the outcomes before it. `time_limit` is for each puzzle.
    """
    _check_time_limit(time_limit)
    if isinstance(puzzles, str | bytes):
        raise TypeError("solve_many takes an iterable of puzzles, such as text.splitlines()")
    if hasattr(puzzles, "columns") and hasattr(puzzles, "iloc"):  # It would yield its headings.
        raise PuzzleError(Message("api.frame"))
    if isinstance(puzzles, Mapping) and "puzzles" in puzzles:
        from solver.model.document import puzzles_of

        puzzles = puzzles_of(puzzles)
    size = engine.LARGEST_BATCH if isinstance(puzzles, Sized) else 1
    batches = _batches(_to_puzzles(iter(puzzles), symbols), size)
    return _solve_batches(batches, time_limit, ignore_unread)


def check(
    puzzle: object,
    *,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
    symbols: str | None = None,
    ignore_unread: bool = False,
) -> Diagnosis:
    """Say why a puzzle has no solution or several, and which small changes would fix it.

    `puzzle` is whatever `solve` takes. `time_limit` is for the whole diagnosis, whose `incomplete`
    names the parts that it cut short.
    """
    _check_time_limit(time_limit)
    given = to_puzzle(puzzle, symbols=symbols)
    found = with_puzzle(given, diagnose(uncached(given), time_limit))
    if not ignore_unread:
        _refuse_unread(found.puzzle, found.status, found.solutions)
    return found


def rate(
    puzzle: object,
    *,
    time_limit: float | None = LOGIC_TIME_LIMIT,
    symbols: str | None = None,
    ignore_unread: bool = False,
) -> Rating:
    """Find the SE-style rating, the level and the hardest technique of a puzzle with one solution.

    `puzzle` is whatever `solve` takes. If it has a player's digits, the rating is of what is left
    to do. Notes count only when every empty cell has some, as in a pencilmark grid.
    """
    from solver.hints import rating

    _check_time_limit(time_limit)
    given = to_position(puzzle, symbols=symbols)
    found = with_puzzle(given.puzzle, rating.rate(uncached_position(given), time_limit))
    if not ignore_unread:
        _refuse_unread(found.puzzle, found.status, [found.solution] if found.solution else [])
    return found


def explain(
    puzzle: object,
    *,
    all_steps: bool = False,
    time_limit: float | None = LOGIC_TIME_LIMIT,
    symbols: str | None = None,
    ignore_unread: bool = False,
) -> Explanation:
    """Rate a puzzle and list the steps to its solution. `all_steps` lists those available now."""
    from solver.hints import rating

    _check_time_limit(time_limit)
    given = to_position(puzzle, symbols=symbols)
    found = with_puzzle(
        given.puzzle, rating.explain(uncached_position(given), time_limit, all_steps=all_steps)
    )
    if not ignore_unread:
        _refuse_unread(found.puzzle, found.status, [found.solution] if found.solution else [])
    return found


def trace(
    puzzle: object, strategy: str = "smart", *, symbols: str | None = None
) -> Iterator["SearchStep"]:
    """Yield the steps of a search for a first solution. Each is taken only when it is asked for.

    The "textbook" search tries digits upward in reading order. The "smart" one fills forced cells,
    and then tries the cell with the fewest candidates. Neither proves that a solution is unique.
    """
    from solver.engine.textbook import STRATEGIES, Run
    from solver.engine.tracing import steps_of

    if strategy not in STRATEGIES:
        raise ValueError(f"strategy must be 'textbook' or 'smart', not {strategy!r}")
    given = to_puzzle(puzzle, symbols=symbols)
    return steps_of(Run(uncached(given), strategy), given)


def generate(
    *,
    size: int = 9,
    variant: str = "classic",
    level: str | None = None,
    symmetry: str | None = None,
    technique: str | None = None,
    blanks: int | None = None,
    seed: int | str | None = None,
    index: int = 0,
) -> NewPuzzle:
    """Make a puzzle with one solution, at exactly this level or needing this technique.

    With `blanks` it is a beginner's puzzle: it has exactly that many blanks, and singles solve it.
    The same `seed` and `index` give the same puzzle; without a seed, a random one is drawn. What is
    not on offer raises `PuzzleError`, which says what is.
    """
    from solver.generator.generate import make
    from solver.generator.recipe import Recipe

    recipe = Recipe(size, variant, level or "", symmetry or "", technique or "", blanks)
    return finish(make(recipe, urandom(6).hex() if seed is None else seed, index))


def read(path: str | PathLike[str], *, symbols: str | None = None) -> Iterator[Puzzle]:
    """Yield the puzzles in a file of any form, in order. The first fault raises `PuzzleError`.

    Each has what was `assumed` to read it, and so has every result for it.
    """
    with Path(path).open("rb") as file:
        for reading in formats.read_stream(file, Path(path).name, symbols=symbols):
            yield position_in(reading).puzzle


def _check_time_limit(time_limit: float | None) -> None:
    if time_limit is not None and not time_limit >= 0:  # Written so that NaN fails too.
        raise ValueError(f"time_limit must be None or at least 0 seconds, not {time_limit!r}")


def _solve(puzzle: Puzzle, time_limit: float | None) -> Outcome:
    return with_puzzle(puzzle, engine.solve(uncached(puzzle), time_limit))


def _refuse_unread(puzzle: Puzzle, status: str, solutions: Iterable[Grid]) -> None:
    if reason := objection(puzzle, status, [solution.digits for solution in solutions]):
        raise PuzzleError(Message("api.objection", reason=reason))


def _to_puzzles(sources: Iterator[object], symbols: str | None) -> Iterator[Puzzle]:
    for index, source in enumerate(sources):
        try:
            yield to_puzzle(source, symbols=symbols)
        except AmbiguousSymbolsError:
            raise
        except PuzzleError as error:
            raise PuzzleError(Message("api.item", index=index, reason=error.message)) from None


def _batches(puzzles: Iterator[Puzzle], size: int) -> Iterator[list[Puzzle]]:
    """Yield batches that grow from `size`, so the first outcomes don't wait for a slow source."""
    while True:
        batch: list[Puzzle] = []
        try:
            batch.extend(islice(puzzles, size))  # Keeps what came before an error.
        except Exception:
            yield batch
            raise
        if not batch:
            return
        yield batch
        size = min(size * _BATCH_GROWTH, engine.LARGEST_BATCH)


def _solve_batches(
    batches: Iterator[list[Puzzle]], time_limit: float | None, ignore_unread: bool
) -> Iterator[Outcome]:
    start = 0
    for batch in batches:
        outcomes: Iterator[Outcome] = filter(None, engine.solve_batch(batch, time_limit))
        if [it for it in batch if it.rules.clues and own_rules(it.clues)]:
            outcomes = (_solve(puzzle, time_limit) for puzzle in batch)
        # Looking at each outcome would slow the easiest puzzles.
        if ignore_unread or not [it for it in batch if it.details is not NO_DETAILS]:
            yield from outcomes
        else:
            yield from _refuse_each_unread(outcomes, start)
        start += len(batch)


def _refuse_each_unread(outcomes: Iterator[Outcome], start: int) -> Iterator[Outcome]:
    for index, outcome in enumerate(outcomes, start):
        try:
            _refuse_unread(outcome.puzzle, outcome.status, outcome.solutions)
        except PuzzleError as error:
            raise PuzzleError(Message("api.item", index=index, reason=error.message)) from None
        yield outcome
