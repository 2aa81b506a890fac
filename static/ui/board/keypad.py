"""The keypad: a key for each digit."""

from solver.rules.digits import SYMBOLS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app.state import View

_LONGEST_ROW = 10


def view(count: int) -> "View":
    """Keys for the digits from 1 to `count`, in rows of equal length."""
    rows = (count + _LONGEST_ROW - 1) // _LONGEST_ROW
    columns = (count + rows - 1) // rows
    elements: View = {
        "keypad": {"count": count},
        "table": {"style": f"--key-rows:{rows};--key-columns:{columns}", "data-keys": str(count)},
    }
    for index in range(count):
        elements[f"keypad-{index}-symbol"] = {"text": SYMBOLS[index + 1]}
    return elements
