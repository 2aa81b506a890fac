"""Death Blossom: each candidate of a stem cell locks a set, and every such set has one digit."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from solver.logic.board import Board
from solver.logic.frames import look_at, names
from solver.logic.house_layout import bits
from solver.logic.patterns.almost_locked import als_graph_of, set_frames
from solver.logic.patterns.chain_proofs import cells_of, conclude, strong_words, weak_words
from solver.logic.patterns.finding import Finding, Findings
from solver.logic.patterns.strong_links import AlmostLocked, Link, Node, candidates_at
from solver.logic.step import Candidate, Frame
from solver.logic.wording import digit_names
from solver.messages import Message
from solver.rules.digits import SYMBOLS

#: With two candidates in the stem, it is an ALS-XY-Wing.
_PETALS = range(3, 6)


def death_blossoms(board: Board) -> Findings:
    """Find Death Blossoms, starting from the candidate to remove, with the smallest petals."""
    als_graph = yield from als_graph_of(board)
    stems = [
        (stem, [als_graph.in_view[digit][stem] for digit in bits(digits)])
        for stem, digits in enumerate(board.candidates)
        if digits.bit_count() in _PETALS
    ]
    for digit, places in enumerate(board.places):
        for target in bits(places):
            yield None
            fatal = als_graph.in_view[digit][target]
            for stem, choices in stems:
                if not places >> stem & 1 and all(sets & fatal for sets in choices):
                    petals = [als_graph.sets[bits(sets & fatal)[0]] for sets in choices]
                    yield _finding(board, stem, petals, digit)


def _finding(board: Board, stem: int, petals: Sequence[AlmostLocked], digit: int) -> Finding:
    places = board.places
    links = [
        Link(Node(petal.cells & places[own], own), Node(petal.cells & places[digit], digit), petal)
        for own, petal in zip(bits(board.candidates[stem]), petals, strict=True)
    ]
    holders = Node(cells_of(links) & places[digit], digit)
    remove = candidates_at(board.layout.seeing_mask(holders.cells) & places[digit], digit)
    size = sum(petal.cells.bit_count() for petal in petals)
    return Finding(size, remove, partial(_prove, board, stem, links, holders, remove))


def _prove(
    board: Board, stem: int, links: Sequence[Link], holders: Node, remove: Sequence[Candidate]
) -> list[Frame]:
    digits, cells = board.candidates[stem], cells_of(links) | 1 << stem
    opening = Message("pattern.stem", cell=names(board, 1 << stem), digits=digit_names(digits))
    frames = [
        look_at(board, cells),
        Frame(opening, {"pattern": [stem]}, {"other": board.among(1 << stem, digits)}),
    ]
    for link in links:
        true = stem, link.off.digit
        off, on = candidates_at(*link.off), candidates_at(*link.on)
        weak = Frame(
            weak_words(board, Node(1 << stem, link.off.digit), link.off),
            {"pattern": bits(link.cells | 1 << stem)},
            {"on": [true], "off": off},
            {"weak": [(true, off[0])]},
        )
        strong = replace(
            weak,
            words=strong_words(board, link),
            candidates={"on": [true, *on], "off": off},
            links={**weak.links, "strong": [(off[0], on[0])]},
        )
        petal = AlmostLocked(link.cells, board.digits_of(link.cells))
        frames += [*set_frames(board, [petal]), weak, strong]
    words = Message(
        "pattern.blossom",
        count=len(remove),
        stem=names(board, 1 << stem),
        cells=names(board, holders.cells),
        digit=SYMBOLS[holders.digit],
        targets=board.rules.cell_names([cell for cell, _ in remove]),
    )
    return frames + conclude(frames[0], [(words, [holders], remove)])
