"""What the readers of other programs' rules share: cells, regions, clues and refusals.

A reader refuses whatever it has not used and doesn't know to be decoration.
"""

import re
from collections.abc import Collection, Iterable, Sequence
from itertools import islice
from typing import Any, NoReturn

from solver.formats.apps.decoding import damaged, listed, read_notes
from solver.formats.apps.metadata import Metadata
from solver.messages import Message, PuzzleError
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.clue import Clue
from solver.rules.faults import faults, refuse
from solver.rules.geometry import Geometry, box_shape, usual_regions
from solver.rules.registry import kind_of
from solver.rules.ruleset import Rules, rules_for
from solver.rules.validate import LONGEST_CLUE, MOST_CLUES, checked_size, quote

Item = dict[str, Any]

#: Rows and columns past 9 are numbers in one program and letters in another.
CELL_NAME = re.compile("R([0-9]{1,2}|[a-g])C([0-9]{1,2}|[a-g])", re.IGNORECASE | re.ASCII)

_MOST_NAMED = 8
_OFF = {"", "0", "false", "no", "off", "null", "none", "nil"}


class Draft(Geometry):
    """A puzzle of `app`'s while it is read: its grid, and its clues and details so far."""

    def __init__(self, size: int, app: str) -> None:
        super().__init__(checked_size(size), b"")
        self.app, self.about = app, Metadata()
        self.clues: list[Clue] = []

    def add(self, kind: str, *fields: Any, **named: Any) -> None:
        """Add a clue, given as to `Clue`."""
        if len(self.clues) > MOST_CLUES:
            raise PuzzleError(Message("clue.too_many", limit=MOST_CLUES))
        self.clues.append(Clue(kind, *fields, **named))

    def place(self, name: object) -> tuple[int, int]:
        """Return the row and column, from 0, of a name such as "R1C1", even outside the grid."""
        if not (match := CELL_NAME.fullmatch(str(name))):
            raise damaged(self.app)
        row, column = (int(it, 10 if it.isdigit() else 36) - 1 for it in match.groups())
        return row, column

    def cell(self, row: int, column: int) -> int:
        """Return the cell at a row and a column. Refuse one outside the grid."""
        if (cell := self.moved(0, row, column)) is None:
            name = quote(f"r{row + 1}c{column + 1}")
            raise PuzzleError(Message("apps.outside", cell=name, size=self.size))
        return cell

    def cells(self, value: object) -> list[int]:
        """Read a list of names as cells."""
        if len(names := listed(value, str, self.app)) > LONGEST_CLUE:
            raise PuzzleError(Message("clue.too_long", field="cells", limit=LONGEST_CLUE))
        return [self.cell(*self.place(name)) for name in names]

    def ray(self, row: int, column: int, down: int, across: int) -> list[int]:
        """List the cells from this one to the edge of the grid."""
        start = self.cell(row, column)
        cells = [self.moved(start, down * step, across * step) for step in range(self.size)]
        return [cell for cell in cells if cell is not None]

    def notes(self, cell: Item, keys: Iterable[str]) -> int:
        """Return the mask of the digits that a cell lists under any of these keys."""
        marks = [mark for key in keys for mark in listed(cell.get(key), object, self.app)]
        return read_notes(marks, self.app, self.size)

    def set_regions(self, labels: Sequence[object]) -> None:
        """Take each cell's region. If some cells have None, the rest form extra regions."""
        size, groups = self.size, dict[str, list[int]]()
        for cell, label in enumerate(labels):
            if label is not None:
                groups.setdefault(str(label), []).append(cell)
        if len(groups) > size:
            raise PuzzleError(Message("apps.regions", count=len(groups), size=size))
        if None in labels:
            if any(len(cells) != size for cells in groups.values()):
                raise PuzzleError(Message("apps.no_region"))
            self.clues += [Clue("different", cells) for cells in groups.values()]
            return
        names = sorted(groups, key=lambda name: (len(name), name))
        in_order = bytes(list(groups).index(str(label)) for label in labels)
        is_usual = box_shape(size)[0] > 1 and in_order == usual_regions(size)
        self.regions = in_order if is_usual else bytes(names.index(str(it)) for it in labels)

    def rules(self) -> Rules:
        """Build the rules, and refuse plainly impossible ones. A full set of windows is windoku."""
        clues = self.clues
        extras = {Clue(it.kind, sorted(it.cells)): it for it in clues if it.kind == "different"}
        windows = as_extra_regions("windoku", self.size) if extras else []
        if windows and all(window in extras for window in windows):
            folded = {extras[window] for window in windows}
            clues = [Clue("windoku"), *(clue for clue in clues if clue not in folded)]
        rules = rules_for(self.size, self.regions, clues)
        refuse(faults(rules))
        return rules

    def position(
        self, givens: Iterable[int], entries: Iterable[int] = (), notes: Iterable[int] = ()
    ) -> Position:
        """Build the finished puzzle, with the player's progress."""
        puzzle = Puzzle(givens, self.rules()).but(details=self.about.details(self.size))
        return Position(puzzle, entries, notes)


def as_extra_regions(kind: str, size: int) -> list[Clue]:
    """Return, as clues, the groups that windoku or disjoint groups make with the usual boxes."""
    grid, clue = Geometry(size, usual_regions(size)), Clue(kind)
    groups = [] if kind_of(kind).SHAPE.fault(clue, grid) else kind_of(kind).constraints(clue, grid)
    return [Clue("different", sorted(group.cells)) for group in groups]


def is_on(value: object) -> bool:
    """Tell whether a rule's switch is on, however it is spelt."""
    return bool(value) and str(value).lower() not in _OFF


def read_number(clue: object) -> int | None:
    """Read a clue's number, or None if it has none. Refuse anything else, such as "<10"."""
    text = "" if clue is None else str(clue).strip()
    if not re.fullmatch("[0-9]{0,9}", text):
        raise PuzzleError(Message("apps.clue", clue=quote(text)))
    return int(text) if text else None


def refuse_unknown(data: Item, known: Collection[str], prefix: str = "") -> None:
    """Refuse any other key that is switched on. We can't tell that it isn't a rule."""
    refuse_rules(f"{prefix}{key}" for key, value in data.items() if value and key not in known)


def refuse_rules(keys: Iterable[str]) -> None:
    """Refuse the puzzle if there are any `keys`, which are a program's names for rules."""
    if names := list(islice(dict.fromkeys(keys), _MOST_NAMED)):
        rules = [Message("apps.rule_other", name=quote(name)) for name in names]
        raise PuzzleError(Message("apps.rules", rules=rules, count=len(rules)))


def refuse_form(key: str) -> NoReturn:
    """Refuse a rule that we have, but not with the meaning that it takes here."""
    raise PuzzleError(Message("apps.form", name=quote(key)))
