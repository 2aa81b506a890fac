"""Reading and solving a worksheet's puzzles. Its stored form holds no answers."""

from typing import Any, NamedTuple

from solver.generator.grids import Work
from solver.hints.footing import find_footing
from solver.messages import Message, PuzzleError
from solver.model.link import read_fragment
from solver.model.outcome import Status
from solver.model.puzzle import Puzzle
from solver.rules.faults import faults, refuse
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
        status, solution, _ = yield from quietly(find_footing(position, _SECONDS))
        if status is not Status.UNIQUE:
            raise PuzzleError(Message(f"worksheet.puzzle_{status}"))
        if len(_known) == _REMEMBERED:
            del _known[next(iter(_known))]
        _known[fragment] = Solved(position.puzzle, solution)
    return _known[fragment]


def check_puzzles(sheet: dict[str, Any]) -> Work[None]:
    """Raise an error that names the first puzzle that is unreadable or not unique."""
    for number, section in enumerate(sheet["sections"], 1):
        named = [(Message("worksheet.the_example"), section["example"])] * bool(section["example"])
        named += [
            (Message("worksheet.the_puzzle", number=index), fragment)
            for index, versions in enumerate(section["puzzles"], 1)
            for fragment in versions
        ]
        for name, fragment in named:
            try:
                size = (yield from solve_stored(fragment)).puzzle.size
                is_smaller_example = name.key == "worksheet.the_example" and size < section["size"]
                if size != section["size"] and not is_smaller_example:
                    raise PuzzleError(Message("worksheet.wrong_size", size=section["size"]))
            except PuzzleError as error:
                where = {"number": number, "puzzle": name, "reason": error.message}
                raise PuzzleError(Message("worksheet.bad_puzzle", **where)) from None
            yield None
