"""The whole reading: try each place where a grid might be, until one reads well."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, field
from math import atan2
from time import perf_counter

from solver.messages import Message, PuzzleError
from solver.model.outcome import Status
from solver.model.position import Position
from solver.picture.attempt import Attempt, read_grid
from solver.picture.boxes import drawn_box, is_box_assumed, is_misplaced
from solver.picture.grid_order import other_grids
from solver.picture.grid_search import Search
from solver.picture.image import Image, Point
from solver.picture.notes import Notes, read_notes
from solver.picture.outline import SHORTEST_SIDE
from solver.picture.quads import Quad, centre, could_be_square
from solver.picture.view import GridView


class NoGridError(PuzzleError):
    """Nothing in the picture reads as a 4×4, 6×6 or 9×9 grid with digits."""


class PictureTimeoutError(PuzzleError):
    """The time limit came before any reading."""


@dataclass(frozen=True, slots=True)
class PictureReading:
    """A position for a person to confirm.

    A `repaired` given was changed so that there is one solution; a `doubtful` cell was not changed.
    An `unreliable` reading's puzzle has no solution or several, so any cell of it may be wrong.
    `groups` hold the cells whose digits look alike. `remarks` name what was seen but not read and
    may be a rule; `assumed` is whatever else the person should know.
    `corners` are fractions of the picture, clockwise from the upright grid's top left, and
    `others` are the corners of the other grids in view, in reading order.
    """

    position: Position
    doubtful: tuple[int, ...]
    repaired: tuple[int, ...]
    unreliable: bool
    groups: tuple[tuple[int, ...], ...]
    remarks: tuple[Message, ...]
    assumed: tuple[Message, ...]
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
    """Read a grid from a byte a pixel, pausing often. Pauses don't count as time.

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
    search = Search(image, quad)
    best, spent, resumed = None, 0.0, perf_counter()
    for attempt in _attempts(search, image, (red, green, blue)):
        if attempt and _is_acceptable(attempt, placed=bool(quad)):
            best = attempt if best is None or attempt.merit > best.merit else best
            if best.convincing or _is_settled(best, placed=bool(quad)):
                break
        spent += perf_counter() - resumed
        if time_limit is not None and spent >= time_limit:
            if best is None:
                raise PictureTimeoutError(Message("picture.timeout", seconds=f"{time_limit:g}"))
            break
        yield None
        resumed = perf_counter()
    if best is None:
        if size := search.unread_size:
            raise NoGridError(Message("picture.size", size=size))
        raise NoGridError(Message("picture.no_digits" if quad else "picture.no_grid"))
    others = [] if quad else other_grids(search.grids, best.view.lattice, image)
    return (yield from _complete(best, others))


def _attempts(
    search: Search, image: Image, channels: tuple[Image, Image, Image]
) -> Iterator[Attempt | None]:
    """Yield a reading of each lattice that is found. None is a pause."""
    for lattice in search.lattices():
        yield lattice and (yield from read_grid(GridView.of(image, channels, lattice)))


def _is_acceptable(attempt: Attempt, placed: bool) -> bool:
    # Almost any few digits give a small grid one solution, so there that proves nothing.
    if attempt.view.lattice.size < 9 and not attempt.legible:
        return False
    return attempt.credible or (placed and attempt.legible)


def _is_settled(attempt: Attempt, placed: bool) -> bool:
    """Tell whether this is surely the wanted grid, however well its digits read."""
    lattice, givens = attempt.view.lattice, attempt.puzzle.givens
    if not lattice.clear or is_misplaced(lattice):
        return False
    is_sudoku = bool(drawn_box(lattice)) or attempt.sure >= len(givens) / 5
    return placed or (is_sudoku and not attempt.solved and not attempt.cut_off)


def _may_be_shifted(attempt: Attempt) -> bool:
    """Tell whether the lattice could be out by a row or a column, which would move every digit."""
    lattice = attempt.view.lattice
    borne_out = lattice.clear or drawn_box(lattice) or attempt.unique
    return is_misplaced(lattice) or not borne_out


def _complete(attempt: Attempt, others: list[Quad]) -> Generator[None, None, PictureReading]:
    view, digits, markings, split, checked = attempt
    entries = [digit * (cell in split.entries) for cell, digit in enumerate(digits.likeliest)]
    notes = Notes([], set())
    if view.is_screenshot:
        filled = Position(checked.puzzle, entries).digits
        notes = yield from read_notes(view, filled, checked.puzzle.rules)
    shifted = (
        {c for c in view.lattice.cells if digits.likeliest[c]} if _may_be_shifted(attempt) else ()
    )
    assumed = {
        "picture.boxes_assumed": is_box_assumed(view.lattice),
        "picture.marks_left": digits.marked and not markings.clues,
        "picture.all_by_hand": digits.penned - split.entries,
    }
    doubts = (digits.suspect, attempt.cut_off, split.doubtful, notes.doubtful, markings.doubtful)
    return PictureReading(
        Position(checked.puzzle, entries, notes.masks),
        tuple(
            sorted(attempt.doubtful.union(attempt.disputed, shifted, *doubts) - checked.repaired)
        ),
        tuple(sorted(checked.repaired)),
        checked.status in (Status.NONE, Status.MULTIPLE),
        tuple(map(tuple, split.groups)),
        markings.remarks,
        tuple(Message(key) for key, applies in assumed.items() if applies),
        _to_fractions(view.lattice.corners, view.grey),
        tuple(_to_fractions(other, view.grey) for other in others),
        view,
    )


def _to_fractions(quad: Quad, image: Image) -> tuple[Point, ...]:
    return tuple(
        (min(max(x / image.width, 0), 1), min(max(y / image.height, 0), 1)) for x, y in quad
    )


def _to_quad(corners: Sequence[Point], image: Image) -> Quad:
    points = [(x * image.width, y * image.height) for x, y in corners]
    if len(points) == 4 and all(-1 <= value <= 2 for corner in corners for value in corner):
        x, y = centre(points)
        points.sort(key=lambda point: atan2(point[1] - y, point[0] - x))
        if could_be_square(points, SHORTEST_SIDE):
            return points
    raise NoGridError(Message("picture.corners"))
