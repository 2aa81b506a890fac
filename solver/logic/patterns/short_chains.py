"""Chains of a fixed shape: the Turbot Fish family, the Empty Rectangle and the W-Wing."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations, product

from solver.logic.board import Board
from solver.logic.patterns.finding import Finding, Findings
from solver.logic.patterns.links import Link, Node, cell_links, house_links, names, prove_chain
from solver.logic.patterns.masks import Sight, candidates_at, members, sight_of
from solver.logic.step import Candidate, Frame
from solver.logic.wording import house_name
from solver.messages import Message
from solver.puzzle import SYMBOLS
from solver.rules import House, Rules

LINES = {"row", "column"}


def turbots(shape: str, board: Board) -> Findings:
    """Two strong links on one digit, joined by a weak one, that make the named shape."""
    sight = sight_of(board.rules)
    for digit in range(1, board.rules.size + 1):
        yield None
        for chain in combinations(house_links(board, digit), 2):
            first, second = chain
            ends, joint = first.off.cells | second.on.cells, first.on.cells | second.off.cells
            if (ends | joint).bit_count() < 4:
                continue
            if not sight.seeing(first.on.cells) & second.off.cells:
                continue
            targets = sight.seeing(ends) & board.places[digit]
            if targets and _shape_of(sight, first, second) == shape:
                remove = candidates_at(targets, digit)
                yield Finding(4, remove, partial(_prove_turbot, board.rules, shape, chain, remove))


def _shape_of(sight: Sight, first: Link, second: Link) -> str:
    def kinds(cells: int) -> set[str]:
        return {house.kind for house in sight.houses_with(cells)}

    one, two = (kinds(link.off.cells | link.on.cells) & LINES for link in (first, second))
    joint = kinds(first.on.cells | second.off.cells)
    if one and one == two and joint & (LINES - one):
        level = kinds(first.off.cells | second.on.cells) & (LINES - one)
        return "x_wing" if level else "skyscraper"
    return "two_string_kite" if one | two == LINES and "box" in joint else "turbot_fish"


def _prove_turbot(
    rules: Rules, shape: str, chain: Sequence[Link], remove: Sequence[Candidate]
) -> list[Frame]:
    first, second = chain
    ends, joint = first.off.cells | second.on.cells, first.on.cells | second.off.cells
    digit = first.off.digit
    words = Message(
        "pattern." + shape,
        digit=SYMBOLS[digit],
        houses=[house_name(link.within) for link in chain if isinstance(link.within, House)],
        joint=names(rules, joint),
        ends=names(rules, ends),
    )
    frame = Frame(
        words, {"pattern": members(ends | joint)}, {"on": candidates_at(ends | joint, digit)}
    )
    return prove_chain(rules, chain, remove, [frame])


def empty_rectangles(board: Board) -> Findings:
    """A box whose places for a digit lie on a cross, and a strong link that points into it."""
    sight = sight_of(board.rules)
    for digit in range(1, board.rules.size + 1):
        yield None
        places, links = board.places[digit], house_links(board, digit)
        for box, entry, leaving in _crosses(sight, places):
            inside = sight.houses[box]
            near = places & inside & sight.houses[entry]
            turn = Link(Node(near, digit), Node(places & inside & ~near, digit), box)
            for link in links:
                if link.on.cells & sight.houses[entry] & ~inside and not link.off.cells & inside:
                    targets = places & sight.houses[leaving] & ~inside
                    if remove := candidates_at(targets & sight.seeing(link.off.cells), digit):
                        cross = (box, entry, leaving)
                        prove = partial(_prove_rectangle, board.rules, cross, (link, turn), remove)
                        yield Finding((places & inside).bit_count(), remove, prove)


def _crosses(sight: Sight, places: int) -> Iterator[tuple[House, House, House]]:
    """A box and two lines, in both orders. With only two places it would be a Turbot Fish."""
    rows, columns = sight.of_kind("row"), sight.of_kind("column")
    for box, cells in sight.of_kind("box").items():
        if (inside := places & cells).bit_count() < 3:
            continue
        for row, across in rows.items():
            if inside & across and (rest := inside & ~across):
                for column, down in columns.items():
                    if not rest & ~down and inside & ~down:
                        yield from ((box, row, column), (box, column, row))


def _prove_rectangle(
    rules: Rules, cross: Sequence[House], chain: Sequence[Link], remove: Sequence[Candidate]
) -> list[Frame]:
    box, *lines = cross
    near, far, _ = chain[1]
    words = Message(
        "pattern.empty_rectangle",
        digit=SYMBOLS[near.digit],
        box=house_name(box),
        lines=[house_name(line) for line in lines],
    )
    arms = candidates_at(near.cells | far.cells, near.digit)
    return prove_chain(rules, chain, remove, [Frame(words, {"house": box.cells}, {"on": arms})])


def w_wings(board: Board) -> Findings:
    """Two cells with the same two candidates, bridged by a strong link on one of them."""
    sight = sight_of(board.rules)
    pairs = cell_links(board)
    for digit in range(1, board.rules.size + 1):
        yield None
        bridges = house_links(board, digit)
        starts = [link for link in pairs if link.on.digit == digit]
        for first, last in combinations(starts, 2):
            wings, other = first.on.cells | last.on.cells, first.off.digit
            near, far = sight.seeing(first.on.cells), sight.seeing(last.on.cells)
            # Wings that see each other are a naked pair.
            if other != last.off.digit or near & wings:
                continue
            remove = candidates_at(near & far & board.places[other], other)
            for bridge in bridges if remove else ():
                if bridge.off.cells & near and bridge.on.cells & far:
                    chain = (first, bridge, Link(last.on, last.off, last.within))
                    yield Finding(4, remove, partial(_prove_w_wing, board.rules, chain, remove))


def _prove_w_wing(rules: Rules, chain: Sequence[Link], remove: Sequence[Candidate]) -> list[Frame]:
    first, bridge, last = chain
    wings, digits = first.on.cells | last.on.cells, sorted((first.off.digit, first.on.digit))
    words = Message(
        "pattern.w_wing",
        wings=names(rules, wings),
        digits=[SYMBOLS[digit] for digit in digits],
        digit=SYMBOLS[bridge.on.digit],
        bridge=names(rules, bridge.off.cells | bridge.on.cells),
    )
    frame = Frame(
        words,
        {"pattern": members(wings)},
        {
            "on": list(product(members(wings), digits)),
            "other": candidates_at(bridge.off.cells | bridge.on.cells, bridge.on.digit),
        },
    )
    return prove_chain(rules, chain, remove, [frame])
