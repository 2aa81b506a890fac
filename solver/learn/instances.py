"""Every instance, in a position, of what a drill asks for."""

from collections.abc import Callable, Generator, Iterator
from functools import partial

from solver.learn.course import Lesson
from solver.logic import chains, locked, singles
from solver.logic.board import Board
from solver.logic.clues.single_clue import clue_candidates, clue_digit
from solver.logic.fish import fish
from solver.logic.killer import cages, innies_outies
from solver.logic.loops import unique_loops
from solver.logic.patterns import PATTERNS
from solver.logic.step import Step
from solver.logic.subsets import hidden_subset, naked_subset
from solver.logic.wings import wing

Finder = Callable[[Board], Iterator[Step | None]]


def _only(technique: str, find: Finder) -> Finder:
    return lambda board: (it for it in find(board) if not it or it.technique == technique)


def _naked(size: int, board: Board) -> Iterator[Step | None]:
    """Find naked subsets, including the locked ones, which clear two houses at once."""
    yield from naked_subset(size, board)
    yield from _FINDERS["locked_pair" if size == 2 else "locked_triple"](board)


def _cages(board: Board) -> Iterator[Step | None]:
    yield from cages.cage_combinations(board)
    yield from cages.cage_candidates(board)


def _clues(board: Board) -> Iterator[Step | None]:
    yield from clue_candidates(board, few=True)
    yield from clue_candidates(board, few=False)
    yield from clue_digit(board)


_FINDERS: dict[str, Finder] = {
    **{name: partial(find, every=True) for name, find in PATTERNS},
    **{name: _only(name, unique_loops) for name in (f"unique_rectangle_{n}" for n in (1, 2, 4))},
    **dict.fromkeys(("thermo", "arrow", "kropki", "whisper"), _clues),
    "last_cell": singles.last_cell,
    "hidden_single_box": singles.hidden_single_box,
    "hidden_single_line": singles.hidden_single_line,
    "naked_single": singles.naked_single,
    "pointing": locked.pointing,
    "claiming": locked.claiming,
    "naked_pair": partial(_naked, 2),
    "hidden_pair": partial(hidden_subset, 2),
    "naked_triple": partial(_naked, 3),
    "hidden_triple": partial(hidden_subset, 3),
    "x_wing": partial(fish, 2),
    "swordfish": partial(fish, 3),
    "xy_wing": partial(wing, 2),
    "xyz_wing": partial(wing, 3),
    "forcing_chain": chains.cycles_and_chains,
    "killer": _cages,
    "killer_45": innies_outies.single_innie_outie,
    "refutation": chains.refutations,
}

#: Instances of what a drill asks for, or of what its lesson teaches, that have other names.
_ALSO_RIGHT = {
    "finned_x_wing": ("sashimi_x_wing", "finned_swordfish", "sashimi_swordfish"),
    "skyscraper": ("turbot_fish", "empty_rectangle"),
    "x_chain": ("skyscraper", "two_string_kite", "turbot_fish"),
    "forcing_chain": ("refutation",),
}


def instances_of(lesson: Lesson, drill: str, board: Board) -> Generator[None, None, list[Step]]:
    """List the steps that answer the drill, the easiest first."""
    found = []
    for step in _FINDERS[drill](board):
        if step and (step.place if lesson.task == "place" else step.remove):
            found.append(step)
        yield None
    if board.rules.clues:  # The order of the clues means nothing.
        found.sort(key=lambda step: (step.rating, len(step.remove)))
    return found


def right_answers(lesson: Lesson, drill: str, board: Board) -> Generator[None, None, list[Step]]:
    """List the drill's own steps, then those of the other patterns that its lesson accepts."""
    names = sorted(lesson.drills, key=lambda name: name != drill)
    names += [other for name in lesson.drills for other in _ALSO_RIGHT.get(name, ())]
    found = []
    for name in names:
        found += yield from instances_of(lesson, name, board)
    return found
