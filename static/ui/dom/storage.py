"""Keeping the saved state in the browser. The page works on without it when storage is refused."""

import js

from ui import saved
from ui.state import State

KEY = "jiugong"
UNREADABLE_KEY = "jiugong.unreadable"
_THIS_TAB, _ALL_TABS = "sessionStorage", "localStorage"


class Storage:
    """A tab reloads into its own state; a new tab starts from the one saved last."""

    def __init__(self) -> None:
        self._known = ""  # the shared text, as this tab last read or wrote it

    def load(self, state: State) -> State:
        """The state with whatever was saved."""
        self._known = js.safeStorage.get(_THIS_TAB, KEY) or js.safeStorage.get(_ALL_TABS, KEY)
        return _restore(state, self._known) or state

    def from_other_tab(self) -> "State | None":
        """What another tab has saved since."""
        text = js.safeStorage.get(_ALL_TABS, KEY)
        return None if text == self._known else _restore(State(), text)

    def save(self, state: State) -> None:
        """Store the state's lasting part."""
        self._known = saved.dump(state)
        for area in (_THIS_TAB, _ALL_TABS):
            js.safeStorage.set(area, KEY, self._known)


def _restore(state: State, text: str) -> "State | None":
    restored = saved.restore(state, text)
    if text and restored is None:  # set aside, so that the next save can't destroy it
        js.safeStorage.set(_ALL_TABS, UNREADABLE_KEY, text)
    return restored
