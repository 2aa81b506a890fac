"""Read a screenshot's notes: by position if they keep to a 3×3 pattern, or else by shape."""

from collections.abc import Generator, Iterable
from itertools import pairwise
from math import dist, prod
from statistics import median
from typing import NamedTuple

from solver.picture.image import Image, Point
from solver.picture.network import classify_glyphs
from solver.picture.note_marks import Mark, find_marks, network_crop
from solver.picture.view import GridView
from solver.rules.ruleset import Rules

_BATCH = 24
_SAMPLE = 22
_SURE = 0.9
_NEAR = 0.075  # of the cell's side
_LARGE = 0.28  # a lone mark this tall may be a digit
_FEWEST_PIXELS = 7

Places = dict[int, Point]
"""Where in a cell each digit's note stands."""


class Notes(NamedTuple):
    """A mask for every cell, as in a `Position`, and the cells whose marks need a look."""

    masks: list[int]
    doubtful: set[int]


class _Classifier:
    """The network's answers, cached by picture."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._chances: dict[Image, list[float]] = {}

    def classify(self, marks: Iterable[Mark]) -> Generator[None, None, None]:
        new = [
            each for each in dict.fromkeys(map(Mark.picture, marks)) if each not in self._chances
        ]
        for at in range(0, len(new), _BATCH):
            yield None
            batch = new[at : at + _BATCH]
            answers = classify_glyphs([network_crop(picture) for picture in batch])
            self._chances.update(zip(batch, answers, strict=True))

    def best(self, mark: Mark) -> tuple[int, float]:
        """Return the likeliest digit and its chance, for a mark that has been classified."""
        chances = self._chances[mark.picture()]
        digit = max(range(1, self._size + 1), key=chances.__getitem__)
        return digit, chances[digit]


def read_notes(view: GridView, digits: bytes, rules: Rules) -> Generator[None, None, Notes]:
    """Read the notes in the empty cells, ignoring cage outlines and totals."""
    empty = [cell for cell, digit in enumerate(digits) if not digit]
    cells, unsure = yield from find_marks(view, empty, {min(cage) for cage, _ in rules.totals})
    masks, classifier = [0] * len(digits), _Classifier(rules.size)
    doubtful: set[int] = set()
    if not cells:
        return Notes(masks, doubtful)
    every = [mark for marks in cells.values() for mark in marks]
    height = median(mark.height for mark in every)
    single = [mark for mark in every if _is_single(mark, height)]
    places = yield from _find_places(single, rules.size, classifier)
    readings = {cell: _read_by_place(marks, places, height) for cell, marks in cells.items()}
    unplaced = [mark for cell, marks in cells.items() if not readings[cell] for mark in marks]
    parts = (part for mark in unplaced for way in mark.splits() for part in way)
    yield from classifier.classify(parts)
    for cell, marks in cells.items():
        notes, is_sure = readings[cell] or _read_by_shape(marks, classifier)
        is_lone = places and len(marks) == 1 and _is_single(marks[0], height)
        if is_lone and not is_sure and (digit := _nearest(marks[0], places)):
            notes, is_sure = {digit}, notes <= {digit}
        masks[cell] = sum(1 << digit for digit in notes)
        if not is_sure or cell in unsure:
            doubtful.add(cell)
    # Where little reads as a note, the marks are a variant's drawings or specks.
    if 2 * sum(map(bool, masks)) < len(cells):
        doubtful = {cell for cell in doubtful if masks[cell]}
    # One large mark in the middle may be an entry, unless the app's runs of notes are as large.
    runs = (cells[cell] for cell in cells if masks[cell].bit_count() > 1 and cell not in doubtful)
    least = max(_LARGE, 1.2 * max((min(m.height for m in marks) for marks in runs), default=0))
    large = {cell for cell in cells if any(_is_digit(mark, least) for mark in cells[cell])}
    return Notes(masks, doubtful | large)


def _is_digit(mark: Mark, least: float) -> bool:
    """Tell whether the mark has the shape and position of a cell's large digit."""
    is_tall = mark.height >= least and 0.15 < mark.width / mark.height < 0.9
    return is_tall and dist(mark.centre, (0.5, 0.5)) < 2 * _NEAR


def _is_single(mark: Mark, height: float) -> bool:
    """Tell whether the mark has the size of one usual note."""
    pixel = 1 / mark.ink.width
    is_as_tall = 0.75 * height - pixel <= mark.height <= 1.2 * height + pixel
    return is_as_tall and mark.width <= 0.9 * height + pixel


def _find_places(
    marks: list[Mark], size: int, classifier: _Classifier
) -> Generator[None, None, Places]:
    """Find each digit's fixed position in a cell. Return {} if the notes keep to no pattern."""
    # A mark in the middle may as well be in the centre style, so it proves nothing.
    outer = sorted((m for m in marks if dist(m.centre, (0.5, 0.5)) > 0.2), key=lambda m: m.centre)
    sample = outer[:: len(outer) // _SAMPLE + 1]
    yield from classifier.classify(sample)
    best: tuple[float, Places] = (0.8, {})
    for columns, rows in {(3, 3), (3, 2), (2, 2), (2, 3)} if sample else ():
        if columns * rows < size:
            continue
        across = _line_centres([mark.centre[0] for mark in marks], columns)
        down = _line_centres([mark.centre[1] for mark in marks], rows)
        for order in (down, down[::-1]):  # a keypad has 1 at the bottom
            places = {at + 1: (across[at % columns], order[at // columns]) for at in range(size)}
            votes = [(_nearest(mark, places), *classifier.best(mark)) for mark in sample]
            agreed = sum(chance for placed, digit, chance in votes if placed == digit)
            # Corner marks often agree by chance: a 1 comes first, and a 9 last.
            share = agreed / (sum(chance for _, _, chance in votes) + 0.7)
            best = max(best, (share, places), key=lambda each: each[0])
    return best[1]


def _line_centres(values: list[float], count: int) -> list[float]:
    """Estimate the centres of the rows, or of the columns, in which the marks stand."""
    lanes = [0.22, 0.5, 0.78] if count == 3 else [0.3, 0.7]
    for _ in range(2):
        near = [[v for v in values if min(lanes, key=lambda x: abs(x - v)) == at] for at in lanes]
        lanes = [median(members or [at]) for members, at in zip(near, lanes, strict=True)]
    return lanes


def _nearest(mark: Mark, places: Places) -> int:
    """Return the digit at whose position the mark stands, or 0."""
    centre = mark.centre
    gap, digit = min((dist(centre, place), digit) for digit, place in places.items())
    return digit if gap <= _NEAR + 0.5 / mark.ink.width else 0


def _read_by_place(
    marks: list[Mark], places: Places, height: float
) -> tuple[set[int], bool] | None:
    """Return a cell's notes and whether they are sure, or None if they break the pattern."""
    in_middle = all(abs(mark.centre[1] - 0.5) < _NEAR for mark in marks)
    left = min(mark.centre[0] - mark.width / 2 for mark in marks)
    right = max(mark.centre[0] + mark.width / 2 for mark in marks)
    is_run = in_middle and abs(left + right - 1) < 2 * _NEAR
    is_run = is_run and sum(mark.width for mark in marks) > 0.6 * (right - left)
    is_chip = len(marks) == 1 and 0.85 < marks[0].width / marks[0].height < 1.15
    if not places or (is_run and not (is_chip and marks[0].height > 1.2 * height)):
        return None
    notes, is_sure = set(), True
    for mark in marks:
        if _is_single(mark, height) and (digit := _nearest(mark, places)):
            notes.add(digit)
        elif mark.height > 1.2 * height or mark.width > 1.5 * height:
            # A chip lies behind a highlighted note, or notes have run together.
            covers = {digit: mark.covers(place, 0.4 * height) for digit, place in places.items()}
            notes |= {digit for digit, cover in covers.items() if cover > 0.12}
            is_round = max(mark.width, mark.height) < 0.4 and max(covers.values()) > 0.4
            is_sure &= is_round and not any(0.05 < cover < 0.2 for cover in covers.values())
        elif mark.height >= 0.75 * height:
            return None
        else:
            notes |= {_nearest(mark, places)} - {0}
            is_sure = False
    return notes, is_sure


def _read_by_shape(marks: list[Mark], classifier: _Classifier) -> tuple[set[int], bool]:
    """Return a cell's notes as the network reads them, and whether they are sure."""

    def merit(way: list[Mark]) -> float:
        digits, chances = zip(*map(classifier.best, way), strict=True)
        return float(prod(chances)) * (1 if list(digits) == sorted(set(digits)) else 0.01)

    parts = [part for mark in marks for part in max(mark.splits(), key=merit)]
    read = [(part, *classifier.best(part)) for part in sorted(parts, key=lambda part: part.centre)]
    notes = {digit for _, digit, chance in read if chance > 0.02}
    if all(chance < 0.3 for _, _, chance in read):
        return set(), False
    # Whatever the style, the notes in one line rise from left to right.
    lines = (
        [d for other, d, _ in read if abs(other.centre[1] - p.centre[1]) < _NEAR] for p in parts
    )
    rises = all(a < b for line in lines for a, b in pairwise(line))
    is_legible = all(part.blob.bottom - part.blob.top >= _FEWEST_PIXELS for part in parts)
    return notes, rises and is_legible and all(chance >= _SURE for _, _, chance in read)
