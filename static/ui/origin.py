"""Where the puzzle on the board came from: its row's other columns, and what was assumed."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.state import State, View


def view(state: "State") -> "View":
    """The note under the board. An open list shows the columns itself."""
    row = state.origin or {}
    columns = "" if state.panel == "batch" else row.get("columns", {}).get(state.language, "")
    assumed = row.get("assumed", {}).get(state.language, "")
    return {
        "origin": {"hidden": not (columns or assumed or "choices" in row)},
        "origin-columns": {"hidden": not columns, "text": columns},
        "origin-assumed": {"hidden": not assumed, "text": assumed},
        "origin-choose": {"hidden": "choices" not in row},
    }
