"""Outlines, and the small text at the top of cells. Also runs under MicroPython.

Outlines that overlap are nested. Texts that share a cell stand in a row, and outlines leave a gap
for them. A group in several pieces has a letter on each piece.
"""

from solver.render.marks import DIGIT_WIDTH, Mark, line, polyline, text
from solver.rules.geometry import Geometry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.render.marks import Point
    from solver.rules.drawing import Part

# A colour, a width, dashes, their caps, and the distance from the cells' edge.
_PENS = {
    "dashed": ("ink", 0.022, ".08 .055", "butt", 0.09),
    "dotted": ("ink", 0.04, "0 .1", "round", 0.09),
    "fine": ("pencil", 0.028, "", "square", 0.045),
}
_NESTING, _DEEPEST = 0.065, 3
_PADDING, _PAST_BADGE = 0.06, 0.32
_LETTERS = "abcdefghjkmnpqrstuvwxyz"


class Cages:
    """All the outlines and corner texts on a grid. `drawings` has each clue's parts."""

    def __init__(self, drawings: "list[list[Part]]", size: int, font: float) -> None:
        self._grid, self._font = Geometry(size, b""), font
        parts = [part for drawing in drawings for part in drawing]
        outlines = [part for part in parts if part.name == "outline"]
        self._badged = {max(part.cells) for part in parts if part.name == "badge"}
        self._levels: dict[Part, int] = {}
        # The levels of the outlines round each cell. Fine ones are nested apart from the others.
        self._around: dict[tuple[int, bool], set[int]] = {}
        #: The number of characters at the top of each cell that has any.
        self.rows: dict[int, int] = {}
        # A part's texts, each with its cell and the number of characters before it.
        self._texts: dict[Part, list[tuple[str, int, int]]] = {}
        self._letters = 0
        for part in outlines:
            self._nest(part)
        fine = len([part for part in outlines if _is_fine(part)])
        for drawing in drawings:
            is_lettered = any(part.options.get("lettered") for part in drawing)
            letter = self._next_letter() if is_lettered else ""
            for part in drawing:
                if part.name == "outline":
                    self._label_outline(part, letter, _is_fine(part) and fine == 1)
                elif part.name == "corner_text":
                    for cell in part.cells:
                        self._write(part, cell, letter + part.options["text"])

    def draw(self, part: "Part") -> "list[Mark]":
        """Draw an outline with its texts, or a corner text."""
        marks = []
        if part.name == "outline":
            colour, width, dashes, cap, inset = _PENS[part.options["texture"]]
            path = self._outline(part.cells, inset + _NESTING * self._levels[part])
            marks.append(line(path, colour, width, dashes, cap))
        for words, cell, before in self._texts.get(part, ()):
            start, font, _ = self._text_span(cell)
            y, x = divmod(cell, self._grid.size)
            at = (x + start + before * DIGIT_WIDTH * font, y + _PADDING + 0.38 * font)
            marks.append(text(words, at, font, anchor="start"))
        return marks

    def _nest(self, part: "Part") -> None:
        around = [self._around.setdefault((cell, _is_fine(part)), set()) for cell in part.cells]
        free = [n for n in range(_DEEPEST) if not any(n in levels for levels in around)]
        self._levels[part] = min(free + [_DEEPEST])
        for levels in around:
            levels.add(self._levels[part])

    def _label_outline(self, part: "Part", letter: str, is_alone: bool) -> None:
        pieces, total = self._pieces(part.cells), part.options["total"]
        if len(pieces) > 1 and not (letter or is_alone):
            letter = self._next_letter()
        for number, piece in enumerate(pieces):
            words = ("" if number or total is None else str(total)) + letter
            if words:
                # A total is clearest on the top edge, in a cell that no other cage has.
                tops = [cell for cell in piece if cell - self._grid.size not in piece]
                ranked = [(self._is_contested(cell), cell in self.rows, cell) for cell in tops]
                self._write(part, min(ranked)[2], words)

    def _is_contested(self, cell: int) -> bool:
        return len(self._around.get((cell, False), ())) > 1

    def _pieces(self, cells: "tuple[int, ...]") -> "list[set[int]]":
        left, pieces = set(cells), []
        while left:
            found = [min(left)]
            left.remove(found[0])
            for cell in found:
                near = [other for other in self._grid.neighbours(cell) if other in left]
                left.difference_update(near)
                found.extend(near)
            pieces.append(set(found))
        return pieces

    def _next_letter(self) -> str:
        rounds, index = divmod(self._letters, len(_LETTERS))
        self._letters += 1
        return (_LETTERS[(rounds - 1) % len(_LETTERS)] if rounds else "") + _LETTERS[index]

    def _write(self, part: "Part", cell: int, words: str) -> None:
        before = self.rows.get(cell, 0)
        words = "/" + words if before else words
        self._texts.setdefault(part, []).append((words, cell, before))
        self.rows[cell] = before + len(words)

    def _text_span(self, cell: int) -> "tuple[float, float, float]":
        """Return where a cell's texts start, their font size, and where they end."""
        start = _PAST_BADGE if cell in self._badged else _PADDING
        ems = self.rows[cell] * DIGIT_WIDTH
        font = min(self._font, (1 - _PADDING - start) / ems)
        return start, font, start + ems * font

    def _outline(self, cells: "tuple[int, ...]", inset: float) -> str:
        size, sides = self._grid.size, []
        inside = {divmod(cell, size) for cell in cells}
        for y, x in sorted(inside):
            for out in ((-1, 0), (0, 1), (1, 0), (0, -1)):
                if (y + out[0], x + out[1]) in inside:
                    continue
                first, last = sorted([_side_end(inside, y, x, out, way, inset) for way in (-1, 1)])
                if y * size + x in self.rows:
                    _, font, end = self._text_span(y * size + x)
                    if out == (-1, 0):
                        first = (min(x + end + 0.03, last[0]), first[1])
                    elif out == (0, -1):
                        first = (first[0], y + _PADDING + 0.9 * font)
                sides.append((first, last))
        return "".join([polyline(side) for side in _merge_sides(sides)])


def _is_fine(part: "Part") -> bool:
    return bool(part.options["texture"] == "fine")


def _side_end(
    inside: "set[tuple[int, int]]", y: int, x: int, out: "tuple[int, int]", way: int, inset: float
) -> "Point":
    """Return one end of the outline along a cell's side. `out` points out through that side."""
    along_y, along_x = out[1] * way, out[0] * way
    reach = 0.5 - inset  # to an outer corner
    if (y + along_y, x + along_x) in inside:  # on into the neighbour, or to an inner corner
        turns = (y + along_y + out[0], x + along_x + out[1]) in inside
        reach = 0.5 + inset if turns else 0.5
    return (
        x + 0.5 + out[1] * (0.5 - inset) + along_x * reach,
        y + 0.5 + out[0] * (0.5 - inset) + along_y * reach,
    )


def _merge_sides(sides: "list[tuple[Point, Point]]") -> "list[list[Point]]":
    """Merge the sides that continue one another, so that their dashes stay even."""
    joined: list[list[Point]] = []
    by_end: dict[tuple[Point, bool], list[Point]] = {}
    for first, last in sides:
        is_level = first[1] == last[1]
        side = by_end.pop((first, is_level), None)
        if side is None:
            side = [first, last]
            joined.append(side)
        side[1] = last
        by_end[last, is_level] = side
    return joined
