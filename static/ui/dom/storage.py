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
        for area in (_THIS_TAB, _ALL_TABS):
            self._known = js.safeStorage.get(area, KEY)
            restored = _restore(state, self._known)
            if restored:
                js.safeStorage.set(_THIS_TAB, KEY, self._known)
                return restored
            if self._known:
                state.notify("bad", "saved_unreadable")
        return state

    def from_other_tab(self) -> "State | None":
        """What another tab has saved since."""
        text = js.safeStorage.get(_ALL_TABS, KEY)
        return None if text == self._known else _restore(State(), text)

    def save(self, state: State) -> bool:
        """Store the state's lasting part, without its history if room is short; False if not."""
        text = saved.dump(state)
        here, shared = [_store(area, text, state) for area in (_THIS_TAB, _ALL_TABS)]
        self._known = shared or self._known
        return bool(here and shared)


def _store(area: str, text: str, state: State) -> str:
    """What could be stored, or ""."""
    if js.safeStorage.set(area, KEY, text):
        return text
    text = saved.dump(state, with_history=False)
    return text if js.safeStorage.set(area, KEY, text) else ""


def _restore(state: State, text: str) -> "State | None":
    restored = saved.restore(state, text)
    if text and restored is None:  # set aside, so that the next save can't destroy it
        js.safeStorage.set(_ALL_TABS, UNREADABLE_KEY, text)
    return restored
