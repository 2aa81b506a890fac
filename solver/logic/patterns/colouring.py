"""Simple colouring: the strong links of one digit split its places into true and false."""

from collections.abc import Iterator, Sequence
from functools import partial, reduce
from operator import or_

from solver.logic.board import Board
from solver.logic.frames import names
from solver.logic.layout import Layout, bits, mask_of
from solver.logic.patterns.finding import Finding, Findings
from solver.logic.patterns.links import COLOURS, Link, candidates_at, house_links, look_at_digit
from solver.logic.step import Candidate, CandidateRole, Frame
from solver.messages import Message
from solver.rules.digits import SYMBOLS
from solver.rules.ruleset import House


def colourings(board: Board) -> Findings:
    """A colour that sees itself is false; a cell that sees both colours loses the digit."""
    for digit in range(1, board.rules.size + 1):
        yield None
        for tree, colours in _clusters(house_links(board, digit)):
            for targets, verdict in _verdicts(board, digit, colours, board.places[digit]):
                remove = candidates_at(targets, digit)
                prove = partial(_prove, board, tree, colours, remove, verdict)
                yield Finding(len(tree), remove, prove)


def _clusters(links: list[Link]) -> Iterator[tuple[list[Link], list[int]]]:
    """Each network of four or more cells: links that reach each cell once, and the two colours."""
    coloured = 0
    for root in links:
        if root.off.cells & coloured:
            continue
        coloured |= root.off.cells
        tree, colours, queue = [], [root.off.cells, 0], [(root.off.cells, 0)]
        for cell, colour in queue:
            for link in links:
                if link.off.cells == cell and not link.on.cells & coloured:
                    coloured |= link.on.cells
                    colours[1 - colour] |= link.on.cells
                    tree.append(link)
                    queue.append((link.on.cells, 1 - colour))
        if len(queue) >= 4:
            yield tree, colours


def _seeing_any(layout: Layout, cells: int) -> int:
    return reduce(or_, (layout.peers[cell] for cell in bits(cells)))


def _verdicts(
    board: Board, digit: int, colours: list[int], places: int
) -> Iterator[tuple[int, list[Message]]]:
    """The cells that lose the digit, and the sentences that say why."""
    layout = board.layout
    seeing = [_seeing_any(layout, cells) for cells in colours]
    for colour, cells, seen in zip(COLOURS.values(), colours, seeing, strict=True):
        if clashing := bits(cells & seen):
            pair = (clashing[0], bits(cells & layout.peers[clashing[0]])[0])
            words = Message(
                "pattern.colour_clash",
                pair=names(board, mask_of(pair)),
                colour=colour,
                digit=SYMBOLS[digit],
                targets=names(board, cells),
            )
            yield cells, [words]
            return
    if targets := places & seeing[0] & seeing[1]:
        sentences = []
        for cell in bits(targets):
            first, second = (names(board, cells & layout.peers[cell])[0] for cells in colours)
            sentences.append(
                Message(
                    "pattern.colour_trap",
                    target=board.rules.cell_name(cell),
                    first=first,
                    second=second,
                    digit=SYMBOLS[digit],
                )
            )
        yield targets, sentences


def _prove(
    board: Board,
    tree: Sequence[Link],
    colours: Sequence[int],
    remove: Sequence[Candidate],
    verdict: Sequence[Message],
) -> list[Frame]:
    shown, digit = tree[0].off
    symbol = SYMBOLS[digit]
    houses = [link.within for link in tree if isinstance(link.within, House)]
    lines = [(candidates_at(*link.off)[0], candidates_at(*link.on)[0]) for link in tree]

    def painted(cells: int) -> dict[CandidateRole, Sequence[Candidate]]:
        first, second = (candidates_at(colour & cells, digit) for colour in colours)
        return {"on": first, "other": second}

    start = Message("pattern.colour_start", cell=names(board, shown), digit=symbol)
    frames = [look_at_digit(digit, houses), Frame(start, {}, painted(shown))]
    for count, (link, house) in enumerate(zip(tree, houses, strict=True), 1):
        shown |= link.on.cells
        words = Message(
            "pattern.colour_link",
            house=house.name,
            digit=symbol,
            old=names(board, link.off.cells),
            new=names(board, link.on.cells),
            colour=COLOURS["other" if link.on.cells & colours[1] else "on"],
        )
        frames.append(
            Frame(words, {"house": house.cells}, painted(shown), {"strong": lines[:count]})
        )
    first, second = (names(board, colour) for colour in colours)
    either = Message("pattern.colour_either", first=first, second=second, digit=symbol)
    frames.append(Frame(either, {}, painted(shown), {"strong": lines}))
    targets = [cell for cell, _ in remove]
    closing = painted(shown & ~mask_of(targets))
    closing["remove"] = remove
    return frames + [
        Frame(words, {"target": targets}, closing, {"strong": lines}) for words in verdict
    ]
