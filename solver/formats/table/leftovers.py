"""Digits and labels near a grid that cast doubt on it."""

from dataclasses import dataclass
from itertools import product

from solver.formats.table.block import SIZE, Block, Spot
from solver.formats.table.order import is_disordered
from solver.formats.table.places import Places
from solver.formats.table.window import Window
from solver.messages import Message
from solver.model.position import Position

_REACH = 4
_COUNTDOWNS = [list(range(first, first - SIZE, -1)) for first in (SIZE, SIZE - 1)]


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


def refuse_disorder(finds: list[Find], block: Block, places: Places) -> None:
    """Labels out of order may mean that the grid was sorted, or only that it counts backwards."""
    for find in finds:
        if spot := _find_disorder(find.window, block):
            find.found = Message("table.label_order", place=places.cell(*spot))


def _find_disorder(window: Window, block: Block) -> Spot | None:
    # Shuffled lines mislead the choice of a window, so the labels may be a little way off.
    top, left = window.rows[0], window.columns[0]
    for out, along in product(range(_REACH), range(1 - _REACH, _REACH)):
        header = [(top - out, column + along) for column in window.columns]
        index = [(row + along, left - out) for row in window.rows]
        for spots in (header, index):
            if all(spot in block.texts for spot in spots):
                if is_disordered([block.texts[spot] for spot in spots]):
                    return spots[0]
            elif spots[0] in block.digits and (out == 1 or (not out and window.repeats)):
                numbers = [block.digits.get(spot) for spot in spots]
                if numbers in _COUNTDOWNS and (window.repeats or not window.is_framed):
                    return spots[0]
    return None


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
