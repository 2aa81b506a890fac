"""The solving path, and the level of its hardest step."""

from collections.abc import Iterator

from solver.logic.board import Board
from solver.logic.ladder import next_step
from solver.logic.step import Step

#: The lowest rating of the hardest level, in tenths.
EXTREME = 75
#: Each level, and the rating in tenths that it stays below.
_LEVELS = (("easy", 15), ("medium", 25), ("hard", 50), ("expert", EXTREME))


def walk(board: Board, ceiling: int | None = None) -> Iterator[Step | None]:
    """Yield each step and then apply it to the board. None means "still working".

    It ends when the board is full, or no step up to `ceiling` is left: `board.empty` tells which.
    """
    while board.empty and (step := (yield from next_step(board, ceiling))):
        yield step
        board.apply(step)


def level_of(tenths: int | None) -> str:
    """Return the level of a rating in tenths. None stands for a puzzle beyond the ladder."""
    for level, limit in _LEVELS:
        if tenths is not None and tenths < limit:
            return level
    return "extreme"
