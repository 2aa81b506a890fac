"""The Picture dialog's own events: dragging the corners, and keys."""

from ui.board.keys import key_action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.app.state import Action
    from ui.dom.loop import Loop

_HANDLE = "#picture-handles button"
_STRIDE = 10  # nudges for an arrow key with Shift
_ON_CELLS: "dict[str, Action]" = {
    "backspace": ("digit", 0),
    "erase": ("digit", 0),
    "enter": ("confirm", None),
    "space": ("kind", None),
}


def _on_cell(event: "Any", action: "Action") -> "Action":
    if action[0] == "corner":
        return "note", action[1]
    if action[0] == "space" and event.shiftKey:
        return "group", None
    return _ON_CELLS.get(action[0], action)


class _Listener:
    def __init__(self, app: "Loop") -> None:
        self._app = app
        self._grip: tuple[float, float] | None = None

    def pointerdown(self, event: "Any") -> None:
        """Note where the handle was gripped: a finger at its edge doesn't hide the corner."""
        if event.target.matches(_HANDLE) and not event.button:
            box = event.target.getBoundingClientRect()
            x, y = box.left + box.width / 2, box.top + box.height / 2
            self._grip = (event.clientX - x, event.clientY - y)
            event.target.setPointerCapture(event.pointerId)

    def pointermove(self, event: "Any") -> None:
        if self._grip and event.target.matches(_HANDLE):
            box = self._app.renderer.element("picture-frame").getBoundingClientRect()
            x = (event.clientX - self._grip[0] - box.left) / box.width
            y = (event.clientY - self._grip[1] - box.top) / box.height
            self._app.dispatch(("picture.drag", (int(event.target.dataset.arg), x, y)))

    def lostpointercapture(self, _: "Any") -> None:
        self._grip = None

    def keydown(self, event: "Any") -> None:
        is_digit = event.code.startswith("Digit")
        action = key_action(event.key, event.code, shift=is_digit and event.shiftKey)
        if not action or event.ctrlKey or event.metaKey or event.altKey:
            return
        name, value = action
        if event.target.matches(_HANDLE) and name == "move":
            stride = _STRIDE if event.shiftKey else 1
            index = int(event.target.dataset.arg)
            name, value = "nudge", (index, stride * value[0], stride * value[1])
        elif event.target.matches("#picture-cells button"):
            name, value = _on_cell(event, action)
            if name not in ("move", "digit", "note", "kind", "group", "confirm"):
                return
        else:
            return
        event.preventDefault()
        event.stopPropagation()  # or the key that closes the dialog would work the board too
        self._app.dispatch(("picture." + name, value))


def listen(app: "Loop") -> None:
    """Take the dialog's events from now on. A second call does nothing."""
    dialog = app.renderer.element("dialog-picture")
    if dialog and not dialog.hasAttribute("data-listening"):
        dialog.setAttribute("data-listening", "")
        listener = _Listener(app)
        dialog.addEventListener("pointerdown", listener.pointerdown)
        dialog.addEventListener("pointermove", listener.pointermove)
        dialog.addEventListener("lostpointercapture", listener.lostpointercapture)
        dialog.addEventListener("keydown", listener.keydown)
