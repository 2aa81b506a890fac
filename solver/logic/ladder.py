"""The techniques that a rating counts, in the order in which they are tried."""

from collections.abc import Callable, Generator, Iterator
from functools import partial
from typing import NamedTuple

from solver.logic import chains, locked, singles
from solver.logic.aligned import aligned_exclusion
from solver.logic.board import Board
from solver.logic.bug import bug
from solver.logic.clues.contradiction import contradictions
from solver.logic.clues.single_clue import clue_candidates, clue_digit, implied_total
from solver.logic.fish import fish
from solver.logic.killer import cages, innies_outies
from solver.logic.loops import unique_loops
from solver.logic.step import Step
from solver.logic.subsets import direct_hidden_subset, hidden_subset, naked_subset
from solver.logic.wings import wing
from solver.rules.ruleset import CLASSIC


class Rung(NamedTuple):
    """The lowest rating that a technique gives, in tenths, and the technique."""

    floor: int
    find: Callable[[Board], Iterator[Step | None]]


LADDER = (
    Rung(10, singles.last_cell),
    Rung(11, cages.last_in_cage),
    Rung(12, singles.hidden_single_box),
    Rung(13, cages.cage_combinations),
    Rung(13, partial(clue_candidates, few=True)),
    Rung(15, singles.hidden_single_line),
    Rung(17, locked.direct_pointing),
    Rung(19, locked.direct_claiming),
    Rung(20, partial(direct_hidden_subset, 2)),
    Rung(21, innies_outies.single_innie_outie),
    Rung(23, singles.naked_single),
    Rung(24, cages.cage_candidates),
    Rung(24, partial(clue_candidates, few=False)),
    Rung(25, partial(direct_hidden_subset, 3)),
    Rung(26, locked.pointing),
    Rung(27, cages.cage_digit),
    Rung(27, clue_digit),
    Rung(28, locked.claiming),
    Rung(29, locked.common_peer),
    Rung(29, partial(innies_outies.several_innies_outies, 2)),
    Rung(30, partial(naked_subset, 2)),
    Rung(32, partial(fish, 2)),
    Rung(34, partial(hidden_subset, 2)),
    Rung(36, partial(naked_subset, 3)),
    Rung(37, partial(innies_outies.several_innies_outies, 3)),
    Rung(38, partial(fish, 3)),
    Rung(40, partial(hidden_subset, 3)),
    Rung(42, partial(wing, 2)),
    Rung(44, partial(wing, 3)),
    Rung(45, unique_loops),
    Rung(48, partial(innies_outies.several_innies_outies, 4)),
    Rung(50, partial(naked_subset, 4)),
    Rung(52, partial(fish, 4)),
    Rung(54, partial(hidden_subset, 4)),
    Rung(55, implied_total),
    Rung(56, bug),
    Rung(62, partial(contradictions, short=True)),
    Rung(62, partial(aligned_exclusion, 2)),
    Rung(65, chains.cycles_and_chains),
    Rung(75, partial(contradictions, short=False)),
    Rung(75, partial(aligned_exclusion, 3)),
    Rung(75, chains.nishio),
    Rung(80, chains.multiple_chains),
    Rung(85, chains.dynamic_chains),
    Rung(90, chains.dynamic_plus_chains),
)

# From this rating up, a broken board is skipped: a search is slow, and could prove anything.
_NEEDS_SOUND_BOARD = 62
# Branching chains keep a trail for each candidate: their memory grows with the count cubed.
_BRANCHING = 75


def next_step(board: Board, ceiling: int | None = None) -> Generator[None, None, Step | None]:
    """Return the step that a rating takes; None if there is none, or it is rated over `ceiling`."""
    for technique in _techniques(board, ceiling):
        for step in technique(board):
            if step is None:
                yield None
            else:
                return step if _within(step, ceiling) else None
        if board.rules.size > CLASSIC.size:
            yield None
    return None


def all_steps(board: Board, ceiling: int | None = None) -> Iterator[Step | None]:
    """Yield every available step in the ladder's order, keeping the first for each effect."""
    seen = set()
    for technique in _techniques(board, ceiling):
        for step in technique(board):
            if step is None:
                yield None
            elif _within(step, ceiling):
                effect = frozenset(step.place), frozenset(step.remove)
                if effect not in seen:
                    seen.add(effect)
                    yield step
        yield None


def _techniques(
    board: Board, ceiling: int | None
) -> Iterator[Callable[[Board], Iterator[Step | None]]]:
    for floor, find in LADDER:
        if ceiling is not None and floor > ceiling:
            return
        if floor >= _NEEDS_SOUND_BOARD and (not board.empty or board.is_broken()):
            return
        if floor >= _BRANCHING and board.is_crowded():
            return
        if floor > _BRANCHING and board.layout.has_relations:
            return  # These are slow, and the next step almost surely comes from a clue.
        yield find


def _within(step: Step, ceiling: int | None) -> bool:
    return ceiling is None or (step.rating or 0) <= ceiling
