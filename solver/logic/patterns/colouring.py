"""Simple colouring: the strong links of one digit split its places into true and false."""

from collections.abc import Iterator, Sequence
from functools import partial

from solver.logic.board import Board
from solver.logic.patterns.finding import Finding, Findings
from solver.logic.patterns.links import Link, house_links, look_at_digit, names
from solver.logic.patterns.masks import Sight, candidates_at, mask_of, members, sight_of
from solver.logic.step import Candidate, CandidateRole, Frame
from solver.logic.wording import house_name
from solver.messages import Message
from solver.puzzle import SYMBOLS
from solver.rules import House, Rules

COLOURS = (Message("pattern.colour_first"), Message("pattern.colour_second"))


def colourings(board: Board) -> Findings:
    """A colour that sees itself is false; a cell that sees both colours loses the digit."""
    rules = board.rules
    for digit in range(1, rules.size + 1):
        yield None
        for tree, colours in _clusters(house_links(board, digit)):
            for targets, verdict in _verdicts(rules, digit, colours, board.places[digit]):
                remove = candidates_at(targets, digit)
                prove = partial(_prove, rules, tree, colours, remove, verdict)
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


def _seeing_any(sight: Sight, cells: int) -> int:
    return mask_of({peer for cell in members(cells) for peer in members(sight.peers[cell])})


def _verdicts(
    rules: Rules, digit: int, colours: list[int], places: int
) -> Iterator[tuple[int, list[Message]]]:
    """The cells that lose the digit, and the sentences that say why."""
    sight = sight_of(rules)
    seeing = [_seeing_any(sight, cells) for cells in colours]
    for colour, cells, seen in zip(COLOURS, colours, seeing, strict=True):
        if clashing := members(cells & seen):
            pair = (clashing[0], members(cells & sight.peers[clashing[0]])[0])
            words = Message(
                "pattern.colour_clash",
                pair=names(rules, mask_of(pair)),
                colour=colour,
                digit=SYMBOLS[digit],
                targets=names(rules, cells),
            )
            yield cells, [words]
            return
    if targets := places & seeing[0] & seeing[1]:
        sentences = []
        for cell in members(targets):
            first, second = (names(rules, cells & sight.peers[cell])[0] for cells in colours)
            sentences.append(
                Message(
                    "pattern.colour_trap",
                    target=rules.cell_name(cell),
                    first=first,
                    second=second,
                    digit=SYMBOLS[digit],
                )
            )
        yield targets, sentences


def _prove(
    rules: Rules,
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

    start = Message("pattern.colour_start", cell=names(rules, shown), digit=symbol)
    frames = [look_at_digit(digit, houses), Frame(start, {}, painted(shown))]
    for count, (link, house) in enumerate(zip(tree, houses, strict=True), 1):
        shown |= link.on.cells
        words = Message(
            "pattern.colour_link",
            house=house_name(house),
            digit=symbol,
            old=names(rules, link.off.cells),
            new=names(rules, link.on.cells),
            colour=COLOURS[bool(link.on.cells & colours[1])],
        )
        frames.append(
            Frame(words, {"house": house.cells}, painted(shown), {"strong": lines[:count]})
        )
    first, second = (names(rules, colour) for colour in colours)
    either = Message("pattern.colour_either", first=first, second=second, digit=symbol)
    frames.append(Frame(either, {}, painted(shown), {"strong": lines}))
    targets = [cell for cell, _ in remove]
    closing = painted(shown & ~mask_of(targets))
    closing["remove"] = remove
    return frames + [
        Frame(words, {"target": targets}, closing, {"strong": lines}) for words in verdict
    ]
