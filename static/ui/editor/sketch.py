"""The clue being drawn or changed. Its kind's shape decides what a tap and a digit mean."""

from solver.rules.clue import Clue
from solver.rules.digits import SYMBOLS
from solver.rules.registry import kind_of
from ui.app.state import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from solver.rules.ruleset import Rules
    from solver.rules.shapes import Shape

_MOVES = ((0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1))
_LONGEST_NUMBER = 6


def is_in_one_piece(cells: "Sequence[int]", rules: "Rules") -> bool:
    """Tell whether the cells are connected through their sides."""
    reached, left = list(cells[:1]), set(cells[1:])
    for cell in reached:
        found = left.intersection(rules.neighbours(cell))
        reached += found
        left -= found
    return not left.difference(reached)


def is_cage(shape: "Shape") -> bool:
    """Tell whether clues of this shape are cages: in one piece, and never sharing a cell."""
    return shape.name == "group" and shape.value is not None and not shape.ordered


class Sketch(Record):
    """A clue in the making. It reaches the puzzle only when the screen commits `clue()`."""

    cells: "tuple[int, ...]" = ()
    original: "Clue | None" = None  # the clue of the puzzle that is selected
    typed: "tuple[int, ...] | None" = None  # the keys pressed for it, if any
    is_finished = False  # it stays selected only for its number

    def __init__(self, kind: str, original: "Clue | None" = None) -> None:
        self.kind, self.original = kind, original
        self.cells = original.cells if original else ()

    @property
    def shape(self) -> "Shape":
        """The kind's description."""
        return kind_of(self.kind).SHAPE

    @property
    def field(self) -> str:
        """What the keys fill in: "value", "digits", "head", or "" for nothing."""
        shape = self.shape
        return (
            "value" if shape.value else "digits" if shape.digits else "head" if shape.head else ""
        )

    @property
    def is_changed(self) -> bool:
        """Whether it holds anything that the puzzle doesn't."""
        return bool(self.cells) and self.clue() != self.original

    @property
    def text(self) -> str:
        """The field as it stands."""
        clue = self.clue()
        number = clue.head if self.field == "head" else clue.value
        return " ".join([SYMBOLS[it] for it in clue.digits]) if number is None else str(number)

    def clue(self) -> Clue:
        """Return the clue as it stands, which may not be a valid one yet."""
        earlier, typed, field = self.original or Clue(self.kind), self.typed, self.field
        value, digits, head = earlier.value, earlier.digits, earlier.head
        if typed is not None:
            number = int("".join([str(it) for it in typed])) if typed else None
            value = number if field == "value" else None
            digits = tuple(sorted(typed)) if field == "digits" else ()
            head = number if field == "head" and number != 1 else None
        is_kept = self.shape.ordered or self.cells == earlier.cells
        return Clue(self.kind, self.cells if is_kept else sorted(self.cells), value, digits, head)

    def type(self, digit: int, size: int) -> None:
        """Add a typed digit. The first one replaces what the clue had."""
        typed = self.typed or ()
        if self.field == "digits":
            self.typed = typed + (digit,) if 0 < digit <= size and len(typed) < size else typed
        elif self.field and digit < 10 and len(typed) < _LONGEST_NUMBER:
            self.typed = typed + (digit,)

    def backspace(self) -> None:
        """Remove the last typed digit, or else what the clue had."""
        self.typed = (self.typed or ())[:-1]

    def owns_tap(self, cell: int, rules: "Rules") -> bool:
        """Tell whether a tap on this cell is meant for this clue, and doesn't start the next."""
        name = self.shape.name
        if self.is_finished:
            return False
        if (
            not self.cells
            or self.typed is not None
            or (name in ("corner", "marks") and self.original)
        ):
            return False
        if name == "edge":
            return not self.original and cell in rules.neighbours(self.cells[0]) + [self.cells[0]]
        if name in ("corner", "outside"):
            return cell == self.cells[0]
        if not self.original:
            return True
        if name == "line":
            return cell in [self.cells[-1]] + [rules.moved(self.cells[-1], *it) for it in _MOVES]
        return cell in self.cells or any(it in self.cells for it in rules.neighbours(cell))

    def tap(self, cell: int, rules: "Rules") -> None:
        """Add or remove a cell. A corner or an outside clue takes all its cells at once."""
        name, cells = self.shape.name, self.cells
        if name == "corner":
            last = rules.size - 2
            first = min(cell // rules.size, last) * rules.size + min(cell % rules.size, last)
            self.cells = (first, first + 1, first + rules.size, first + rules.size + 1)
        elif name == "outside":
            lines = self._lines_from(cell, rules) or [()]
            self.cells = lines[(lines.index(cells) + 1) % len(lines) if cells in lines else 0]
            self.original = None
        elif name == "line":  # it may cross itself, so only its last cell can leave
            self.cells = cells[:-1] if cells[-1:] == (cell,) else cells + (cell,)
        elif cell in cells:
            self.cells = tuple([other for other in cells if other != cell])
        else:
            self.cells = cells + (cell,)

    def drag(self, cell: int) -> None:
        """Add the cell that a stroke has reached. Going back along a line erases it."""
        if self.shape.name == "line" and self.cells[-2:-1] == (cell,):
            self.cells = self.cells[:-1]
        elif cell not in (self.cells[-1:] if self.shape.name == "line" else self.cells):
            self.cells += (cell,)

    def _lines_from(self, cell: int, rules: "Rules") -> "list[tuple[int, ...]]":
        """List the rows, columns or diagonals that the kind can have, from this cell inward."""
        lines: list[tuple[int, ...]] = []
        for down, across in _MOVES:
            places = [rules.moved(cell, down * step, across * step) for step in range(rules.size)]
            line = tuple([place for place in places if place is not None])
            if line not in lines and not self.shape.fault(Clue(self.kind, line, 1), rules):
                lines.append(line)
        return sorted(lines, key=lambda line: (-len(line), line))

    def existing(self, cell: int, rules: "Rules") -> "Clue | None":
        """Return the clue that a first tap selects. A line's first cell starts a new line."""
        name = self.shape.name
        for clue in [it for it in rules.clues if it.kind == self.kind]:
            if name in ("edge", "corner", "outside"):
                ordered = clue.cells if self.shape.ordered else tuple(sorted(clue.cells))
                if ordered == self.clue().cells:
                    return clue
            elif cell in (clue.cells[1:] if name == "line" else clue.cells):
                return clue
        return None


def with_clue(clues: "Sequence[Clue]", old: "Clue | None", new: Clue) -> "list[Clue]":
    """Return the clues with one replaced in place, or added. A cage takes cells from others."""
    shape, cells = kind_of(new.kind).SHAPE, set(new.cells)
    kept: list[Clue] = []
    for clue in list(clues) + [new]:
        if clue in (old, new):
            kept += [] if new in kept else [new]
        elif clue.kind == new.kind and is_cage(shape) and cells.intersection(clue.cells):
            rest = [cell for cell in clue.cells if cell not in cells]
            kept += [Clue(clue.kind, rest, clue.value)] if rest else []
        else:
            kept.append(clue)
    return kept
