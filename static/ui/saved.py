"""What survives a reload, as JSON. docs/formats.md describes each version."""

import json

from solver.messages import LANGUAGES
from solver.model.link import read_fragment
from ui.history import SAVED_UNDOS, show, trimmed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.state import State

VERSION = 1


def dump(state: "State", *, with_history: bool = True) -> str:
    """The state's lasting part."""
    past = trimmed(state.past, SAVED_UNDOS) if with_history else ()
    return json.dumps(
        {
            "version": VERSION,
            "language": state.language if state.language_chosen else None,
            "position": state.fragment,
            "locked": state.locked,
            "past": [[text, whole] for text, _, whole in past],
        }
    )


def restore(state: "State", text: str) -> "State | None":
    """The state with what `dump` saved, or None if the text is damaged or from a later release."""
    state = state.copy()
    try:
        data = json.loads(text)
        position = read_fragment(str(data["position"])) if data["version"] == VERSION else None
        if position is None:
            return None
        show(state, position)
        state.locked = bool(data["locked"])
        state.past = tuple((str(text), 0, bool(whole)) for text, whole in data["past"])
        if data["language"] in LANGUAGES:
            state.language, state.language_chosen = data["language"], True
    except (ValueError, KeyError, TypeError, RuntimeError):
        return None
    return state
