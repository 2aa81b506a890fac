"""The keypad: a key for each digit."""

from solver.rules.digits import SYMBOLS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app.state import View

_LONGEST_ROW = 10

_views: "dict[int, View]" = {}


def view(count: int) -> "View":
    """Describe keys for the digits from 1 to `count`, in rows of equal length."""
    if count not in _views:
        rows = (count + _LONGEST_ROW - 1) // _LONGEST_ROW
        style = f"--key-rows:{rows};--key-columns:{(count + rows - 1) // rows}"
        _views[count] = {
            "keypad": {"count": count},
            "table": {"style": style, "data-keys": str(count)},
        }
        for index in range(count):
            _views[count][f"keypad-{index}-symbol"] = {"text": SYMBOLS[index + 1]}
    return _views[count]
