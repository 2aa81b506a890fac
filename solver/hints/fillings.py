"""What can still fill a clue, going only by that clue and the digits on the board."""

from collections.abc import Generator
from itertools import combinations, product
from math import comb, prod

from solver.logic.clues.scopes import Scope, scopes_of
from solver.messages import Message
from solver.model.position import Position
from solver.rules.clue import Clue
from solver.rules.constraints import Sum
from solver.rules.digits import SYMBOLS, digits_in, every_digit, mask_of
from solver.rules.registry import kind_of
from solver.rules.ruleset import Rules
from solver.rules.word_lists import any_digit, any_of, joined

_MOST_TRIED = 2000
#: A cell with its digits takes about as much room as this many fillings.
_WAYS_PER_CELL = 3


def describe_fillings(
    position: Position, clue: Clue, cell: int, most: int
) -> Generator[None, None, Message | str]:
    """List a cage's combinations or a clue's fillings if they are few, else its cells' digits."""
    rules, digits = position.puzzle.rules, position.digits
    scopes = [it for it in (yield from scopes_of(rules).stated()) if clue in it.clues]
    own, shape = clue.cells, kind_of(clue.kind).SHAPE.name
    if shape == "marks":  # Each mark is independent.
        scopes, own = [it for it in scopes if cell in it.cells], (cell,)
    own = tuple(dict.fromkeys(own if shape == "line" else sorted(own)))
    cells = dict.fromkeys([*own, *(it for scope in scopes for it in scope.cells)])
    masks = {it: _basic_candidates(it, digits, rules) for it in cells}
    if not _narrow(scopes, masks):
        return Message("filling.fits_none")
    if ways := _combinations(scopes, masks):
        if len(ways) <= most:
            return any_of(ways)
        return Message(
            "filling.fits_more", ways=joined("proof.comma", ways[: most // 2]), count=len(ways)
        )
    if len(cells) == len(own) and (ways := _ordered_fillings(scopes, masks, rules, most)):
        in_order = Message("filling.fits_from", cell=rules.cell_name(own[0]), ways=any_of(ways))
        return in_order if shape == "line" else any_of(ways)
    blanks = sorted([it for it in own if not digits[it]] or own, key=lambda it: it != cell)
    parts = [
        Message("filling.cell", cell=rules.cell_name(it), digits=any_digit(masks[it]))
        for it in blanks[: most // _WAYS_PER_CELL]
    ]
    listed = joined("proof.in_turn", parts)
    return Message("filling.fits_cells", cells=listed) if len(parts) < len(blanks) else listed


def _basic_candidates(cell: int, digits: bytes, rules: Rules) -> int:
    """Return a mask of the cell's digit, or else of the digits that none of its peers holds."""
    if digits[cell]:
        return 1 << digits[cell]
    return every_digit(rules.size) & ~mask_of({digits[peer] for peer in rules.peers[cell]})


def _narrow(scopes: list[Scope], masks: dict[int, int]) -> bool:
    """Narrow the masks in place until nothing changes. False if a cell is left with no digit."""
    before = None
    while masks != before and 0 not in masks.values():
        before = masks.copy()
        for scope in scopes:
            kept, _ = scope.narrow(tuple(masks[cell] for cell in scope.cells))
            masks.update(zip(scope.cells, kept, strict=True))
    return 0 not in masks.values()


def _spell(digits: list[int] | tuple[int, ...], between: str) -> str:
    return between.join(SYMBOLS[digit] for digit in digits)


def _combinations(scopes: list[Scope], masks: dict[int, int]) -> list[str]:
    """Write out a cage's combinations, such as "1+4". Return [] for other clues, or too many."""
    total = scopes[0].constraint if scopes else None
    digits = sorted({digit for mask in masks.values() for digit in digits_in(mask)})
    if (
        not (isinstance(total, Sum) and total.distinct)
        or comb(len(digits), len(masks)) > _MOST_TRIED
    ):
        return []
    return [
        _spell(way, "+")
        for way in combinations(digits, len(masks))
        if sum(way) == total.total
        and _narrow(scopes, {cell: mask & mask_of(way) for cell, mask in masks.items()})
    ]


def _ordered_fillings(
    scopes: list[Scope], masks: dict[int, int], rules: Rules, most: int
) -> list[str]:
    """Write out the fillings in order, such as "1-3-4". Return [] if there are over `most`."""
    if prod(mask.bit_count() for mask in masks.values()) > _MOST_TRIED:
        return []
    ways = []
    for way in product(*map(digits_in, masks.values())):
        held = dict(zip(masks, way, strict=True))
        is_apart = all(held.get(peer) != held[cell] for cell in held for peer in rules.peers[cell])
        if is_apart and _narrow(scopes, {cell: 1 << digit for cell, digit in held.items()}):
            ways.append(_spell(way, "-"))
        if len(ways) > most:
            return []
    return ways
