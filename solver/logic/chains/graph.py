"""A board's candidates, numbered, and the links between them.

A *node* is a candidate's number, and a mask has bit `node` set for each node in it. A *fact* says
that a node is true (`2 * node + 1`) or false (`2 * node`), so `fact ^ 1` is its denial. A *group*
is a cell's candidates or a digit's places in a house: exactly one of them is true. Two nodes are
*rivals*, or weakly linked, when they can't both be true; a group of two is a strong link.
"""

from itertools import combinations
from typing import Literal, NamedTuple

from solver.logic.board import Board
from solver.logic.house_layout import bits
from solver.logic.step import Candidate
from solver.rules.digits import mask_of
from solver.rules.ruleset import House


class Group(NamedTuple):
    """Nodes in ascending order, and the same as a mask. A cell's group has no house."""

    house: House | None
    nodes: list[int]
    mask: int


class Pattern(NamedTuple):
    """Groups that rule out a node, once the `premises` are false and only `left` remains."""

    kind: Literal["locked", "hidden_pair", "naked_pair", "x_wing"]
    groups: tuple[Group, ...]
    left: list[int]
    premises: list[int]


Reason = int | Group | Pattern | None
"""Why a fact holds: a true rival, a group with nothing else left, a pattern; None if assumed."""

Branch = dict[int, Reason]
"""An assumed fact and those that follow from it, each after its premises."""


class Graph:
    """A snapshot of a board's candidates and links. Later changes to the board don't affect it.

    For each node, `groups_of` indexes `groups`, its cell's first, and `peers` lists its rivals in
    other cells. Boxes come before lines, since the order decides between chains of one length.
    """

    def __init__(self, board: Board) -> None:
        self.rules = rules = board.rules
        self.candidates: list[Candidate] = []
        self.groups: list[Group] = []
        self.groups_of: list[list[int]] = []
        in_cell: list[dict[int, int]] = []
        for cell, mask in enumerate(board.candidates):
            digits = bits(mask)
            in_cell.append({digit: len(self.candidates) + i for i, digit in enumerate(digits)})
            self.candidates += [(cell, digit) for digit in digits]
            self.groups_of += [[] for _ in digits]
            if digits:
                self._add_group(None, list(in_cell[cell].values()))
        for house in sorted(rules.houses, key=lambda house: house.kind != "box"):
            places: dict[int, list[int]] = {}
            for cell in sorted(house.cells):
                for digit, node in in_cell[cell].items():
                    places.setdefault(digit, []).append(node)
            for nodes in places.values():
                self._add_group(house, nodes)

        self.peers = [
            [other for group in groups[1:] for other in self.groups[group].nodes if other != node]
            for node, groups in enumerate(self.groups_of)
        ]
        apart = [pair for group in rules.groups for pair in combinations(sorted(group.cells), 2)]
        for first, second in apart:
            for digit in in_cell[first].keys() & in_cell[second].keys():
                self.peers[in_cell[first][digit]].append(in_cell[second][digit])
                self.peers[in_cell[second][digit]].append(in_cell[first][digit])
        self.peers = [list(dict.fromkeys(peers)) for peers in self.peers]
        self.peer_masks = [mask_of(peers) for peers in self.peers]
        self.rivals = [
            [other for other in self.cell_group(node).nodes if other != node] + peers
            for node, peers in enumerate(self.peers)
        ]

    def cell_group(self, node: int) -> Group:
        """Return the group of all the candidates in the node's cell."""
        return self.groups[self.groups_of[node][0]]

    def _add_group(self, house: House | None, nodes: list[int]) -> None:
        for node in nodes:
            self.groups_of[node].append(len(self.groups))
        self.groups.append(Group(house, nodes, mask_of(nodes)))
