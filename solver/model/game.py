"""A puzzle being worked on, with its own marks, undo and clock. Also runs under MicroPython."""

from solver.messages import Message, PuzzleError
from solver.model.link import read_fragment, write_fragment
from solver.model.position import Position
from solver.model.puzzle import Puzzle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    # What takes a change back: the cursor, the puzzle as a link's fragment ("" if it stays),
    # and for each layer of marks its cells and their values, in turn.
    Move = tuple[int, str, dict[str, list[int]]]

MODES = ("solve", "play", "make")
COLOURS = 6
#: The page wrote the cell's notes; or the player did, until every empty cell had some.
FILLED, COMPLETED = 1, 2
MOST_MOVES = 500
# A variant's fragment can be long, and every move that edits the puzzle holds one.
_MOST_FRAGMENT_TEXT = 200_000


class Marks:
    """All that a player has put on a grid, as layers with a number for each cell.

    Notes are masks with bit `d` for digit `d`. They stay under an entry, out of sight.
    """

    def __init__(self, count: int) -> None:
        self.entries = [0] * count
        self.corner = [0] * count
        self.centre = [0] * count
        self.colours = [0] * count
        # Notes that a peer's entry removed. They come back when it goes.
        self.swept_corner = [0] * count
        self.swept_centre = [0] * count
        # Why a cell's notes may be a full list of candidates: FILLED, COMPLETED, or 0 for neither.
        self.filled = [0] * count
        # Candidates that hints have ruled out in cells whose notes are only reminders.
        self.struck = [0] * count

    def layers(self) -> "dict[str, list[int]]":
        """Return the layers, not copies of them, by their stored names."""
        return {
            "entries": self.entries,
            "corner": self.corner,
            "centre": self.centre,
            "colours": self.colours,
            "swept_corner": self.swept_corner,
            "swept_centre": self.swept_centre,
            "filled": self.filled,
            "struck": self.struck,
        }

    def copy(self) -> "Marks":
        """Return a copy to edit. A game's own marks are never changed in place."""
        twin, layers = Marks(0), self.layers()
        for name, layer in twin.layers().items():
            layer.extend(layers[name])
        return twin


class Game:
    """A puzzle with its marks, undo and clock. It is immutable: its methods return a new one."""

    id = ""  # none until the game is kept
    name = ""
    level = ""
    day = 0  # for a puzzle of the day, which day, counted from 1970-01-01
    ranked = False  # dealt by level, so its time may be a best time
    finished = False
    milliseconds = 0
    hints = 0
    changed = 0  # when, in milliseconds from 1970; it also tells one revision from another
    past: "tuple[Move, ...]" = ()
    future: "tuple[Move, ...]" = ()

    def __init__(self, mode: str, puzzle: Puzzle, marks: "Marks | None" = None) -> None:
        self.mode = mode
        self._place(puzzle, marks or Marks(puzzle.rules.cell_count))

    def _place(self, puzzle: Puzzle, marks: Marks) -> None:
        self.puzzle, self.marks = puzzle, marks
        entries = marks.entries if any(marks.entries) else []
        notes = marks.corner if any(marks.corner) else []
        if any(marks.centre):
            notes = [corner | centre for corner, centre in zip(marks.corner, marks.centre)]
        #: As a link or a file holds it, with both kinds of notes as one.
        self.position = Position(puzzle, entries, notes)
        self.digits = self.position.digits if entries else puzzle.givens

    @property
    def is_blank(self) -> bool:
        """Whether the game is empty: no digit, no clue and no drawn region."""
        rules = self.puzzle.rules
        return not (
            any(self.digits) or rules.clues or (rules.regions and not rules.has_usual_boxes)
        )

    def but(self, **fields: "Any") -> "Game":
        """Return a copy with other values for some of the fields that the class lists."""
        twin = object.__new__(Game)
        for name, value in dict(self.__dict__, **fields).items():
            setattr(twin, name, value)
        return twin

    def edited(self, puzzle: Puzzle, marks: Marks, cursor: int) -> "Game":
        """Return the game after one move, or this very game if nothing changes."""
        twin = self.but()
        twin._place(puzzle, marks)
        move = _inverse_move(twin, self, cursor)
        if not (move[1] or move[2]):
            return self
        twin.past, twin.future = _trimmed(self.past + (move,)), ()
        return twin

    def undone(self) -> "tuple[Game, int]":
        """Return the game before its last move, and where the cursor was then."""
        twin, back = self._apply_move(self.past[-1])
        twin.past, twin.future = self.past[:-1], self.future + (back,)
        return twin, back[0]

    def redone(self) -> "tuple[Game, int]":
        """Return the game with its last undo taken back, and that move's cursor."""
        twin, back = self._apply_move(self.future[-1])
        twin.past, twin.future = self.past + (back,), self.future[:-1]
        return twin, back[0]

    def _apply_move(self, move: "Move") -> "tuple[Game, Move]":
        """Apply a stored move, and return the new game and the inverse move.

        A move is checked only now, to keep loading a game quick.
        """
        position = read_fragment(move[1]) if move[1] else None
        puzzle = position.puzzle if position else self.puzzle
        marks = _resized(self.marks, puzzle.rules.cell_count).copy()
        layers = marks.layers()
        for name, values in move[2].items():
            for index in range(0, len(values), 2):
                cell, value = values[index : index + 2]
                if cell >= len(marks.entries) or not fits_layer(name, [value], puzzle.size):
                    raise PuzzleError(Message("link.damaged_game"))
                layers[name][cell] = value
        twin = self.but()
        twin._place(puzzle, marks)
        return twin, _inverse_move(twin, self, move[0])


def game_at(mode: str, position: Position) -> Game:
    """Start a game from a position. Its notes count as full lists if every empty cell has some."""
    marks = Marks(len(position.entries))
    if position.has_progress:
        marks.entries, marks.corner = list(position.entries), list(position.notes)
        trust_complete_notes(position.puzzle, marks)
        for cell in [cell for cell, is_filled in enumerate(marks.filled) if is_filled]:
            by_givens, by_entries = ruled_out(position.puzzle, marks, cell)
            marks.swept_corner[cell] = by_entries & ~by_givens & ~marks.corner[cell]
    return Game(mode, position.puzzle, marks)


def ruled_out(puzzle: Puzzle, marks: Marks, cell: int) -> "tuple[int, int]":
    """Return masks of the digits that a cell's peers hold as givens, and as entries."""
    by_givens = by_entries = 0
    for peer in puzzle.rules.peers[cell]:
        by_givens |= 1 << puzzle.givens[peer]
        by_entries |= 1 << marks.entries[peer]
    return by_givens & ~1, by_entries & ~1


def _is_all_noted(puzzle: Puzzle, marks: Marks) -> bool:
    layers = zip(puzzle.givens, marks.entries, marks.corner, marks.centre)
    return all(given or entry or corner or centre for given, entry, corner, centre in layers)


def trust_complete_notes(puzzle: Puzzle, marks: Marks) -> None:
    """Count the notes as full lists of candidates, if every empty cell has some."""
    if _is_all_noted(puzzle, marks):
        for cell, given in enumerate(puzzle.givens):
            if not (given or marks.entries[cell] or marks.filled[cell]):
                marks.filled[cell] = COMPLETED


def full_lists(game: Game) -> "list[bool]":
    """Tell for each cell whether its notes are a full list of candidates, or only reminders.

    The player's own count only while every empty cell has some. That must have come about by
    noting: filling in the last cells without notes doesn't turn the others' reminders into lists.
    """
    counted = (FILLED, COMPLETED) if _is_all_noted(game.puzzle, game.marks) else (FILLED,)
    return [reason in counted for reason in game.marks.filled]


def fits_layer(name: str, values: "list[int]", size: int) -> bool:
    """Tell whether a layer of marks can hold these values, on a grid of this size."""
    largest = {"entries": size, "colours": COLOURS, "filled": COMPLETED}.get(name)
    if largest:
        return max(values) <= largest
    return max(values) < 2 << size and not any(value & 1 for value in set(values))


def is_same_puzzle(one: Puzzle, other: Puzzle) -> bool:
    """Compare two puzzles, including the title and other details that `==` ignores."""
    return one is other or (one == other and one.details == other.details)


def with_givens(puzzle: Puzzle, changes: "Iterable[tuple[int, int]]") -> Puzzle:
    """Return the puzzle with these (cell, digit) changes to its givens."""
    givens = bytearray(puzzle.givens)
    for cell, digit in changes:
        givens[cell] = digit
    return puzzle.but(bytes(givens))


def fragment_of(puzzle: Puzzle) -> str:
    """Write the puzzle, without progress, as a link's fragment."""
    return write_fragment(Position(puzzle))


def _resized(marks: Marks, count: int) -> Marks:
    return marks if len(marks.entries) == count else Marks(count)


def _inverse_move(game: Game, earlier: Game, cursor: int) -> "Move":
    now = _resized(game.marks, len(earlier.digits)).layers()
    changes: dict[str, list[int]] = {}
    for name, layer in earlier.marks.layers().items():
        current = now[name]
        if layer != current:
            cells = [cell for cell, value in enumerate(layer) if value != current[cell]]
            changes[name] = [number for cell in cells for number in (cell, layer[cell])]
    is_same = is_same_puzzle(game.puzzle, earlier.puzzle)
    return cursor, "" if is_same else fragment_of(earlier.puzzle), changes


def _trimmed(past: "tuple[Move, ...]") -> "tuple[Move, ...]":
    past = past[-MOST_MOVES:]
    excess = sum([len(move[1]) for move in past]) - _MOST_FRAGMENT_TEXT if past[-1][1] else 0
    while excess > 0 and len(past) > 1:
        excess, past = excess - len(past[0][1]), past[1:]
    return past
