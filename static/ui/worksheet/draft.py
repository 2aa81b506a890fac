"""The worksheet being edited, as it is saved. docs/reference/stored.md describes it."""

import json

from solver.worksheets.document import check_sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app.state import Json

VERSION = 1
#: How many earlier sheets Undo can bring back.
KEPT_SHEETS = 5


def write_draft(sheet: "Json", past: "list[Json]", is_stopped: bool) -> str:
    """Return as JSON the sheet, the earlier ones, and whether making its puzzles was cancelled."""
    return json.dumps({"version": VERSION, "sheet": sheet, "past": past, "stopped": is_stopped})


def read_draft(text: str) -> "tuple[Json, list[Json], bool] | None":
    """Return what `write_draft` wrote, or None if it is damaged or from a later release."""
    try:
        data = json.loads(text)
        for sheet in [data["sheet"]] + data["past"]:
            check_sheet(sheet)
        if data["version"] != VERSION:
            return None
        return data["sheet"], data["past"], bool(data.get("stopped"))
    except (ValueError, KeyError, TypeError, RuntimeError):
        return None
