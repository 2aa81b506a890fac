"""What a search found."""

from dataclasses import dataclass
from enum import StrEnum

from solver.model.puzzle import Grid, Puzzle


class Status(StrEnum):
    """How many solutions a puzzle has. `UNFINISHED` means that the time limit came first."""

    UNIQUE = "unique"
    MULTIPLE = "multiple"
    NONE = "none"
    UNFINISHED = "unfinished"


class Caveats:
    """What every result says of how its puzzle was read."""

    __slots__ = ()
    puzzle: Puzzle

    @property
    def unread(self) -> tuple[str, ...]:
        """The texts that the input held but that weren't applied."""
        return self.puzzle.details.unread

    @property
    def assumed(self) -> tuple[str, ...]:
        """What had to be assumed to read the puzzle, such as an empty last row."""
        return self.puzzle.assumed


@dataclass(slots=True)
class Outcome(Caveats):
    """A verdict. There are two `solutions` when it is multiple, and at most one when unfinished."""

    puzzle: Puzzle
    status: Status
    solutions: tuple[Grid, ...]
    nodes: int
    seconds: float
