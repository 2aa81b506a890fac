"""The question for input that can mean several puzzles. Each is shown as a small grid."""

from solver.model.link import read_fragment
from solver.render.figure import figure_of
from solver.rules.digits import SYMBOLS
from ui import opening, panels

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.model.position import Position
    from ui.drawing import Node
    from ui.state import Handlers, Json, State, View


def ask(state: "State", row: "Json") -> None:
    """Put the question for a row that the worker has described."""
    grids = [read_fragment(choice["position"]) for choice in row["choices"]]
    state.keep_lasting("choices", row=row, drawings=[_draw(grid) for grid in grids if grid])
    state.dialog = "choices"


def _pick(state: "State", index: str) -> None:
    row = state.kept("choices")["row"]
    choice = row["choices"][int(index)]
    if row.get("listed"):
        panels.load("batch").choose(state, row, int(index))
    else:
        opening.show_row(state, dict(row, position=choice["position"], assumed=choice["assumed"]))


ACTIONS: "Handlers" = {"again": lambda state, _: ask(state, state.origin), "pick": _pick}


def _draw(position: "Position") -> "Json":
    size, figure = position.puzzle.size, figure_of(position.puzzle.rules)
    nodes: list[Node] = [
        ("path", [("class", "thin"), ("d", figure.thin)], ""),
        ("path", [("class", "thick"), ("d", f"{figure.thick}M0 0h{size}v{size}H0z")], ""),
    ]
    for cell, digit in enumerate(position.digits):
        if digit:
            place = [("x", f"{cell % size}.5"), ("y", f"{cell // size}.75")]
            role = "as-given" if position.puzzle.givens[cell] else "as-entry"
            nodes.append(("text", place + [("class", role)], SYMBOLS[digit]))
    return {"nodes": nodes, "viewBox": f"-0.1 -0.1 {size}.2 {size}.2"}


def view(state: "State") -> "View":
    """A button for each meaning."""
    kept = state.kept("choices")
    row = kept["row"]
    columns = row.get("columns", {}).get(state.language, "")
    elements: View = {
        "choices-columns": {"hidden": not columns, "text": columns},
        "choices-question": {"text": row["question"].get(state.language, "")},
        "choices-list": {"count": len(row["choices"])},
    }
    for index, choice in enumerate(row["choices"]):
        elements[f"choices-list-{index}-grid"] = kept["drawings"][index]
        elements[f"choices-list-{index}-words"] = {"text": choice["words"][state.language]}
    return elements
