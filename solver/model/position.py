"""A puzzle with a player's progress on it. Also runs under MicroPython."""

from solver.model.puzzle import Puzzle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

# By the number of cells: no entries and no notes, which a file's thousands of positions share.
_UNPLAYED: "dict[int, tuple[bytes, tuple[int, ...]]]" = {}


class Position:
    """A puzzle, the player's digits (*entries*, 0 for none) and *notes*, for every cell.

    A cell's notes are a mask with bit `d` set for digit `d`; 0 means that it has none. A given
    displaces an entry, and any digit displaces notes.
    """

    __slots__ = ("entries", "notes", "puzzle")

    def __init__(
        self, puzzle: Puzzle, entries: "Iterable[int]" = (), notes: "Iterable[int]" = ()
    ) -> None:
        givens = puzzle.givens
        self.puzzle = puzzle
        if len(givens) not in _UNPLAYED:
            _UNPLAYED[len(givens)] = (bytes(len(givens)), (0,) * len(givens))
        self.entries, self.notes = _UNPLAYED[len(givens)]
        if entries:
            self.entries = bytes([0 if given else entry for given, entry in zip(givens, entries)])
        if notes:
            self.notes = tuple(0 if digit else mask for digit, mask in zip(self.digits, notes))

    @property
    def digits(self) -> bytes:
        """The givens and the entries together."""
        return bytes([given or entry for given, entry in zip(self.puzzle.givens, self.entries)])

    @property
    def has_progress(self) -> bool:
        """Whether there is anything besides the givens."""
        # Counting is far quicker than `any`, and a long file asks this of every puzzle.
        return self.entries.count(b"\0") + self.notes.count(0) < 2 * len(self.entries)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and (self.puzzle, self.entries, self.notes) == (
            other.puzzle,
            other.entries,
            other.notes,
        )

    def __hash__(self) -> int:
        return hash(self.puzzle)

    def __repr__(self) -> str:
        return f"Position({self.puzzle!r}, {list(self.entries)}, {list(self.notes)})"
