"""Draw a proof's frame as SVG path data, in cells, for the page and for picture files."""

from collections.abc import Sequence
from math import hypot

from solver.logic.step import Frame, Hatch
from solver.render.marks import direction, middle
from solver.render.rings import centre, numbers, ring, ring_radius, rings
from solver.rules.ruleset import Rules

Point = tuple[float, float]

# Links are bowed, so that they miss the candidates in line with their ends. A link between
# neighbours is bowed most, or there would be no room for it between their rings.
_BOW, _NEAR_BOW, _NEAR = 0.2, 0.4, 0.7
_BARB_BACK, _BARB_SIDE = 0.11, 0.06
_DIGIT_RING, _INSET = 0.4, 0.09
_CROSS = 0.27  # A smaller one would seem to cross out the middle candidate, and not the cell.
_OUTLINED = ("box", "extra")  # Any other house is followed along a line.


def draw(frame: Frame, rules: Rules) -> dict[str, str]:
    """Return path data by role, to be stroked: rings round candidates, arrows and hatching."""
    radius = ring_radius(rules)
    paths: dict[str, str] = {}
    for role, candidates in frame.candidates.items():
        paths[role] = rings(candidates, rules, slashed=role == "remove")
    for kind, links in frame.links.items():
        paths[kind] = "".join(_arrow(centre(a, rules), centre(b, rules), radius) for a, b in links)
    paths["hatch"] = "".join(_hatch(hatch, rules) for hatch in frame.hatching)
    return {role: path for role, path in paths.items() if path}


def _hatch(hatch: Hatch, rules: Rules) -> str:
    """Draw a ring round the digit, its line or its box's outline, and a cross in each cell."""
    ends = [middle(cell, rules.size) for cell in hatch.cells]
    path = "".join(map(_cross, ends))
    if hatch.source is None:
        return path
    start = middle(hatch.source, rules.size)
    path += ring(start, _DIGIT_RING, slashed=False)
    if hatch.house and hatch.house.kind in _OUTLINED:
        return path + _outline(hatch.house.cells, rules)
    for end in ends:
        dx, dy = direction(start, end)
        edge = numbers(start[0] + _DIGIT_RING * dx, start[1] + _DIGIT_RING * dy)
        path += f"M{edge}L{numbers(*end)}"
    return path


def _cross(at: Point) -> str:
    x, y = at
    return "".join(
        f"M{numbers(x - _CROSS, y - slant)}l{numbers(2 * _CROSS, 2 * slant)}"
        for slant in (_CROSS, -_CROSS)
    )


def _outline(cells: Sequence[int], rules: Rules) -> str:
    """Draw a line just inside the edge of some cells, where the thick line doesn't hide it."""
    path, near = "", 0.5 - _INSET
    for cell in cells:
        x, y = middle(cell, rules.size)
        for down, across in (-1, 0), (1, 0), (0, -1), (0, 1):
            if rules.moved(cell, down, across) in cells:
                continue
            ends = []
            for dy, dx in (across, down), (-across, -down):
                if rules.moved(cell, dy, dx) not in cells:
                    reach = near  # an outer corner
                elif rules.moved(cell, dy + down, dx + across) in cells:
                    reach = 0.5 + _INSET  # an inner corner
                else:
                    reach = 0.5
                ends.append(numbers(x + across * near + dx * reach, y + down * near + dy * reach))
            path += "M" + "L".join(ends)
    return path


def _arrow(source: Point, target: Point, radius: float) -> str:
    if source == target:
        return ""
    dx, dy = direction(source, target)
    near = hypot(target[0] - source[0], target[1] - source[1]) < _NEAR
    bow = _NEAR_BOW if near else _BOW
    bend = (source[0] + target[0]) / 2 + bow * dy, (source[1] + target[1]) / 2 - bow * dx
    dx, dy = direction(source, bend)
    start = numbers(source[0] + radius * dx, source[1] + radius * dy)
    dx, dy = direction(target, bend)
    tip = numbers(target[0] + radius * dx, target[1] + radius * dy)
    barbs = [
        f"M{tip}l{numbers(_BARB_BACK * dx + side * dy, _BARB_BACK * dy - side * dx)}"
        for side in (_BARB_SIDE, -_BARB_SIDE)
    ]
    return f"M{start}Q{numbers(*bend)} {tip}{''.join(barbs)}"
