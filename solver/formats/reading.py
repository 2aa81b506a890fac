"""What every reader yields: one puzzle of its input, or why that one can't be read."""

from dataclasses import dataclass

from solver.messages import Message
from solver.model.position import Position


@dataclass(slots=True)
class Reading:
    """`found` is a position, or the cause of a fault that costs only this puzzle."""

    found: Position | Message
    #: Where it starts, such as "line 12" or "Sheet2, B3". A cause names its own place.
    place: Message | None = None
    #: The worksheet's name, in a book with more than one.
    sheet: str | None = None
    #: The sets of symbols in the input so far that differ from ours, each with ours.
    respelled: tuple[tuple[str, str], ...] = ()
    #: For a row of a table or a record: its other columns as text, by heading.
    source: dict[str, str] | None = None
    #: For a row that can't be read: what stood where its puzzle should be.
    text: str = ""
    #: What the reader had to assume, such as an empty last row.
    assumed: tuple[Message, ...] = ()
    #: For input that can mean several things: each meaning in words, with its position.
    choices: tuple[tuple[Message, Position], ...] = ()
