"""Turns the browser's events into actions."""

import js

from ui.dom.ime import Ime
from ui.keys import key_action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.dom.loop import Loop
    from ui.state import Action

_DRAWING = '#panel-rules:not([hidden], [data-tool="options"])'
_EVENTS = "keydown keyup mousedown mouseover touchstart touchmove click focusin paste drop change"


def _within(event: "Any", selector: str) -> "Any":
    return event.target.closest(selector) if hasattr(event.target, "closest") else None


class Listener:
    """One method for each type of event."""

    def __init__(self, app: "Loop") -> None:
        self.app = app
        self._ime = Ime(self._act_on_board)
        self._touched = -1
        self._pressed = False  # a button went down on a cell, so its click is no news

    def _act_on_board(self, action: "Action") -> None:
        self.app.dispatch(action)
        self.app.focus_board()

    def keydown(self, event: "Any") -> None:
        """Keys work the board from anywhere on the page, unless a control has a use for them."""
        self._ime.key_taken = False
        if not hasattr(event, "key") or event.altKey or event.isComposing or self.app.state.dialog:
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
        """Whatever an IME makes of a key has arrived by now."""
        self._ime.key_taken = False

    def mousedown(self, event: "Any") -> None:
        """Select before the focus moves. The keypad leaves the focus on the board."""
        self._pressed = bool(_within(event, "[data-cell]")) and not event.button
        if self._pressed or _within(event, "#keypad"):
            event.preventDefault()
        if self._pressed:
            adding = event.shiftKey or event.ctrlKey or event.metaKey
            self._act_on_board(("toggle" if adding else "select", self._cell_at(event)))

    def mouseover(self, event: "Any") -> None:
        """Dragging selects."""
        if self._pressed and event.buttons == 1 and _within(event, "[data-cell]"):
            cell = self._cell_at(event)
            if cell != self.app.state.cursor:
                self._act_on_board(("add", cell))

    def touchstart(self, event: "Any") -> None:
        """Where a finger's stroke began."""
        cell = _within(event, "[data-cell]")
        self._touched = int(cell.dataset.cell) if cell else -1

    def touchmove(self, event: "Any") -> None:
        """A finger draws only while a tool is chosen; otherwise it scrolls."""
        if self._touched < 0 or not js.document.querySelector(_DRAWING):
            return
        touch = event.touches.item(0)
        cell = self._cell_under(touch.clientX, touch.clientY)
        if cell != self._touched:
            for each in (self._touched, cell):
                self.app.dispatch(("add", each))
            self._touched = cell

    def click(self, event: "Any") -> None:
        """A button names its action and value in data-action and data-arg, or a data-field."""
        button = _within(event, "[data-action]")
        if button:
            field = button.getAttribute("data-field")
            if field:
                self._open_text(js.textOf(self.app.renderer.element(field)))
            else:
                self.app.dispatch((button.dataset.action, button.getAttribute("data-arg")))
            # After a pointer's click, Space and Enter must not press the button again.
            if event.detail and not self.app.state.dialog:
                self.app.focus_board()
        elif _within(event, "#paper"):
            if not (self._pressed and event.detail):
                self._act_on_board(("select", self._cell_at(event)))
        elif event.target.tagName == "DIALOG":  # only its backdrop is not covered by the sheet
            self.app.dispatch(("dialog", None))
        elif event.target.id == "link":
            event.target.select()

    def _cell_at(self, event: "Any") -> int:
        cell = _within(event, "[data-cell]")
        if cell:
            return int(cell.dataset.cell)
        return self._cell_under(event.clientX, event.clientY)  # a tap before the cells were there

    def _cell_under(self, x: float, y: float) -> int:
        size = self.app.state.puzzle.rules.size
        box = self.app.renderer.element("grid").getBoundingClientRect()
        row = int((y - box.top) / box.height * size)
        column = int((x - box.left) / box.width * size)
        return min(max(row, 0), size - 1) * size + min(max(column, 0), size - 1)

    def focusin(self, event: "Any") -> None:
        """The cursor follows the focus, which a screen reader may move by itself."""
        cell = _within(event, "[data-cell]")
        if cell:
            self._ime.attach(cell)
            # A dialog that is drawn closed gives the focus back to where the cursor used to be.
            if int(cell.dataset.cell) != self.app.state.cursor and not self.app.drawing:
                self.app.dispatch(("select", int(cell.dataset.cell)))

    def paste(self, event: "Any") -> None:
        """A paste opens a puzzle, unless it is text for a text field."""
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
        """A dropped file or text opens too."""
        event.preventDefault()
        data = event.dataTransfer
        if data.files.length:
            self._open_files(data.files)
        else:
            self._open_text(js.textOf(data))

    def change(self, event: "Any") -> None:
        """A file was chosen, or a control that names an action in data-change has a new value."""
        control = event.target
        if control.hasAttribute("data-change"):
            value = control.checked if control.type == "checkbox" else control.value
            self.app.dispatch((control.dataset.change, value))
        if event.target.id == "file":
            self._open_files(event.target.files)
            event.target.value = ""  # or choosing the same file again would do nothing

    def close(self, event: "Any") -> None:
        """The browser closed a dialog by itself, on Escape or Back."""
        if event.target.id == "dialog-" + self.app.state.dialog and not event.target.open:
            self.app.dispatch(("dialog", None))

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
    for event in js.earlyEvents.splice(0):
        getattr(listener, event.type)(event)
    for name in _EVENTS.split():
        js.document.addEventListener(name, getattr(listener, name))
    js.document.addEventListener("close", listener.close, True)  # it doesn't bubble
    js.window.addEventListener("online", lambda _: app.dispatch(("online", None)))
