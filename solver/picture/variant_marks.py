"""What a variant draws on its grid: cages, which are read, and the rest, which is only noticed."""

from collections.abc import Generator
from typing import NamedTuple

from solver.messages import Message
from solver.picture.cage_removal import wipe_cages
from solver.picture.cage_walls import count_outlines
from solver.picture.drawings import count_circles, count_lines, count_signs
from solver.picture.killer import read_killer
from solver.picture.regions import has_irregular_borders, has_shaded_cells, has_shaded_pattern
from solver.picture.squares import Survey, survey_cells
from solver.picture.view import GridView
from solver.rules.clue import Clue

# How many make a slight sign of a variant, and how many a plain one.
_OUTLINES = (4, 10)
_LINES = (3, 8)
_SIGNS = (3, 8)
_FEWEST_CIRCLES = 3


class Markings(NamedTuple):
    """The clues that were read, the cells where they need a look, and what was not read.

    If the grid `has_totals`, read or not, then `view` is upright and shows none of them.
    On paper, grain and pencil marks can pass for totals that make no cages. Such a grid is only
    `suspected`, and its view is untouched.
    """

    clues: list[Clue]
    doubtful: set[int]
    has_totals: bool
    view: GridView
    survey: Survey
    suspected: bool = False
    remarks: tuple[Message, ...] = ()


def read_markings(view: GridView) -> Generator[None, None, Markings]:
    """Read and erase the cages of a grid that may lie any way up."""
    survey = yield from survey_cells(view)
    killer = yield from read_killer(survey)
    if not killer or not (killer.cages or view.is_screenshot):
        return Markings([], set(), False, view, survey, suspected=bool(killer))
    clues, doubtful = killer.cages or ([], set())
    wiped = yield from wipe_cages(killer.survey, killer.walls, killer.totals)
    return Markings(clues, doubtful, True, wiped, killer.survey)


def add_remarks(
    markings: Markings, digits: bytes, turns: int, is_open: bool
) -> Generator[None, None, Markings]:
    """Return the markings with a remark for each kind of drawing that was seen but not read.

    `digits` are as they lie after `turns`. A puzzle that is drawn with more rules needs them, so
    slight signs count only if it `is_open`: the rules that were read may leave several solutions.
    """
    _, squares, papers = markings.survey
    filled = {cell for cell, digit in enumerate(digits) if digit}
    size = markings.view.lattice.size
    for _ in range(turns):
        digits = b"".join(digits[column::size] for column in reversed(range(size)))
    empty = [cell for cell, digit in enumerate(digits) if not digit]

    def is_enough(count: int, bounds: tuple[int, int]) -> bool:
        return count >= bounds[0 if is_open else 1]

    seen = {"cages": markings.has_totals and not markings.clues}
    if not markings.has_totals:
        is_outlined = is_enough(count_outlines(squares, size), _OUTLINES)
        seen["cages"] = is_outlined or (markings.suspected and is_open)
    yield None
    seen["lines"] = is_enough(count_lines(squares, size), _LINES)
    seen["signs"] = is_enough(count_signs(squares, size), _SIGNS)
    yield None
    # A line's bulb is a circle, and a disc is shading: one remark will do.
    if is_open and not seen["lines"]:
        seen["circles"] = _FEWEST_CIRCLES <= count_circles(squares, empty) < 0.8 * len(empty)
    is_explained = markings.has_totals or any(seen.values())
    seen["borders"] = has_irregular_borders(squares, size)
    seen["shading"] = has_shaded_pattern(papers, size) or (
        is_open and not is_explained and has_shaded_cells(papers, size, empty)
    )
    remarks = (Message(f"picture.unread_{kind}") for kind, is_seen in seen.items() if is_seen)
    # A stroke through a cell can change its digit, or pass for one.
    crossed = filled if seen["lines"] or seen.get("circles") else set()
    return markings._replace(doubtful=markings.doubtful | crossed, remarks=tuple(remarks))
