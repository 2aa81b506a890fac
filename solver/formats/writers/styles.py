"""The styles of our workbooks. A cell names its style by its index in `cellXfs`."""

from solver.formats.writers.walls import SIDES
from solver.render.inks import Ink

_TEXT_FORMAT = 49  # "@": the cell stays text even after it is edited.
_WALL_MASKS = range(sum(SIDES) + 1)
_INK_FONTS = {
    Ink.GIVEN: '<b/><sz val="18"/>',
    Ink.ENTRY: '<i/><sz val="18"/>',
    Ink.SOLUTION: '<sz val="16"/>',
    Ink.NOTE: '<sz val="7"/>',
}
# Column widths are counted in digits of the first font, so it must be one that every system has.
_PLAIN_FONTS = (
    '<sz val="10"/><name val="Arial"/><family val="2"/>',
    '<b/><sz val="11"/><name val="Arial"/><family val="2"/>',
    '<sz val="10"/><name val="Courier New"/><family val="3"/>',
)
WORDS, HEADING, LINE = range(1, len(_PLAIN_FONTS) + 1)
_FIRST_STYLE = {ink: LINE + 1 + index * len(_WALL_MASKS) for index, ink in enumerate(_INK_FONTS)}


def cell_style(ink: Ink, wall: int) -> int:
    """The style of a grid's cell with heavy lines on the sides in `wall`."""
    return _FIRST_STYLE[ink] + wall


def list_styles() -> str:
    """The content of the style sheet."""
    fonts = [f"<font>{font}</font>" for font in _PLAIN_FONTS] + [
        f'<font>{font}<color rgb="FF{ink.value}"/><name val="Arial"/><family val="2"/></font>'
        for ink, font in _INK_FONTS.items()
    ]
    fills = [f'<fill><patternFill patternType="{kind}"/></fill>' for kind in ("none", "gray125")]
    borders = ["<border><left/><right/><top/><bottom/></border>", *map(_border, _WALL_MASKS)]
    styles = [_style(0, 0, 0)] + [_style(_TEXT_FORMAT, n, 0) for n in range(len(_PLAIN_FONTS))]
    centred = '<alignment horizontal="center" vertical="center" wrapText="1"/>'
    for font in range(len(_PLAIN_FONTS), len(fonts)):
        styles += [_style(0, font, 1 + wall, centred) for wall in _WALL_MASKS]
    lists = {
        "fonts": fonts,
        "fills": fills,
        "borders": borders,
        "cellStyleXfs": ['<xf numFmtId="0" fontId="0" fillId="0" borderId="0"/>'],
        "cellXfs": styles,
        "cellStyles": ['<cellStyle name="Normal" xfId="0" builtinId="0"/>'],
    }
    return "".join(
        f'<{tag} count="{len(items)}">{"".join(items)}</{tag}>' for tag, items in lists.items()
    )


def _border(wall: int) -> str:
    sides = [
        f'<{tag} style="{"medium" if wall & side else "thin"}">'
        f'<color rgb="{"FF000000" if wall & side else "FF808080"}"/></{tag}>'
        for side, tag in zip(SIDES, ("left", "right", "top", "bottom"), strict=True)
    ]
    return f"<border>{''.join(sides)}</border>"


def _style(number_format: int, font: int, border: int, alignment: str = "") -> str:
    return (
        f'<xf numFmtId="{number_format}" fontId="{font}" fillId="0" borderId="{border}" xfId="0"'
        f' applyNumberFormat="1" applyFont="1" applyBorder="1" applyAlignment="1">{alignment}</xf>'
    )
