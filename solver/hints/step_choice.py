"""Which step to offer: a single, the ladder up to its chains, a named pattern, then a chain."""

from collections.abc import Container, Generator, Iterable, Iterator
from itertools import chain, islice

from solver.logic import ladder, singles
from solver.logic.board import Board
from solver.logic.killer import cages
from solver.logic.patterns import PATTERNS
from solver.logic.step import Candidate, Frame, Step
from solver.messages import Message
from solver.rules.digits import SYMBOLS

SEARCH = "search"
FIRST_CHAIN = 65

Steps = Iterator[Step | None]
"""None means "still working"."""

# The ladder rates some patterns below a naked single, but a player looks for any single first.
_SINGLES = (
    singles.last_cell,
    cages.last_in_cage,
    singles.hidden_single_box,
    singles.hidden_single_line,
    singles.naked_single,
)

# A hint skips these: an easier step always comes first, or the proof is only a list.
_ONLY_LISTED = frozenset(
    {"locked_pair", "locked_triple", "unique_rectangle_3", "unique_rectangle_5", "pattern_overlay"}
)
# These find many steps, which are often a simpler pattern over again.
_GENERAL = frozenset(
    {"medusa", "continuous_loop", "aic", "grouped_loop", "grouped_aic"}
    | {"als_chain", "death_blossom", "pattern_overlay"}
)
# The path tries every other pattern on each of its chains, and these would only slow that down.
_OFF_PATH = (
    _ONLY_LISTED
    | _GENERAL
    | {"unique_rectangle_6", "hidden_rectangle", "avoidable_rectangle_1", "avoidable_rectangle_2"}
    | {"multi_colouring"}
)
#: Where a pattern is listed, in tenths, if not just before the chains.
_LISTED_AT = {"locked_pair": 30, "locked_triple": 36}


def easiest_step(board: Board, solution: bytes) -> Generator[None, None, Step]:
    """Return the step to offer as a hint. The board must have an empty cell."""
    return (
        next(_singles(board), None)
        or (yield from ladder.next_step(board, FIRST_CHAIN - 1))
        or (yield from _first(_patterns(board, _ONLY_LISTED)))
        or (yield from ladder.next_step(board))
        or _reveal_digit(board, solution)
    )


def step_beyond_ladder(board: Board, solution: bytes) -> Generator[None, None, Step]:
    """Return a step for a stuck ladder: a named pattern, or else a digit of the solution."""
    return (yield from _first(_patterns(board, _OFF_PATH))) or _reveal_digit(board, solution)


def prefer_named_pattern(board: Board, step: Step) -> Generator[None, None, Step]:
    """Return a named pattern with the same effect as this chain, or else the step."""
    if _is_chain(step) and not step.place and step.technique != "contradiction":
        removed = set(step.remove)
        same = (s for s in _patterns(board, _OFF_PATH) if s is None or set(s.remove) == removed)
        return (yield from _first(same)) or step
    return step


def available_steps(
    board: Board, solution: bytes, limit: int | None
) -> Generator[None, None, list[Step]]:
    """List the steps that can be taken now, up to `limit`: the singles, then the easiest first."""
    steps = {_identity(single): single for single in islice(_singles(board), limit)}
    count = len(steps)
    removals: set[frozenset[Candidate]] = set()
    for step in _with_patterns(board, ladder.all_steps(board)):
        if len(steps) == limit:
            break
        if step and not (step.technique in _GENERAL and frozenset(step.remove) in removals):
            steps.setdefault(_identity(step), step)
            removals.add(frozenset(step.remove))
        yield None
    if not steps and board.empty and board.layout.has_relations:
        return [_reveal_digit(board, solution)]  # An empty list would say that the player is stuck.
    found = list(steps.values())
    return found[:count] + sorted(found[count:], key=difficulty)


def difficulty(step: Step) -> float:
    """Return a sort key: the step's rating in tenths. Most patterns come just before the chains."""
    return step.rating or _LISTED_AT.get(step.technique, FIRST_CHAIN - 0.5)


def _identity(step: Step) -> object:
    return step.technique, frozenset(step.place), frozenset(step.remove)


def _singles(board: Board) -> Iterator[Step]:
    """Yield each digit that a single places, once, with its easiest reason."""
    seen = set()
    for technique in _SINGLES:
        for step in technique(board):
            if step.place not in seen:
                seen.add(step.place)
                yield step


def _is_chain(step: Step) -> bool:
    return step.rating is not None and step.rating >= FIRST_CHAIN


def _patterns(board: Board, skipped: Container[str] = ()) -> Steps:
    """Yield the steps of the named patterns that aren't `skipped`.

    None are tried if the clues have relations, since a step from a clue is then likely simpler.
    """
    crowded = board.is_crowded()
    for technique, find in () if board.layout.has_relations else PATTERNS:
        if technique not in skipped and not (crowded and technique in _GENERAL):
            yield from find(board)
            yield None


def _with_patterns(board: Board, steps: Steps) -> Steps:
    """Yield the steps, with the named patterns inserted before the first chain."""
    for step in steps:
        if step and _is_chain(step):
            yield from chain(_patterns(board), [step], steps)
            return
        yield step
    yield from _patterns(board)


def _first(steps: Iterable[Step | None]) -> Generator[None, None, Step | None]:
    for step in steps:
        if step:
            return step
        yield None
    return None


def _reveal_digit(board: Board, solution: bytes) -> Step:
    """Reveal the digit that removes most from cells with few candidates, so logic can resume."""
    candidates, peers = board.candidates, board.rules.peers

    def effect(cell: int) -> float:
        struck = [
            candidates[peer] for peer in peers[cell] if candidates[peer] >> solution[cell] & 1
        ]
        return sum(mask.bit_count() ** -2.0 for mask in struck)

    cell = max((cell for cell, mask in enumerate(candidates) if mask), key=effect)
    name, digit = board.rules.cell_name(cell), solution[cell]
    frames = [
        Frame(Message("hint.search_look", cell=name), {"target": [cell]}),
        Frame(Message("hint.search_found", cell=name, digit=SYMBOLS[digit]), {"target": [cell]}),
    ]
    return Step(SEARCH, None, ((cell, digit),), (), lambda: frames)
