"""The key of a link that carries drawn marks. docs/reference/stored.md describes it."""

from solver.messages import Message, PuzzleError
from solver.model.graphics import FORMS, LEAST, MOST, MOST_GRAPHICS, Graphic
from solver.model.link_fields import pack, pack_text, require, unpack, unpack_text

_WIDTH = 3  # characters for a number
_SIZES_END, _COLOUR_END, _LOOK_END = 14, 22, 30


def write_graphics(graphics: "tuple[Graphic, ...]") -> str:
    """Write parts joined by dots: "l" and a look if it changes, "p" and points, "t" and text."""
    parts, last = [], None
    for it in graphics:
        if it.look() != last:
            last = it.look()
            form = pack([FORMS.index(it.form), int(it.is_decoration)], 1)
            sizes = pack([it.width, it.height, it.font, it.angle], _WIDTH)
            parts.append("l" + form + sizes + it.colour + it.fill)
        parts.append("p" + pack([n - LEAST for point in it.points for n in point], _WIDTH))
        if it.text:
            parts.append("t" + pack_text(it.text))
    return ".".join(parts)


def read_graphics(code: str) -> "list[Graphic]":
    """Read what `write_graphics` wrote, and refuse any other spelling."""
    parts = code.split(".")
    require(len(parts) <= 3 * MOST_GRAPHICS)
    graphics, look = [], ""
    for part, following in zip(parts, parts[1:] + [""]):
        if part[:1] == "l":
            look = part[1:]
        elif part[:1] == "p":
            text = unpack_text(following[1:]) if following[:1] == "t" else ""
            graphics.append(_read_graphic(look, part[1:], text))
    require(bool(graphics) and write_graphics(tuple(graphics)) == code)
    return graphics


def _read_graphic(look: str, points: str, text: str) -> Graphic:
    require(len(look) == _LOOK_END)
    form, is_decoration = unpack(look[:2], 1, len(FORMS))
    width, height, font, angle = unpack(look[2:_SIZES_END], _WIDTH, MOST + 1)
    numbers = [number + LEAST for number in unpack(points, _WIDTH, MOST - LEAST + 1)]
    try:
        return Graphic(
            FORMS[form],
            [(numbers[at - 1], numbers[at]) for at in range(1, len(numbers), 2)],
            width=width,
            height=height,
            font=font,
            angle=angle,
            colour=look[_SIZES_END:_COLOUR_END],
            fill=look[_COLOUR_END:],
            text=text,
            is_decoration=bool(is_decoration),
        )
    except PuzzleError:
        raise PuzzleError(Message("link.damaged")) from None
