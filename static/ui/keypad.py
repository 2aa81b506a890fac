"""The keypad: a key for each digit, and those for entering or for playing."""

from solver.rules.digits import SYMBOLS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.state import State, View

_MANY = 14  # from here on the keys are smaller


def view(state: "State") -> "View":
    """While a cage's total is typed, it is a plain number pad."""
    tool = state.kept("rules").get("tool") if state.panel == "rules" else ""
    tool = "" if tool == "options" else tool
    count = 9 if tool == "cages" else state.puzzle.rules.size
    playing = state.locked and not tool
    elements: View = {
        "keypad": {
            "data-noting": "" if state.noting else None,
            "data-keys": str(min(count, _MANY)),
        },
        "blank": {"hidden": playing or tool == "cages", "text": state.say("blank")},
        "key-0": {"hidden": tool != "cages"},
        "noting": {"hidden": not playing, "aria-pressed": "true" if state.noting else "false"},
        "selecting": {
            "hidden": not playing,
            "aria-pressed": "true" if state.selecting else "false",
        },
        "keys": {
            "hidden": bool(tool),
            "text": state.say("keys_playing" if state.locked else "keys"),
        },
    }
    for digit in range(1, len(SYMBOLS)):
        elements[f"key-{digit}"] = {"hidden": digit > count}
    return elements
