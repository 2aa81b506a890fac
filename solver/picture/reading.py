"""The whole reading: try each place where a grid might be, until one reads well."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, field
from math import atan2, ceil, dist
from time import perf_counter

from solver.messages import Message, PuzzleError
from solver.model.outcome import Status
from solver.model.position import Position
from solver.picture.attempt import Attempt, read_grid
from solver.picture.geometry import Quad, could_be_square, sides
from solver.picture.image import Image, Point
from solver.picture.lattice import even_lattice, fit_lattice
from solver.picture.notes import Notes, is_screenshot, read_notes
from solver.picture.outline import SHORTEST_SIDE, outlines
from solver.picture.view import GridView

_SEARCH_SIDE = 800
_INK_RATIOS = (0.96, 0.988, 0.88)
_SAME_PLACE = 4
_LEAST_SEEN = 0.2


class NoGridError(PuzzleError):
    """Nothing in the picture reads as a 9×9 grid with digits."""


class PictureTimeoutError(PuzzleError):
    """The time limit came before any reading."""


@dataclass(frozen=True, slots=True)
class PictureReading:
    """A position for a person to confirm.

    A `repaired` given was changed so that there is one solution; a `doubtful` cell was not changed.
    An `unreliable` reading's puzzle has no solution or several, so any cell of it may be wrong.
    `groups` hold the cells whose digits look alike, and `remarks` say what was seen but not read.
    `corners` are fractions of the picture, clockwise from the upright grid's top left, and
    `others` are the corners of the other grids in view.
    """

    position: Position
    doubtful: tuple[int, ...]
    repaired: tuple[int, ...]
    unreliable: bool
    groups: tuple[tuple[int, ...], ...]
    remarks: tuple[Message, ...]
    corners: tuple[Point, ...]
    others: tuple[tuple[Point, ...], ...]
    view: GridView = field(repr=False)


def read_picture(
    grey: bytes,
    width: int,
    height: int,
    *,
    colour: bytes | None = None,
    corners: Sequence[Point] | None = None,
    time_limit: float | None,
) -> Generator[None, None, PictureReading]:
    """Read a printed 9×9 grid from a byte a pixel, pausing often. Pauses don't count as time.

    `colour` is the same picture with four bytes a pixel: red, green, blue and one that is unused.
    `corners`, as fractions of the picture and in any order, say roughly where the grid is.
    """
    if min(width, height) < 0 or len(grey) != width * height:
        raise ValueError(f"{len(grey)} bytes are not a grey picture of {width}×{height}")
    image = Image(bytes(grey), width, height)
    red, green, blue = (
        image._replace(pixels=bytes(colour[at::4])) if colour else image for at in range(3)
    )
    quad = None if corners is None else _to_quad(corners, image)
    best, spent, resumed = None, 0.0, perf_counter()
    for attempt in _attempts(image, (red, green, blue), quad):
        if attempt and (attempt.credible or (quad and attempt.legible)):
            confirmed = (
                best and best.digits.likeliest == attempt.digits.likeliest and attempt.clearly_ruled
            )
            best = attempt if best is None or attempt.merit > best.merit else best
            if (confirmed and not all(best.puzzle.givens) and not best.cut_off) or best.convincing:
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
    return (yield from _complete(best))


def _complete(attempt: Attempt) -> Generator[None, None, PictureReading]:
    view, digits, markings, split, checked = attempt
    entries = [digit * (cell in split.entries) for cell, digit in enumerate(digits.likeliest)]
    notes = Notes([], set())
    if is_screenshot(view):
        filled = Position(checked.puzzle, entries).digits
        notes = yield from read_notes(view, filled, checked.puzzle.rules)
    doubts = (digits.suspect, attempt.cut_off, split.doubtful, notes.doubtful, markings.doubtful)
    return PictureReading(
        Position(checked.puzzle, entries, notes.masks),
        tuple(sorted(attempt.doubtful.union(*doubts) - checked.repaired)),
        tuple(sorted(checked.repaired)),
        checked.status in (Status.NONE, Status.MULTIPLE),
        tuple(map(tuple, split.groups)),
        tuple(markings.remarks),
        tuple(
            (min(max(x / view.grey.width, 0), 1), min(max(y / view.grey.height, 0), 1))
            for x, y in view.lattice.corners
        ),
        (),
        view,
    )


def _to_quad(corners: Sequence[Point], image: Image) -> Quad:
    points = [(x * image.width, y * image.height) for x, y in corners]
    if len(points) == 4 and all(-1 <= value <= 2 for corner in corners for value in corner):
        x, y = (sum(values) / 4 for values in zip(*points, strict=True))
        points.sort(key=lambda point: atan2(point[1] - y, point[0] - x))
        if could_be_square(points, SHORTEST_SIDE):
            return points
    raise NoGridError(Message("picture.corners"))


def _attempts(
    image: Image, channels: tuple[Image, Image, Image], quad: Quad | None
) -> Iterator[Attempt | None]:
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
            yield from _read_lattice(GridView(image, channels, lattice.scaled(factor)))
        yield from _read_lattice(GridView(image, channels, even_lattice(quad)))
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
                    yield from _read_lattice(GridView(image, channels, lattice.scaled(factor)))


def _read_lattice(view: GridView) -> Iterator[Attempt | None]:
    if all(could_be_square(view.lattice.cell(cell), 1) for cell in view.lattice.cells):
        yield (yield from read_grid(view))
