"""When things go wrong around the puzzle: an error in the page, storage, or a second tab."""

from ui.history import SAVED_UNDOS
from ui.state import State

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.state import Handlers, View


def after_error(state: "State") -> "State":
    """The same board and history, without the panel, dialog or job that may be at fault."""
    state = state.copy()
    state.panel = state.dialog = ""
    state.requests, state.effects, state.transient = (), (), {}
    state.notify("bad", "went_wrong")
    return state


def _other_tab(state: "State", other: "State") -> None:
    """Keep what another tab saved within reach of undo, before this tab saves over it."""
    known = [state.fragment] + [moment[0] for moment in state.past]
    if other.fragment in known + [State.fragment]:
        return
    last = state.kept("other_tab").get("moment")
    if last is None:
        if not state.notice:
            state.notify("warn", "other_tab")
    elif (last[0], False) in [(text, whole) for text, _, whole in other.past]:
        # That grid has only been edited since. A copy of each edit would crowd other puzzles out.
        state.past = tuple(moment for moment in state.past if moment is not last)
    place, kept = max(len(state.past) - SAVED_UNDOS, 0), (other.fragment, 0, True)
    state.past = state.past[:place] + (kept,) + state.past[place:]
    state.keep_lasting("other_tab", moment=kept)


ACTIONS: "Handlers" = {
    "other_tab": _other_tab,
    "part_missing": lambda state, _: state.notify("bad", "part_missing"),
    "unsaved": lambda state, unsaved: state.keep_lasting("storage", unsaved=unsaved),
}


def view(state: "State") -> "View":
    """The warning that nothing is being saved."""
    return {"unsaved": {"hidden": not state.kept("storage").get("unsaved")}}
