"""The address bar, Back and Forward. Each entry of the tab's history returns as it was left."""

import js

from solver.messages import PuzzleError
from solver.model.link import read_fragment
from ui import history

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.dom.loop import Loop

KEPT_ENTRIES = 50  # about as many as a browser keeps


class Navigation:
    """Opens links, and knows an entry by a name in its `history.state`."""

    def __init__(self, app: "Loop") -> None:
        self._app = app
        self._entry = _entry_name()
        # Not in `history.state` itself: Safari throws when that is written at every key.
        self._left: list[tuple[str, tuple[str, bool]]] = []

    def start(self) -> None:
        """Open the link in the address, and any that follow."""
        if js.location.hash not in ("", "#" + self._app.state.fragment):
            self._app.dispatch(("link", js.location.hash))
        js.window.addEventListener("popstate", self._moved)

    def forget_stale_link(self) -> None:
        """Drop a link that the board has moved on from, or a reload would undo the user's work."""
        if not js.location.hash:
            return
        try:
            linked = read_fragment(js.location.hash)
        except PuzzleError:
            linked = None
        if not (linked and history.is_shown(self._app.state, linked)):
            js.history.replaceState(self._entry, "", js.location.pathname + js.location.search)

    def _moved(self, _: "Any") -> None:
        state = self._app.state
        others = [pair for pair in self._left[-KEPT_ENTRIES:] if pair[0] != self._entry]
        self._left = others + [(self._entry, (state.fragment, state.locked))]
        self._entry = _entry_name()
        board = dict(self._left).get(self._entry)
        self._app.dispatch(("return", board) if board else ("link", js.location.hash))


def _entry_name() -> str:
    if not isinstance(js.history.state, str):
        js.history.replaceState(str(js.Math.random()), "")
    return str(js.history.state)
