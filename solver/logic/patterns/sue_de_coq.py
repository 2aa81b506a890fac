"""Sue de Coq: where two houses cross, a core of cells shares its digits with a wing in each."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations, product

from solver.logic.board import Board
from solver.logic.frames import look_at, names
from solver.logic.house_layout import bits
from solver.logic.patterns.almost_locked import held_frames, sets_in
from solver.logic.patterns.finding import Finding, Findings
from solver.logic.patterns.strong_links import AlmostLocked, Node, candidates_at
from solver.logic.step import Frame
from solver.logic.wording import digit_names, house_list
from solver.messages import Message
from solver.rules.digits import mask_of
from solver.rules.ruleset import House

CORE_SIZES = (2, 3)


def sue_de_coqs(board: Board) -> Findings:
    """Find Sue de Coq patterns, whose wings share no digit of the core.

    A wing that shares k digits with the core takes at least k - 1 of them. When that leaves the
    core only as many digits as it has cells, nothing is spare.
    """
    masks = dict(board.layout.lines + board.layout.boxes)
    sets = {}
    for house in masks:
        yield None
        sets[house] = sets_in(board, house)
    for houses in combinations(masks, 2):
        crossing = masks[houses[0]] & masks[houses[1]]
        if crossing.bit_count() < 2:
            continue
        for core, digits in _cores(board, crossing):
            yield None
            first, second = (
                [
                    wing
                    for wing in sets[house]
                    if not wing.cells & core and (wing.digits & digits).bit_count() > 1
                ]
                for house in houses
            )
            for one, two in product(first, second):
                if one.digits & two.digits & digits or one.cells & two.cells:
                    continue
                taken = ((one.digits | two.digits) & digits).bit_count() - 2
                if digits.bit_count() - taken == core.bit_count():
                    yield _finding(board, houses, core, digits, (one, two))


def _cores(board: Board, crossing: int) -> Iterator[tuple[int, int]]:
    """Yield masks of cells and of their digits, where the digits are at least two more."""
    open_cells = [cell for cell in bits(crossing) if board.candidates[cell]]
    for size in CORE_SIZES:
        for cells in combinations(open_cells, size):
            core = mask_of(cells)
            if (digits := board.digits_of(core)).bit_count() >= size + 2:
                yield core, digits


def _finding(
    board: Board, houses: Sequence[House], core: int, digits: int, wings: Sequence[AlmostLocked]
) -> Finding | None:
    cells = core | wings[0].cells | wings[1].cells
    held: dict[Node, int] = {}
    for house, wing, other in zip(houses, wings, wings[::-1], strict=True):
        for digit in bits(wing.digits | digits & ~other.digits):
            if targets := board.places[digit] & mask_of(house.cells) & ~cells:
                node = Node((core | wing.cells) & board.places[digit], digit)
                held[node] = held.get(node, 0) | targets
    if not held:
        return None
    remove = {
        candidate
        for node, targets in held.items()
        for candidate in candidates_at(targets, node.digit)
    }
    prove = partial(_prove, board, houses, core, digits, wings, list(held.items()))
    return Finding(cells.bit_count(), tuple(sorted(remove)), prove)


def _prove(
    board: Board,
    houses: Sequence[House],
    core: int,
    digits: int,
    wings: Sequence[AlmostLocked],
    held: Sequence[tuple[Node, int]],
) -> list[Frame]:
    cells = core | wings[0].cells | wings[1].cells
    facts = {"core": names(board, core), "size": core.bit_count()}
    opening = Message(
        "pattern.core",
        houses=house_list(houses),
        digits=digit_names(digits),
        **facts,
    )
    frames = [look_at(board, cells), Frame(opening, {"pattern": bits(core)})]
    for house, wing in zip(houses, wings, strict=True):
        words = Message(
            "pattern.core_wing",
            count=wing.cells.bit_count(),
            house=house.name,
            cells=names(board, wing.cells),
            digits=digit_names(wing.digits),
            shared=digit_names(wing.digits & digits),
            **facts,
        )
        frames.append(Frame(words, {"house": house.cells, "pattern": bits(core | wing.cells)}))
    frames.append(Frame(Message("pattern.core_full", **facts), {"pattern": bits(cells)}))
    return frames + held_frames(board, cells, held)
