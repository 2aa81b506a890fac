"""Alternating inference chains and continuous loops: plain, with groups, and of sets.

The findings come shortest first, so a hint stops at the first length that has one.
"""

from collections.abc import Callable, Generator, Iterator, Sequence
from functools import partial
from itertools import permutations

from solver.logic.board import Board
from solver.logic.frames import names
from solver.logic.house_layout import bits
from solver.logic.patterns.almost_locked import find_sets, set_frames
from solver.logic.patterns.chain_proofs import (
    Conclusion,
    cells_of,
    one_is_true,
    prove_chain,
    prove_loop,
)
from solver.logic.patterns.finding import Finding, Findings
from solver.logic.patterns.link_graph import LinkGraph
from solver.logic.patterns.strong_links import (
    AlmostLocked,
    Link,
    Node,
    candidates_at,
    group_links,
    plain_links,
)
from solver.logic.step import Candidate, Frame
from solver.messages import Message
from solver.rules.digits import SYMBOLS

#: In strong links.
_LONGEST, _LONGEST_OF_SETS = 10, 6
#: Many pairs of ends remove the same candidates. After so many that repeat one, give up on those.
_TRIES = 8

_Chain = Sequence[Link]


def aics(board: Board, *, grouped: bool) -> Findings:
    """Find AICs: at least one end is true, so whatever both ends rule out is false."""
    graph = yield from _graph(board, grouped)

    def finding(chain: _Chain, remove: tuple[Candidate, ...]) -> Finding | None:
        if _has_group(chain) != grouped:
            return None
        size = cells_of(chain).bit_count()
        return Finding(size, remove, partial(prove_chain, board, chain, remove))

    yield from _open_chains(graph, range(2, _LONGEST + 1), finding)


def loops(board: Board, *, grouped: bool) -> Findings:
    """Find continuous loops: the ends are linked too, so every weak link has a true end."""
    graph = yield from _graph(board, grouped)
    for length in graph.lengths(_LONGEST):
        found = []
        # Without a group, two strong links close only as a pair or an X-Wing.
        for end, starts in enumerate(graph.true[-1] if length > 2 - grouped else ()):
            for start in bits(starts & graph.weak[end] & (1 << end) - 1):
                yield None
                chain = graph.chain(start, end, length)
                if chain and _has_group(chain) == grouped:
                    found.append(_loop(board, graph, chain))
        yield None
        yield from sorted(filter(None, found), key=Finding.rank)


def als_chains(board: Board) -> Findings:
    """Find chains of four or more sets. Two are an ALS-XZ, and three an ALS-XY-Wing."""
    links = []
    for group in (yield from find_sets(board)):
        yield None
        nodes = [Node(group.cells & board.places[digit], digit) for digit in bits(group.digits)]
        links += [Link(off, on, group) for off, on in permutations(nodes, 2)]
    graph = LinkGraph(board)
    yield from graph.connect(links, within_cells=False)
    yield from _open_chains(graph, range(4, _LONGEST_OF_SETS + 1), partial(_set_chain, board))


def _graph(board: Board, grouped: bool) -> Generator[None, None, LinkGraph]:
    yield None
    links = plain_links(board)
    for digit in range(1, board.rules.size + 1) if grouped else ():
        yield None
        links += group_links(board, digit)
    graph = LinkGraph(board)
    yield from graph.connect(links, within_cells=True)
    return graph


def _has_group(chain: _Chain) -> bool:
    return any(link.cells.bit_count() > 2 for link in chain)


def _open_chains(
    graph: LinkGraph,
    lengths: range,
    finding: Callable[[_Chain, tuple[Candidate, ...]], Finding | None],
) -> Findings:
    """Yield one chain for each set of candidates that two ends rule out, shortest first."""
    done: set[int] = set()
    for length in graph.lengths(lengths[-1]):
        found = []
        tries: dict[int, int] = {}
        for end, starts in enumerate(graph.true[-1] if length in lengths else ()):
            yield None
            # A chain reads the same both ways, so it starts from the earlier of its ends.
            for start in bits(starts & graph.allies[end] & (2 << end) - 1):
                lost = graph.rules_out[start] & graph.rules_out[end]
                tries[lost] = tries.get(lost, 0) + 1
                if lost in done or tries[lost] > _TRIES:
                    continue
                yield None
                if chain := graph.chain(start, end, length):
                    done.add(lost)
                    remove = graph.candidates(lost)
                    if start == end:
                        remove = _in_own_cell(chain[0].off, remove) or remove
                    found.append(finding(chain, remove))
        yield None
        yield from sorted(filter(None, found), key=Finding.rank)


def _in_own_cell(node: Node, remove: Sequence[Candidate]) -> tuple[Candidate, ...]:
    """Keep only the removals in a true candidate's own cell. The single then makes the others."""
    return tuple(candidate for candidate in remove if candidate[1] != node.digit)


def _loop(board: Board, graph: LinkGraph, chain: _Chain) -> Finding | None:
    nodes = [graph.index[node] for link in chain for node in (link.off, link.on)]
    spared = sum(graph.own[node] for node in nodes)
    losses = []
    for on, off in zip(nodes[1::2], [*nodes[2::2], nodes[0]], strict=True):
        lost = graph.rules_out[on] & graph.rules_out[off] & ~spared
        spared |= lost
        losses.append(graph.candidates(lost))
    remove = tuple(sorted(candidate for lost in losses for candidate in lost))
    return (
        Finding(len(chain), remove, partial(prove_loop, board, chain, losses)) if remove else None
    )


def _set_chain(board: Board, chain: _Chain, remove: tuple[Candidate, ...]) -> Finding | None:
    size = cells_of(chain).bit_count()
    if size == len(chain):
        return None  # An XY-Chain.
    others = list(_other_digits(board, chain))
    everything = tuple(sorted([*remove, *(candidate for _, lost in others for candidate in lost)]))
    return Finding(size, everything, partial(_prove_set_chain, board, chain, remove, others))


def _other_digits(board: Board, chain: _Chain) -> Iterator[tuple[Node, Sequence[Candidate]]]:
    """Yield the removals for each other digit that both end sets have and aren't joined by."""
    first, last = chain[0], chain[-1]
    shared = board.digits_of(first.cells) & board.digits_of(last.cells)
    for digit in set(bits(shared)) - {first.off.digit, first.on.digit, last.off.digit}:
        holders = (first.cells | last.cells) & board.places[digit]
        if targets := board.layout.seeing_mask(holders) & board.places[digit]:
            yield Node(holders, digit), candidates_at(targets, digit)


def _prove_set_chain(
    board: Board,
    chain: _Chain,
    remove: Sequence[Candidate],
    others: Sequence[tuple[Node, Sequence[Candidate]]],
) -> list[Frame]:
    conclusions: list[Conclusion] = list(one_is_true(board, chain[0].off, chain[-1].on, remove))
    for node, lost in others:
        words = Message(
            "pattern.ends_again",
            count=len(lost),
            digit=SYMBOLS[node.digit],
            cells=names(board, node.cells),
            targets=board.rules.cell_names([cell for cell, _ in lost]),
        )
        conclusions.append((words, [node], lost))
    sets = [link.within for link in chain if isinstance(link.within, AlmostLocked)]
    return prove_chain(board, chain, remove, set_frames(board, sets), conclusions)
