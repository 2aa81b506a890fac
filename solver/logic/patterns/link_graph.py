"""The shortest alternating chains over some strong links, from every node at once.

A mask of *starts* has bit `i` set for the assumption that `nodes[i]` is false. One pass over the
links carries all of them a link further. A mask of candidates has bit `digit * cells + cell` set.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from solver.logic.board import Board
from solver.logic.house_layout import bits
from solver.logic.patterns.strong_links import AlmostLocked, Link, Node
from solver.logic.step import Candidate


class LinkGraph:
    """For node `i`: `own[i]` is its candidates, and `rules_out[i]` those that it makes false.

    `weak[i]` is the mask of nodes that it makes false, and `allies[i]` of those that rule out one
    of the same candidates. `true[n][i]` is the starts that first make it true by `n + 1` links.
    """

    def __init__(self, board: Board) -> None:
        self._board = board
        self._width = board.rules.cell_count
        self.nodes: list[Node] = []
        self.own: list[int] = []
        self.rules_out: list[int] = []
        self.weak: list[int] = []
        self.allies: list[int] = []
        self.true: list[list[int]] = []
        self._false: list[list[int]] = []
        self._rivals: list[list[int]] = []
        self._into: list[dict[int, Link]] = []
        self.index: dict[Node, int] = {}

    def connect(self, links: Sequence[Link], *, within_cells: bool) -> Iterator[None]:
        """Fill the tables, with pauses. Of two links between the same nodes, the first is used."""
        self.nodes = list(dict.fromkeys(link.on for link in links))
        self.index = {node: index for index, node in enumerate(self.nodes)}
        self._into = [{} for _ in self.nodes]
        for link in links:
            yield None
            self._into[self.index[link.on]].setdefault(self.index[link.off], link)
        ruled_out_by: dict[int, int] = defaultdict(int)
        for index, node in enumerate(self.nodes):
            yield None
            self.own.append(node.cells << node.digit * self._width)
            self.rules_out.append(self._rivals_of(node, within_cells))
            for candidate in bits(self.rules_out[index]):
                ruled_out_by[candidate] |= 1 << index
        for own, rules_out in zip(self.own, self.rules_out, strict=True):
            yield None
            weak, allies = -1, 0
            for candidate in bits(own):
                weak &= ruled_out_by[candidate]
            for candidate in bits(rules_out):
                allies |= ruled_out_by[candidate]
            self.weak.append(weak)
            self.allies.append(allies)
            self._rivals.append(bits(weak))

    def _rivals_of(self, node: Node, within_cells: bool) -> int:
        board, (cells, digit) = self._board, node
        rivals = (board.layout.seeing_mask(cells) & board.places[digit]) << digit * self._width
        if within_cells and cells.bit_count() == 1:
            for other in bits(board.digits_of(cells) & ~(1 << digit)):
                rivals |= cells << other * self._width
        return rivals

    def lengths(self, longest: int) -> Iterator[int]:
        """Fill `true` for one more strong link at a time, and yield their number."""
        false = [1 << index for index in range(len(self.nodes))]
        ever_false, ever_true = false[:], [0] * len(false)
        for length in range(1, longest + 1):
            true = _advance(self._into, false, ever_true)
            if not any(true):
                return
            self._false.append(false)
            self.true.append(true)
            yield length
            false = _advance(self._rivals, true, ever_false)

    def chain(self, start: int, end: int, length: int) -> list[Link]:
        """Return a chain from `start` false to `end` true that repeats no candidate, or []."""
        # A chain may come back to its start. A dead end is never retried, which keeps this linear.
        shared = self.own[start] if start == end else 0
        dead_ends: set[tuple[int, int]] = set()

        def back_from(node: int, level: int, used: int) -> list[Link]:
            for off, link in self._into[node].items():
                if not self._false[level][off] >> start & 1:
                    continue
                footprint = self._footprint(link)
                if not level and not footprint & used & ~shared:
                    return [link]
                for before in self._rivals[off] if level and not footprint & used else ():
                    reached = self.true[level - 1][before] >> start & 1
                    if reached and (level, before) not in dead_ends:
                        if chain := back_from(before, level - 1, used | footprint):
                            return [*chain, link]
                        dead_ends.add((level, before))
            return []

        return back_from(end, length - 1, 0)

    def _footprint(self, link: Link) -> int:
        if isinstance(link.within, AlmostLocked):
            return sum(link.cells << digit * self._width for digit in bits(link.within.digits))
        return link.cells << link.on.digit * self._width

    def candidates(self, mask: int) -> tuple[Candidate, ...]:
        """Convert a mask of candidates to sorted (cell, digit) pairs."""
        return tuple(sorted((bit % self._width, bit // self._width) for bit in bits(mask)))


def _advance(
    sources: Sequence[Sequence[int] | dict[int, Link]], starts: list[int], ever: list[int]
) -> list[int]:
    """Return, for each node, the starts that reach it for the first time. Add them to `ever`."""
    found = []
    for node, before in enumerate(sources):
        reached = 0
        for source in before:
            reached |= starts[source]
        found.append(reached & ~ever[node])
        ever[node] |= reached
    return found
