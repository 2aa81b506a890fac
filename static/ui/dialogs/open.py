"""The Open dialog. Its buttons' actions are in `app.opening`."""

from ui.app.state import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app.state import State, View


class Open(Dialog):
    """A dialog that stays until the text has been read, so that a mistake can be corrected."""

    name = "open"
    template = "dialogs/open"

    def view(self, state: "State") -> "View":
        is_reading = any(request.job == "read" for request in state.requests)
        doing = state.say("reading" if state.engine == "ready" else "waiting") if is_reading else ""
        return {"open-note": state.note(doing)}
