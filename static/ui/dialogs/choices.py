"""The question for input that can mean several puzzles. Each is shown as a small grid."""

from solver.model.link import read_fragment
from solver.rules.digits import SYMBOLS
from ui.app.state import Dialog
from ui.board.drawing import grid_lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.model.position import Position
    from ui.app.state import Handlers, Json, State, View


def _draw(position: "Position") -> "Json":
    size, nodes = position.puzzle.size, grid_lines(position.puzzle.rules)
    for cell, digit in enumerate(position.digits):
        if digit:
            place = [("x", f"{cell % size}.5"), ("y", f"{cell // size}.75")]
            role = "as-given" if position.puzzle.givens[cell] else "as-entry"
            nodes.append(("text", place + [("class", role)], SYMBOLS[digit]))
    return {"nodes": nodes, "viewBox": f"-0.1 -0.1 {size}.2 {size}.2"}


class Choices(Dialog):
    """The dialog that offers each puzzle that a row may mean."""

    name = "choices"
    template = "dialogs/choices"

    def __init__(self, row: "Json") -> None:
        super().__init__()
        grids = [read_fragment(choice["position"]) for choice in row["choices"]]
        self.row, self.drawings = row, [_draw(grid) for grid in grids if grid]

    def actions(self) -> "Handlers":
        return {"pick": self._pick}

    def _pick(self, state: "State", index: str) -> None:
        row, state.dialog = self.row, None
        choice = row["choices"][int(index)]
        if row.get("listed"):
            state.then("batch.choose", (row["row"], int(index)))
        else:
            state.then("row", dict(row, position=choice["position"], assumed=choice["assumed"]))

    def view(self, state: "State") -> "View":
        row = self.row
        columns = row.get("columns", {}).get(state.language, "")
        elements: View = {
            "choices-columns": {"hidden": not columns, "text": columns},
            "choices-question": {"text": row["question"].get(state.language, "")},
            "choices-list": {"count": len(row["choices"])},
        }
        for index, choice in enumerate(row["choices"]):
            elements[f"choices-list-{index}-grid"] = self.drawings[index]
            elements[f"choices-list-{index}-words"] = {"text": choice["words"][state.language]}
        return elements
