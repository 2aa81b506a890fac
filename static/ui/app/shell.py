"""Around the screens: the header, the warnings, the language and the common dialogs."""

from solver.messages import LANGUAGES, Message
from ui.app.state import Part

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app.state import Dialog, Handlers, State, View

_TABS = ("solve", "play", "learn", "make")


def _next_language(state: "State") -> str:
    return LANGUAGES[(LANGUAGES.index(state.language) + 1) % len(LANGUAGES)]


def _language(state: "State", language: "str | None") -> None:
    state.language = state.settings.language = language or _next_language(state)


def _close(state: "State", _: None) -> None:
    """Close whatever lies on top."""
    if state.dialog:
        state.dialog = None
    elif state.screen.panel:
        state.screen.panel = None
    else:
        state.then("close_list")


def _close_panel(state: "State", _: None) -> None:
    state.screen.panel = None


def _menu(state: "State", entries: "tuple[str, ...] | None") -> None:
    from ui.dialogs.more import More

    state.dialog = More(entries or ())


def _settings(state: "State", _: None) -> None:
    from ui.dialogs.settings import SettingsDialog

    state.dialog = SettingsDialog()


def _term(state: "State", term: str) -> None:
    from ui.dialogs.term import Term

    state.dialog = Term(term)


def _new(state: "State", _: None) -> None:
    from ui.dialogs.new import New

    remembered: Dialog | None = state.remembered.get(New.name)
    state.dialog = remembered.copy() if remembered else New()


def _engine(state: "State", condition: str) -> None:
    state.engine = condition
    if condition == "ready" and state.failed:  # they failed for want of it, and may be tried again
        state.failed, state.notice = (), None


def _retry(state: "State", _: None) -> None:
    state.engine = "loading"
    state.add_effect("restart")


def _online(state: "State", _: None) -> None:
    if state.engine == "failed":
        state.failed = ()
        _retry(state, None)


def _offline(state: "State", _: None) -> None:
    state.offline = True


def _update_waiting(state: "State", _: None) -> None:
    state.update_waiting = True


def _update(state: "State", _: None) -> None:
    state.add_effect("update", state.say("update_loses_list") if state.home.has_list else "")


def _visible(state: "State", is_visible: bool) -> None:
    state.is_visible = is_visible
    if is_visible:  # a sleeping tab may have missed news from the others
        state.shelf_revision += 1


def _stored(state: "State", _: object) -> None:
    state.shelf_revision += 1


def _unsaved(state: "State", cause: str) -> None:
    state.unsaved, state.unsaved_dismissed = cause, False


def _dismiss(state: "State", _: None) -> None:
    state.unsaved_dismissed = True


def _installable(state: "State", can_install: bool) -> None:
    state.can_install = can_install


_ACTIONS: "Handlers" = {
    "language": _language,
    "close": _close,
    "close_panel": _close_panel,
    "menu": _menu,
    "show_menu": _menu,
    "settings": _settings,
    "term": _term,
    "show_cell": lambda state, cell: state.then("select", int(cell)),
    "new": _new,
    "print": lambda state, _: state.then("go", "/sheet"),
    "engine": _engine,
    "retry": _retry,
    "online": _online,
    "offline": _offline,
    "update_waiting": _update_waiting,
    "update": _update,
    "visible": _visible,
    "stored": _stored,
    "unsaved": _unsaved,
    "dismiss": _dismiss,
    "installable": _installable,
    "part_missing": lambda state, _: state.notify("bad", "part_missing"),
}


class Shell(Part):
    """The frame around every screen. It has no fields of its own, and works on the state's."""

    def actions(self) -> "Handlers":
        return _ACTIONS

    def view(self, state: "State") -> "View":
        """Describe the frame and the page's hooks, and say which templates show."""
        screen, other = state.screen, _next_language(state)
        panel, lists = screen.panel, screen.background() if screen.has_list else []
        elements: View = {
            "html": {
                "lang": state.say("language_tag"),
                "class": " ".join(
                    sorted([mode for mode, is_on in screen.modes(state).items() if is_on])
                ),
                "data-screen": screen.name,
                "data-board": "" if screen.has_board else None,
                "data-panel": panel.name if panel else "batch" if lists else None,
                "data-engine": state.engine,
                "data-offline": "ready" if state.offline else None,
            },
            "bar": {"template": (screen.template, 0)},
            "controls": {"template": (screen.template, 1)},
            "panel": {"template": (panel.template if panel else "", 0)},
            "list": {"template": (lists[0].template if lists else "", 0)},
            "dialog": {"template": (state.dialog.template if state.dialog else "", 0)},
            "language": {"text": Message("page.language_name").text(other), "lang": other},
            "engine-failed": {"hidden": state.engine != "failed"},
            # A banner would move the board in the middle of a game.
            "update-waiting": {"hidden": not state.update_waiting or screen.name == "game"},
            "unsaved": {"hidden": not state.unsaved or state.unsaved_dismissed},
            "unsaved-words": {
                "text": state.say("unsaved_" + state.unsaved) if state.unsaved else ""
            },
        }
        for tab in _TABS:
            elements["tab-" + tab] = {"aria-current": "page" if tab == screen.tab else "false"}
        return elements
