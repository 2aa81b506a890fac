"""What every reader yields: one puzzle of its input, or why that one can't be read."""

from dataclasses import dataclass

from solver.messages import Message
from solver.model.position import Position


@dataclass(slots=True)
class Reading:
    """`found` is a position, or the cause of a fault that costs only this puzzle.

    `place` is where it starts, such as "line 12" or "Sheet2, B3"; a cause names its own place.
    `sheet` is the worksheet's name, in a book with more than one.
    `respelled` names the sets of symbols in the input so far that differ from ours, each with ours.
    """

    found: Position | Message
    place: Message | None = None
    sheet: str | None = None
    respelled: tuple[tuple[str, str], ...] = ()
