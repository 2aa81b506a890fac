"""Chains of a fixed shape: the Turbot Fish family, the Empty Rectangle and the W-Wing."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations, product

from solver.logic.board import Board
from solver.logic.frames import names
from solver.logic.house_layout import LINES, Area, HouseLayout, bits
from solver.logic.patterns.chain_proofs import prove_chain
from solver.logic.patterns.finding import Finding, Findings
from solver.logic.patterns.strong_links import Link, Node, candidates_at, cell_links, house_links
from solver.logic.step import Candidate, Frame
from solver.logic.wording import house_list
from solver.messages import Message
from solver.rules.digits import SYMBOLS
from solver.rules.ruleset import House


def turbots(shape: str, board: Board) -> Findings:
    """Find two strong links on one digit, joined by a weak one, that make the named shape."""
    layout = board.layout
    for digit in range(1, board.rules.size + 1):
        yield None
        for chain in combinations(house_links(board, digit), 2):
            first, second = chain
            ends, joint = first.off.cells | second.on.cells, first.on.cells | second.off.cells
            if (ends | joint).bit_count() < 4:
                continue
            if not layout.seeing(bits(first.on.cells)) & second.off.cells:
                continue
            targets = layout.seeing(bits(ends)) & board.places[digit]
            if targets and _shape_of(layout, first, second) == shape:
                remove = candidates_at(targets, digit)
                yield Finding(4, remove, partial(_prove_turbot, board, shape, chain, remove))


def _shape_of(layout: HouseLayout, first: Link, second: Link) -> str:
    def kinds(cells: int) -> set[str]:
        return {area.house.kind for area in layout.holding(cells)}

    lines = set(LINES)
    one, two = (kinds(link.off.cells | link.on.cells) & lines for link in (first, second))
    joint = kinds(first.on.cells | second.off.cells)
    if one and one == two and joint & (lines - one):
        level = kinds(first.off.cells | second.on.cells) & (lines - one)
        return "x_wing" if level else "skyscraper"
    return "two_string_kite" if one | two == lines and "box" in joint else "turbot_fish"


def _prove_turbot(
    board: Board, shape: str, chain: Sequence[Link], remove: Sequence[Candidate]
) -> list[Frame]:
    first, second = chain
    ends, joint = first.off.cells | second.on.cells, first.on.cells | second.off.cells
    digit = first.off.digit
    words = Message(
        "pattern." + shape,
        digit=SYMBOLS[digit],
        houses=house_list([link.within for link in chain if isinstance(link.within, House)]),
        joint=names(board, joint),
        ends=names(board, ends),
    )
    frame = Frame(
        words, {"pattern": bits(ends | joint)}, {"on": candidates_at(ends | joint, digit)}
    )
    return prove_chain(board, chain, remove, [frame])


def empty_rectangles(board: Board) -> Findings:
    """Find a box whose places for a digit lie on a cross, and a strong link that points into it."""
    layout = board.layout
    for digit in range(1, board.rules.size + 1):
        yield None
        places, links = board.places[digit], house_links(board, digit)
        for box, entry, leaving in _crosses(layout, places):
            inside = box.mask
            near = places & inside & entry.mask
            turn = Link(Node(near, digit), Node(places & inside & ~near, digit), box.house)
            for link in links:
                if link.on.cells & entry.mask & ~inside and not link.off.cells & inside:
                    targets = places & leaving.mask & ~inside
                    if remove := candidates_at(
                        targets & layout.seeing(bits(link.off.cells)), digit
                    ):
                        cross = (box.house, entry.house, leaving.house)
                        prove = partial(_prove_rectangle, board, cross, (link, turn), remove)
                        yield Finding((places & inside).bit_count(), remove, prove)


def _crosses(layout: HouseLayout, places: int) -> Iterator[tuple[Area, Area, Area]]:
    """Yield each box with a row and a column that cover its places, in both orders.

    A box with only two places is skipped, since that would be a Turbot Fish.
    """
    for box in layout.boxes:
        if (inside := places & box.mask).bit_count() < 3:
            continue
        for row in layout.by_kind["row"]:
            if inside & row.mask and (rest := inside & ~row.mask):
                for column in layout.by_kind["column"]:
                    if not rest & ~column.mask and inside & ~column.mask:
                        yield from ((box, row, column), (box, column, row))


def _prove_rectangle(
    board: Board, cross: Sequence[House], chain: Sequence[Link], remove: Sequence[Candidate]
) -> list[Frame]:
    box, *lines = cross
    near, far, _ = chain[1]
    words = Message(
        "pattern.empty_rectangle",
        digit=SYMBOLS[near.digit],
        box=box.name,
        lines=house_list(lines),
    )
    arms = candidates_at(near.cells | far.cells, near.digit)
    return prove_chain(board, chain, remove, [Frame(words, {"house": box.cells}, {"on": arms})])


def w_wings(board: Board) -> Findings:
    """Find two cells with the same two candidates, bridged by a strong link on one of them."""
    layout = board.layout
    pairs = cell_links(board)
    for digit in range(1, board.rules.size + 1):
        yield None
        bridges = house_links(board, digit)
        starts = [link for link in pairs if link.on.digit == digit]
        for first, last in combinations(starts, 2):
            wings, other = first.on.cells | last.on.cells, first.off.digit
            near, far = layout.seeing(bits(first.on.cells)), layout.seeing(bits(last.on.cells))
            # Wings that see each other are a naked pair.
            if other != last.off.digit or near & wings:
                continue
            remove = candidates_at(near & far & board.places[other], other)
            for bridge in bridges if remove else ():
                if bridge.off.cells & near and bridge.on.cells & far:
                    chain = (first, bridge, Link(last.on, last.off, last.within))
                    yield Finding(4, remove, partial(_prove_w_wing, board, chain, remove))


def _prove_w_wing(board: Board, chain: Sequence[Link], remove: Sequence[Candidate]) -> list[Frame]:
    first, bridge, last = chain
    wings, digits = first.on.cells | last.on.cells, sorted((first.off.digit, first.on.digit))
    words = Message(
        "pattern.w_wing",
        wings=names(board, wings),
        digits=[SYMBOLS[digit] for digit in digits],
        digit=SYMBOLS[bridge.on.digit],
        bridge=names(board, bridge.off.cells | bridge.on.cells),
    )
    frame = Frame(
        words,
        {"pattern": bits(wings)},
        {
            "on": list(product(bits(wings), digits)),
            "other": candidates_at(bridge.off.cells | bridge.on.cells, bridge.on.digit),
        },
    )
    return prove_chain(board, chain, remove, [frame])
