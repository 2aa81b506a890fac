"""Cut a failed trial down to the links that its contradiction needs."""

from collections.abc import Callable, Sequence

from solver.logic.clues.scopes import Scope
from solver.logic.clues.trial import Implication
from solver.logic.house_layout import Area, HouseLayout, bits


def needed_links(
    trail: Sequence[Implication], start: Sequence[int], layout: HouseLayout
) -> list[Implication]:
    """Return the links that the contradiction needs, each removing only the digits it must."""
    masks = list(start)
    for link in trail:
        masks[link.cell] &= ~link.lost
    last = trail[-1]
    wanted = [0] * len(masks)  # For each cell, the digits whose loss still has to be explained.
    wanted[last.cell] = start[last.cell] if last.lost else 0
    kept = []
    for link in reversed(trail):
        masks[link.cell] |= link.lost
        lost = link.lost & wanted[link.cell]
        if lost or link is last or link.kind == "suppose":
            settles = link.kind in ("suppose", "hidden")
            kept.append(link._replace(lost=start[link.cell] & ~link.left if settles else lost))
            wanted[link.cell] &= ~kept[-1].lost
            for cell, digits in _premises(kept[-1], masks, start, wanted, layout):
                wanted[cell] |= digits & start[cell] & ~masks[cell]
    links = []
    for link in reversed(kept):
        lost = link.lost & masks[link.cell]
        masks[link.cell] ^= lost
        links.append(link._replace(lost=lost, left=masks[link.cell]))
    return links


def _premises(
    link: Implication,
    masks: list[int],
    start: Sequence[int],
    wanted: list[int],
    layout: HouseLayout,
) -> list[tuple[int, int]]:
    """List (cell, digits) for the digits that each cell must have lost for the link to hold."""
    source = link.source
    if isinstance(source, Scope):
        return _scope_premises(source, _link_test(link, source, layout), masks, start, wanted)
    if link.kind == "peer":
        return [(cell, -1) for cell in bits(link.premises)]
    if not isinstance(source, Area):
        return []
    if link.kind == "subset":
        return [(cell, ~link.digits) for cell in bits(link.premises)]
    allowed = {"hidden": 1 << link.cell, "locked": layout.peers[link.cell], "no_place": 0}
    return [(cell, link.digits) for cell in bits(source.mask & ~allowed[link.kind])]


def _link_test(
    link: Implication, scope: Scope, layout: HouseLayout
) -> Callable[[dict[int, int]], bool]:
    """Return a test of whether the link follows from some candidates.

    It follows if the scope has no filling once the link is denied.
    """
    if link.kind == "needed":
        denial = {it: ~link.lost for it in scope.cells if layout.peers[link.cell] >> it & 1}
    else:
        denial = {link.cell: link.lost} if link.kind == "clue" else {}

    def follows(masks: dict[int, int]) -> bool:
        return 0 in scope.narrow(tuple([masks[it] & denial.get(it, -1) for it in scope.cells]))[0]

    return follows


def _scope_premises(
    scope: Scope,
    follows: Callable[[dict[int, int]], bool],
    masks: list[int],
    start: Sequence[int],
    wanted: list[int],
) -> list[tuple[int, int]]:
    """Return the premises of a scope's link, by restoring each lost digit that it doesn't need."""
    relaxed = {cell: masks[cell] for cell in scope.cells}
    for cell in scope.cells:
        spare = start[cell] & ~masks[cell] & ~wanted[cell]
        if spare and follows(relaxed | {cell: masks[cell] | spare}):
            relaxed[cell] |= spare
        elif spare & spare - 1:
            for digit in bits(spare):
                if follows(relaxed | {cell: relaxed[cell] | 1 << digit}):
                    relaxed[cell] |= 1 << digit
    return [(cell, ~mask) for cell, mask in relaxed.items()]
