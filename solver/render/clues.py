"""Lay out the parts that the kinds draw, and stack the clues. Also runs under MicroPython."""

from solver.render import cell_marks
from solver.render.outlines import Cages
from solver.render.outside import Outside
from solver.render.strokes import Strokes
from solver.rules.clue import Clue
from solver.rules.geometry import Geometry
from solver.rules.registry import kind_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.render.marks import Box, Mark
    from solver.rules.drawing import Part

_IN_CELLS = {
    "shade": cell_marks.shade,
    "diagonal": cell_marks.diagonal,
    "token": cell_marks.token,
    "pill": cell_marks.pill,
    "chevrons": cell_marks.chevrons,
    "axis": cell_marks.axis,
}
_ON_BORDERS = ("dot", "letter", "sign", "badge")
# A clue lies as deep as its first part. These are under the grid's lines, from the bottom up.
_UNDER = ("shade", "diagonal", "stroke", "token")


class ClueLayout:
    """The marks of some clues, each placed with regard to all the others."""

    def __init__(self, clues: "tuple[Clue, ...]", grid: Geometry, label_size: float) -> None:
        self._size, seen = grid.size, set()
        self._drawings: list[list[Part]] = []
        for clue in clues:
            self._drawings.append([] if clue in seen else kind_of(clue.kind).draw(clue, grid))
            seen.add(clue)
        parts = [part for drawing in self._drawings for part in drawing]
        self._strokes = Strokes([part for part in parts if part.name == "stroke"], grid.size)
        self._cages = Cages(self._drawings, grid.size, label_size)
        self._outside = Outside(parts, grid.size)
        # How many parts stand on each side or corner, and each one's place among them.
        self._borders: dict[tuple[int, ...], int] = {}
        self._places: dict[Part, int] = {}
        for part in parts:
            if part.name in _ON_BORDERS:
                border = tuple(sorted(part.cells))
                self._places[part] = self._borders.get(border, 0)
                self._borders[border] = self._places[part] + 1
        self.margins = self._outside.margins()
        self.has_labels = bool(self._cages.rows)

    def stack(self) -> "list[tuple[int, bool, list[Mark]]]":
        """List (clue's index, is under the grid's lines, marks), from the bottom up."""
        depths = [(_depth(parts[0]), index) for index, parts in enumerate(self._drawings) if parts]
        stack = [
            (index, depth[0] < len(_UNDER), self._marks(self._drawings[index]))
            for depth, index in sorted(depths)
        ]
        # A line lies under the grid's lines, but they mustn't strike through its value.
        taken = set(self._borders)
        for index, parts in enumerate(self._drawings):
            valued = [it for it in parts if it.name == "stroke" and it.options["value"] is not None]
            stack += [(index, False, self._strokes.draw_value(part, taken)) for part in valued]
        return stack

    def _marks(self, parts: "list[Part]") -> "list[Mark]":
        marks = []
        for part in parts:
            if part.name in _IN_CELLS:
                marks += _IN_CELLS[part.name](part, self._size)
            elif part.name in _ON_BORDERS:
                count = self._borders[tuple(sorted(part.cells))]
                marks += cell_marks.on_border(part, self._size, self._places[part], count)
            elif part.name == "stroke":
                marks += self._strokes.draw(part)
            elif part in self._outside.marks:
                marks += self._outside.marks[part]
            else:
                marks += self._cages.draw(part)
        return marks


def _depth(part: "Part") -> "tuple[int, float]":
    """Return a sort key that puts narrow lines over wide ones, and marks on borders on top."""
    if part.name in _UNDER:
        return _UNDER.index(part.name), -part.options["pen"][1] if part.name == "stroke" else 0
    return len(_UNDER), part.name in _ON_BORDERS


def sample(clue: Clue, size: int, label_size: float) -> "tuple[Box, list[Mark]] | None":
    """Draw a small clue like this one. Return its view box and marks, or None if it has none."""
    shape, first = kind_of(clue.kind).SHAPE, size + 1
    if shape.name == "switch":
        return None
    cells: tuple[int, ...] = (first, first + 1)
    box: Box = (1, 1, 2, 1)
    if shape.name == "line":
        cells, box = (first, first + 1, first + 2), (1, 1, 3, 1)
    elif shape.name == "marks":
        cells, box = (first,), (1, 1, 1, 1)
    elif shape.name == "edge":
        box = (1.65, 1.15, 0.7, 0.7)
    elif shape.name == "corner":
        cells, box = (0, 1, size, first), (0.65, 0.65, 0.7, 0.7)
    elif shape.name == "outside":
        is_straight = len(clue.cells) > 1 and (
            clue.cells[0] % size == clue.cells[1] % size
            or clue.cells[0] // size == clue.cells[1] // size
        )
        cells, box = ((0, size), (0, -0.92, 1, 1)) if is_straight else ((0, first), (-1, -1, 1, 1))
    small = Clue(clue.kind, cells, clue.value, clue.digits)
    stack = ClueLayout((small,), Geometry(size, b"", (small,)), label_size).stack()
    return (box, [mark for _, _, marks in stack for mark in marks]) if stack else None
