"""Turns the browser's events into actions."""

import json

import js

from ui.board.keys import key_action
from ui.dom.ime import Ime

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.app.state import Action
    from ui.dom.loop import Loop

# The second tap of a double tap must not land on a key that the first has uncovered.
_DOUBLE_TAP_MILLISECONDS = 400
_DOUBLE_TAP_PIXELS = 24
_CORNER = 0.25  # a corner begins this share of a cell from its middle, both across and down
_UNCOVERED = "#tools button:not(#hint, #solve, #play), #finish button, [data-cell]"


def _within(event: "Any", selector: str) -> "Any":
    return event.target.closest(selector) if hasattr(event.target, "closest") else None


class Listener:
    """The document's event handlers: one method for each type of event."""

    def __init__(self, app: "Loop") -> None:
        self.app = app
        self._ime = Ime(self._act_on_board)
        self._touched = -1
        self._has_moved = False
        self._pressed = False  # a button went down on a cell, so its click is no news
        self._last_tap: tuple[Any, float, float, float] | None = None  # a button, when and where

    def _is_double_tap(self, event: "Any") -> bool:
        if not (self._last_tap and event.detail and _within(event, _UNCOVERED)):
            return False
        button, time, x, y = self._last_tap
        is_near = max(abs(event.clientX - x), abs(event.clientY - y)) <= _DOUBLE_TAP_PIXELS
        is_soon = event.timeStamp - time <= _DOUBLE_TAP_MILLISECONDS
        return bool(is_near and is_soon and not button.offsetParent)

    def _act_on_board(self, action: "Action") -> None:
        self.app.focus_board()  # first, since the action may send the focus elsewhere
        self.app.dispatch(action)
        if js.document.activeElement.hasAttribute("data-cell"):
            self.app.focus_board()

    def keydown(self, event: "Any") -> None:
        """Send a key to the board from anywhere on the page, unless a control uses it."""
        self._ime.key_taken = False
        if not hasattr(event, "key") or event.altKey or event.isComposing or self.app.state.dialog:
            return
        if not self.app.state.screen.has_board:
            return
        if event.key in ("Enter", " ") and _within(event, "button, a, summary"):
            return
        control = event.ctrlKey or event.metaKey
        action = key_action(event.key, event.code, control=control, shift=event.shiftKey)
        if action and not _within(event, "input, textarea, select"):
            event.preventDefault()
            self._ime.key_taken = event.key == "Process"
            self._act_on_board(action)

    def keyup(self, _: "Any") -> None:
        """Stop ignoring the IME's text: whatever it made of this key has arrived by now."""
        self._ime.key_taken = False

    def mousedown(self, event: "Any") -> None:
        """Select a cell before the focus moves. A press on the keypad leaves the focus alone."""
        self._pressed = bool(_within(event, "[data-cell]")) and not event.button
        if self._pressed or _within(event, "#keypad"):
            event.preventDefault()
        if self._pressed and not self._is_double_tap(event):
            adding = event.shiftKey or event.ctrlKey or event.metaKey
            self._act_on_board(("toggle" if adding else "tap", self._cell_at(event)))

    def mousemove(self, event: "Any") -> None:
        """Add the cell that the mouse is dragged into to the selection."""
        if self._pressed and event.buttons == 1 and _within(event, "[data-cell]:not(.cursor)"):
            cell = self._cell_at(event)
            if self._is_well_inside(cell, event):
                self._has_moved = True
                self._act_on_board(("add", cell))

    def lift(self, _: "Any") -> None:
        """Tell the screen that a drag has ended."""
        if self._has_moved:
            self._has_moved = False
            self.app.dispatch(("lift", None))

    def touchstart(self, event: "Any") -> None:
        """Note where a finger's stroke began, if strokes select here. Elsewhere they scroll."""
        cell = _within(event, "[data-cell]")
        selects = cell and js.getComputedStyle(cell).touchAction == "none"
        self._touched, self._has_moved = int(cell.dataset.cell) if selects else -1, False

    def touchmove(self, event: "Any") -> None:
        """Add the cell that a finger is dragged into to the selection."""
        if self._touched < 0:
            return
        touch = event.touches.item(0)
        cell = self._cell_under(touch.clientX, touch.clientY)
        if cell != self._touched and self._is_well_inside(cell, touch):
            if not self._has_moved:
                self.app.dispatch(("stroke", self._touched))
            self._touched, self._has_moved = cell, True
            self.app.dispatch(("add", cell))

    def click(self, event: "Any") -> None:
        """Press a button that has a data-action, tap a cell, or close a dialog by its backdrop."""
        button = _within(event, "[data-action]")
        if button:
            self._press(button, event)
        elif _within(event, "#paper"):
            if not (self._pressed and event.detail):
                self._act_on_board(("tap", self._cell_at(event)))
        elif event.target.tagName == "DIALOG":  # only its backdrop is not covered by the sheet
            if not event.target.hasAttribute("data-firm"):  # it holds work, which a slip would end
                self.app.dispatch(("close", None))
        elif event.target.id == "link":
            event.target.select()

    def _press(self, button: "Any", event: "Any") -> None:
        if button.tagName == "A":
            if event.ctrlKey or event.metaKey or event.shiftKey:  # it opens in another tab
                return
            event.preventDefault()
        if self._is_double_tap(event) or button.getAttribute("aria-disabled") == "true":
            return
        if event.detail > 1 and button.hasAttribute("data-once"):  # another has taken its place
            return
        self._last_tap = (button, event.timeStamp, event.clientX, event.clientY)
        # After a pointer's click, Space and Enter must not press the button again.
        if event.detail and not self.app.state.dialog:
            self.app.focus_board()
        field = button.getAttribute("data-field")
        if field:
            self._open_text(js.textOf(self.app.renderer.element(field)))
        else:
            self.app.dispatch((button.dataset.action, button.getAttribute("data-arg")))

    def submit(self, event: "Any") -> None:
        """Dispatch the action in a form's data-submit, with the value of its first input."""
        event.preventDefault()
        self.app.dispatch((event.target.dataset.submit, event.target.querySelector("input").value))

    def input(self, event: "Any") -> None:
        """Report each change of a slider, or of a field with data-live, as it happens."""
        if event.target.matches("[type=range], [data-live]"):
            self.change(event)

    def _is_well_inside(self, cell: int, point: "Any") -> bool:
        """Tell whether a point is clear of the cell's corners, which a diagonal stroke grazes."""
        box = self.app.renderer.element(f"cell-{cell}").getBoundingClientRect()
        x, y = (
            (point.clientX - box.left) / box.width - 0.5,
            (point.clientY - box.top) / box.height - 0.5,
        )
        return bool(min(abs(x), abs(y)) < _CORNER)

    def _cell_at(self, event: "Any") -> int:
        cell = _within(event, "[data-cell]")
        if cell:
            return int(cell.dataset.cell)
        return self._cell_under(event.clientX, event.clientY)  # a tap before the cells were there

    def _cell_under(self, x: float, y: float) -> int:
        grid = self.app.renderer.element("grid")
        size, box = int(grid.childElementCount), grid.getBoundingClientRect()
        row = int((y - box.top) / box.height * size)
        column = int((x - box.left) / box.width * size)
        return min(max(row, 0), size - 1) * size + min(max(column, 0), size - 1)

    def focusin(self, event: "Any") -> None:
        """Move the cursor to the focused cell, since a screen reader may move the focus itself."""
        cell = _within(event, "[data-cell]")
        if cell:
            self._ime.attach(cell)
            # A dialog that is drawn closed gives the focus back to where the cursor used to be.
            if not (cell.matches(".cursor") or self.app.drawing):
                self.app.dispatch(("select", int(cell.dataset.cell)))

    def paste(self, event: "Any") -> None:
        """Open the pasted text or file, unless it is text for a text field."""
        data = event.clipboardData
        # A spreadsheet copies a picture of the range as well as its text.
        text = js.textOf(data)
        if data.files.length and not text:
            event.preventDefault()
            self._open_files(data.files)
        elif not _within(event, "textarea, input"):
            event.preventDefault()
            self._open_text(text)

    def drop(self, event: "Any") -> None:
        """Open the dropped file or text."""
        event.preventDefault()
        data = event.dataTransfer
        if data.files.length:
            self._open_files(data.files)
        else:
            self._open_text(js.textOf(data))

    def change(self, event: "Any") -> None:
        """Open the chosen files, or dispatch a control's data-change action with its new value."""
        control = event.target
        if control.hasAttribute("data-change"):
            value = control.checked if control.type == "checkbox" else control.value
            self.app.dispatch((control.dataset.change, value))
        if event.target.id == "file":
            self._open_files(event.target.files)
            event.target.value = ""  # or choosing the same file again would do nothing

    def cancel(self, event: "Any") -> None:
        """Blur the field before Escape closes its dialog, or its change would reopen the dialog."""
        if event.target.tagName == "DIALOG":
            js.document.activeElement.blur()

    def close(self, event: "Any") -> None:
        """Tell the state that the browser has closed a dialog by itself, on Escape or Back."""
        if event.target.isConnected and not event.target.open and self.app.state.dialog:
            self.app.dispatch(("close", None))

    def _open_text(self, text: object) -> None:
        self.app.dispatch(("text" if isinstance(text, str) else "long_text", text))

    def _open_files(self, files: "Any") -> None:
        files = js.Array.prototype.slice.call(files)  # the input's own list is about to be emptied
        names = [files.at(index).name for index in range(files.length)]
        if len(names) > 1:
            self.app.dispatch(("files", (names, files)))
        elif names:
            self.app.dispatch(("file", (names[0], files.at(0))))


def listen(app: "Loop") -> None:
    """Replay the events that boot.js kept, then take them as they come."""
    listener = Listener(app)
    handlers = {
        "keydown": listener.keydown,
        "keyup": listener.keyup,
        "mousedown": listener.mousedown,
        "mousemove": listener.mousemove,
        "mouseup": listener.lift,
        "touchend": listener.lift,
        "touchstart": listener.touchstart,
        "touchmove": listener.touchmove,
        "click": listener.click,
        "focusin": listener.focusin,
        "paste": listener.paste,
        "drop": listener.drop,
        "change": listener.change,
        "input": listener.input,
        "submit": listener.submit,
    }
    for event in js.earlyEvents.splice(0):
        handlers[event.type](event)
    for name, handler in handlers.items():
        js.document.addEventListener(name, handler)
    js.document.addEventListener("cancel", listener.cancel, True)
    js.document.addEventListener("close", listener.close, True)  # these don't bubble
    js.document.addEventListener(
        "visibilitychange", lambda _: app.dispatch(("visible", not js.document.hidden))
    )
    js.window.addEventListener("online", lambda _: app.dispatch(("online", None)))
    js.window.addEventListener("beforeinstallprompt", lambda _: app.dispatch(("installable", True)))
    if js.installOffer:
        app.dispatch(("installable", True))
    js.shelf.listen(lambda name, value: app.dispatch((name, json.loads(value))))
