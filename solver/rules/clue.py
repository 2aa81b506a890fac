"""A clue: one thermometer, one cage, or one rule for the whole grid."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any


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
