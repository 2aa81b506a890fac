"""A frame of a proof as a picture."""

from solver.logic.step import CellRole, Frame
from solver.model.position import Position
from solver.model.puzzle import Grid
from solver.render import proof
from solver.render.svg import CELL, PADDING, corner, draw_grid_group, extent, opening

_SHADES: dict[CellRole, str] = {"house": "#eef2f8", "pattern": "#fff2c2", "target": "#ffe1de"}
_PENS = {
    "hatch": 'stroke="#c0281c" stroke-width=".06" stroke-linecap="round" opacity=".45"',
    "on": 'stroke="#17713c"',
    "off": 'stroke="#a85a00" stroke-dasharray=".05"',
    "other": 'stroke="#7b2fa8" stroke-dasharray=".16 .05"',
    "remove": 'stroke="#c0281c"',
    "place": 'stroke="#17713c" stroke-width=".05"',
    "strong": 'stroke="#1d47a8"',
    "weak": 'stroke="#a85a00" stroke-dasharray=".12 .07"',
}


def write_diagram(
    position: Position, frame: Frame, language: str, solution: Grid | None = None
) -> bytes:
    """Draw a position and one frame of a proof as SVG, with the frame's words as the title."""
    left, top, width, height = extent(position.puzzle)
    parts = [f'<g transform="translate({PADDING + left} {PADDING + top})">']
    for role, shade in _SHADES.items():
        corners = [corner(position, cell) for cell in frame.cells.get(role, ())]
        if path := "".join(f"M{x} {y}h{CELL}v{CELL}h-{CELL}z" for x, y in corners):
            parts.append(f'<path class="{role}" d="{path}" fill="{shade}"/>')
    parts.append(draw_grid_group(position, solution))
    parts.append(f'<g transform="scale({CELL})" fill="none" stroke-width=".03">')
    for mark, path in proof.draw(frame, position.puzzle.rules).items():
        parts.append(f'<path class="{mark}" d="{path}" {_PENS[mark]}/>')
    title = frame.words.text(language)
    start = opening(width + 2 * PADDING, height + 2 * PADDING, title, language)
    return (start + "\n".join([*parts, "</g></g></svg>\n"])).encode()
