"""Starting a classic game at a level, at once and without the worker."""

from solver.generator.beginners import TIERS, beginner_puzzle
from solver.generator.daily import PortableRandom, daily_puzzle, quick_puzzle
from solver.model.position import Position
from ui.app.arrival import Arrival
from ui.app.state import phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.model.game import Game
    from ui.app.state import State


def deal(state: "State", level: str, day: int = 0) -> None:
    """Play a new puzzle, or the puzzle of a day."""
    puzzle = daily_puzzle(level, day) if day else quick_puzzle(level, state.next_seed())
    arrival = Arrival(Position(puzzle))
    arrival.fields = {"level": level, "day": day, "ranked": True}
    state.then("play", arrival)


def deal_beginner(state: "State", size: int, tier: int) -> None:
    """Play a new puzzle with a tier's number of blanks. It is named so, and isn't ranked."""
    blanks = TIERS[size][tier]
    puzzle, _ = beginner_puzzle(size, blanks, PortableRandom(state.next_seed()).shuffled)
    arrival = Arrival(Position(puzzle))
    arrival.fields = {"name": state.say("play.tier", size=size, blanks=blanks)}
    state.then("play", arrival)


def tier_of(game: "Game") -> "int | None":
    """Return the tier of a game that `deal_beginner` has named, or None."""
    size = game.puzzle.size
    for tier, blanks in enumerate(TIERS.get(size, ())):
        if game.name in phrase("play.tier", size=size, blanks=blanks).translations().values():
            return tier
    return None
