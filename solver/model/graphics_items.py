"""Puts graphics together as a reader would, and finds their cells. Also runs under MicroPython.

An *item* is what may become one clue: a line with its bulb, or a number with its arrow.
"""

from solver.model.graphics import CELL, STROKES, colour_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.model.graphics import Graphic, Point
    from solver.rules.geometry import Geometry

_HALF = CELL // 2
# How far a point may be from a cell's middle, a side's or a corner. Lines stop short at their ends.
_NEAR, _NEAR_END = 20, 46
_SIGNS = {">": 0, "v": 90, "V": 90, "\u2228": 90, "<": 180, "^": 270, "\u2227": 270}
_STEPS = {0: (1, 0), 90: (0, 1), 180: (-1, 0), 270: (0, -1)}


class Item:
    """One or more graphics that may become one clue.

    `place` is "line", "diagonal", "cells", "cage", "edge", "corner", "outside" or "elsewhere".
    `parts` are the indexes of its graphics, of which `graphic` is the first.
    """

    is_pointed = False  # on an edge, it points from the first cell to the second
    is_branched = False  # a line that ends on a like one, or on which a like one ends

    def __init__(self, index: int, graphic: "Graphic", place: str, cells: "list[int]") -> None:
        self.graphic, self.parts, self.text = graphic, [index], graphic.text
        self.place, self.cells = place, cells
        self.strokes = [graphic.points]  # a line may be drawn in several
        #: The bulbs, circles or pills on a line, by the cell in which it meets them.
        self.rings: dict[int, Item] = {}

    @property
    def ends(self) -> int:
        """How many of a line's ends have a ring. If one has, it is the first."""
        ends = {self.cells[0], self.cells[-1]} if self.rings else set()
        return len([cell for cell in ends if cell in self.rings])

    @property
    def start(self) -> "Item":
        """The first ring along a line that has any."""
        return next(self.rings[cell] for cell in self.cells if cell in self.rings)

    @property
    def is_hollow(self) -> bool:
        """Whether the paper shows inside it."""
        return colour_name(self.graphic.fill) in ("none", "white")


def loose_items(graphics: "list[tuple[int, Graphic]]", grid: "Geometry") -> "list[Item]":
    """Turn numbered graphics into items, with each stroke and each ring still on its own."""
    items = [_make_item(index, graphic, grid) for index, graphic in graphics]
    return _attach_arrows(_attach_texts(items), grid)


def _make_item(index: int, graphic: "Graphic", grid: "Geometry") -> Item:
    points, span = graphic.points, grid.size * CELL
    cells: list[int | None]
    if graphic.form == "cage":
        place, cells = "cage", [_cell_at(point, grid) for point in points]
    elif graphic.form not in STROKES:
        place, cells = _locate_shape(graphic, grid)
    elif len(points) == 2 and _corners(points, span) in ([(0, 0), (1, 1)], [(0, 1), (1, 0)]):
        is_falling = (0, 0) in _corners(points, span)
        rows = [row if is_falling else grid.size - 1 - row for row in range(grid.size)]
        place, cells = "diagonal", [grid.moved(0, row, at) for at, row in enumerate(rows)]
    else:
        place, cells = "line", _path(points, grid)
    inside = [cell for cell in cells if cell is not None]
    if not cells or len(inside) < len(cells):
        return Item(index, graphic, "elsewhere", [])
    item = Item(index, graphic, place, inside)
    if place == "edge" and graphic.text in _SIGNS:
        step = _STEPS.get((_SIGNS[graphic.text] + graphic.angle) % 360, (0, 0))
        ahead = step[1] * grid.size + step[0]
        item.is_pointed = abs(ahead) == inside[1] - inside[0]
        item.cells = sorted(inside, reverse=ahead < 0)
    return item


def _corners(points: "tuple[Point, ...]", span: int) -> "list[Point]":
    """List the grid's corners that these points are at, as 0 or 1 across and down."""
    corners = [(0, 0), (0, 1), (1, 0), (1, 1)]
    return [
        (x, y) for x, y in corners if any(_gap(it, (x * span, y * span)) <= _NEAR for it in points)
    ]


def _cell_at(point: "Point", grid: "Geometry") -> "int | None":
    return grid.moved(0, point[1] // CELL, point[0] // CELL)


def _path(points: "tuple[Point, ...]", grid: "Geometry") -> "list[int | None]":
    """List the cells that a line passes, or [] if it strays from their middles."""
    cells = [_cell_at(points[0], grid)]
    for index, (x, y) in enumerate(points):
        reach = _NEAR_END if index in (0, len(points) - 1) else _NEAR
        before = points[max(index - 1, 0)]
        across, down = x // CELL - before[0] // CELL, y // CELL - before[1] // CELL
        steps = max(abs(across), abs(down))
        is_off_centre = max(abs(x % CELL - _HALF), abs(y % CELL - _HALF)) > reach
        if is_off_centre or (across and down and abs(across) != abs(down)):
            return []
        for left in range(steps - 1, -1, -1):
            row, column = y // CELL - down // steps * left, x // CELL - across // steps * left
            cells.append(grid.moved(0, row, column))
    return cells if len(cells) > 1 else []


def _locate_shape(graphic: "Graphic", grid: "Geometry") -> "tuple[str, list[int | None]]":
    """Return a shape's or a text's place, and the cells that it covers, joins or faces."""
    width, height = graphic.width, graphic.height
    if graphic.angle % 180 == 90:
        width, height = height, width
    x, y = graphic.points[0]
    is_large = max(width, height) > 1.3 * CELL
    if is_large:
        columns, rows = _covered(x, width), _covered(y, height)
        if graphic.angle % 90 or (graphic.form == "circle" and min(len(rows), len(columns)) > 1):
            return "", []
    else:
        columns, rows = _lines_at(x), _lines_at(y)
    cells = [grid.moved(0, row, column) for row in rows for column in columns]
    if cells == [None]:
        return "outside", _inward(rows[0], columns[0], grid)
    return "cells" if is_large or len(cells) < 2 else "edge" if len(cells) == 2 else "corner", cells


def _lines_at(at: int) -> "list[int]":
    """Return the row or column whose middle is at this coordinate, or the two it lies between."""
    halves = (at + _HALF // 2) // _HALF
    if abs(at - halves * _HALF) > _NEAR:
        return []
    return [halves // 2] if halves % 2 else [halves // 2 - 1, halves // 2]


def _covered(at: int, length: int) -> "list[int]":
    count = max((length + _HALF) // CELL, 1)
    first = _lines_at(at - (count - 1) * _HALF)
    return list(range(first[0], first[0] + count)) if len(first) == 1 else []


def _inward(row: int, column: int, grid: "Geometry") -> "list[int | None]":
    if 0 <= row < grid.size:
        return [grid.moved(0, row, at) for at in sorted(range(grid.size), reverse=column > 0)]
    return [grid.moved(0, at, column) for at in sorted(range(grid.size), reverse=row > 0)]


def _gap(first: "Point", second: "Point") -> int:
    return max(abs(first[0] - second[0]), abs(first[1] - second[1]))


def _attach_texts(items: "list[Item]") -> "list[Item]":
    """Merge each text into the shape that it stands in, on a side, on a corner or outside."""
    frames = {
        _nearest_spot(it.graphic.points[0]): it
        for it in items
        if it.graphic.form in ("circle", "rectangle")
        and it.place in ("edge", "corner", "outside")
        and not it.text
    }
    kept = []
    for item in items:
        frame = frames.get(_nearest_spot(item.graphic.points[0]))
        if frame and item.graphic.form == "text":
            frame.parts += item.parts
            frame.text = (frame.text + " " + item.text).strip()
            if item.is_pointed:
                frame.cells, frame.is_pointed = item.cells, True
        else:
            kept.append(item)
    return kept


def _nearest_spot(point: "Point") -> "Point":
    return (point[0] + _HALF // 2) // _HALF, (point[1] + _HALF // 2) // _HALF


def _attach_arrows(items: "list[Item]", grid: "Geometry") -> "list[Item]":
    """Merge each arrow that points along a diagonal from outside into the nearest number."""
    numbers = [
        it for it in items if it.text.isdigit() and _cell_at(it.graphic.points[0], grid) is None
    ]
    kept = []
    for item in items:
        cells = _pointed_at(item.graphic, grid) if item.graphic.form == "arrow" else []
        tail = item.graphic.points[0]
        gaps = [(_gap(it.graphic.points[0], tail), n) for n, it in enumerate(numbers) if cells]
        if gaps and min(gaps)[0] < 0.8 * CELL:
            number = numbers.pop(min(gaps)[1])
            number.place, number.cells = "outside", cells
            number.parts += item.parts
        else:
            kept.append(item)
    return kept


def _pointed_at(arrow: "Graphic", grid: "Geometry") -> "list[int]":
    tail, tip = arrow.points[0], arrow.points[-1]
    across, down = tip[0] - tail[0], tip[1] - tail[1]
    if _cell_at(tail, grid) is not None or 2 * min(abs(across), abs(down)) <= _gap(tail, tip):
        return []
    across, down = across // abs(across), down // abs(down)
    # The diagonal starts beyond the corner that the tip is nearest to.
    column = (tip[0] + _HALF) // CELL - (across < 0)
    row = (tip[1] + _HALF) // CELL - (down < 0)
    cells = [grid.moved(0, row + down * n, column + across * n) for n in range(grid.size)]
    return [] if cells[0] is None else [cell for cell in cells if cell is not None]
