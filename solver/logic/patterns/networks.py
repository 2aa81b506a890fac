"""Networks of strong links, in two colours: one is all true, and the other all false."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from solver.logic.board import Board
from solver.logic.frames import names
from solver.logic.patterns.strong_links import COLOURS, Link, Node
from solver.logic.step import Candidate, CandidateRole, Frame
from solver.messages import Message
from solver.rules.digits import SYMBOLS
from solver.rules.ruleset import House

ROLES = tuple(COLOURS)


class Network(NamedTuple):
    """Links that reach each candidate once, and each candidate's colour, as an index of `ROLES`."""

    tree: Sequence[Link]
    colours: dict[Candidate, int]

    def side(self, colour: int) -> list[Candidate]:
        """Return the candidates of one colour, sorted."""
        return sorted(candidate for candidate, own in self.colours.items() if own == colour)

    def swapped(self) -> "Network":
        """Return the same network with its colours swapped."""
        return Network(self.tree, {candidate: 1 - own for candidate, own in self.colours.items()})

    def reaching(self, wanted: Collection[Candidate]) -> "Network":
        """Return the part of the network that joins these two or more candidates."""
        needed, tree = set(wanted), []
        for link in reversed(self.tree):
            if candidate_of(link.on) in needed:
                needed.add(candidate_of(link.off))
                tree.append(link)
        tree.reverse()
        while candidate_of(tree[0].off) not in wanted and all(
            it.off != tree[0].off for it in tree[1:]
        ):
            needed.remove(candidate_of(tree.pop(0).off))
        return Network(
            tree, {candidate: own for candidate, own in self.colours.items() if candidate in needed}
        )


def candidate_of(node: Node) -> Candidate:
    """Convert a node of one cell to a candidate."""
    return node.cells.bit_length() - 1, node.digit


def networks(links: Sequence[Link]) -> Iterator[Network]:
    """Yield each connected network of the links, coloured."""
    onward = defaultdict(list)
    for link in links:
        onward[link.off].append(link)
    seen: set[Node] = set()
    for root in onward:
        if root in seen:
            continue
        seen.add(root)
        tree, queue = [], [(root, 0)]
        for node, colour in queue:
            for link in onward[node]:
                if link.on not in seen:
                    seen.add(link.on)
                    tree.append(link)
                    queue.append((link.on, 1 - colour))
        yield Network(tree, {candidate_of(node): colour for node, colour in queue})


def colour_name(colour: int) -> Message:
    """Name a colour, such as "green"."""
    return COLOURS[ROLES[colour]]


def candidate_name(board: Board, candidate: Candidate) -> Message:
    """Name a candidate, such as "the 5 in r1c1"."""
    return Message(
        "pattern.spot", cell=board.rules.cell_name(candidate[0]), digit=SYMBOLS[candidate[1]]
    )


def paint(board: Board, network: Network, earlier: Frame | None = None) -> list[Frame]:
    """Return frames that colour the network link by link, on top of an `earlier` frame."""
    rings = {role: list(earlier.candidates[role]) if earlier else [] for role in ROLES}
    lines = list(earlier.links["strong"]) if earlier else []

    def colour(candidate: Candidate, words: Message, house: Sequence[int] = ()) -> Frame:
        rings[ROLES[network.colours[candidate]]].append(candidate)
        drawn = {role: ringed[:] for role, ringed in rings.items()}
        return Frame(words, {"house": house}, drawn, {"strong": lines[:]})

    def facts(candidate: Candidate) -> dict[str, Message]:
        return {
            "new": candidate_name(board, candidate),
            "colour": colour_name(network.colours[candidate]),
        }

    root = candidate_of(network.tree[0].off)
    key = "pattern.colour_again" if earlier else "pattern.colour_start"
    frames = [colour(root, Message(key, **facts(root)))]
    for link in network.tree:
        old, new = candidate_of(link.off), candidate_of(link.on)
        lines.append((old, new))
        cells, digit = names(board, link.cells), SYMBOLS[new[1]]
        if isinstance(link.within, House):
            house = link.within.name
            words = Message(
                "pattern.colour_link", house=house, digit=digit, cells=cells, **facts(new)
            )
            frames.append(colour(new, words, link.within.cells))
        else:
            digits = [SYMBOLS[old[1]], digit]
            words = Message("pattern.colour_cell", cell=cells, digits=sorted(digits), **facts(new))
            frames.append(colour(new, words))
    green, purple = (
        [candidate_name(board, candidate) for candidate in network.side(side)] for side in (0, 1)
    )
    either = Message("pattern.colour_either", green=green, purple=purple)
    return [*frames, replace(frames[-1], words=either, cells={})]


def strike(
    drawing: Frame, conclusions: Sequence[tuple[Message, Sequence[Candidate]]]
) -> list[Frame]:
    """Return a frame for each sentence, with the removals so far. Their rings keep their colour."""
    frames = []
    remove: list[Candidate] = []
    for words, lost in conclusions:
        remove = [*remove, *lost]
        rings: dict[CandidateRole, Sequence[Candidate]] = {**drawing.candidates, "remove": remove}
        frames.append(Frame(words, {"target": sorted({c for c, _ in lost})}, rings, drawing.links))
    return frames
