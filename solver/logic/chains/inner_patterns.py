"""Pointing, claiming, pairs and X-Wings that appear under an assumption.

Unlike the techniques of the same names, these say which false nodes each pattern depends on.
"""

from collections.abc import Hashable, Iterator
from typing import Literal

from solver.logic.chains.graph import Graph, Group, Pattern
from solver.logic.house_layout import bits
from solver.rules.digits import mask_of

_PairKind = Literal["hidden_pair", "naked_pair", "x_wing"]
_PAIR_KINDS: tuple[_PairKind, ...] = ("hidden_pair", "naked_pair", "x_wing")


class InnerPatterns:
    """Finds patterns among the nodes that are not `gone`; `left` counts those in each group."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._rivals = [mask_of(rivals) for rivals in graph.rivals]

    def simplest(self, left: list[int], gone: int) -> list[tuple[int, Pattern]]:
        """Return (node, pattern) for all that the simplest useful kind of pattern rules out."""
        if found := list(self._locked(left, gone)):
            return found
        twos = [
            (group, bits(group.mask & ~gone))
            for group, count in zip(self._graph.groups, left, strict=True)
            if count == 2
        ]
        for kind in _PAIR_KINDS:
            if found := list(self._pairs(kind, twos, gone)):
                return found
        return []

    def _locked(self, left: list[int], gone: int) -> Iterator[tuple[int, Pattern]]:
        peers = self._graph.peer_masks
        for group, count in zip(self._graph.groups, left, strict=True):
            if group.house and 1 < count < len(group.nodes):
                targets = ~(gone | group.mask)
                for node in bits(group.mask & ~gone):
                    targets &= peers[node]
                for target in bits(targets):
                    if premises := bits(group.mask & ~peers[target]):
                        seen = bits(group.mask & peers[target])
                        yield target, Pattern("locked", (group,), seen, premises)

    def _pairs(
        self, kind: _PairKind, twos: list[tuple[Group, list[int]]], gone: int
    ) -> Iterator[tuple[int, Pattern]]:
        """Yield (node, pattern) for each node that a pair or an X-Wing rules out.

        Two groups are down to the nodes a, b and c, d, where a is c's rival and b is d's. One of a
        and c is then true, and so is one of b and d.
        """
        rivals = self._rivals
        alike: dict[Hashable, list[tuple[Group, list[int]]]] = {}
        for group, (c, d) in twos:
            shape = self._shape(kind, group, c, d)
            if shape is None:
                continue
            for other, (a, b) in alike.setdefault(shape, []):
                if rivals[a] >> c & 1 and rivals[b] >> d & 1:
                    premises = bits((other.mask | group.mask) & gone)
                    targets = (rivals[a] & rivals[c] | rivals[b] & rivals[d]) & ~gone
                    for target in bits(targets) if premises else ():
                        yield target, Pattern(kind, (other, group), [a, b, c, d], premises)
            alike[shape].append((group, [c, d]))

    def _shape(self, kind: _PairKind, group: Group, first: int, second: int) -> Hashable:
        """Return a key that two groups must share to form the pattern; None if this one can't."""
        cell, digit = self._graph.candidates[first]
        other_cell, other_digit = self._graph.candidates[second]
        house = group.house
        if house is None:
            return (digit, other_digit) if kind == "naked_pair" else None
        if kind == "hidden_pair":
            return house, cell, other_cell
        if kind == "x_wing" and house.kind in ("row", "column"):
            return house.kind, digit, house.cells.index(cell), house.cells.index(other_cell)
        return None
