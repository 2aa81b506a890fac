"""Reading and solving a worksheet's puzzles. Its stored form holds no answers."""

from typing import Any, NamedTuple

from solver.generator.full_grids import Work
from solver.generator.variants import kinds_in
from solver.hints.uniqueness import check_uniqueness
from solver.messages import Message, PuzzleError
from solver.model.game_json import kinds_of
from solver.model.link import read_fragment
from solver.model.outcome import Status
from solver.model.puzzle import Puzzle
from solver.rules.faults import faults, refuse
from solver.rules.registry import kind_of
from solver.work import quietly

_SECONDS = 30.0
_REMEMBERED = 1000


class Solved(NamedTuple):
    """A puzzle and its only solution."""

    puzzle: Puzzle
    solution: bytes


# The preview is drawn again after every change of a setting.
_known: dict[str, Solved] = {}


def solve_stored(fragment: str) -> Work[Solved]:
    """Solve a stored puzzle, or say why it doesn't belong on a sheet."""
    if fragment not in _known:
        position = read_fragment(fragment)
        if not position or position.has_progress or position.puzzle.details:
            raise PuzzleError(Message("worksheet.not_a_puzzle"))
        refuse(faults(position.puzzle.rules))
        status, solution, _ = yield from quietly(check_uniqueness(position, _SECONDS))
        if status is not Status.UNIQUE:
            raise PuzzleError(Message(f"worksheet.puzzle_{status}"))
        if len(_known) == _REMEMBERED:
            del _known[next(iter(_known))]
        _known[fragment] = Solved(position.puzzle, solution)
    return _known[fragment]


def section_kinds(section: dict[str, Any]) -> frozenset[str]:
    """Return the kinds of clue that a section's one or two variants stand for."""
    return kinds_in(",".join(filter(None, [section["variant"], section["second"]])))


def check_puzzles(sheet: dict[str, Any]) -> Work[None]:
    """Raise an error that names the first puzzle that is unreadable, misplaced or not unique."""
    for number, section in enumerate(sheet["sections"], 1):
        named = [(Message("worksheet.the_example"), section["example"])] * bool(section["example"])
        named += [
            (Message("worksheet.the_puzzle", number=index), fragment)
            for index, versions in enumerate(section["puzzles"], 1)
            for fragment in versions
        ]
        for name, fragment in named:
            try:
                puzzle = (yield from solve_stored(fragment)).puzzle
                _check_belongs(puzzle, section, name.key == "worksheet.the_example")
            except PuzzleError as error:
                where = {"number": number, "puzzle": name, "reason": error.message}
                raise PuzzleError(Message("worksheet.bad_puzzle", **where)) from None
            yield None


def _check_belongs(puzzle: Puzzle, section: dict[str, Any], may_be_smaller: bool) -> None:
    """Refuse a puzzle whose size or rules differ from those that its section states."""
    if puzzle.size > section["size"] or (puzzle.size < section["size"] and not may_be_smaller):
        raise PuzzleError(Message("worksheet.wrong_size", size=section["size"]))
    allowed = section_kinds(section)
    needed = {kind for kind in allowed - {"jigsaw"} if kind_of(kind).SHAPE.name == "switch"}
    if not needed <= set(kinds_of(puzzle)) <= allowed:
        raise PuzzleError(Message("worksheet.wrong_rules"))
