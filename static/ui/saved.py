"""What survives a reload, as JSON. docs/formats.md describes each version."""

import json

from solver.messages import LANGUAGES
from solver.puzzle import Puzzle, from_line
from ui.history import SAVED_UNDOS, trimmed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.state import State

VERSION = 1


def dump(state: "State") -> str:
    """The state's lasting part."""
    return json.dumps(
        {
            "version": VERSION,
            "language": state.language if state.language_chosen else None,
            "puzzle": str(state.puzzle),
            "past": [[str(puzzle), whole] for puzzle, _, whole in trimmed(state.past, SAVED_UNDOS)],
        }
    )


def restore(state: "State", text: str) -> "State | None":
    """The state with what `dump` saved, or None if the text is damaged or from a later release."""
    state = state.copy()
    try:
        data = json.loads(text)
        if data["version"] != VERSION:
            return None
        state.puzzle = Puzzle(from_line(data["puzzle"]))
        state.past = tuple((Puzzle(from_line(line)), 0, whole) for line, whole in data["past"])
        if data["language"] in LANGUAGES:
            state.language, state.language_chosen = data["language"], True
    except (ValueError, KeyError, TypeError):
        return None
    return state
