"""The address bar, Back and Forward.

An open dialog, panel or list has its own entry in the tab's history, so that Back closes it. When
it is closed another way that entry stays, to be reused or passed over: `history.back()` is
asynchronous, and would race with whatever the user does next.
"""

import js

from solver.messages import PuzzleError
from solver.model.game import is_same_puzzle
from solver.model.link import read_fragment
from ui.app import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from solver.model.game import Game
    from ui.app.state import Action
    from ui.dom.loop import Loop

KEPT_ENTRIES = 50  # about as many as a browser keeps
_LAYER = "+"  # after an entry's name, it marks the entry of a dialog or a panel


def _new_name() -> str:
    return str(js.Math.random())


def _entry_name() -> str:
    if not isinstance(js.history.state, str):
        js.history.replaceState(_new_name(), "")
    return str(js.history.state)


class Navigation:
    """The tab's history. Each entry is known by a name in its `history.state`."""

    def __init__(self, app: "Loop") -> None:
        self._app = app
        self._entry = ""
        self._screen: object = None  # the identity of the entry's screen, once that is known
        self._route = ""
        self._game: Game | None = None  # on the Solve screen, when the address was last checked
        # How to return to each entry that was left. Not in `history.state` itself: Safari throws
        # when that is written at every key, and it can't be reached under a dialog's entry.
        self._left: list[tuple[str, Action]] = []

    def start(self) -> None:
        """Keep the address in step from now on."""
        self._entry = _entry_name()
        js.window.addEventListener("popstate", self._moved)
        self.follow()

    def _has_layer(self) -> bool:
        state = self._app.state
        return bool(state.dialog or state.screen.panel or state.screen.has_list)

    def follow(self) -> None:
        """Update the address and the history to match the state."""
        state = self._app.state
        screen = state.screen
        if page.is_routing(state):
            return
        if self._screen and self._screen is not screen.identity:
            self._remember()
            write = (
                js.history.replaceState if self._entry.endswith(_LAYER) else js.history.pushState
            )
            self._entry = _new_name()
            write(self._entry, "", _address(screen.route))
        elif not self._screen or screen.route != self._route or self._has_new_game():
            self._correct_address()
        self._screen, self._route = screen.identity, screen.route
        self._game = None if state.away else page.home_of(state).game
        if self._has_layer() and not self._entry.endswith(_LAYER):
            self._entry += _LAYER
            js.history.pushState(self._entry, "")

    def _has_new_game(self) -> bool:
        state = self._app.state
        return not state.away and page.home_of(state).game is not self._game

    def _correct_address(self) -> None:
        """Drop a link that the board has moved on from, or a reload would undo the user's work."""
        state, fragment = self._app.state, js.location.hash[1:]
        route = state.screen.route
        if fragment != route and (
            state.away or not _is_link_of(fragment, page.home_of(state).game)
        ):
            js.history.replaceState(self._entry, "", _address(route))

    def _remember(self) -> None:
        if self._screen:
            name = self._entry.rstrip(_LAYER)
            others = [pair for pair in self._left[-KEPT_ENTRIES:] if pair[0] != name]
            action: Action = ("return", self._game) if self._game else ("go", self._route)
            self._left = others + [(name, action)]

    def _moved(self, _: "Any") -> None:
        self._remember()
        left, self._entry = self._entry, _entry_name()
        if left == self._entry + _LAYER:
            if self._has_layer():
                self._correct_address()
                self._app.dispatch(("close", None))
            else:
                js.history.back()
        elif self._entry == left + _LAYER:
            self._correct_address()
        else:
            action = dict(self._left).get(self._entry.rstrip(_LAYER))
            self._screen = None
            self._app.dispatch(action or ("go", js.location.hash[1:]))


def _address(route: str) -> str:
    return str(js.location.pathname + js.location.search + ("#" + route if route else ""))


def _is_link_of(fragment: str, game: "Game") -> bool:
    try:
        linked = read_fragment(fragment)
    except PuzzleError:
        return False
    except ImportError:  # the later bundle didn't come: keep the link, for a reload to try again
        return True
    return (
        linked is not None
        and linked == game.position
        and is_same_puzzle(linked.puzzle, game.puzzle)
    )
