"""Keeping the settings, the Solve screen and the games in the browser."""

import json

import js

from ui.app import page, saved

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.model.game import Game
    from ui.app.state import State

HOME_KEY = "jiugong.solve"
PAUSED_KEY = "jiugong.paused"
SETTINGS_KEY = "jiugong.settings"
SHEET_KEY = "jiugong.sheet"
VERSION_1_KEY = "jiugong"
UNREADABLE_KEY = "jiugong.unreadable"
_THIS_TAB, _ALL_TABS = "sessionStorage", "localStorage"


def _home_parts(state: "State") -> "tuple[object, ...]":
    home, verdict = page.home_of(state), page.home_of(state).verdict
    told = (verdict.outcome, verdict.is_showing, verdict.number) if verdict.is_told else None
    return home.game, home.origin, told


class Storage:
    """The saved state. A tab reloads into its own Solve screen; a new tab gets the latest."""

    def __init__(self) -> None:
        self._settings = ""
        self._paused_game = ""
        self._home: tuple[object, ...] = ()

    async def load(self, state: "State") -> str:
        """Put what was saved into a new state. Return the route of a migrated game, or ""."""
        state.settings = saved.read_settings(js.safeStorage.get(_ALL_TABS, SETTINGS_KEY))
        self._settings = saved.write_settings(state.settings)
        state.paused_game = self._paused_game = js.safeStorage.get(_THIS_TAB, PAUSED_KEY)
        is_first_visit = not _load_home(state)
        self._home = _home_parts(state)
        state.load_sheet, route = _load_sheet, ""
        for area in (_ALL_TABS, _THIS_TAB):  # this tab's own comes last, and so shows
            text = js.safeStorage.get(area, VERSION_1_KEY)
            current = await _migrate(state, area, text) if text else None
            # While storage fails the old state stays, and must not displace newer work.
            if current and is_first_visit:
                self._home = ()
                route = "/play/" + current.id if current.mode == "play" else ""
                if not route:
                    page.home_of(state).set_game(current)
        state.language = state.settings.language or state.language
        return route

    def save(self, state: "State") -> None:
        """Store the games, the settings, a pause and the Solve screen, if they have changed."""
        for name, value in state.effects:
            if name == "save_game":
                _save_game(*value)
        settings = saved.write_settings(state.settings)
        if settings != self._settings:
            stored = js.safeStorage.get(_ALL_TABS, SETTINGS_KEY) or self._settings
            merged = saved.merge_settings(stored, self._settings, settings)
            self._settings = settings
            js.safeStorage.set(_ALL_TABS, SETTINGS_KEY, merged)
            js.applyTheme(state.settings.theme)
        if state.paused_game != self._paused_game:
            self._paused_game = state.paused_game
            js.safeStorage.set(_THIS_TAB, PAUSED_KEY, state.paused_game)
        parts = _home_parts(state)
        if parts != self._home:
            self._home, text = parts, saved.write_home(page.home_of(state))
            for area in (_THIS_TAB, _ALL_TABS):
                if not js.safeStorage.set(area, HOME_KEY, text):
                    js.safeStorage.remove(area, HOME_KEY)  # or a reload would bring an older grid


def _load_sheet() -> str:
    return str(js.safeStorage.get(_THIS_TAB, SHEET_KEY) or js.safeStorage.get(_ALL_TABS, SHEET_KEY))


def save_sheet(text: str) -> bool:
    """Store the worksheet for this tab and for new ones. Return False if the latter failed."""
    if not js.safeStorage.set(_THIS_TAB, SHEET_KEY, text):
        js.safeStorage.remove(_THIS_TAB, SHEET_KEY)  # or a reload would bring an older sheet
    return bool(js.safeStorage.set(_ALL_TABS, SHEET_KEY, text))


def _save_game(game: "Game", base: int) -> None:
    """Store a game that was changed from the revision `base`."""
    from solver.model.game_json import write_game

    js.shelf.save(json.dumps(write_game(game)), str(base))


def _load_home(state: "State") -> bool:
    home = page.home_of(state)
    for area in (_THIS_TAB, _ALL_TABS):
        text = js.safeStorage.get(area, HOME_KEY)
        if text and saved.read_home(home, text):
            if area == _ALL_TABS:  # a copy, so that an edit here can't replace another tab's grid
                home.game = home.game.but(id="", name="", changed=0)
                js.safeStorage.set(_THIS_TAB, HOME_KEY, saved.write_home(home))
            return True
        if text:
            _set_aside(state, area, HOME_KEY, text)
    return False


def _set_aside(state: "State", area: str, key: str, text: str) -> None:
    """Move what can't be read to where the next save won't destroy it."""
    if js.safeStorage.set(_ALL_TABS, UNREADABLE_KEY, text):
        js.safeStorage.remove(area, key)
    state.notify("bad", "saved_unreadable")


async def _migrate(state: "State", area: str, text: str) -> "Game | None":
    """Move a version 1 state's games to the store, and return the one that was on the board."""
    from solver.model.game_json import write_game
    from ui.app.migration import read_version_1

    found = read_version_1(text, state.now)
    if not found:
        _set_aside(state, area, VERSION_1_KEY, text)
        return None
    games, language = found
    current = games[-1]
    if not (any(current.digits) or current.puzzle.clues or current.past):
        games, current = games[:-1], current.but(id="")
    answer = await js.shelf.call("add", json.dumps({"games": [write_game(it) for it in games]}))
    if answer and json.loads(answer)["saved"]:
        js.safeStorage.remove(area, VERSION_1_KEY)
    state.settings.language = state.settings.language or language
    return current
