"""The almost locked sets (ALS) of a board, and the digits that join them."""

from collections.abc import Generator, Iterator, Sequence
from functools import lru_cache
from itertools import cycle

from solver.logic.board import Board
from solver.logic.frames import names
from solver.logic.house_layout import HouseLayout, bits
from solver.logic.patterns.strong_links import COLOURS, AlmostLocked, Node, candidates_at
from solver.logic.step import Candidate, CandidateRole, Frame
from solver.logic.wording import digit_names
from solver.messages import Message
from solver.rules.digits import SYMBOLS
from solver.rules.ruleset import House

#: In cells. A larger set is harder to take in than the chain that would replace it.
LARGEST_SET = 6


def sets_in(board: Board, house: House) -> tuple[AlmostLocked, ...]:
    """Return a house's almost locked sets."""
    candidates = board.candidates
    return _sets_among(tuple((cell, candidates[cell]) for cell in house.cells if candidates[cell]))


# Several techniques ask in a row, and most houses are unchanged by a step.
@lru_cache(maxsize=128)
def _sets_among(open_cells: tuple[tuple[int, int], ...]) -> tuple[AlmostLocked, ...]:
    subsets = [(0, 0, 0)]
    for cell, candidates in open_cells:
        subsets += [
            (cells | 1 << cell, digits | candidates, count + 1)
            for cells, digits, count in subsets
            if count + 1 < (digits | candidates).bit_count() <= LARGEST_SET + 1
        ]
    return tuple(
        AlmostLocked(cells, digits)
        for cells, digits, count in subsets
        if digits.bit_count() == count + 1
    )


def find_sets(
    board: Board, largest: int = LARGEST_SET
) -> Generator[None, None, list[AlmostLocked]]:
    """Return the board's almost locked sets of up to `largest` cells, smallest first."""
    found: set[AlmostLocked] = set()
    for house in board.rules.houses:
        yield None
        found.update(one for one in sets_in(board, house) if one.cells.bit_count() <= largest)
    return sorted(found, key=lambda one: (one.cells.bit_count(), one.cells))


class AlsGraph:
    """The sets, smallest first. A mask of sets has bit `i` set for `sets[i]`.

    For set `i` and each of its digits:
    `seeing[i][digit]` is the digit's places that see all of its places in the set;
    `joined[i][digit]` is the separate sets that can't hold the digit if this one does;
    `useful[i][digit]` is the sets that have some of `seeing` in common with this one.
    `in_view[digit][cell]` is the sets that have the cell in their `seeing`.
    """

    def __init__(self) -> None:
        self.sets: list[AlmostLocked] = []
        self.seeing: list[dict[int, int]] = []
        self.joined: list[dict[int, int]] = []
        self.useful: list[dict[int, int]] = []
        self.in_view: list[list[int]] = []

    def connect(self, board: Board, largest: int = LARGEST_SET) -> Iterator[None]:
        """Fill the tables, with pauses."""
        layout, places = board.layout, board.places
        self.sets = yield from find_sets(board, largest)
        self.in_view = in_view = [[0] * board.rules.cell_count for _ in places]
        holding = [0] * board.rules.cell_count
        for index, (cells, digits) in enumerate(self.sets):
            yield None
            seeing = {d: layout.seeing_mask(cells & places[d]) & places[d] for d in bits(digits)}
            self.seeing.append(seeing)
            for cell in bits(cells):
                holding[cell] |= 1 << index
            for digit, watchers in seeing.items():
                for cell in bits(watchers):
                    in_view[digit][cell] |= 1 << index
        for (cells, _), seeing in zip(self.sets, self.seeing, strict=True):
            yield None
            separate = -1
            for cell in bits(cells):
                separate &= ~holding[cell]
            joined, useful = dict.fromkeys(seeing, separate), dict.fromkeys(seeing, 0)
            for digit, watchers in seeing.items():
                for cell in bits(cells & places[digit]):
                    joined[digit] &= in_view[digit][cell]
                for cell in bits(watchers):
                    useful[digit] |= in_view[digit][cell]
            self.joined.append(joined)
            self.useful.append(useful)


_last_graph: dict[tuple[HouseLayout, tuple[int, ...]], AlsGraph] = {}


def als_graph_of(board: Board) -> Generator[None, None, AlsGraph]:
    """Return the graph of all the sets. The last is cached, as several techniques ask in a row."""
    key = board.layout, tuple(board.candidates)
    als_graph = _last_graph.get(key)
    if als_graph is None:
        _last_graph.clear()
        als_graph = AlsGraph()
        yield from als_graph.connect(board)
        _last_graph[key] = als_graph
    return als_graph


def set_frames(board: Board, sets: Sequence[AlmostLocked]) -> list[Frame]:
    """Return a frame that introduces each almost locked set, in alternating colours."""
    frames = []
    marks: dict[CandidateRole, tuple[Candidate, ...]] = {}
    for group, (role, colour) in zip(sets, cycle(COLOURS.items())):
        marks = {**marks, role: marks.get(role, ()) + board.among(*group)}
        words = Message("pattern.ringed", set=_describe(board, group), colour=colour)
        frames.append(Frame(words, {"pattern": bits(group.cells)}, marks))
    return frames


def _describe(board: Board, group: AlmostLocked) -> Message:
    return Message(
        "pattern.set",
        count=group.cells.bit_count(),
        cells=names(board, group.cells),
        digits=digit_names(group.digits),
        house=board.layout.holding(group.cells)[-1].house.name,
    )


def held_frames(board: Board, cells: int, held: Sequence[tuple[Node, int]]) -> list[Frame]:
    """Return a frame for each digit that a pattern must hold, with the removals so far."""
    frames = []
    remove: tuple[Candidate, ...] = ()
    for node, targets in held:
        remove += candidates_at(targets, node.digit)
        words = Message(
            "pattern.held",
            count=node.cells.bit_count(),
            cells=names(board, node.cells),
            digit=SYMBOLS[node.digit],
            targets=names(board, targets),
        )
        frames.append(
            Frame(
                words,
                {"pattern": bits(cells), "target": bits(targets)},
                {"on": candidates_at(*node), "remove": remove},
            )
        )
    return frames
