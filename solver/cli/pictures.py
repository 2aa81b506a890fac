"""A photo or a screenshot as an input. Pillow decodes it, as the browser does for the page."""

import io
import warnings
from dataclasses import dataclass
from typing import BinaryIO

from solver import engine
from solver.cli.errors import complain
from solver.formats import picture_types
from solver.formats.files import MEGABYTE
from solver.formats.reading import Reading
from solver.messages import Message, PuzzleError
from solver.model.details import Details
from solver.model.outcome import Status
from solver.model.partial_notes import omissions
from solver.model.position import Position
from solver.work import DEFAULT_TIME_LIMIT, finish

_TOO_LARGE = Message(
    "page_picture.too_large",
    megabytes=picture_types.MOST_MEGABYTES,
    megapixels=picture_types.MOST_MEGAPIXELS,
)


@dataclass(slots=True)
class ReadingWithDoubts(Reading):
    """`doubtful` names the cells to check against the picture, the repaired ones among them."""

    doubtful: tuple[str, ...] = ()
    unreliable: bool = False

    def doubts(self) -> list[Message]:
        """List the warnings to show: that the reading is unreliable, and which cells to check."""
        whole = [Message("page_picture.unreliable")] if self.unreliable else []
        return whole + ([Message("cli.doubtful", cells=self.doubtful)] if self.doubtful else [])


def without_partial_lists(position: Position) -> Position:
    """Clear the notes that are plainly partial, so that all count as reminders."""
    from solver.hints.notes import has_full_notes  # late: most runs have no picture

    if not has_full_notes(position):
        return position
    outcome = engine.solve(position.puzzle, DEFAULT_TIME_LIMIT)
    if outcome.status is not Status.UNIQUE:
        return position
    cells = omissions(position, outcome.solutions[0].digits)
    notes = [0 if cell in cells else mask for cell, mask in enumerate(position.notes)]
    return Position(position.puzzle, position.entries, notes)


def warn_of_doubts(reading: Reading, language: str) -> None:
    """Print a picture's warnings on standard error, for output that has no room for them."""
    if isinstance(reading, ReadingWithDoubts):
        for doubt in reading.doubts():
            complain(Message("read.in_file", name=reading.place, reason=doubt), language)


def holds_picture(file: BinaryIO) -> bool:
    """Check whether the file's next bytes start a picture, without consuming them."""
    if isinstance(file, io.BufferedReader):
        return picture_types.is_picture(file.peek(picture_types.SIGNATURE_LENGTH))
    if not file.seekable():
        return False
    start = file.read(picture_types.SIGNATURE_LENGTH)
    file.seek(-len(start), io.SEEK_CUR)
    return picture_types.is_picture(start)


def read_picture_file(file: BinaryIO, name: str, language: str) -> ReadingWithDoubts:
    """Read the position in a picture. Drawings that weren't read go in the puzzle's details."""
    from solver.picture import read_picture  # late: most runs have no picture

    try:
        grey, width, height, colour = decode(file)
        work = read_picture(grey, width, height, colour=colour, time_limit=picture_types.TIME_LIMIT)
        found = finish(work)
    except PuzzleError as error:
        raise PuzzleError(Message("read.in_file", name=name, reason=error.message)) from None
    puzzle, entries, notes = found.position.puzzle, found.position.entries, found.position.notes
    if found.remarks:
        puzzle = puzzle.but(details=Details(drawings=[it.text(language) for it in found.remarks]))
    return ReadingWithDoubts(
        Position(puzzle, entries, notes),
        Message("cli.picture", name=name),
        assumed=found.assumed + ((Message("cli.other_grids"),) if found.others else ()),
        doubtful=tuple(puzzle.rules.cell_names(sorted({*found.doubtful, *found.repaired}))),
        unreliable=found.unreliable,
    )


def decode(file: BinaryIO) -> tuple[bytes, int, int, bytes]:
    """Decode a picture into (grey bytes, width, height, RGBA bytes), upright and scaled down."""
    try:
        from PIL import Image

        from solver.cli.pixels import colour_of, grey_of
    except ImportError:
        raise PuzzleError(Message("cli.needs_pillow")) from None

    data = file.read(picture_types.MOST_MEGABYTES * MEGABYTE + 1)
    if len(data) > picture_types.MOST_MEGABYTES * MEGABYTE:
        raise PuzzleError(_TOO_LARGE)
    bounds = (picture_types.LONGEST_SIDE, picture_types.LONGEST_SIDE)
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data)) as opened:
            if opened.width * opened.height > picture_types.MOST_MEGAPIXELS * 1e6:
                raise Image.DecompressionBombError
            opened.draft(None, bounds)
            image = colour_of(opened, picture_types.LONGEST_SIDE)
    except Image.DecompressionBombError:
        raise PuzzleError(_TOO_LARGE) from None
    except Exception as error:  # Pillow's decoders raise many kinds
        raise PuzzleError(Message("page_picture.unreadable")) from error
    return grey_of(image).tobytes(), image.width, image.height, image.convert("RGBA").tobytes()
