"""Digits near a grid that belong to none, and so cast doubt on it."""

from dataclasses import dataclass

from solver.formats.table.block import SIZE, Block
from solver.formats.table.places import Places
from solver.formats.table.window import Window
from solver.messages import Message
from solver.position import Position

_REACH = 4


@dataclass(slots=True)
class Find:
    """A grid, and what it reads as."""

    window: Window
    found: Position | Message


def refuse_overflows(finds: list[Find], block: Block, places: Places) -> None:
    """A digit that touches a grid and belongs to none means a row or a column too many."""
    claimed = {spot for find in finds for spot in find.window.filled}
    for find in finds:
        window = find.window
        extra = [spot for spot in window.around() if spot in block.digits and spot not in claimed]
        is_numbered = extra == window.above()[:1] and not window.repeats
        if extra and not is_numbered and isinstance(find.found, Position):
            start = places.cell(*window.spots[0])
            place = places.cell(*extra[0])
            find.found = Message("table.overflow", place=place, start=start, size=SIZE)


def refuse_fragments(finds: list[Find], block: Block, places: Places) -> None:
    """A short grid without one solution may have lost rows beyond a line of text."""
    short = [f for f in finds if isinstance(f.found, Position) and f.window.span[0] < SIZE]
    windows = [find.window for find in finds] if short else []
    claimed = {spot for w in windows for spot in w.filled + w.above() + w.beside()}
    for find in short:
        window = find.window
        rows = range(window.rows[0] - _REACH, window.rows[-1] + _REACH + 1)
        near = [(row, column) for row in rows for column in window.columns]
        extra = [spot for spot in near if spot in block.digits and spot not in claimed]
        if len(extra) > 1 and not window.is_proper:
            start, place = places.cell(*window.filled[0]), places.cell(*extra[0])
            find.found = Message("table.fragment", place=place, start=start)
