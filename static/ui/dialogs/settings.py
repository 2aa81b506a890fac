"""The settings sheet."""

from solver.messages import LANGUAGES
from ui.app.state import THEMES, Dialog, pressed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app.state import Handlers, State, View


def _order(state: "State", first: str) -> None:
    state.settings.digit_first = first == "digit"


def _mistakes(state: "State", is_on: bool) -> None:
    state.settings.mistakes = is_on


def _clock(state: "State", is_on: bool) -> None:
    state.settings.clock = is_on


def _counts(state: "State", is_on: bool) -> None:
    state.settings.counts = is_on


def _theme(state: "State", theme: str) -> None:
    state.settings.theme = theme


class SettingsDialog(Dialog):
    """The settings. A change takes effect at once."""

    name = "settings"
    template = "dialogs/settings"

    def actions(self) -> "Handlers":
        return {
            "order": _order,
            "mistakes": _mistakes,
            "clock": _clock,
            "counts": _counts,
            "theme": _theme,
        }

    def view(self, state: "State") -> "View":
        settings = state.settings
        elements: View = {
            "order-cell": pressed(not settings.digit_first),
            "order-digit": pressed(settings.digit_first),
            "setting-mistakes": {"checked": settings.mistakes},
            "setting-clock": {"checked": settings.clock},
            "setting-counts": {"checked": settings.counts},
        }
        for theme in THEMES:
            elements["theme-" + theme] = pressed(theme == settings.theme)
        for language in LANGUAGES:
            elements["language-" + language] = pressed(language == state.language)
        return elements
