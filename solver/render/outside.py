"""Numbers in the margin. One whose spot is taken moves further out. Also runs under MicroPython."""

from solver.render.marks import (
    DIGIT_WIDTH,
    Mark,
    area,
    arrowhead,
    fitted,
    line,
    middle,
    moved,
    polyline,
    shape,
    text,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.render.marks import Box, Point
    from solver.rules.drawing import Part

# A frame's radius, and the width that it has for a number.
_FRAMES = {"": (0.3, 0.84), "circle": (0.34, 0.52), "square": (0.3, 0.5), "diamond": (0.4, 0.42)}
_FONT, _FRAMED_FONT, _ARROW_FONT, _CROWDED_FONT = 0.5, 0.42, 0.42, 0.34
_CLEARANCE, _NUDGE = 0.08, 0.1
# Each number at a spot starts from the one before, so only the latest boxes can be in its way.
_LATEST = 12


class Outside:
    """All the numbers round a grid."""

    def __init__(self, parts: "list[Part]", size: int) -> None:
        self._size = size
        self._boxes: list[Box] = []
        self._near: dict[object, list[Box]] = {}
        self._furthest: dict[tuple[Point, Point], Point] = {}
        self.marks: dict[Part, list[Mark]] = {}
        # Arrows go first, because they must stay beside the corner that they point at.
        arrows = [part for part in parts if part.name == "outside_arrow"]
        ways: dict[Point, set[Point]] = {}
        for part in arrows:
            ways.setdefault(self._spot(part), set()).add(self._way(part))
        for part in arrows:
            self.marks[part] = self._arrow(part, len(ways[self._spot(part)]) > 1)
        for part in parts:
            if part.name == "outside_number":
                self.marks[part] = self._number(part)

    def margins(self) -> "Box":
        """Return the room that the numbers need at the left, top, right and bottom."""
        size = self._size
        reaches = [(-left, -top, right - size, low - size) for left, top, right, low in self._boxes]
        left, top, right, bottom = [max([0.0] + [it[side] for it in reaches]) for side in range(4)]
        return _margin(left), _margin(top), _margin(right), _margin(bottom)

    def _way(self, part: "Part") -> "Point":
        x, y = middle(part.cells[0], self._size)
        if len(part.cells) == 1:  # The diagonal across a corner is read from above or below.
            return -1 if x < 1 else 1, 1 if y < 1 else -1
        next_x, next_y = middle(part.cells[1], self._size)
        return next_x - x, next_y - y

    def _spot(self, part: "Part") -> "Point":
        return moved(middle(part.cells[0], self._size), self._way(part), -1)

    def _number(self, part: "Part") -> "list[Mark]":
        words, frame, way = part.options["text"], part.options["frame"], self._way(part)
        radius, room = _FRAMES[frame]
        font = fitted(words, _FRAMED_FONT if frame else _FONT, room)
        half = (radius if frame else max(radius, _half_width(words, font)), radius)
        depth = half[0] if way[0] else half[1]
        at = self._claim(part, moved(self._spot(part), way, 0.5 - _CLEARANCE - depth), half)
        edge = [area(shape(frame, at, radius), "none", "ink")] if frame else []
        return edge + [text(words, at, font)]

    def _arrow(self, part: "Part", is_crowded: bool) -> "list[Mark]":
        words, way, spot = part.options["text"], self._way(part), self._spot(part)
        font = fitted(words, *((_CROWDED_FONT, 0.42) if is_crowded else (_ARROW_FONT, 0.7)))
        at = moved(spot, way, -0.04)
        if is_crowded:  # Two arrows leave the spot, so each number takes its own half.
            along = (way[0], 0) if 0 < spot[0] < self._size else (0, way[1])
            at = moved(at, along, 0.29)
        at = self._claim(part, at, (_half_width(words, font), font * 0.4))
        tip, tail = moved(spot, way, 0.44), moved(spot, way, 0.2)
        self._keep(spot, _box(moved(spot, way, 0.32), (0.12, 0.12)))
        arrow = polyline([tail, tip]) + arrowhead(tip, way, 0.075, 0.06)
        return [line(arrow, "ink", 0.035), text(words, at, font)]

    def _claim(self, part: "Part", at: "Point", half: "Point") -> "Point":
        """Reserve the nearest free place outward for a box of this half size, and return it."""
        spot, way = self._spot(part), self._way(part)
        at, others = self._furthest.get((spot, way), at), self._near.get(spot, [])[-_LATEST:]
        while any(_overlap(_box(at, half), other) for other in others):
            at = moved(at, way, -_NUDGE)
        self._furthest[spot, way] = at
        self._keep(spot, _box(at, half))
        return at

    def _keep(self, spot: "Point", box: "Box") -> None:
        self._boxes.append(box)
        self._near.setdefault(spot, []).append(box)


def _half_width(words: str, font: float) -> float:
    return len(words) * DIGIT_WIDTH * font / 2


def _box(at: "Point", half: "Point") -> "Box":
    return at[0] - half[0], at[1] - half[1], at[0] + half[0], at[1] + half[1]


def _overlap(first: "Box", second: "Box") -> bool:
    gaps = [max(first[n], second[n]) - min(first[n + 2], second[n + 2]) for n in (0, 1)]
    return max(gaps) < 0.043


def _margin(reach: float) -> float:
    """Add a little space to a reach, and round it to a twentieth of a cell."""
    return int(reach * 20 + 1.9) / 20 if reach > 0 else 0
