"""Text that an input method commits without a key press, such as full-width digits.

A cell is no text field, so most browsers keep the IME out of it and send plain keys. Where there is
an EditContext, the focused cell takes committed text as well.
"""

import js

from ui.board.keys import character_action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.app.state import Action


class Ime:
    """A listener that passes each committed character's action to `act`."""

    def __init__(self, act: "Callable[[Action], None]") -> None:
        self.key_taken = False  # the key was acted on already, so its text must not count again
        self._act = act
        self._composing = False
        self._text = ""
        self._context: Any = None
        self._cell: Any = None

    def attach(self, cell: "Any") -> None:
        """Take text in this cell; but not on a touch screen, where a keyboard could slide up."""
        if not hasattr(js, "EditContext") or js.matchMedia("(pointer: coarse)").matches:
            return
        if self._context is None:
            self._context = js.EditContext.new()
            for name in ("textupdate", "compositionstart", "compositionend"):
                self._context.addEventListener(name, self._handle)
        else:
            self._cell.editContext = None
        cell.inputMode = "none"
        cell.editContext = self._context
        self._cell = cell

    def _handle(self, event: "Any") -> None:
        if event.type == "textupdate":
            self._text = event.text
        else:
            self._composing = event.type == "compositionstart"
        if self._composing:
            return
        text = "" if self.key_taken else self._text
        self._text, self.key_taken = "", False
        for character in text:
            action = character_action(character)
            if action:
                self._act(action)
