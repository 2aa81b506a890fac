"""Cells that hold a link to a puzzle."""

from solver.formats import apps
from solver.formats.table.places import Places
from solver.messages import Message, PuzzleError
from solver.model.position import Position


def read_link_cell(
    value: object, row: int, column: int, places: Places
) -> Position | Message | None:
    """The puzzle in the cell's link, or why it is refused; None if it has no such link."""
    try:
        return apps.read_line(value) if isinstance(value, str) else None
    except PuzzleError as error:
        return Message("apps.at", place=places.cell(row, column), cause=error.message)


def is_short_link(value: str) -> bool:
    """Whether the link only names a puzzle. Beside a grid or a line, it credits the source."""
    try:
        apps.read_line(value)
    except PuzzleError as error:
        return error.message.key == "apps.short_id"
    return False
