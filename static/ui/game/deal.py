"""Starting a classic game at a level, at once and without the worker."""

from solver.generator.daily import daily_puzzle, quick_puzzle
from solver.model.position import Position
from ui.app.arrival import Arrival

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app.state import State


def deal(state: "State", level: str, day: int = 0) -> None:
    """Play a new puzzle, or the puzzle of a day."""
    puzzle = daily_puzzle(level, day) if day else quick_puzzle(level, state.next_seed())
    arrival = Arrival(Position(puzzle))
    arrival.fields = {"level": level, "day": day, "ranked": True}
    state.then("play", arrival)
