"""A picture's reading with the user's corrections."""

from solver.model.link import read_fragment
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.clue import Clue
from solver.rules.digits import digits_in
from solver.rules.faults import faults
from solver.rules.ruleset import rules_for
from ui.board.cells import clashes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from solver.rules.ruleset import Rules
    from ui.app.state import Json

    # By what is corrected and where: a cell's "digit", "notes" or "kind", or that it was "seen";
    # the "total" of a cage's cells; or that the boxes are "turned".
    Corrections = dict[tuple[str, Any], Any]

KINDS = ("given", "entry", "notes")
MARKS = ("doubtful", "repaired")


class Review:
    """A reading and its corrections. It is never changed: its methods return another.

    Corrections are kept apart from the reading, so that they can be laid over a new one. A cell's
    *kind* says whether its digit shows, and as whose, or its notes.
    """

    def __init__(
        self, reading: "Json", corrections: "Corrections", read: "Position | None" = None
    ) -> None:
        read = read or read_fragment(reading["position"])
        assert read
        self.reading, self.corrections, self.read = reading, corrections, read
        cells, fix = range(len(read.entries)), corrections.get
        # Where the givens have one solution already, a digit that was missed is the player's.
        blank = "entry" if any(read.entries) and not reading["unreliable"] else "given"
        self.kinds: list[str] = [fix(("kind", it), _kind(read, it) or blank) for it in cells]
        self._digits = [fix(("digit", cell), it) for cell, it in enumerate(read.digits)]
        self._notes = [fix(("notes", cell), it) for cell, it in enumerate(read.notes)]
        rules = self._rules()
        self.position = Position(
            Puzzle(bytes(self._of_kind("given", self._digits)), rules),
            self._of_kind("entry", self._digits),
            self._of_kind("notes", self._notes),
        )
        self.faults = faults(rules)
        self.givens_clash = bool(clashes(rules, self.position.puzzle.givens))
        self.clashes = clashes(rules, self.position.digits)
        self.marks = {it: mark for mark in MARKS for it in reading[mark] if not fix(("seen", it))}

    def _of_kind(self, kind: str, values: "list[int]") -> "list[int]":
        return [value if it == kind else 0 for it, value in zip(self.kinds, values)]

    def _rules(self) -> "Rules":
        rules, fix = self.read.puzzle.rules, self.corrections.get
        size, regions = rules.size, rules.regions
        if fix(("turned", None)):
            regions = _transposed(regions, size)
        clues = tuple(
            [
                Clue(it.kind, it.cells, fix(("total", it.cells), it.value))
                if it.kind == "cage"
                else it
                for it in rules.clues
            ]
        )
        is_same = regions == rules.regions and clues == rules.clues
        return rules if is_same else rules_for(size, regions, clues)

    def _with(self, changes: "Corrections") -> "Review":
        corrections = dict(self.corrections)
        corrections.update(changes)
        return Review(self.reading, corrections, self.read)

    def _with_cell(self, cell: int, kind: str, **values: int) -> "Review":
        changes: Corrections = {(name, cell): value for name, value in values.items()}
        changes.update({("kind", cell): kind, ("seen", cell): True})
        return self._with(changes)

    def with_digit(self, cell: int, digit: int) -> "Review":
        """Return the review with this digit in a cell, or toggled in its notes. 0 empties it."""
        kind = self.kinds[cell]
        if not digit:
            return self._with_cell(cell, kind, digit=0, notes=0)
        return (
            self.with_note(cell, digit)
            if kind == "notes"
            else self._with_cell(cell, kind, digit=digit)
        )

    def with_note(self, cell: int, digit: int) -> "Review":
        """Return the review with a note added to a cell or taken from it."""
        return self._with_cell(cell, "notes", notes=self._notes[cell] ^ 1 << digit)

    def with_kind(self, cell: int, kind: str) -> "Review":
        """Return the review with a cell's kind changed. A digit and a lone note convert."""
        digit, notes = self._digits[cell], digits_in(self._notes[cell])
        if kind == "notes" and self.position.digits[cell] and len(notes) < 2:
            return self._with_cell(cell, kind, notes=1 << digit)
        if self.kinds[cell] == "notes" and len(notes) == 1:
            return self._with_cell(cell, kind, digit=notes[0])
        return self._with_cell(cell, kind)

    def group(self, cell: int) -> "tuple[list[int], str]":
        """Return the cells whose digits look like this one's, and the kind to switch them to.

        That is this cell's own kind, unless they all have it already.
        """
        digits, kind = self.position.digits, self.kinds[cell]
        groups = [it for it in self.reading["groups"] if cell in it and digits[cell]]
        cells = [it for it in groups[0] if digits[it]] if groups else []
        return cells, other_kind(kind) if all(self.kinds[it] == kind for it in cells) else kind

    def with_group_switched(self, cell: int) -> "Review":
        """Return the review with that `group` switched. Doubts about its digits stay."""
        cells, kind = self.group(cell)
        return self._with({("kind", it): kind for it in cells})

    def cage(self, cell: int) -> "Clue | None":
        """Return the cage that holds a cell, or None."""
        cages = [it for it in self.position.puzzle.clues if it.kind == "cage" and cell in it.cells]
        return cages[0] if cages else None

    def with_total(self, cell: int, total: "int | None") -> "Review":
        """Return the review with another total, or none, for the cage that holds a cell."""
        cage = self.cage(cell)
        if not cage:
            return self
        return self._with({("total", cage.cells): total, ("seen", min(cage.cells)): True})

    def with_boxes_turned(self) -> "Review":
        """Return the review with the boxes' height and width exchanged."""
        return self._with({("turned", None): not self.corrections.get(("turned", None))})


def other_kind(kind: str) -> str:
    """Return "entry" for a given, and otherwise "given"."""
    return "entry" if kind == "given" else "given"


def _kind(position: Position, cell: int) -> str:
    layers = (position.puzzle.givens, position.entries, position.notes)
    return "".join([kind for kind, layer in zip(KINDS, layers) if layer[cell]])


def _transposed(regions: bytes, size: int) -> bytes:
    """Swap the regions' rows and columns, and number the regions in reading order again."""
    turned = [regions[cell % size * size + cell // size] for cell in range(size * size)]
    order = sorted(set(turned), key=turned.index)
    return bytes([order.index(region) for region in turned])
