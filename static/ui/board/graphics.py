"""A file's own marks on the page: as SVG nodes, and in words. Imported only if there are any."""

from solver.messages import Message
from solver.model.graphics import CELL, colour_name
from solver.model.graphics_meanings import groups_of
from solver.render.graphics import draw_graphics, is_on_top, margins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.model.graphics import Graphic
    from solver.model.graphics_items import Item
    from solver.model.graphics_meanings import Group
    from solver.model.puzzle import Puzzle
    from solver.render.marks import Box, Mark
    from ui.board.drawing import Node

_LONGEST_LABEL = 12
_NAMED_PLACES = ("edge", "corner", "outside", "diagonal", "elsewhere")


def _node(mark: "Mark") -> "Node":
    """Turn a mark into a node. A palette colour is a class, and the file's own an attribute."""
    attributes, classes = sorted(mark.attributes.items()), []
    for name, paint in (("fill", mark.fill), ("stroke", mark.stroke)):
        if paint.startswith("#"):
            attributes.append((name, paint))
            classes.append("own-" + name)
        else:
            classes.append(name + "-" + paint)
    return mark.tag, attributes + [("class", " ".join(classes))], mark.text


def nodes(graphics: "tuple[Graphic, ...]", size: int) -> "list[Node]":
    """Return a group of nodes for each graphic."""
    return [
        ("g", [("data-graphic", graphic.form)], [_node(mark) for mark in drawn])
        for graphic, drawn in zip(graphics, draw_graphics(graphics, size))
    ]


def layers(graphics: "tuple[Graphic, ...]", size: int) -> "tuple[list[Node], list[Node], Box]":
    """Return the groups under and over the grid's lines, and the margins that they need."""
    pairs = list(zip(graphics, nodes(graphics, size)))
    under = [node for graphic, node in pairs if not is_on_top(graphic)]
    return under, [node for graphic, node in pairs if is_on_top(graphic)], margins(graphics, size)


def group_name(group: "Group") -> Message:
    """Name a group of marks, as in "3 grey lines with a bulb"."""
    item, graphic, count = group.first, group.first.graphic, len(group.items)
    form, colour = graphic.form, colour_name(graphic.fill)
    if colour == "none":
        colour = colour_name(graphic.colour)
    if form == "text" and not group.label:
        form = "number"
    elif form == "rectangle" and item.place == "cells" and graphic.width == graphic.height == CELL:
        form = "shading"
    words = Message("graphic.form_" + form, count=count, colour=Message("graphic.colour_" + colour))
    if group.label:
        label = group.label[:_LONGEST_LABEL] + "…" * (len(group.label) > _LONGEST_LABEL)
        words = Message("graphic.labelled", marks=words, label=label)
    if item.rings:
        ring = "rings" if item.ends == 2 else "ring" if item.start.is_hollow else "bulb"
        return Message("graphic.with_" + ring, marks=words)
    if item.place in _NAMED_PLACES:
        return Message("graphic.place_" + item.place, marks=words)
    return words


def place_name(item: "Item", puzzle: "Puzzle") -> str:
    """Return the name of the item's first cell, or of the cell that is nearest to it."""
    x, y = [min(max(at // CELL, 0), puzzle.size - 1) for at in item.graphic.points[0]]
    return puzzle.rules.cell_name(item.cells[0] if item.cells else y * puzzle.size + x)


def open_groups(puzzle: "Puzzle", language: str) -> "list[str]":
    """List the names of the groups that have no meaning yet."""
    return [group_name(it).text(language) for it in groups_of(puzzle) if not it.is_decoration]
