"""The clues' marks as SVG nodes for `dom.render`. A classic board doesn't import it.

A node is a tag, its attributes as pairs, and its text or its child nodes.
"""

from solver.render import marks
from solver.render.figure import figure_of, legend_sample

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from solver.render.figure import Figure
    from solver.rules.clue import Clue
    from solver.rules.ruleset import Rules
    from ui.app.state import Json

    Node = tuple[str, list[tuple[str, str]], Any]

_BADGE_RADIUS = 0.15


def node(mark: "marks.Mark") -> "Node":
    """Turn a mark into a node. Its colours are classes, which the build writes from the palette."""
    colours = ("class", f"fill-{mark.fill} stroke-{mark.stroke}")
    return mark.tag, sorted(mark.attributes.items()) + [colours], mark.text


def layers(figure: "Figure") -> "tuple[list[Node], list[Node]]":
    """Return the groups under and over the grid's lines. Only a clue's first group is named."""
    groups: list[Node] = []
    named = set()
    for drawn in figure.under + figure.over:
        name = [] if drawn.index in named else [("data-clue", drawn.kind)]
        named.add(drawn.index)
        groups.append(("g", name, [node(mark) for mark in drawn.marks]))
    return groups[: len(figure.under)], groups[len(figure.under) :]


def grid_lines(rules: "Rules") -> "list[Node]":
    """Draw a grid's thin and thick lines and its border, for a small picture of a puzzle."""
    size, figure = rules.size, figure_of(rules)
    return [
        ("path", [("class", "thin"), ("d", figure.thin)], ""),
        ("path", [("class", "thick"), ("d", f"{figure.thick}M0 0h{size}v{size}H0z")], ""),
    ]


def sample(clue: "Clue", rules: "Rules") -> "Json":
    """Return the picture beside a clue's rule, which is empty for a rule of the whole grid."""
    found = legend_sample(clue, rules)
    if not found:
        return {"nodes": [], "viewBox": None}
    return {"nodes": [node(mark) for mark in found[1]], "viewBox": marks.numbers(*found[0])}


def flagged(figure: "Figure", rules: "Rules", flags: "dict[Clue, str]") -> "list[Node]":
    """Trace each flagged clue with dashes, and put a "!" on one that is at fault."""
    nodes: list[Node] = []
    for drawn in figure.under + figure.over:
        clue = rules.clues[drawn.index]
        if clue in flags:
            traced = [_traced(mark) for mark in drawn.marks]
            badge = _badge(clue.cells[0], rules.size) if clue.cells and flags[clue] != "lit" else []
            nodes.append(("g", [("data-flag", flags[clue])], traced + badge))
    return nodes


def _traced(mark: "marks.Mark") -> "Node":
    if mark.tag == "text":
        return "text", sorted(mark.attributes.items()), mark.text
    return "path", [("d", mark.attributes["d"]), ("class", "trace")], ""


def _badge(cell: int, size: int) -> "list[Node]":
    at = marks.moved(marks.middle(cell, size), (-1, 1), 0.5 - _BADGE_RADIUS - 0.03)
    sign = sorted(marks.text("!", at, 1.7 * _BADGE_RADIUS).attributes.items())
    return [
        ("path", [("d", marks.shape("circle", at, _BADGE_RADIUS))], ""),
        ("text", sign + [("class", "sign")], "!"),
    ]
