"""Chains without branches, in which weak and strong links take turns.

A *path* lists a chain's nodes, true and false by turns. One that returns to deny its first fact is
a forcing chain; one that returns to confirm it is a cycle, and holds in both directions.
"""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from solver.logic.chains import proofs
from solver.logic.chains.graph import Branch, Graph, Group
from solver.logic.chains.ranking import Best, ChainFinding
from solver.logic.house_layout import bits
from solver.logic.step import Frame


class _Kind(NamedTuple):
    """Where strong links may lie, and the techniques and base ratings of its cycles and chains."""

    in_cells: bool
    in_houses: bool
    cycle: str
    cycle_base: int
    chain: str | None
    chain_base: int


# Sudoku Explainer rates a forcing chain of cell links alone as one with both kinds.
_KINDS = (
    _Kind(False, True, "x_cycle", 65, "forcing_x_chain", 66),
    _Kind(True, False, "y_cycle", 65, None, 66),
    _Kind(True, True, "mixed_cycle", 70, "forcing_chain", 70),
)


class _Links:
    """The links of one kind. `hops` pairs a true node's rivals with the nodes they make true."""

    def __init__(self, graph: Graph, kind: _Kind) -> None:
        self.graph = graph
        self.strong: list[dict[int, Group]] = [{} for _ in graph.candidates]
        for group in graph.groups:
            if len(group.nodes) == 2 and (kind.in_houses if group.house else kind.in_cells):
                first, second = group.nodes
                self.strong[first].setdefault(second, group)
                self.strong[second].setdefault(first, group)
        self.weak = graph.rivals if kind.in_cells and kind.in_houses else graph.peers
        self.hops = [
            [(false, true) for false in rivals for true in self.strong[false] if true != node]
            for node, rivals in enumerate(self.weak)
        ]

    def paths(self, starts: list[list[int]], longest: int) -> Iterator[list[int]]:
        """Yield the shortest path to each true node, shortest first. `starts` end in true nodes."""
        reached = {path[-1] for path in starts}
        queue = list(starts)
        for path in queue:
            yield path
            if len(path) + 2 <= longest:
                for false, true in self.hops[path[-1]]:
                    if true not in reached:
                        reached.add(true)
                        queue.append([*path, false, true])

    def branch(self, path: list[int], first_true: bool) -> Branch:
        """Return the facts along a path, with their reasons."""
        branch: Branch = {2 * path[0] + first_true: None}
        for index, node in enumerate(path[1:]):
            if index % 2 == first_true:
                branch[2 * node + 1] = self.strong[node][path[index]]
            else:
                branch[2 * node] = path[index]
        return branch

    def prove_chain(self, path: list[int], first_true: bool) -> list[Frame]:
        """Return the frames of a forcing chain."""
        frames = proofs.refutation(self.graph, self.branch(path, first_true))
        # The notation starts and ends with a strong link.
        return proofs.with_notation(self.graph, frames, path[1:-1] if first_true else path)

    def prove_cycle(self, path: list[int], removed: list[int]) -> list[Frame]:
        """Return the frames of a cycle, followed one way round and then the other."""
        forward = self.branch(path[:-1], True)
        backward = self.branch([path[0], *path[:0:-1]], False)
        frames = proofs.cycle(self.graph, forward, backward, removed)
        return proofs.with_notation(self.graph, frames, [*path[1:], path[0]], loop=True)


def search(graph: Graph, best: Best) -> Iterator[ChainFinding | None]:
    """Find cycles and forcing chains of every kind, from every candidate."""
    for tie, kind in enumerate(_KINDS):
        if not best.longest(kind.cycle_base):
            continue
        links = _Links(graph, kind)
        for node in range(len(graph.candidates)):
            if links.strong[node]:
                for path, removed in _cycles(links, node, best.longest(kind.cycle_base)):
                    facts = tuple(2 * target for target in removed)
                    prove = partial(links.prove_cycle, path, removed)
                    yield ChainFinding(kind.cycle, kind.cycle_base, len(path), tie, facts, prove)
            if kind.chain:
                for path, true in _forcing_chains(links, node, best.longest(kind.chain_base)):
                    facts = (2 * node + (not true),)
                    prove = partial(links.prove_chain, path, true)
                    yield ChainFinding(kind.chain, kind.chain_base, len(path), tie, facts, prove)
            yield None


def _forcing_chains(links: _Links, node: int, longest: int) -> Iterator[tuple[list[int], bool]]:
    """Yield the shortest path from the node being true to its being false, and the converse.

    Each path comes with whether it starts from the node being true.
    """
    rivals = set(links.weak[node])
    for path in links.paths([[node]], longest - 1):
        if path[-1] in rivals:
            yield [*path, node], True
            break
    for path in links.paths([[node, true] for true in links.strong[node]], longest):
        if path[-1] == node:
            yield path, False
            break


def _cycles(links: _Links, node: int, longest: int) -> Iterator[tuple[list[int], list[int]]]:
    """Yield cycles through the node, each with the outside nodes that both directions rule out."""
    graph = links.graph
    closing: dict[int, list[int]] = {}
    for last in links.strong[node]:
        for true in links.weak[last]:
            closing.setdefault(true, []).append(last)
    for path in links.paths([[node]], longest - 1):
        if len(path) == 1:
            continue
        for last in closing.get(path[-1], ()):
            if last in path:
                continue
            cycle = [*path, last]
            seen = [0, 0]
            inside = 0
            for index, member in enumerate(cycle):
                seen[index & 1] |= graph.peer_masks[member]
                inside |= graph.cell_group(member).mask
            if removed := seen[0] & seen[1] & ~inside:
                yield cycle, bits(removed)
