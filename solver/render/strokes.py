"""Lines through cells. Also runs under MicroPython.

Lines that share a step run side by side in lanes. Where lines only share a cell, one that turns
there cuts the corner and one that ends there stops short, so that each can be followed.
"""

from solver.render.marks import (
    Mark,
    area,
    arrowhead,
    direction,
    distance,
    fitted,
    halfway,
    line,
    middle,
    moved,
    normal,
    numbers,
    polyline,
    shape,
    text,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.render.marks import Point
    from solver.rules.drawing import Part

# Passes of the pen: a colour ("" for the line's own), a share of the width, dashes and their caps.
_SOLID = ("", 1.0, "", "round")
TEXTURES = {
    "solid": [_SOLID],
    "zigzag": [_SOLID],
    "cored": [_SOLID, ("pencil", 0.16, "", "round")],
    "hollow": [_SOLID, ("paper", 0.36, "", "round")],
    "slotted": [_SOLID, ("paper", 0.3, ".25 .25", "butt")],
    "holed": [_SOLID, ("paper", 0.48, "0 .25", "round")],
    "beaded": [("", 0.28, "", "round"), ("", 1.0, "0 .333", "round")],
    "dashed": [("", 0.22, "", "round"), ("", 1.0, ".16 .18 .16 0", "butt")],
    "toothed": [("", 0.3, "", "round"), ("", 1.0, ".06 .065", "butt")],
}
_LANE, _ALL_LANES, _WIDEST, _THINNEST = 0.22, 0.66, 0.39, 0.045
_CUT, _SHORT, _BOW, _ZIGZAG = 0.3, 0.24, 0.9, 0.075


class Strokes:
    """All the lines on a grid."""

    def __init__(self, parts: "list[Part]", size: int) -> None:
        self._size = size
        self._lanes: dict[tuple[int, int], dict[int, int]] = {}
        self._first_from: dict[tuple[int, int], int] = {}
        self._visitors: dict[int, set[int]] = {}
        self._visits: dict[Part, list[int]] = {}
        known: dict[object, int] = {}
        for number, part in enumerate(parts):
            # Each visit to a cell gets a number. Branches share theirs until they part.
            visit: object = part.options["pen"] if part.options["branches"] else -1 - number
            visits = self._visits[part] = []
            cells = _cells(part)
            for place, cell in enumerate(cells):
                visit = known.setdefault((visit, cell), len(known))
                visits.append(visit)
                self._visitors.setdefault(cell, set()).add(visit)
                if place:
                    step = _step(cells[place - 1], cell)
                    self._first_from.setdefault(step, cells[place - 1])
                    lanes = self._lanes.setdefault(step, {})
                    lanes.setdefault(visit, len(lanes))

    def draw(self, part: "Part") -> "list[Mark]":
        """Return the marks of one line."""
        cells, (colour, width, texture) = _cells(part), part.options["pen"]
        crowd = max([1] + [len(self._lanes[_step(a, b)]) for a, b in zip(cells, cells[1:])])
        if crowd > 1:
            width = max(width * _pitch(crowd) / _WIDEST, min(width, _THINNEST))
        runs = self._runs(part)
        path = "".join([polyline(_zigzag(run) if texture == "zigzag" else run) for run in runs])
        jumps = [(a[-1], _bend(a[-1], b[0], self._size), b[0]) for a, b in zip(runs, runs[1:])]
        marks = []
        if jumps:
            bows = [f"M{numbers(*a)}Q{numbers(*bend)} {numbers(*b)}" for a, bend, b in jumps]
            marks.append(line("".join(bows), colour, 0.06, "0 .12"))
        for pass_colour, share, dashes, cap in TEXTURES[texture]:
            marks.append(line(path, pass_colour or colour, width * share, dashes, cap))
        if part.options["ends"]:
            points = runs[0][:]
            for jump, run in zip(jumps, runs[1:]):
                points += [jump[1]] + run
            marks.append(line(_ends(points, part.options["ends"]), colour, width))
        return marks

    def _track(self, part: "Part", cells: "list[int]", place: int) -> "tuple[Point, Point] | None":
        """Return the ends of the step into `cells[place]`, in its lane. A jump has none."""
        if not 0 < place < len(cells):
            return None
        step = _step(cells[place - 1], cells[place])
        source, target = middle(cells[place - 1], self._size), middle(cells[place], self._size)
        if distance(source, target) > 1.5:
            return None
        lanes = self._lanes[step]
        offset = (lanes[self._visits[part][place]] - (len(lanes) - 1) / 2) * _pitch(len(lanes))
        # Lanes are counted across the way that the first line goes, so lines that turn together
        # don't cross.
        aside = normal(direction(source, target))
        if self._first_from[step] != cells[place - 1]:
            offset = -offset
        return moved(source, aside, offset), moved(target, aside, offset)

    def _runs(self, part: "Part") -> "list[list[Point]]":
        """Return the points of each stretch between jumps."""
        cells = _cells(part)
        runs: list[list[Point]] = []
        tracks = [self._track(part, cells, place) for place in range(len(cells) + 1)]
        for place, cell in enumerate(cells):
            before, after = tracks[place], tracks[place + 1]
            is_shared = len(self._visitors[cell]) > 1
            if before and after:
                runs[-1] += _turn(before, after, is_shared)
                continue
            gap = 0.0
            if place in (0, len(cells) - 1):
                gap = part.options["gaps"][1 if place else 0]
                has_bulb = not place and part.options["branches"]
                is_loop = cells[0] == cells[-1] and len(self._visitors[cell]) == 2
                if is_shared and not (gap or has_bulb or is_loop):
                    gap = _SHORT
            if before:
                runs[-1].append(moved(before[1], direction(*before), -gap))
            elif after:
                runs.append([moved(after[0], direction(*after), gap)])
            else:
                at = middle(cell, self._size)
                other = middle(cells[place - 1 if place else min(1, len(cells) - 1)], self._size)
                runs.append([moved(at, direction(at, other), gap)] * 2)
        return runs

    def draw_value(self, part: "Part", taken: "set[tuple[int, ...]]") -> "list[Mark]":
        """Draw a line's value on one of its steps, clear of digits. Add that step to `taken`."""
        cells, steps = _cells(part), []
        for place in range(1, len(cells)):
            track, step = self._track(part, cells, place), _step(cells[place - 1], cells[place])
            if track:
                crowd, off_middle = len(self._lanes[step]), abs(2 * place - len(cells))
                steps.append((step in taken, crowd, off_middle, step, halfway(*track)))
        if steps:
            step, at = min(steps)[3:]
            taken.add(step)
        else:  # A line that only jumps has its value in a corner of its first cell.
            at = moved(middle(cells[0], self._size), (1, 1), 0.28)
        words = str(part.options["value"])
        patch = area(shape("circle", at, 0.19), "paper", part.options["pen"][0], 0.05)
        return [patch, text(words, at, fitted(words, 0.28, 0.29))]


def _cells(part: "Part") -> "list[int]":
    """List a line's cells, without those that repeat the one before."""
    cells = part.cells
    return [cell for place, cell in enumerate(cells) if not place or cell != cells[place - 1]]


def _step(first: int, second: int) -> "tuple[int, int]":
    return min(first, second), max(first, second)


def _pitch(lanes: int) -> float:
    return min(_LANE, _ALL_LANES / lanes)


def _turn(
    before: "tuple[Point, Point]", after: "tuple[Point, Point]", is_shared: bool
) -> "list[Point]":
    """Return the points that join two steps."""
    if not is_shared:
        return [before[1]]
    way_in, way_out = direction(*before), direction(*after)
    return [moved(before[1], way_in, -_CUT), moved(after[0], way_out, _CUT)]


def _bend(source: "Point", target: "Point", size: int) -> "Point":
    """Return a jump's control point, which bows it inward to miss the cells in between."""
    at, aside = halfway(source, target), normal(direction(source, target))
    inward = aside[0] * (size / 2 - at[0]) + aside[1] * (size / 2 - at[1])
    return moved(at, aside, _BOW if inward > -1e-6 else -_BOW)


def _zigzag(run: "list[Point]") -> "list[Point]":
    points = run[:1]
    for source, target in zip(run, run[1:]):
        length, way = distance(source, target), direction(source, target)
        count = 2 * int(length * 3 + 0.45)
        for index in range(count):
            at = moved(source, way, length * (index + 0.5) / count)
            points.append(moved(at, normal(way), _ZIGZAG if index % 2 else -_ZIGZAG))
        points.append(target)
    return points


def _ends(points: "list[Point]", style: str) -> str:
    path = ""
    for ordered in [points[::-1]] if style == "tip" else [points[::-1], points]:
        tip = ordered[0]
        behind = [point for point in ordered if distance(point, tip) > 1e-6]
        way = direction(behind[0] if behind else tip, tip)
        if style == "bars":
            path += arrowhead(tip, way, 0, 0.2)
        else:
            path += arrowhead(tip, way, 0.18, 0.16)
    return path
