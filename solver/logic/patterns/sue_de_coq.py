"""Sue de Coq: where two houses cross, a core of cells shares its digits with a wing in each."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations, product

from solver.logic.board import Board
from solver.logic.patterns.almost_locked import held_frames, sets_in
from solver.logic.patterns.finding import Finding, Findings
from solver.logic.patterns.links import AlmostLocked, Node, look_at_cells, names
from solver.logic.patterns.masks import candidates_at, mask_of, members, sight_of
from solver.logic.step import Frame
from solver.logic.wording import digit_names, house_name
from solver.messages import Message
from solver.rules import House, Rules

CORE_SIZES = (2, 3)


def sue_de_coqs(board: Board) -> Findings:
    """The wings are almost locked sets with no digit of the core in common.

    A wing that shares k digits with the core takes at least k - 1 of them. When that leaves the
    core only as many digits as it has cells, nothing is spare.
    """
    masks = sight_of(board.rules).houses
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
    """Cells, and their digits, which outnumber them by two or more."""
    open_cells = [cell for cell in members(crossing) if board.candidates[cell]]
    for size in CORE_SIZES:
        for cells in combinations(open_cells, size):
            digits = 0
            for cell in cells:
                digits |= board.candidates[cell]
            if digits.bit_count() >= size + 2:
                yield mask_of(cells), digits


def _finding(
    board: Board, houses: Sequence[House], core: int, digits: int, wings: Sequence[AlmostLocked]
) -> Finding | None:
    masks = sight_of(board.rules).houses
    cells = core | wings[0].cells | wings[1].cells
    held: dict[Node, int] = {}
    for house, wing, other in zip(houses, wings, wings[::-1], strict=True):
        for digit in members(wing.digits | digits & ~other.digits):
            if targets := board.places[digit] & masks[house] & ~cells:
                node = Node((core | wing.cells) & board.places[digit], digit)
                held[node] = held.get(node, 0) | targets
    if not held:
        return None
    remove = {spot for node, targets in held.items() for spot in candidates_at(targets, node.digit)}
    prove = partial(_prove, board.rules, houses, core, digits, wings, list(held.items()))
    return Finding(cells.bit_count(), tuple(sorted(remove)), prove)


def _prove(
    rules: Rules,
    houses: Sequence[House],
    core: int,
    digits: int,
    wings: Sequence[AlmostLocked],
    held: Sequence[tuple[Node, int]],
) -> list[Frame]:
    cells = core | wings[0].cells | wings[1].cells
    facts = {"core": names(rules, core), "size": core.bit_count()}
    opening = Message(
        "pattern.core",
        houses=[house_name(house) for house in houses],
        digits=digit_names(digits),
        **facts,
    )
    frames = [look_at_cells(rules, cells), Frame(opening, {"pattern": members(core)})]
    for house, wing in zip(houses, wings, strict=True):
        words = Message(
            "pattern.core_wing",
            count=wing.cells.bit_count(),
            house=house_name(house),
            cells=names(rules, wing.cells),
            digits=digit_names(wing.digits),
            shared=digit_names(wing.digits & digits),
            **facts,
        )
        frames.append(Frame(words, {"house": house.cells, "pattern": members(core | wing.cells)}))
    frames.append(Frame(Message("pattern.core_full", **facts), {"pattern": members(cells)}))
    return frames + held_frames(rules, cells, held)
