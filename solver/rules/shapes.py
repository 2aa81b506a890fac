"""Shapes: which cells and fields each kind of clue takes. A shape validates its kind's clues."""

from solver.messages import Message
from solver.rules.clue import OWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from solver.rules.clue import Clue
    from solver.rules.geometry import Geometry

    Check = Callable[[Clue, Geometry], Message | None]

LARGEST_VALUE = 999_999


class Value:
    """A clue's number. It is needed, unless it is `optional` or has a `default` for the size."""

    def __init__(
        self, least: int = 1, default: "Callable[[int], int] | None" = None, optional: bool = False
    ) -> None:
        self.least, self.default, self.optional = least, default, optional


class Shape:
    """`name` is "switch", "marks", "group", "line", "edge", "corner" or "outside".

    `placed` checks the cells, and `needs` checks whatever else the kind asks of a clue or a grid.
    `ordered` says that the order of the cells has a meaning.
    """

    def __init__(
        self,
        name: str,
        placed: "Check",
        *,
        value: "Value | None" = None,
        digits: bool = False,
        head: bool = False,
        ordered: bool = False,
        needs: "Check | None" = None,
    ) -> None:
        self.name, self.value, self.digits, self.head = name, value, digits, head
        self.ordered = ordered
        self._checks = (self._check_fields, placed) + ((needs,) if needs else ())

    def fault(self, clue: "Clue", grid: "Geometry") -> "Message | None":
        """Say why this is not a valid clue of the kind, or return None."""
        for check in self._checks:
            message = check(clue, grid)
            if message:
                return message
        return None

    def default(self, grid: "Geometry") -> int:
        """Return the value of a clue that states none, or 0 if there is no default."""
        return self.value.default(grid.size) if self.value and self.value.default else 0

    def value_of(self, clue: "Clue", grid: "Geometry") -> int:
        """Return the clue's value, or else the default."""
        return self.default(grid) if clue.value is None else clue.value

    def unusual_value(self, clue: "Clue", grid: "Geometry") -> "int | None":
        """Return the clue's value if it has to be shown, or None if it is the default."""
        return None if clue.value == self.default(grid) else clue.value

    def meanings(self, clue: "Clue", grid: "Geometry") -> "list[tuple[object, ...]]":
        """Return keys that are equal for clues that say the same, however they were written."""
        if clue.kind == OWN:
            return [(clue,)]
        rest = (clue.kind, self.value_of(clue, grid), tuple(sorted(clue.digits)), clue.head or 1)
        if self.name == "marks":
            return [rest + (cell,) for cell in clue.cells]
        return [rest + (clue.cells if self.ordered else tuple(sorted(clue.cells)))]

    def _check_fields(self, clue: "Clue", grid: "Geometry") -> "Message | None":
        fields = (
            ("value", clue.value is not None, self.value is not None),
            ("digits", bool(clue.digits), self.digits),
            ("head", clue.head is not None, self.head),
        )
        for name, is_given, is_taken in fields:
            if is_given and not is_taken:
                return Message("clue.takes_no", field=name)
        if self.digits and not clue.digits:
            return Message("clue.missing", field="digits")
        for digit in clue.digits:
            if not 1 <= digit <= grid.size:
                return Message("clue.digit", digit=digit, size=grid.size)
        value = self.value
        if value and clue.value is None:
            return (
                None if value.default or value.optional else Message("clue.missing", field="value")
            )
        if value and not value.least <= (clue.value or 0) <= LARGEST_VALUE:
            return Message("clue.range", field="value", least=value.least, most=LARGEST_VALUE)
        return None


def switch(needs: "Check | None" = None) -> Shape:
    """Return the shape of a rule for the whole grid, which takes no cells."""
    return Shape("switch", _nowhere, needs=needs)


def marks(*, digits: bool = False) -> Shape:
    """Return the shape of a mark that applies to each of its cells separately."""
    return Shape("marks", _anywhere_once, digits=digits)


def group(value: "Value | None" = None, *, ordered: bool = False) -> Shape:
    """Return the shape of a set of different cells, whose order matters only if `ordered`."""
    return Shape("group", _anywhere_once, value=value, ordered=ordered)


def cell_list(value: "Value | None" = None, needs: "Check | None" = None) -> Shape:
    """Return the shape of a group whose cells are in order, and may come more than once."""
    return Shape("group", _at_least(1), value=value, ordered=True, needs=needs)


def line(
    shortest: int = 2,
    value: "Value | None" = None,
    *,
    head: bool = False,
    needs: "Check | None" = None,
) -> Shape:
    """Return the shape of a line of cells in order. It may jump, and may cross itself."""
    return Shape("line", _at_least(shortest), value=value, head=head, ordered=True, needs=needs)


def edge(value: "Value | None" = None, *, ordered: bool = False) -> Shape:
    """Return the shape of a mark between two neighbours."""
    return Shape("edge", _on_edge, value=value, ordered=ordered)


def corner(needs: "Check | None" = None) -> Shape:
    """Return the shape of some digits on the corner that four cells share."""
    return Shape("corner", _round_corner, digits=True, needs=needs)


def outside(value: Value, *, diagonal: bool = False) -> Shape:
    """Return the shape of a number in the margin, whose row, column or diagonal is read inward."""
    return Shape("outside", _on_diagonal if diagonal else _on_line, value=value, ordered=True)


def needs_regions(_: "Clue", grid: "Geometry") -> "Message | None":
    """Refuse a grid without boxes or regions."""
    return None if grid.regions else Message("clue.needs_regions")


def needs_thirds(_: "Clue", grid: "Geometry") -> "Message | None":
    """Refuse a grid whose digits don't split into low, middle and high."""
    return Message("clue.needs_thirds", size=grid.size) if grid.size % 3 else None


def _nowhere(clue: "Clue", _: "Geometry") -> "Message | None":
    return Message("clue.takes_no", field="cells") if clue.cells else None


def _at_least(shortest: int) -> "Check":
    def check(clue: "Clue", _: "Geometry") -> "Message | None":
        if not clue.cells:
            return Message("clue.missing", field="cells")
        return Message("clue.short", least=shortest) if len(clue.cells) < shortest else None

    return check


def _anywhere_once(clue: "Clue", grid: "Geometry") -> "Message | None":
    cells = sorted(clue.cells)
    for cell, following in zip(cells, cells[1:]):
        if cell == following:
            return Message("clue.twice", cell=grid.cell_name(cell))
    return _at_least(1)(clue, grid)


def _on_edge(clue: "Clue", grid: "Geometry") -> "Message | None":
    if len(clue.cells) != 2:
        return Message("clue.cell_count", needed=2, count=len(clue.cells))
    if clue.cells[1] not in grid.neighbours(clue.cells[0]):
        return Message("clue.not_neighbours", cells=grid.cell_names(clue.cells))
    return None


def _round_corner(clue: "Clue", grid: "Geometry") -> "Message | None":
    if len(clue.cells) != 4:
        return Message("clue.cell_count", needed=4, count=len(clue.cells))
    square = [grid.moved(min(clue.cells), down, across) for down in (0, 1) for across in (0, 1)]
    if sorted(clue.cells) != square:
        return Message("clue.not_square", cells=grid.cell_names(clue.cells))
    return None


def _on_line(clue: "Clue", grid: "Geometry") -> "Message | None":
    moves = ((0, 1), (0, -1), (1, 0), (-1, 0))
    return None if _crosses(clue.cells, grid, moves) else Message("clue.not_line")


def _on_diagonal(clue: "Clue", grid: "Geometry") -> "Message | None":
    moves = ((1, 1), (1, -1), (-1, 1), (-1, -1))
    return None if _crosses(clue.cells, grid, moves) else Message("clue.not_diagonal")


def _crosses(
    cells: "tuple[int, ...]", grid: "Geometry", moves: "tuple[tuple[int, int], ...]"
) -> bool:
    """Return whether the cells run from one edge of the grid to another, by one of these moves."""
    return bool(cells) and any(
        grid.moved(cells[0], -down, -across) is None
        and [grid.moved(cell, down, across) for cell in cells] == list(cells[1:]) + [None]
        for down, across in moves
    )
