"""Joins drawn strokes into lines, with their bulbs and circles. Also runs under MicroPython."""

from solver.model.graphics import colour_name
from solver.model.graphics_items import Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.model.graphics import Graphic, Point

_SMALLEST_RING = 50
# Lines that share a cell but keep further apart than this are meant to be told apart.
_TOUCHING = 12


def with_lines_joined(items: "list[Item]") -> "list[Item]":
    """Join the strokes of one look where they meet, and attach each line's rings to it."""
    rings: dict[int, list[Item]] = {}
    looks: dict[object, list[Item]] = {}
    for item in items:
        if item.place == "line":
            looks.setdefault(item.graphic.look(), []).append(item)
        elif item.place == "cells" and _may_be_ring(item):
            for cell in item.cells:
                rings.setdefault(cell, []).append(item)
    lines: list[Item] = []
    for pieces in looks.values():
        own = {cell: _ring_for(pieces[0].graphic, near) for cell, near in rings.items()}
        lines += _connected(pieces, {cell: ring for cell, ring in own.items() if ring})
    taken = {ring.parts[0] for line in lines for ring in line.rings.values()}
    others = [it for it in items if it.place != "line" and it.parts[0] not in taken]
    return sorted(lines + others, key=lambda item: item.parts[0])


def _may_be_ring(item: "Item") -> bool:
    graphic = item.graphic
    is_round = graphic.form == "circle" or graphic.angle % 90 == 45
    return is_round and not item.text and min(graphic.width, graphic.height) >= _SMALLEST_RING


def _ring_for(line: "Graphic", rings: "list[Item]") -> "Item | None":
    """Find a ring of the line's colour. Grey and black match each other on a hollow ring."""
    colour, inks = colour_name(line.colour), ("grey", "black")
    for ring in rings:
        edge = colour_name(ring.graphic.colour)
        if colour in (edge, colour_name(ring.graphic.fill)):
            return ring
        if ring.is_hollow and colour in inks and edge in inks:
            return ring
    return None


def _connected(pieces: "list[Item]", rings: "dict[int, Item]") -> "list[Item]":
    lines = pieces if pieces[0].graphic.form == "arrow" else _join_strokes(pieces, rings)
    passing: dict[int, list[Item]] = {}
    met: dict[Item, list[Item]] = {line: [] for line in lines}
    for line in lines:
        is_arrow = line.graphic.form == "arrow"
        if not is_arrow and line.cells[-1] in rings and line.cells[0] not in rings:
            line.cells.reverse()
        if line.cells[0] in rings:
            is_between = line.cells[-1] in rings and not is_arrow
            cells = line.cells if is_between else line.cells[:1]
            line.rings = {cell: rings[cell] for cell in cells if cell in rings}
        elif not is_arrow:
            line.rings = {cell: rings[cell] for cell in line.cells if _is_bulb(rings, cell)}
        for cell in line.cells:
            passing.setdefault(cell, []).append(line)
    for line in lines:
        for end in (line.cells[0], line.cells[-1]):
            for other in [it for it in passing[end] if it is not line and end not in rings]:
                if _ends_on(line, other):
                    line.is_branched = other.is_branched = True
                    met[line].append(other)
                    met[other].append(line)
    return _with_branches(lines, met, rings)


def _ends_on(line: "Item", other: "Item") -> bool:
    ends = [end for points in line.strokes for end in (points[0], points[-1])]
    pieces = [pair for points in other.strokes for pair in zip(points, points[1:])]
    return any(_is_on(end, start, stop) for end in ends for start, stop in pieces)


def _is_on(point: "Point", start: "Point", stop: "Point") -> bool:
    across, down = stop[0] - start[0], stop[1] - start[1]
    x, y = point[0] - start[0], point[1] - start[1]
    share = min(max((x * across + y * down) / (across**2 + down**2 or 1), 0), 1)
    return (x - share * across) ** 2 + (y - share * down) ** 2 <= _TOUCHING**2


def _with_branches(
    lines: "list[Item]", met: "dict[Item, list[Item]]", rings: "dict[int, Item]"
) -> "list[Item]":
    """Lead each branch back to its bulb, through as many other branches as it takes."""
    lines, is_growing = list(lines), True
    while is_growing:
        is_growing = False
        for line in [it for it in lines if it.is_branched and not it.rings]:
            is_arrow = line.graphic.form == "arrow"
            # The two arms of one line share its parts.
            near = [it.parts for it in met[line]]
            trunks = [it for it in lines if it.ends == 1 and it.parts in near]
            joints = [
                (cell, trunk)
                for cell in (line.cells[:1] if is_arrow else line.cells)
                for trunk in trunks
                if cell not in rings
                and cell in trunk.cells
                and cell in (line.cells[0], line.cells[-1], trunk.cells[-1])
            ]
            # Between two bulbs, or in a loop, nothing says which way it runs.
            stems = {tuple(it.cells[: it.cells.index(cell) + 1]) for cell, it in joints}
            if len(stems) == 1:
                lines += _graft(line, list(stems.pop()), joints[0][1])
                is_growing = True
    return lines


def _is_bulb(rings: "dict[int, Item]", cell: int) -> bool:
    return cell in rings and not rings[cell].is_hollow


def _graft(branch: "Item", stem: "list[int]", trunk: "Item") -> "list[Item]":
    """Make a branch start from the bulb. One that is met in its middle gives a second one."""
    joint = branch.cells.index(stem[-1])
    arms = [arm for arm in (branch.cells[joint + 1 :], branch.cells[:joint][::-1]) if arm]
    twins = [Item(branch.parts[0], branch.graphic, branch.place, []) for _ in arms[1:]]
    for item, arm in zip([branch] + twins, arms):
        item.cells, item.parts = stem + arm, branch.parts
        item.rings, item.is_branched = trunk.rings, True
    return twins


def _join_strokes(pieces: "list[Item]", rings: "dict[int, Item]") -> "list[Item]":
    """Join each two strokes that end in one cell, if it has no ring and no third stroke."""
    visits: dict[int, int] = {}
    for piece in pieces:
        for cell in piece.cells:
            visits[cell] = visits.get(cell, 0) + 1
    lines = list(pieces)
    for cell in sorted([cell for cell in visits if visits[cell] == 2 and cell not in rings]):
        meeting = [it for it in lines if cell in (it.cells[0], it.cells[-1])]
        bulbs = [it for it in meeting if any(_is_bulb(rings, other) for other in it.cells)]
        is_touching = len(meeting) == 2 and _ends_on(meeting[0], meeting[1])
        if is_touching and len(bulbs) < 2:  # Two thermometers may share a tip.
            first, second = meeting
            if first.cells[-1] != cell:
                first.cells.reverse()
            if second.cells[0] != cell:
                second.cells.reverse()
            first.cells += second.cells[1:]
            first.parts += second.parts
            first.strokes += second.strokes
            lines.remove(second)
    return lines
