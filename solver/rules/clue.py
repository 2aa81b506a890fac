"""A clue: one thermometer, one cage, or one rule for the whole grid."""

from solver.messages import Message, PuzzleError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

#: The kind of a `Rule`. It isn't among the kinds that a file or a link can name.
OWN = "own"


class Clue:
    """A `kind`, such as "thermo", with whatever that kind takes. It is checked by its puzzle.

    `cells` are in order, as names such as "r1c1" or as indexes from 0, row by row. The clues that
    a puzzle gives back always hold indexes.
    """

    __slots__ = ("cells", "digits", "head", "kind", "value")

    def __init__(
        self,
        kind: str,
        cells: "Iterable[int | str]" = (),
        value: "int | None" = None,
        digits: "Iterable[int]" = (),
        head: "int | None" = None,
    ) -> None:
        named: Any = cells.replace(",", " ").split() if isinstance(cells, str) else cells
        self.kind = kind
        self.cells: tuple[int, ...] = tuple(named)
        self.value = value
        self.digits = tuple(digits)
        self.head = head

    def _fields(self) -> "tuple[object, ...]":
        return self.kind, self.cells, self.value, self.digits, self.head

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Clue) and self._fields() == other._fields()

    def __hash__(self) -> int:
        return hash(self._fields())

    def __repr__(self) -> str:
        named = zip(("cells", "value", "digits", "head"), self._fields()[1:])
        parts = [f", {name}={value!r}" for name, value in named if value not in (None, ())]
        return f"Clue({self.kind!r}{''.join(parts)})"


class Rule(Clue):
    """A clue of your own: `predicate(*digits)` is True, for the digits of `cells` in order.

    The predicate is code, so a puzzle that has one can't be written to a link or a file.
    """

    __slots__ = ("_copy", "name", "predicate")

    def __init__(
        self, name: str, cells: "Iterable[int | str]", predicate: "Callable[..., object]"
    ) -> None:
        if not isinstance(name, str) or not name.strip() or not callable(predicate):
            raise TypeError("a Rule takes a name, some cells, and a function of their digits")
        if isinstance(cells, (set, frozenset)):
            raise TypeError("a Rule's cells are in the order of its digits: give a list, not a set")
        super().__init__(OWN, cells)
        self.name, self.predicate = name, predicate
        self._copy = 0  # See `own.uncached_rules`.

    def _on(self, cells: "Iterable[int]", copy: int = 0) -> "Rule":
        rule = Rule(self.name, cells, self.predicate)
        rule._copy = copy or self._copy
        return rule

    def _fields(self) -> "tuple[object, ...]":
        return self.name, self.cells, self.predicate, self._copy

    def __hash__(self) -> int:
        return hash((self.name, self.cells, self._copy))  # A predicate may have no hash.

    def __repr__(self) -> str:
        return f"Rule({self.name!r}, {self.cells!r}, ...)"


def own_rules(clues: "Iterable[Clue]") -> "list[Rule]":
    """Return the clues that are a user's own `Rule`s."""
    return [clue for clue in clues if isinstance(clue, Rule)]


def refuse_code(clues: "Iterable[Clue]") -> None:
    """Raise `PuzzleError` naming any clue that is Python code, which no file can hold."""
    for rule in own_rules(clues):
        raise PuzzleError(Message("clue.is_code", name=rule.name))
