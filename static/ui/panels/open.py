"""The Open dialog. Its buttons' actions are in `ui.opening`."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.state import State, View


def view(state: "State") -> "View":
    """How reading the text is going."""
    tone, words = state.notice or ("", {})
    text = words.get(state.language, "")
    if state.pending("read"):
        text = state.say("reading" if state.engine == "ready" else "waiting")
    return {"open-note": {"text": text, "data-tone": tone}}
