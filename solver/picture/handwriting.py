"""Whole cells on paper: empty, pencil marks, or a digit that is printed or written by hand."""

from collections.abc import Generator
from typing import NamedTuple

from solver.picture.image import Image
from solver.picture.lattice import Lattice
from solver.picture.network import classify, shipped
from solver.picture.quads import Perspective

SIDE = 32
MARGIN = 0.05  # of a cell, on every side: a pen overruns the lines
BLANK, MARKS = 0, 10  # classes 1 to 9 are printed digits, and 11 to 19 written ones
CLASSES = 20

_STEPS = [(at + 0.5) / SIDE * (1 + 2 * MARGIN) - MARGIN for at in range(SIDE)]
_RIM = 6
_LEAST_CONTRAST = 0.3  # of the paper's grey, so that what shows through the page stays faint
_PAPER, _INK = 48, 224
_MARKS_A_DIGIT = 0.3  # in training
_MOST_WEIGHT = 6


class Content(NamedTuple):
    """The chances that a cell is empty or holds each digit, that it is by hand, and of marks."""

    chances: list[float]
    penned: float
    marks: float


def read_cells(image: Image, lattice: Lattice) -> Generator[None, None, list[Content]]:
    """Classify every cell of an upright grid. Return [] if the grid is light on dark."""
    patches = []
    for cell in lattice.cells:
        square = Perspective(lattice.cell(cell))
        greys = image.interpolated(point for y in _STEPS for point in square.row(_STEPS, y))
        patches.append(bytes(map(int, greys)))
        if cell % 27 == 26:
            yield None
    inners = list(map(_inner_greys, patches))
    if sum(greys[0] + greys[-1] - 2 * greys[len(greys) // 2] for greys in inners) > 0:
        return []
    answers = yield from classify(shipped("cells.bin"), list(map(to_ink, patches)), SIDE)
    # A player who has made many marks has likely made one more.
    marks, written = sum(it[MARKS] for it in answers), sum(sum(it[MARKS + 1 :]) for it in answers)
    weight = min(max(marks / (written + 1) / _MARKS_A_DIGIT, 1), _MOST_WEIGHT)
    return [_content(answer, weight) for answer in answers]


def to_ink(patch: bytes) -> bytes:
    """Normalise a patch for the network, with fixed levels for paper and for the darkest ink."""
    greys = _inner_greys(patch)
    paper = greys[len(greys) * 2 // 3]
    step = (_INK - _PAPER) / max(paper - greys[3], _LEAST_CONTRAST * paper, 1)
    inks = (int(_PAPER + (paper - grey) * step) for grey in range(256))
    return patch.translate(bytes([min(max(ink, 0), 255) for ink in inks]))


def _inner_greys(patch: bytes) -> list[int]:
    starts = range(_RIM * SIDE + _RIM, (SIDE - _RIM) * SIDE, SIDE)
    return sorted(b"".join(patch[at : at + SIDE - 2 * _RIM] for at in starts))


def _content(answer: list[float], marks_weight: float) -> Content:
    total = 1 + answer[MARKS] * (marks_weight - 1)
    answer = [it * (marks_weight if at == MARKS else 1) / total for at, it in enumerate(answer)]
    printed, penned = answer[:MARKS], answer[MARKS:]
    chances = [a + b for a, b in zip(printed, penned, strict=True)]
    return Content(chances, sum(penned[1:]) / max(sum(chances[1:]), 1e-9), answer[MARKS])
