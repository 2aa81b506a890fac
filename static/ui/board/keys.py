"""Names each key as an action. A screen gives those that it has a use for their meaning."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app.state import Action

FAR = 99  # more cells than any row has

# A Chinese IME types the dot key as an ideographic full stop, and may widen anything else.
_BLANKS = "0.\uff10\u3002\uff0e"
_SPACES = " \u3000"
_DIGITS = (
    "123456789ABCDEFGHIJKLMNOP",
    "123456789abcdefghijklmnop",
    "\uff11\uff12\uff13\uff14\uff15\uff16\uff17\uff18\uff19",
)

_PLAIN: "dict[str, Action]" = {
    "ArrowUp": ("move", (-1, 0)),
    "ArrowDown": ("move", (1, 0)),
    "ArrowLeft": ("move", (0, -1)),
    "ArrowRight": ("move", (0, 1)),
    "Home": ("move", (0, -FAR)),
    "End": ("move", (0, FAR)),
    "PageUp": ("move", (-FAR, 0)),
    "PageDown": ("move", (FAR, 0)),
    "Backspace": ("backspace", None),
    "Delete": ("erase", None),
    "Enter": ("enter", None),
    "Escape": ("cancel", None),
    "?": ("hint", None),
    "\uff1f": ("hint", None),
}
# No grid has these letters as digits.
_PENS = {"z": "digit", "x": "corner", "v": "centre", "w": "colour"}
_WITH_CONTROL: "dict[str, Action]" = {
    "z": ("undo", None),
    "y": ("redo", None),
    "home": ("move", (-FAR, -FAR)),
    "end": ("move", (FAR, FAR)),
}


def character_action(character: str) -> "Action | None":
    """Return the action for one typed character, or None."""
    if character in _PLAIN:
        return _PLAIN[character]
    if character.lower() in _PENS:
        return "pen", _PENS[character.lower()]
    if character in _SPACES:
        return "space", None
    if character in _BLANKS:
        return "digit", 0
    for digits in _DIGITS:
        if character in digits:
            return "digit", list(digits).index(character) + 1
    return None


def key_action(
    key: str, code: str = "", *, control: bool = False, shift: bool = False
) -> "Action | None":
    """Return the action for a `KeyboardEvent`'s key and code. `control` includes Command."""
    if control:
        key = "y" if shift and key.lower() == "z" else key.lower()
        is_digit = len(key) == 1 and "1" <= key <= "9"
        return ("centre", int(key)) if is_digit else _WITH_CONTROL.get(key)
    if key == "Process":  # an IME took the key, so only its place on the keyboard is known
        key = code.replace("Digit", "").replace("Numpad", "").replace("Key", "")
        key = {"Period": ".", "Decimal": ".", "Space": " ", "Slash": "?"}.get(key, key)
        if shift and code[:-1] == "Digit":
            return "corner", int(key)
    action = _PLAIN.get(key) or (character_action(key) if len(key) == 1 else None)
    if shift and action and action[0] == "move":
        return "extend", action[1]
    if shift and action and action[0] == "digit" and key.isalpha():
        return "corner", action[1]
    if shift and not action and code[:-1] == "Digit":  # where Shift gives digits, they stay digits
        return "corner", int(code[-1])
    return action
