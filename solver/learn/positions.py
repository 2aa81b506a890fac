"""The positions of the worked examples and the drills. Also runs under MicroPython.

`python -m tools.drills` writes `positions.json`.
"""

import json

from solver.generator.daily import symmetry
from solver.messages import read_file
from solver.model.link import read_fragment
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.clue import Clue
from solver.rules.digits import digits_in, mask_of

_PATH = __file__.rpartition("positions")[0] + "positions.json"
_SIDE = 9

_stored: "dict[str, list[str]]" = {}


def example_of(drill: str) -> Position:
    """Return the position of a drill's worked example."""
    return _stored_position(drill, 0)


def drill_position(drill: str, turn: int, seed: int) -> Position:
    """Return a drill's next position, shuffled by the seed."""
    position = _stored_position(drill, 1 + turn % (len(_fragments(drill)) - 1))
    cells, digits = _square_symmetry(seed) if position.puzzle.clues else symmetry(seed)
    moved = {old: new for new, old in enumerate(cells)}
    clues = [
        Clue(it.kind, [moved[cell] for cell in it.cells], it.value, it.digits, it.head)
        for it in position.puzzle.clues
    ]
    return Position(
        Puzzle(bytes([digits[position.puzzle.givens[cell]] for cell in cells]), clues=clues),
        [digits[position.entries[cell]] for cell in cells],
        [mask_of([digits[it] for it in digits_in(position.notes[cell])]) for cell in cells],
    )


def _square_symmetry(seed: int) -> "tuple[list[int], list[int]]":
    """Choose one of the square's eight symmetries. With clues, digits can't be relabelled."""
    rows = list(range(_SIDE))[:: -1 if seed & 1 else 1]
    columns = list(range(_SIDE))[:: -1 if seed & 2 else 1]
    down, across = (1, _SIDE) if seed & 4 else (_SIDE, 1)
    return [r * down + c * across for r in rows for c in columns], list(range(_SIDE + 1))


def _fragments(drill: str) -> "list[str]":
    if not _stored:
        _stored.update(json.loads(read_file(_PATH)))
    return _stored[drill]


def _stored_position(drill: str, index: int) -> Position:
    position = read_fragment(_fragments(drill)[index])
    assert position is not None
    return position
