"""Chains of any length with one kind of strong link: X-Chain, XY-Chain and Remote Pair."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from solver.logic.board import Board
from solver.logic.frames import names
from solver.logic.house_layout import bits
from solver.logic.patterns.chain_proofs import prove_chain
from solver.logic.patterns.finding import Finding, Findings
from solver.logic.patterns.strong_links import Link, Node, candidates_at, cell_links, house_links
from solver.logic.step import Candidate, Frame
from solver.logic.wording import digit_names
from solver.messages import Message


def x_chains(board: Board) -> Findings:
    """Find chains on one digit with at least three links. Two make a Turbot Fish."""
    for digit in range(1, board.rules.size + 1):
        yield from _plain_chains(board, house_links(board, digit), 3)


def xy_chains(board: Board) -> Findings:
    """Find chains of at least four bivalue cells. Three make an XY-Wing."""
    return _plain_chains(board, cell_links(board), 4)


def remote_pairs(board: Board) -> Findings:
    """Find XY-Chains whose cells all have the same two candidates, and so remove both."""
    by_pair = defaultdict(list)
    for link in cell_links(board):
        by_pair[1 << link.off.digit | 1 << link.on.digit].append(link)
    for pair, links in by_pair.items():
        for chain, seeing in _chains(board, links, 4):
            remove = tuple(
                (cell, digit)
                for cell in bits(seeing)
                for digit in bits(board.candidates[cell] & pair)
            )
            prove = partial(_prove_remote_pair, board, pair, chain, remove)
            yield Finding(len(chain), remove, prove) if remove else None


def _plain_chains(board: Board, links: list[Link], fewest: int) -> Findings:
    for chain, seeing in _chains(board, links, fewest):
        digit = chain[0].off.digit if chain else 0
        if remove := candidates_at(seeing & board.places[digit], digit):
            yield Finding(len(chain), remove, partial(prove_chain, board, chain, remove))
        else:
            yield None


def _chains(board: Board, links: list[Link], fewest: int) -> Iterator[tuple[tuple[Link, ...], int]]:
    """Yield chains that end on their first digit, with the mask of cells that see both ends.

    The search is breadth first, and visits no cell twice. An empty chain is a place to pause.
    """
    layout = board.layout
    cells = [link.off.cells | link.on.cells for link in links]
    seeing = [layout.seeing(bits(link.on.cells)) for link in links]
    onward = []
    for link, seen in zip(links, seeing, strict=True):
        yield (), 0
        digit = link.on.digit
        onward.append(
            [i for i, (off, _, _) in enumerate(links) if off.cells & seen and off.digit == digit]
        )
    for start, first in enumerate(links):
        yield (), 0
        seeing_first = layout.seeing(bits(first.off.cells))
        reached = {start}
        queue: list[tuple[int, tuple[Link, ...], int]] = [(start, (first,), cells[start])]
        for last, chain, used in queue:
            closes = len(chain) >= fewest and links[last].on.digit == first.off.digit
            if closes and (both := seeing_first & seeing[last]):
                yield chain, both
            for index in onward[last]:
                if index not in reached and not used & cells[index]:
                    reached.add(index)
                    queue.append((index, (*chain, links[index]), used | cells[index]))


def _prove_remote_pair(
    board: Board, pair: int, chain: Sequence[Link], remove: Sequence[Candidate]
) -> list[Frame]:
    targets = sorted({cell for cell, _ in remove})
    ends = chain[0].off.cells | chain[-1].on.cells
    ending = Message(
        "pattern.remote_ends",
        count=len(targets),
        digits=digit_names(pair),
        ends=names(board, ends),
        targets=board.rules.cell_names(targets),
    )
    nodes = [Node(ends, digit) for digit in bits(pair)]
    return prove_chain(board, chain, remove, conclusions=[(ending, nodes, remove)])
