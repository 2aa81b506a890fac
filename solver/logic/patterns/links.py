"""Strong links, and the proof that every chain-shaped pattern shares."""

from collections.abc import Sequence
from typing import NamedTuple

from solver.logic.board import Board
from solver.logic.frames import look_at, names
from solver.logic.layout import bits
from solver.logic.step import Candidate, CandidateRole, Frame, LinkRole
from solver.logic.wording import digit_names, house_list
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


def candidates_at(cells: int, digit: int) -> tuple[Candidate, ...]:
    """One digit in each of a mask of cells."""
    return tuple([(cell, digit) for cell in bits(cells)])


def house_links(board: Board, digit: int) -> list[Link]:
    """Both ways between a digit's only two places in a house; a line is named before a box."""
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
    """Both ways between a cell's only two candidates."""
    return [
        Link(Node(1 << cell, off), Node(1 << cell, on), AlmostLocked(1 << cell, digits))
        for cell, digits in enumerate(board.candidates)
        if digits.bit_count() == 2
        for off, on in (bits(digits), bits(digits)[::-1])
    ]


def claim(board: Board, node: Node, *, true: bool) -> Message:
    """Such as "r1c1 is not 5", or "one of r1c1 and r1c2 is 5"."""
    cells, digit = names(board, node.cells), SYMBOLS[node.digit]
    if len(cells) == 2 and not true:
        return Message("pattern.neither", first=cells[0], second=cells[1], digit=digit)
    key = "pattern.is" if true else "pattern.is_not"
    return Message(key, count=len(cells), cells=cells, digit=digit)


def look_at_digit(digit: int, houses: Sequence[House]) -> Frame:
    """The first frame of a pattern on one digit."""
    houses = list(dict.fromkeys(houses))
    words = Message("pattern.look_digit", digit=SYMBOLS[digit], houses=house_list(houses))
    return Frame(words, {"house": sorted({cell for house in houses for cell in house.cells})})


def prove_chain(
    board: Board,
    chain: Sequence[Link],
    remove: Sequence[Candidate],
    shape: Sequence[Frame] = (),
    ending: Message | None = None,
) -> list[Frame]:
    """Where to look, the `shape`, a frame for each link, and what the two ends rule out."""
    cells = 0
    for link in chain:
        cells |= link.off.cells | link.on.cells
        cells |= 0 if isinstance(link.within, House) else link.within.cells
    houses = [link.within for link in chain if isinstance(link.within, House)]
    first, last = chain[0].off, chain[-1].on
    on_one_digit = len(houses) == len(chain)
    look = look_at_digit(first.digit, houses) if on_one_digit else look_at(board, cells)
    walk = _walk(board, chain, bits(cells))
    targets = sorted({cell for cell, _ in remove})
    words = ending or Message(
        "pattern.ends",
        count=len(targets),
        digit=SYMBOLS[first.digit],
        ends=names(board, first.cells | last.cells),
        targets=board.rules.cell_names(targets),
    )
    ends = candidates_at(first.cells | last.cells, first.digit)
    closing = Frame(
        words,
        {"pattern": bits(cells), "target": targets},
        {"on": ends, "remove": remove},
        walk[-1].links,
    )
    return [look, *shape, *walk, closing]


def _walk(board: Board, chain: Sequence[Link], cells: list[int]) -> list[Frame]:
    """Each frame draws the chain so far. A line to a group of cells ends at the first of them."""
    nodes = [node for link in chain for node in (link.off, link.on)]
    spots = [candidates_at(*node) for node in nodes]
    lines = [(spots[index][0], spots[index + 1][0]) for index in range(len(nodes) - 1)]
    frames = []
    for index in range(len(lines)):
        if index % 2:
            words = _weak_words(board, nodes[index], nodes[index + 1])
        else:
            words = _strong_words(board, chain[index // 2])
        off = [spot for group in spots[0 : index + 2 : 2] for spot in group]
        on = [spot for group in spots[1 : index + 2 : 2] for spot in group]
        drawn: dict[LinkRole, list[tuple[Candidate, Candidate]]] = {
            "strong": lines[0 : index + 1 : 2],
            "weak": lines[1 : index + 1 : 2],
        }
        frames.append(Frame(words, {"pattern": cells}, {"off": off, "on": on}, drawn))
    return frames


def _strong_words(board: Board, link: Link) -> Message:
    claims = {"off": claim(board, link.off, true=False), "on": claim(board, link.on, true=True)}
    if isinstance(link.within, House):
        return Message("pattern.strong_house", house=link.within.name, **claims)
    cells, digits = link.within
    if cells.bit_count() == 1:
        return Message("pattern.strong_cell", off=claims["off"], digit=SYMBOLS[link.on.digit])
    left = digit_names(digits & ~(1 << link.off.digit))
    return Message("pattern.strong_set", cells=names(board, cells), digits=left, **claims)


def _weak_words(board: Board, on: Node, off: Node) -> Message:
    claims = {"on": claim(board, on, true=True), "off": claim(board, off, true=False)}
    if shared := board.layout.holding(on.cells | off.cells):
        return Message("pattern.weak_house", house=shared[-1].house.name, **claims)
    return Message("pattern.weak", **claims)
