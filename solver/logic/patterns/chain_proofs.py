"""The proof that every chain-shaped pattern shares: a frame for each link, then what follows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce
from operator import or_

from solver.logic.board import Board
from solver.logic.eureka import eureka
from solver.logic.frames import look_at, names
from solver.logic.house_layout import bits
from solver.logic.patterns.strong_links import Link, Node, candidates_at, look_at_digit
from solver.logic.step import Candidate, Frame, LinkRole
from solver.logic.wording import digit_names
from solver.messages import Message
from solver.rules.digits import SYMBOLS, mask_of
from solver.rules.ruleset import House
from solver.rules.word_lists import any_digit

Conclusion = tuple[Message, Sequence[Node], Sequence[Candidate]]
"""A sentence, the nodes of which one is true, and what that removes."""


def claim(board: Board, node: Node, *, true: bool) -> Message:
    """Say that a node is true or false: "one of r1c1 and r1c2 is 5", or "r1c1 is not 5"."""
    cells, digit = names(board, node.cells), SYMBOLS[node.digit]
    if len(cells) == 2 and not true:
        return Message("pattern.neither", first=cells[0], second=cells[1], digit=digit)
    key = "pattern.is" if true else "pattern.is_not"
    return Message(key, count=len(cells), cells=cells, digit=digit)


def prove_chain(
    board: Board,
    chain: Sequence[Link],
    remove: Sequence[Candidate],
    shape: Sequence[Frame] = (),
    conclusions: Sequence[Conclusion] = (),
) -> list[Frame]:
    """Return a chain's frames: where to look, the `shape`, the links, the result, the notation."""
    walk = walk_links(board, chain)
    conclusions = conclusions or list(one_is_true(board, chain[0].off, chain[-1].on, remove))
    frames = [_look(board, chain), *shape, *walk, *conclude(walk[-1], conclusions)]
    return [*frames, _notation(board, chain, remove, frames[-1], loop=False)]


def prove_loop(
    board: Board, chain: Sequence[Link], losses: Sequence[Sequence[Candidate]]
) -> list[Frame]:
    """Return a continuous loop's frames. `losses[i]` is removed by the weak link after link i."""
    walk = walk_links(board, chain, closed=True)
    turned = Frame(
        Message("pattern.loop", first=claim(board, chain[0].off, true=True)),
        walk[-1].cells,
        {"on": walk[-1].candidates["on"], "other": walk[-1].candidates["off"]},
        walk[-1].links,
    )
    conclusions = [
        conclusion
        for link, after, lost in zip(chain, [*chain[1:], chain[0]], losses, strict=True)
        if lost
        for conclusion in one_is_true(board, link.on, after.off, lost)
    ]
    frames = [_look(board, chain), *walk, turned, *conclude(turned, conclusions)]
    remove = frames[-1].candidates["remove"]
    return [*frames, _notation(board, chain, remove, frames[-1], loop=True)]


def one_is_true(
    board: Board, first: Node, last: Node, remove: Sequence[Candidate]
) -> Iterator[Conclusion]:
    """Yield the reasons why these candidates are false, given that one of two nodes is true."""
    targets = mask_of([cell for cell, _ in remove])
    claims = {"first": claim(board, first, true=True), "last": claim(board, last, true=True)}
    if targets == first.cells == last.cells:
        facts = {"cell": names(board, targets), "lost": any_digit(mask_of([d for _, d in remove]))}
        if first == last:
            words = Message("pattern.ends_meet", digit=SYMBOLS[first.digit], **facts)
        else:
            words = Message("pattern.ends_cell", **claims, **facts)
        yield words, (first, last), remove
    elif first.digit == last.digit:
        words = Message(
            "pattern.ends_same" if first == last else "pattern.ends",
            count=targets.bit_count(),
            digit=SYMBOLS[first.digit],
            targets=names(board, targets),
            **claims,
        )
        yield words, (first, last), remove
    else:
        for cell, digit in remove:
            seen, own = (first, last) if digit == first.digit else (last, first)
            words = Message(
                "pattern.ends_across",
                seen=claim(board, seen, true=True),
                cell=board.rules.cell_name(cell),
                own=SYMBOLS[own.digit],
                digit=SYMBOLS[digit],
            )
            yield words, (first, last), [(cell, digit)]


def conclude(drawing: Frame, conclusions: Sequence[Conclusion]) -> list[Frame]:
    """Return a frame for each conclusion, over the drawing and with the removals so far."""
    frames = []
    remove: list[Candidate] = []
    for words, nodes, lost in conclusions:
        remove = list(dict.fromkeys([*remove, *lost]))
        true = [candidate for node in dict.fromkeys(nodes) for candidate in candidates_at(*node)]
        cells = {**drawing.cells, "target": sorted({cell for cell, _ in lost})}
        frames.append(Frame(words, cells, {"on": true, "remove": remove}, drawing.links))
    return frames


def walk_links(board: Board, chain: Sequence[Link], *, closed: bool = False) -> list[Frame]:
    """Return a frame for each link, with the chain so far. A line ends at a group's first cell."""
    nodes = [node for link in chain for node in (link.off, link.on)]
    nodes += nodes[:1] * closed
    spots = [candidates_at(*node) for node in nodes]
    lines = [(spots[index][0], spots[index + 1][0]) for index in range(len(nodes) - 1)]
    cells = bits(cells_of(chain))
    frames = []
    for index in range(len(lines)):
        if index % 2:
            words = weak_words(board, nodes[index], nodes[index + 1])
        else:
            words = strong_words(board, chain[index // 2])
        on = [candidate for group in spots[1 : index + 2 : 2] for candidate in group]
        off = {candidate for group in spots[0 : index + 2 : 2] for candidate in group}.difference(
            on
        )
        drawn: dict[LinkRole, list[tuple[Candidate, Candidate]]] = {
            "strong": lines[0 : index + 1 : 2],
            "weak": lines[1 : index + 1 : 2],
        }
        frames.append(Frame(words, {"pattern": cells}, {"off": sorted(off), "on": on}, drawn))
    return frames


def cells_of(chain: Sequence[Link]) -> int:
    """Return the mask of every cell that a chain relies on."""
    return reduce(or_, (link.cells for link in chain))


def strong_words(board: Board, link: Link) -> Message:
    """Say why one end of a strong link is true if the other is false."""
    off, on = claim(board, link.off, true=False), claim(board, link.on, true=True)
    cells, digit = names(board, link.cells), SYMBOLS[link.on.digit]
    if isinstance(link.within, House):
        house = link.within.name
        return Message(
            "pattern.strong_house", house=house, digit=digit, cells=cells, off=off, on=on
        )
    if len(cells) == 1:
        digits = digit_names(link.within.digits)
        return Message("pattern.strong_cell", cell=cells, digits=digits, off=off, digit=digit)
    left = digit_names(link.within.digits & ~(1 << link.off.digit))
    return Message("pattern.strong_set", cells=cells, digits=left, off=off, on=on)


def weak_words(board: Board, true: Node, false: Node) -> Message:
    """Say why one end of a weak link is false if the other is true."""
    on, digit = claim(board, true, true=True), SYMBOLS[false.digit]
    if true.digit != false.digit:
        return Message("pattern.weak_cell", on=on, digit=digit)
    off = claim(board, false, true=False)
    if shared := board.layout.holding(true.cells | false.cells):
        house = shared[-1].house.name
        return Message("pattern.weak_house", house=house, digit=digit, on=on, off=off)
    return Message("pattern.weak", on=on, off=off)


def _look(board: Board, chain: Sequence[Link]) -> Frame:
    houses = [link.within for link in chain if isinstance(link.within, House)]
    if len(houses) == len(chain) and len({link.on.digit for link in chain}) == 1:
        return look_at_digit(chain[0].on.digit, houses)
    return look_at(board, cells_of(chain))


def _notation(
    board: Board, chain: Sequence[Link], remove: Sequence[Candidate], last: Frame, *, loop: bool
) -> Frame:
    """Return the frame in Eureka notation. It names all of a set's cells, whatever their digits."""
    nodes = [
        (node.cells if isinstance(link.within, House) else link.cells, node.digit)
        for link in chain
        for node in (link.off, link.on)
    ]
    return replace(
        last,
        words=eureka(board.rules, nodes, remove=remove, loop=loop),
        cells={**last.cells, "target": sorted({cell for cell, _ in last.candidates["remove"]})},
    )
