"""Grids and puzzles: digits in cells, 0 for a blank. Also runs under MicroPython."""

from solver.model.details import NO_DETAILS, Details
from solver.model.givens import flatten, join_rows, pack
from solver.rules.digits import SYMBOLS
from solver.rules.ruleset import CLASSIC, Rules, rules_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

    from solver.rules.clue import Clue

_DIGITS = bytes(range(len(SYMBOLS)))
_TO_SYMBOL = SYMBOLS.encode() + b"?" * (256 - len(SYMBOLS))
_CAN_TRANSLATE = hasattr(bytes, "translate")  # MicroPython can't
_REGION_LABELS = "0" + SYMBOLS[1:].lower()


def to_line(digits: bytes) -> str:
    """Write the digits as one symbol a cell, row by row."""
    if _CAN_TRANSLATE:
        return bytes(digits).translate(_TO_SYMBOL).decode()
    return "".join([SYMBOLS[digit] for digit in digits])


def from_line(line: str) -> bytes:
    """Read a line that `to_line` wrote. `solver.formats` reads other people's lines."""
    return bytes([SYMBOLS.index(symbol) for symbol in line])


def notebook() -> "Any":
    """Import `solver.notebook` by name, since it is in a higher layer than this module."""
    from importlib import import_module

    return import_module("solver.notebook")


class NotebookDisplay:
    """Draws itself in Jupyter."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(notebook().to_svg(self))

    def _repr_html_(self) -> str:
        return str(notebook().to_html(self))


class Grid(NotebookDisplay):
    """The digits of a solution, as a sequence of rows. `str()` gives one line.

    `puzzle` is the one that it fills, if that is known. It is drawn, but never compared.
    """

    __slots__ = ("digits", "puzzle")

    def __init__(self, digits: bytes, puzzle: "Puzzle | None" = None) -> None:
        self.digits = digits
        self.puzzle = puzzle

    def rows(self) -> "list[list[int]]":
        """Return the digits as a list of rows."""
        size = len(self)
        return [list(self.digits[row * size : (row + 1) * size]) for row in range(size)]

    def __setstate__(self, state: "tuple[None, dict[str, Any]]") -> None:
        """Restore a pickle. One from an earlier release has no `puzzle`."""
        self.digits, self.puzzle = state[1]["digits"], state[1].get("puzzle")

    def __len__(self) -> int:
        return int(len(self.digits) ** 0.5 + 0.5)

    def __getitem__(self, row: int) -> "tuple[int, ...]":
        return tuple(self)[row]

    def __iter__(self) -> "Iterator[tuple[int, ...]]":
        return iter([tuple(row) for row in self.rows()])

    def __str__(self) -> str:
        return to_line(self.digits)

    def __repr__(self) -> str:
        return f"Grid('{self}')"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Grid) and self.digits == other.digits

    def __hash__(self) -> int:
        return hash(self.digits)


class Puzzle(NotebookDisplay):
    """Givens, row by row with 0 for a blank, under some rules. `str()` gives one line.

    A variant states its `clues`, its `regions` or its `size`; with either of the first two, the
    number of givens is enough to tell the size. `rules_text` is the setter's own words, which are
    shown but never applied. Puzzles are equal if their givens and their rules are.
    `assumed` says what the library had to assume to read this one from text or a file.
    """

    __slots__ = ("assumed", "details", "givens", "rules")

    def __init__(
        self,
        givens: "Iterable[int] | str",
        rules: Rules = CLASSIC,
        *,
        size: "int | None" = None,
        regions: "Iterable[int] | str | None" = None,
        clues: "Iterable[Clue | dict[str, Any]] | None" = None,
        title: str = "",
        author: str = "",
        rules_text: str = "",
    ) -> None:
        if rules is not CLASSIC and not isinstance(rules, Rules):
            raise TypeError("give the clues as clues=, and the setter's words as rules_text=")
        digits = givens if isinstance(givens, bytes) else flatten(givens)
        if size is not None or regions is not None or clues is not None:
            rules = _stated_rules(rules, len(digits), size, regions, clues)
        self.rules = rules
        self.assumed: tuple[str, ...] = ()
        self.details = (
            Details(title, author, rules_text) if title or author or rules_text else NO_DETAILS
        )
        self.givens = digits if isinstance(digits, bytes) else pack(digits, rules)
        # Stripping the valid digits leaves something only if one is not, and is faster than `max`.
        if len(self.givens) != rules.cell_count or self.givens.strip(_DIGITS[: rules.size + 1]):
            pack(list(self.givens), rules)

    @property
    def size(self) -> int:
        """The number of rows, of columns and of digits."""
        return self.rules.size

    @property
    def clues(self) -> "tuple[Clue, ...]":
        """The clues in order, with their cells as indexes."""
        return self.rules.clues

    @property
    def title(self) -> str:
        """The title, or ""."""
        return self.details.title

    @property
    def author(self) -> str:
        """The setter's name, or ""."""
        return self.details.author

    @property
    def rules_text(self) -> str:
        """The rules in the setter's own words, or ""."""
        return self.details.rules_text

    def rows(self) -> "list[list[int]]":
        """Return the givens as a list of rows, with 0 for a blank."""
        return Grid(self.givens).rows()

    def but(
        self,
        givens: "Iterable[int] | None" = None,
        rules: "Rules | None" = None,
        details: "Details | None" = None,
    ) -> "Puzzle":
        """Return a copy with the givens, the rules or the details replaced."""
        puzzle = Puzzle(self.givens if givens is None else givens, rules or self.rules)
        puzzle.details = self.details if details is None else details
        return puzzle

    def to_dict(self) -> "dict[str, Any]":
        """Return the puzzle as an object of the version 2 document, for `json.dumps` or `solve`."""
        if self.clues:
            from solver.rules.clue import refuse_code

            refuse_code(self.clues)
        return self._members()

    def _members(self) -> "dict[str, Any]":
        rules, details = self.rules, self.details
        members: dict[str, Any] = {"size": rules.size, "puzzle": str(self)}
        if not rules.has_usual_boxes:
            members["regions"] = "".join([_REGION_LABELS[region] for region in rules.regions])
        members["clues"] = [_clue_to_dict(clue, rules) for clue in rules.clues]
        optional = (
            ("title", details.title),
            ("author", details.author),
            ("rules", details.rules_text),
            ("remarks", list(details.remarks)),
            ("drawings", list(details.drawings)),
            ("stored_solution", to_line(details.solution)),
        )
        members.update({key: value for key, value in optional if value})
        if details.graphics:
            from solver.model.graphics_json import graphic_to_dict

            members["graphics"] = [graphic_to_dict(graphic) for graphic in details.graphics]
        return members

    def __str__(self) -> str:
        return to_line(self.givens)

    def __repr__(self) -> str:
        members = self._members()
        members["rules_text"] = self.rules_text
        names = ["size"] if self.size != CLASSIC.size else []
        names += ["regions"] if "regions" in members else []
        names += [name for name in ("clues", "title", "author", "rules_text") if members.get(name)]
        arguments = "".join([f", {name}={members[name]!r}" for name in names])
        return f"Puzzle('{self}'{arguments})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and (self.givens, self.rules) == (
            other.givens,
            other.rules,
        )

    def __hash__(self) -> int:
        return hash(self.givens)


def classic_puzzle(givens: bytes) -> Puzzle:
    """Make a puzzle of 81 digits that are known to be valid, without checking them again."""
    puzzle = object.__new__(Puzzle)
    puzzle.givens, puzzle.rules, puzzle.details = givens, CLASSIC, NO_DETAILS
    puzzle.assumed = ()
    return puzzle


def _clue_to_dict(clue: "Clue", rules: Rules) -> "Clue | dict[str, Any]":
    if hasattr(clue, "predicate"):  # A `Rule` has no such form, and is only ever shown.
        return clue
    members = (
        ("kind", clue.kind),
        ("cells", rules.cell_names(clue.cells)),
        ("value", clue.value),
        ("digits", list(clue.digits)),
        ("head", clue.head),
    )
    return {key: value for key, value in members if value not in (None, [])}


def _stated_rules(
    rules: Rules,
    count: int,
    size: "int | None",
    regions: "Iterable[int] | str | None",
    clues: "Iterable[object] | None",
) -> Rules:
    from solver.rules.faults import refuse, region_faults

    if rules is not CLASSIC:
        raise TypeError("rules can't be given beside size, regions or clues")
    if isinstance(clues, (str, dict)) or hasattr(clues, "kind"):
        raise TypeError("clues must be a list, even of one clue")
    if regions is not None and not isinstance(regions, str):
        regions = join_rows(regions)
    if size is None:
        size = round(count**0.5)
        size = size if size * size == count else CLASSIC.size
    rules = rules_for(size, regions, () if clues is None else clues)
    refuse(region_faults(rules))
    return rules
