"""The panels beside the board, and the dialogs over it: one module each, loaded on first use."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.state import State

# Each panel, and what takes the focus when it opens.
PANELS = {
    "batch": "batch-title",
    "check": "check-title",
    "watch": "watch-play",
    "hint": "hint-next",
    "steps": "steps-title",
    "path": "path-title",
    "rules": "tool-options",
}
DIALOGS = ("open", "share", "more", "symbols", "choices", "new", "print", "picture")


def load(name: str) -> "Any":
    """The module of a panel or a dialog."""
    return __import__("ui.panels." + name, None, None, ["view"])


def opened(state: "State") -> "list[Any]":
    """The modules of those that are showing."""
    return [load(name) for name in (state.panel, state.dialog) if name]
