"""Around the puzzle: the language, the dialogs, the engine's indicator and updates."""

from solver.messages import LANGUAGES, Message
from ui.panels import DIALOGS, PANELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.state import Handlers, State, View

_FROM_THE_MENU = ("new", "print")


def _next_language(state: "State") -> str:
    return LANGUAGES[(LANGUAGES.index(state.language) + 1) % len(LANGUAGES)]


def _language(state: "State", _: None) -> None:
    state.language = _next_language(state)
    state.language_chosen = True


def _dialog(state: "State", name: "str | None") -> None:
    state.dialog = name or ""
    if name == "open":
        state.cause("set_value", ("pasted", ""))


def _panel(state: "State", name: "str | None") -> None:
    state.panel = name or ""
    state.dialog = ""
    if not name:
        state.cause("focus")


def uncover_list(before: "State", state: "State") -> None:
    """A panel that took the list's place gives it back, unless it ends by starting a game."""
    if before.panel == "batch" and state.panel not in ("", "batch"):
        state.covered = "batch"
    elif state.covered and state.panel in ("", state.covered):
        if not state.panel and (before.locked or not state.locked):
            state.panel = state.covered
        state.covered = ""


def move_focus(before: "State", state: "State") -> None:
    """The focus follows a panel that opens, and returns to the menu from the menu's dialogs."""
    if state.dialog:
        return
    if state.panel and state.panel != before.panel:
        state.cause("scroll_to_top")  # or the board could cover its first lines
        state.cause("focus_on", PANELS[state.panel])
    elif before.dialog in _FROM_THE_MENU and not state.effects:
        state.cause("focus_on", "open-more")


def _engine(state: "State", condition: str) -> None:
    state.engine = condition
    if condition == "ready" and state.failed:  # they failed for want of it, and may be tried again
        state.failed, state.notice = (), None
    if condition == "failed":
        state.keep("share", export={})  # a file's address dies with the worker that made it


def _retry(state: "State", _: None) -> None:
    state.engine = "loading"
    state.cause("restart")


def _online(state: "State", _: None) -> None:
    if state.engine == "failed":
        state.failed = ()
        _retry(state, None)


def _offline(state: "State", _: None) -> None:
    state.offline = True


def _update_waiting(state: "State", _: None) -> None:
    state.update_waiting = True


def _update(state: "State", _: None) -> None:
    state.cause("update", state.say("update_loses_list") if state.has_list else "")


ACTIONS: "Handlers" = {
    "language": _language,
    "dialog": _dialog,
    "panel": _panel,
    "engine": _engine,
    "retry": _retry,
    "online": _online,
    "offline": _offline,
    "update_waiting": _update_waiting,
    "update": _update,
}


def view(state: "State") -> "View":
    """The header, the footer, the page's hooks, and which panel and dialog show."""
    other = _next_language(state)
    condition = "offline" if state.engine == "ready" and state.offline else state.engine
    elements: View = {
        "html": {
            "lang": state.say("language_tag"),
            "data-engine": state.engine,
            "data-offline": "ready" if state.offline else None,
        },
        "language": {"text": Message("page.language_name").text(other), "lang": other},
        "engine": {"text": state.say("engine_" + condition)},
        "retry": {"hidden": state.engine != "failed"},
        "update": {"hidden": not state.update_waiting},
        "back-to-batch": {"hidden": not state.kept("batch") or state.panel == "batch"},
    }
    for name in DIALOGS:
        elements["dialog-" + name] = {"open": name == state.dialog}
    for name in PANELS:
        elements["panel-" + name] = {"hidden": name != state.panel}
    return elements
