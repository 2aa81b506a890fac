"""Strong links: in a house, in a cell, between groups of cells, and in an almost locked set."""

from collections.abc import Sequence
from typing import NamedTuple

from solver.logic.board import Board
from solver.logic.house_layout import bits
from solver.logic.step import Candidate, CandidateRole, Frame
from solver.logic.wording import house_list
from solver.messages import Message
from solver.rules.digits import SYMBOLS
from solver.rules.ruleset import House

#: The colours of two roles' rings, on the page and in pictures.
COLOURS: dict[CandidateRole, Message] = {
    "on": Message("pattern.colour_first"),
    "other": Message("pattern.colour_second"),
}


class Node(NamedTuple):
    """The claim that a digit is in one of some cells, most often in just one."""

    cells: int
    digit: int


class AlmostLocked(NamedTuple):
    """Cells of one house with one digit more than they can hold. A two-candidate cell is one."""

    cells: int
    digits: int


class Link(NamedTuple):
    """If `off` is false then `on` is true, because of the house or the set they are `within`."""

    off: Node
    on: Node
    within: House | AlmostLocked

    @property
    def cells(self) -> int:
        """The mask of its two ends, and of the rest of its set if it has one."""
        if isinstance(self.within, House):
            return self.off.cells | self.on.cells
        return self.within.cells


def candidates_at(cells: int, digit: int) -> tuple[Candidate, ...]:
    """Return (cell, digit) for each cell of a mask."""
    return tuple([(cell, digit) for cell in bits(cells)])


def house_links(board: Board, digit: int) -> list[Link]:
    """List the links, both ways, between a digit's only two places in a house.

    If a line and a box have the same two places, the link names the line.
    """
    pairs: dict[int, House] = {}
    for house, cells in board.layout.lines + board.layout.boxes:
        if (places := cells & board.places[digit]).bit_count() == 2:
            pairs.setdefault(places, house)
    return [
        Link(Node(1 << cell, digit), Node(places ^ 1 << cell, digit), house)
        for places, house in pairs.items()
        for cell in bits(places)
    ]


def cell_links(board: Board) -> list[Link]:
    """List the links, both ways, between a cell's only two candidates."""
    return [
        Link(Node(1 << cell, off), Node(1 << cell, on), AlmostLocked(1 << cell, digits))
        for cell, digits in enumerate(board.candidates)
        if digits.bit_count() == 2
        for off, on in (bits(digits), bits(digits)[::-1])
    ]


def plain_links(board: Board) -> list[Link]:
    """List every strong link between two single candidates."""
    digits = range(1, board.rules.size + 1)
    return cell_links(board) + [link for digit in digits for link in house_links(board, digit)]


def group_links(board: Board, digit: int) -> list[Link]:
    """List the links, both ways, between two groups that make up a digit's places in a house.

    Each group lies where another house crosses this one.
    """
    layout, places = board.layout, board.places[digit]
    found: dict[tuple[int, int], House] = {}
    for base, _, inside, outside in layout.line_overlaps + layout.box_overlaps:
        part, rest = places & inside, places & outside
        if part.bit_count() > 1 and rest and len(layout.holding(rest)) > 1:
            found.setdefault((part, rest), base.house)
            found.setdefault((rest, part), base.house)
    return [Link(Node(off, digit), Node(on, digit), house) for (off, on), house in found.items()]


def look_at_digit(digit: int, houses: Sequence[House]) -> Frame:
    """Return the opening frame of a pattern on one digit."""
    houses = list(dict.fromkeys(houses))
    words = Message("pattern.look_digit", digit=SYMBOLS[digit], houses=house_list(houses))
    return Frame(words, {"house": sorted({cell for house in houses for cell in house.cells})})
