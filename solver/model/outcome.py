"""What a search found."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from solver.model.puzzle import Grid, NotebookDisplay, Puzzle, notebook


class Status(StrEnum):
    """How many solutions a puzzle has. `UNFINISHED` means that the time limit came first."""

    UNIQUE = "unique"
    MULTIPLE = "multiple"
    NONE = "none"
    UNFINISHED = "unfinished"


class TabularResult(NotebookDisplay):
    """A result that can be shown in a notebook, or turned into a row of a table."""

    __slots__ = ()

    def to_dict(self) -> dict[str, Any]:
        """Return a flat dict of text, numbers and None, for `pandas.DataFrame` or `json.dumps`."""
        return dict(notebook().to_record(self))

    def _brief(self, *parts: str, **fields: object) -> str:
        """Build a short `repr`, without the fields that are None."""
        named = [f"{name}={value}" for name, value in fields.items() if value is not None]
        return f"<{type(self).__name__} {', '.join([*parts, *named])}>"


class Caveats(TabularResult):
    """A result's notes on how its puzzle was read: what was unread, and what was assumed."""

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

    def __repr__(self) -> str:
        solution = self.solutions[0] if self.solutions else None
        seconds = f"{self.seconds:.2g}"
        return self._brief(self.status, solution=solution, nodes=self.nodes, seconds=seconds)
