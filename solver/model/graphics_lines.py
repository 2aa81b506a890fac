"""Joins drawn strokes into lines, with their bulbs and circles. Also runs under MicroPython."""

from solver.model.graphics import colour_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.model.graphics import Graphic
    from solver.model.graphics_items import Item

_SMALLEST_RING = 50


def with_lines_joined(items: "list[Item]") -> "list[Item]":
    """Lines take their rings, and those of one look continue one another where they meet."""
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
    """A ring has the line's colour. Grey and black count as one round a hollow ring."""
    colour, inks = colour_name(line.colour), ("grey", "black")
    for ring in rings:
        edge = colour_name(ring.graphic.colour)
        if colour in (edge, colour_name(ring.graphic.fill)):
            return ring
        if ring.is_hollow and colour in inks and edge in inks:
            return ring
    return None


def _connected(pieces: "list[Item]", rings: "dict[int, Item]") -> "list[Item]":
    lines = pieces if pieces[0].graphic.form == "arrow" else _joined(pieces, rings)
    passing: dict[int, list[Item]] = {}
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
            met = [it for it in passing[end] if it is not line and end not in rings]
            for other in met:
                line.is_branched = other.is_branched = True
            trunks = [it for it in met if it.ends == 1]
            is_tip = line.graphic.form == "arrow" and end != line.cells[0]
            if len(trunks) == 1 and not (line.rings or is_tip):
                _graft(line, trunks[0], end)
    return lines


def _is_bulb(rings: "dict[int, Item]", cell: int) -> bool:
    return cell in rings and not rings[cell].is_hollow


def _graft(branch: "Item", trunk: "Item", cell: int) -> None:
    """Make a branch start from its trunk's bulb."""
    if branch.cells[0] != cell:
        branch.cells.reverse()
    branch.cells = trunk.cells[: trunk.cells.index(cell)] + branch.cells
    branch.rings = trunk.rings


def _joined(pieces: "list[Item]", rings: "dict[int, Item]") -> "list[Item]":
    """Two strokes that end in the same bare cell, where no third one passes, are one line."""
    visits: dict[int, int] = {}
    for piece in pieces:
        for cell in piece.cells:
            visits[cell] = visits.get(cell, 0) + 1
    lines = list(pieces)
    for cell in sorted([cell for cell in visits if visits[cell] == 2 and cell not in rings]):
        meeting = [it for it in lines if cell in (it.cells[0], it.cells[-1])]
        bulbs = [it for it in meeting if any(_is_bulb(rings, other) for other in it.cells)]
        if len(meeting) == 2 and len(bulbs) < 2:  # Two thermometers may share a tip.
            first, second = meeting
            if first.cells[-1] != cell:
                first.cells.reverse()
            if second.cells[0] != cell:
                second.cells.reverse()
            first.cells += second.cells[1:]
            first.parts += second.parts
            lines.remove(second)
    return lines
