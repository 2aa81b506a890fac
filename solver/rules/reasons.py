"""Why a common kind of clue rules digits out, in words that a setter would use.

Each reason does its own arithmetic, and says exactly what that rules out. A hint uses those that
bear on its step, and a general sentence for the rest. A kind needs no entry here.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from solver.messages import Message
from solver.rules.clue import Clue
from solver.rules.constraints import Allowed, Constraint, Sum
from solver.rules.digits import SYMBOLS, digits_in, every_digit, mask_of
from solver.rules.registry import kind_of
from solver.rules.ruleset import Rules
from solver.rules.word_lists import any_digit, any_of
from solver.rules.words import clue_name

Masks = dict[int, int]
"""The candidates of the cells in question."""


class Reason(NamedTuple):
    """A sentence, and by cell the mask of the digits that it rules out."""

    words: Message
    ruled_out: Masks


def reasons_against(clue: Clue, masks: Masks, rules: Rules) -> Iterator[Reason]:
    """Yield the reasons that depend only on these cells' candidates, the simplest first."""
    if clue.kind in _BY_KIND and len(set(clue.cells)) == len(clue.cells):
        yield from _BY_KIND[clue.kind](clue, masks, rules)
        yield from _taken(masks, rules)


def _taken(masks: Masks, rules: Rules) -> Iterator[Reason]:
    """Rule a digit out of the peers of a cell that has no other candidate."""
    for cell, mask in masks.items():
        peers = [it for it in masks if it in rules.peers[cell] and masks[it] & mask]
        if peers and mask.bit_count() == 1:
            names = {"cell": rules.cell_name(cell), "cells": rules.cell_names(peers)}
            words = Message("reason.taken", digit=SYMBOLS[_lowest(mask)], **names)
            yield Reason(words, dict.fromkeys(peers, mask))


def _known(cell: int, masks: Masks, rules: Rules, side: str) -> Message:
    """State a cell's bound, such as "r1c1 is at least 3", or "r1c1 is 3" if it has one digit."""
    mask = masks[cell]
    digit = SYMBOLS[_lowest(mask) if side == "least" else _highest(mask)]
    key = "reason.is" if mask.bit_count() == 1 else f"reason.at_{side}"
    return Message(key, cell=rules.cell_name(cell), digit=digit)


def _lowest(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def _highest(mask: int) -> int:
    return mask.bit_length() - 1


def _at_least(cell: int, digit: int, key: str, rules: Rules, /, **facts: object) -> Reason:
    words = _bounded("reason.at_least", cell, digit, key, rules, facts)
    return Reason(words, {cell: (1 << digit) - 1})


def _at_most(cell: int, digit: int, key: str, rules: Rules, /, **facts: object) -> Reason:
    return Reason(_bounded("reason.at_most", cell, digit, key, rules, facts), {cell: -2 << digit})


def _bounded(
    side: str, cell: int, digit: int, key: str, rules: Rules, facts: dict[str, object]
) -> Message:
    name, end = rules.cell_name(cell), rules.size if side == "reason.at_least" else 1
    bound = Message(
        "reason.is" if digit == end else side, cell=name, digit=SYMBOLS[min(digit, rules.size)]
    )
    return Message(f"reason.{key}", cell=name, bound=bound, **facts)


def _constraints_within(clue: Clue, masks: Masks, rules: Rules) -> list[Constraint]:
    """Return the clue's constraints that lie within the cells."""
    return [it for it in rules.relations if it.clue == clue and masks.keys() >= set(it.cells)]


def _marks(clue: Clue, masks: Masks, rules: Rules) -> Iterator[Reason]:
    for mark in _constraints_within(clue, masks, rules):
        if isinstance(mark, Allowed):
            words = Message(
                f"reason.{clue.kind}",
                cell=rules.cell_name(mark.cells[0]),
                digits=any_digit(mark.mask),
            )
            yield Reason(words, {mark.cells[0]: ~mark.mask})


def _pairs(clue: Clue, masks: Masks, rules: Rules) -> Iterator[Reason]:
    """Rule out the digits that have no partner in the other cell of a pair."""
    every, value = every_digit(rules.size), kind_of(clue.kind).SHAPE.value_of(clue, rules)
    for pair in _constraints_within(clue, masks, rules):
        for place, (cell, other) in enumerate([pair.cells, pair.cells[::-1]]):
            fits = [
                (digit, partner)
                for digit in digits_in(every)
                for partner in digits_in(masks[other])
                if 0 not in pair.narrow([1 << digit, 1 << partner][:: -1 if place else 1])
            ]
            names = {"cell": rules.cell_name(cell), "other": rules.cell_name(other)}
            rule = Message(f"reason.{clue.kind}", value=value, count=value - 1, **names)
            left = mask_of(digit for digit, _ in fits)
            apart = mask_of(digit for digit, partner in fits if digit != partner)
            if other in rules.peers[cell] and apart != left:
                rule, left = Message("reason.unequal", rule=rule), apart
            if left:
                key = "reason.pair" if masks[other] != every else "reason.pair_any"
                known = any_digit(masks[other])
                words = Message(key, rule=rule, known=known, digits=any_digit(left), **names)
                yield Reason(words, {cell: ~left})


def _thermo(clue: Clue, masks: Masks, rules: Rules) -> Iterator[Reason]:
    """Bound each cell of a thermometer by the cells before it and after it."""
    cells, name, size = clue.cells, clue_name(clue, rules), rules.size
    for at, cell in enumerate(cells):
        if cell not in masks:
            continue
        after = len(cells) - 1 - at
        gaps = [(abs(n - at), it) for n, it in enumerate(cells) if it in masks and n != at]
        lows = [(_lowest(masks[it]) + gap, -gap, it) for gap, it in gaps if it in cells[:at]]
        highs = [(_highest(masks[it]) - gap, gap, it) for gap, it in gaps if it in cells[at:]]
        if lows and (low := max(lows))[0] > at + 1:
            least, gap, other = low[0], -low[1], low[2]
            facts = {"known": _known(other, masks, rules, "least"), "count": gap}
            yield _at_least(cell, least, "above", rules, clue=name, **facts)
        elif at:
            yield _at_least(cell, at + 1, "before", rules, clue=name, count=at)
        if highs and (high := min(highs))[0] < size - after:
            most, gap, other = high
            facts = {"known": _known(other, masks, rules, "most"), "count": gap}
            yield _at_most(cell, most, "below", rules, clue=name, **facts)
        elif after:
            yield _at_most(cell, size - after, "after", rules, clue=name, count=after)


def _greater(clue: Clue, masks: Masks, rules: Rules) -> Iterator[Reason]:
    high, low = clue.cells
    least, most = _lowest(masks[low]), _highest(masks[high])
    yield _at_least(high, least + 1, "greater", rules, known=_known(low, masks, rules, "least"))
    yield _at_most(low, most - 1, "smaller", rules, known=_known(high, masks, rules, "most"))


def _renban(clue: Clue, masks: Masks, rules: Rules) -> Iterator[Reason]:
    """Bound a renban's digits, which can't be further apart than its length allows."""
    reach = len(clue.cells) - 1
    facts = {"clue": clue_name(clue, rules), "count": reach + 1}
    low = min(masks, key=lambda cell: _highest(masks[cell]))
    high = max(masks, key=lambda cell: _lowest(masks[cell]))
    if (top := _highest(masks[low]) + reach) < rules.size:
        own = {"known": _known(low, masks, rules, "most"), "bound": SYMBOLS[top]}
        yield Reason(Message("reason.run_top", **facts, **own), dict.fromkeys(masks, -2 << top))
    if (end := _lowest(masks[high]) - reach) > 1:
        own = {"known": _known(high, masks, rules, "least"), "bound": SYMBOLS[end]}
        yield Reason(
            Message("reason.run_end", **facts, **own), dict.fromkeys(masks, (1 << end) - 1)
        )


def _extreme_total(cells: list[int], masks: Masks, rules: Rules, sign: int) -> tuple[int, str]:
    """Return the least (sign 1) or the most (sign -1) that the cells total, and the sum as text.

    Cells that all see each other need different digits.
    """
    ends = [(_lowest if sign > 0 else _highest)(masks[cell]) for cell in cells]
    if all(other in rules.peers[cell] for cell in cells for other in cells if other != cell):
        ends.sort(key=lambda digit: sign * digit)
        for at in range(1, len(ends)):
            ends[at] = sign * max(sign * ends[at], sign * ends[at - 1] + 1)
    working = "+".join(map(str, ends))
    return sum(ends), f"{working} = {sum(ends)}" if len(ends) > 1 else working


def _total(clue: Clue, masks: Masks, rules: Rules) -> Iterator[Reason]:
    """Bound each cell by what the others leave of a stated total, or of an arrow's circle."""
    own = _constraints_within(clue, masks, rules)
    if not own or not isinstance(total := own[0], Sum) or set(map(abs, total.weights)) != {1}:
        return
    name, circle = clue_name(clue, rules), None if total.total else clue.cells[0]
    cells = [cell for cell in clue.cells if cell != circle]
    if len(cells) == 1:  # The general sentence is plainer than two bounds.
        return
    sides = ((1, "least", _at_least, "most", _at_most), (-1, "most", _at_most, "least", _at_least))
    for sign, side, bound, other_side, other_bound in sides:
        whole, limit = total.total, Message("reason.total", clue=name, total=total.total)
        if circle is not None:
            reach, working = _extreme_total(cells, masks, rules, sign)
            yield bound(circle, reach, f"shaft_{side}", rules, clue=name, working=working)
            whole, _ = _extreme_total([circle], masks, rules, -sign)
            limit = Message(f"reason.circle_{other_side}", clue=name, total=whole)
        for cell in cells:
            others = [other for other in cells if other != cell]
            reach, working = _extreme_total(others, masks, rules, sign)
            if whole > reach:
                rest = Message(f"reason.rest_{side}", count=len(others), working=working)
                yield other_bound(cell, whole - reach, "share", rules, limit=limit, rest=rest)


def _skyscraper(clue: Clue, _: Masks, rules: Rules) -> Iterator[Reason]:
    """Bound the first cells, which must leave enough higher digits for the later ones."""
    seen, name = clue.value or 0, clue_name(clue, rules)
    if seen == 1:
        yield _at_least(clue.cells[0], rules.size, "only_tower", rules, clue=name)
    for at, cell in enumerate(clue.cells[: seen - 1]):
        later = seen - 1 - at
        yield _at_most(cell, rules.size - later, "towers", rules, clue=name, count=later)


def _sandwich(clue: Clue, masks: Masks, rules: Rules) -> Iterator[Reason]:
    """Rule out a crust (1 or the highest digit) where the other can't be at the right distance."""
    size, cells = rules.size, clue.cells
    inner = list(range(2, size))
    counts = [
        count
        for count in range(size - 1)
        if sum(inner[:count]) <= (clue.value or 0) <= sum(inner[::-1][:count])
    ]
    if not counts:
        return
    span = Message(
        "reason.span" if counts[1:] else "reason.span_exact" if counts[0] else "reason.span_none",
        least=counts[0],
        most=counts[-1],
        count=counts[-1],
    )
    for crust, other in ((1, size), (size, 1)):
        spots = [at for at, cell in enumerate(cells) if masks[cell] >> other & 1]
        barred = [
            cell
            for at, cell in enumerate(cells)
            if masks[cell] >> crust & 1 and not any(abs(at - it) - 1 in counts for it in spots)
        ]
        if not barred:
            continue
        words = Message(
            "reason.crust",
            clue=clue_name(clue, rules),
            last=SYMBOLS[size],
            span=span,
            digit=SYMBOLS[crust],
            other=SYMBOLS[other],
            cells=any_of(rules.cell_names(barred)),
        )
        yield Reason(words, dict.fromkeys(barred, 1 << crust))


_BY_KIND: dict[str, Callable[[Clue, Masks, Rules], Iterator[Reason]]] = {
    **dict.fromkeys(("odd", "even", "high", "low"), _marks),
    **dict.fromkeys(("white_dot", "black_dot", "x", "v", "whisper", "palindrome"), _pairs),
    **dict.fromkeys(("non_consecutive", "non_ratio", "non_xv"), _pairs),
    **dict.fromkeys(("arrow", "little_killer", "sum"), _total),
    "thermo": _thermo,
    "greater": _greater,
    "renban": _renban,
    "skyscraper": _skyscraper,
    "sandwich": _sandwich,
}
