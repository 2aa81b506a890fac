"""The whole reading: try each place where a grid might be, until one reads well."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, field
from math import atan2, ceil, dist
from time import perf_counter
from typing import NamedTuple

from solver.messages import Message, PuzzleError
from solver.model.outcome import Status
from solver.model.puzzle import Puzzle
from solver.picture.digits import Digits, read_digits
from solver.picture.geometry import Perspective, Quad, could_be_square, sides
from solver.picture.glyphs import find_glyphs
from solver.picture.image import Image, Point
from solver.picture.lattice import Lattice, even_lattice, fit_lattice
from solver.picture.outline import SHORTEST_SIDE, outlines

_SEARCH_SIDE = 800
_INK_RATIOS = (0.96, 0.988, 0.88)
_SAME_PLACE = 4
_LEAST_SEEN = 0.2
_CLEARLY_SEEN = 0.9  # more than a lattice that is out by one cell can reach
_LEAST_CELL = 28
_SHOWN_CELL = 40
_DIGIT_SPAN = [0.15, 0.85]  # of a cell: a tight crop may take the rest


class NoGridError(PuzzleError):
    """Nothing in the picture reads as a 9×9 grid with digits."""


class PictureTimeoutError(PuzzleError):
    """The time limit came before any reading."""


@dataclass(frozen=True, slots=True)
class PictureReading:
    """A puzzle for a person to confirm.

    A `repaired` cell was changed so that there is one solution; a `doubtful` one was not changed.
    An `unreliable` reading has no solution or several, so any cell of it may be wrong.
    `corners` are fractions of the picture, clockwise from the upright grid's top left.
    """

    puzzle: Puzzle
    doubtful: tuple[int, ...]
    repaired: tuple[int, ...]
    unreliable: bool
    corners: tuple[Point, ...]
    _image: Image = field(repr=False)
    _lattice: Lattice = field(repr=False)

    def straightened(self) -> tuple[bytes, int]:
        """The grid alone, upright and with even cells: its grey bytes, and the side in pixels."""
        steps = [(at + 0.5) / _SHOWN_CELL for at in range(_SHOWN_CELL)]
        views = [Perspective(self._lattice.cell(cell)) for cell in range(81)]
        pieces = [
            bytes(map(int, self._image.interpolated(view.row(steps, down))))
            for first in range(0, 81, 9)
            for down in steps
            for view in views[first : first + 9]
        ]
        return b"".join(pieces), 9 * _SHOWN_CELL


class _Attempt(NamedTuple):
    digits: Digits
    image: Image
    lattice: Lattice
    factor: int

    @property
    def merit(self) -> float:
        digits = self.digits
        if all(digits.givens):  # Yesterday's solution is often printed beside today's puzzle.
            return 0
        return 20 * digits.unique + digits.sure - len(digits.doubtful) - 2 * len(digits.repaired)

    @property
    def cut_off(self) -> set[int]:
        """The cells that are partly outside the picture."""
        views = [Perspective(self.lattice.cell(cell)) for cell in range(81)]
        return {
            cell
            for cell, view in enumerate(views)
            for down in _DIGIT_SPAN
            if not all(map(self.image.holds, view.row(_DIGIT_SPAN, down)))
        }

    @property
    def clearly_ruled(self) -> bool:
        return self.lattice.seen >= _CLEARLY_SEEN

    @property
    def convincing(self) -> bool:
        """Good enough to stop looking."""
        digits = self.digits
        if self.cut_off:
            return False
        if digits.unique:
            return not all(digits.givens) and not digits.repaired and len(digits.doubtful) < 3
        return self.clearly_ruled and digits.sure >= 17 and not digits.doubtful

    @property
    def credible(self) -> bool:
        """Text and tables yield a few digits too, but among much else and with few lines."""
        digits = self.digits
        fewest = 1 if self.clearly_ruled else 12
        return digits.unique or digits.sure >= max(fewest, 2 * len(digits.doubtful))

    @property
    def legible(self) -> bool:
        """Enough where a person says the grid is. One of another size has lines across cells."""
        return self.digits.sure > len(self.digits.doubtful)


def read_picture(
    grey: bytes,
    width: int,
    height: int,
    *,
    corners: Sequence[Point] | None = None,
    time_limit: float | None,
) -> Generator[None, None, PictureReading]:
    """Read a printed 9×9 grid from a byte a pixel, pausing often. Pauses don't count as time.

    `corners`, as fractions of the picture and in any order, say roughly where the grid is.
    """
    if min(width, height) < 0 or len(grey) != width * height:
        raise ValueError(f"{len(grey)} bytes are not a grey picture of {width}×{height}")
    image = Image(bytes(grey), width, height)
    quad = None if corners is None else _to_quad(corners, image)
    best, spent, resumed = None, 0.0, perf_counter()
    for attempt in _attempts(image, quad):
        if attempt and (attempt.credible or (quad and attempt.legible)):
            confirmed = best and best.digits == attempt.digits and attempt.clearly_ruled
            best = attempt if best is None or attempt.merit > best.merit else best
            if (confirmed and not all(best.digits.givens) and not best.cut_off) or best.convincing:
                break
        spent += perf_counter() - resumed
        if time_limit is not None and spent >= time_limit:
            if best is None:
                raise PictureTimeoutError(Message("picture.timeout", seconds=f"{time_limit:g}"))
            break
        yield None
        resumed = perf_counter()
    if best is None:
        raise NoGridError(Message("picture.no_digits" if quad else "picture.no_grid"))
    digits, source, lattice, factor = best
    return PictureReading(
        Puzzle(digits.givens),
        tuple(sorted((digits.doubtful | digits.suspect | best.cut_off) - digits.repaired)),
        tuple(sorted(digits.repaired)),
        digits.status in (Status.NONE, Status.MULTIPLE),
        tuple(
            (min(max(x * factor / width, 0), 1), min(max(y * factor / height, 0), 1))
            for x, y in lattice.corners
        ),
        source,
        lattice,
    )


def _to_quad(corners: Sequence[Point], image: Image) -> Quad:
    points = [(x * image.width, y * image.height) for x, y in corners]
    if len(points) == 4 and all(-1 <= value <= 2 for corner in corners for value in corner):
        x, y = (sum(values) / 4 for values in zip(*points, strict=True))
        points.sort(key=lambda point: atan2(point[1] - y, point[0] - x))
        if could_be_square(points, SHORTEST_SIDE):
            return points
    raise NoGridError(Message("picture.corners"))


def _attempts(image: Image, quad: Quad | None) -> Iterator[_Attempt | None]:
    """A reading of each lattice that is found, with None for a pause."""
    factor = ceil(max(*(sides(quad) if quad else image[1:]), 1) / _SEARCH_SIDE)
    if min(image.width, image.height) < SHORTEST_SIDE * factor:
        return
    small = image.shrunk(factor)
    yield None
    fine = small.blurred(3)
    yield None
    coarse = small.blurred(27)
    yield None
    shades = [(fine, coarse), (fine.inverted(), coarse.inverted())]
    # Ink is rarer than paper, so it lies further from the local mean.
    if sum((a - b) ** 3 for a, b in zip(fine.pixels[::37], coarse.pixels[::37], strict=True)) > 0:
        shades.reverse()
    if quad:
        for lines, _ in shades:
            lattice = yield from fit_lattice(lines, [(x / factor, y / factor) for x, y in quad])
            yield from _read_lattice(image, lattice.scaled(factor))
        yield from _read_lattice(image, even_lattice(quad))
        return
    tried: tuple[list[Quad], ...] = ([], [])
    for ratio in _INK_RATIOS:
        for (lines, paper), earlier in zip(shades, tried, strict=True):
            mask = lines.darker_than(paper, ratio)
            yield None
            for outline in outlines(mask):
                yield None
                if any(max(map(dist, outline, other)) < _SAME_PLACE for other in earlier):
                    continue
                earlier.append(outline)
                lattice = yield from fit_lattice(lines, outline)
                if lattice.seen >= _LEAST_SEEN:
                    yield from _read_lattice(image, lattice.scaled(factor))


def _read_lattice(image: Image, lattice: Lattice) -> Iterator[_Attempt | None]:
    if not all(could_be_square(lattice.cell(cell), 1) for cell in range(81)):
        return
    factor = int(min(sides(lattice.corners)) / 9 / _LEAST_CELL) or 1
    image, lattice = image.shrunk(factor), lattice.scaled(1 / factor)
    yield None
    glyphs = yield from find_glyphs(image, lattice)
    digits = yield from read_digits(glyphs)
    yield _Attempt(digits, image, lattice.turned(digits.turns), factor)
