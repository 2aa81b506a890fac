"""Keeping the saved state in the browser. The page works on without it when storage is refused."""

import js

from ui import saved

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.state import State

KEY = "jiugong"
UNREADABLE_KEY = "jiugong.unreadable"


def load(state: "State") -> "State":
    """The state with whatever was saved."""
    text = js.safeStorage.get(KEY)
    if not text:
        return state
    restored = saved.restore(state, text)
    if restored is None:
        js.safeStorage.set(
            UNREADABLE_KEY, text
        )  # set aside, so that the next save can't destroy it
    return restored or state


def save(state: "State") -> None:
    """Store the state's lasting part."""
    js.safeStorage.set(KEY, saved.dump(state))
