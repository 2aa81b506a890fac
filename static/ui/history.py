"""Changing the position, with undo and redo."""

from solver.messages import PuzzleError
from solver.model.link import CLASSIC_KEYS, read_fragment, write_fragment
from solver.rules.faults import faults
from ui.state import State

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.model.position import Position
    from ui.state import Handlers, Moment, View

UNDO_LIMIT = 500
SAVED_UNDOS = 20
REPLACED_LIMIT = 10


def is_shown(state: "State", position: "Position") -> bool:
    """Whether this is on the board already. Unlike `==`, it heeds the title and the like."""
    return position == state.position and position.puzzle.details == state.puzzle.details


def change(state: "State", position: "Position", *, whole: bool = False) -> None:
    """Put a position on the board, so that undo brings back the one before."""
    if not is_shown(state, position):
        state.past = trimmed(state.past + ((state.fragment, state.cursor, whole),), UNDO_LIMIT)
        state.future = ()
        show(state, position)


def replace(state: "State", position: "Position") -> None:
    """As `change`, for another puzzle altogether: later edits never push the old one out."""
    change(state, position, whole=True)
    state.origin = {}


def trimmed(past: "tuple[Moment, ...]", length: int) -> "tuple[Moment, ...]":
    """The latest moments, after the last few puzzles that were replaced before them."""
    replaced = tuple(
        moment for moment in past[:-length] if moment[2] and moment[0] != State.fragment
    )
    return replaced[-REPLACED_LIMIT:] + past[-length:]


def show(state: "State", position: "Position") -> None:
    """Put a position on the board, and forget whatever was found out about the one before."""
    rules, earlier = position.puzzle.rules, state.puzzle.rules
    fragment = write_fragment(position)
    if rules is not earlier and rules.clues:
        # A link may reorder the clues, and the worker counts them as it reads them.
        position = read_fragment(fragment) or position
        rules = position.puzzle.rules
    if rules is not earlier:
        state.faults = tuple(faults(rules))
    if rules.size != earlier.size:
        state.cursor, state.selection, state.zoomed = 0, (), False
    state.position, state.fragment = position, fragment
    state.outcome = None
    state.transient = {}
    state.requests = tuple(request for request in state.requests if "position" not in request.args)


def settle_lock(state: "State") -> None:
    """Another puzzle is on the board: it is being played if it has progress."""
    state.locked = state.position.has_progress
    state.origin = {}
    state.selection, state.selecting, state.noting = (), False, False


def _travel(state: "State", moment: "Moment") -> "tuple[Moment, ...]":
    """Go to a moment, and return the one left behind."""
    try:
        position = read_fragment(moment[0])
    except PuzzleError:  # saved moments aren't checked at the start, which must be quick
        position = None
    if position is None:
        return ()
    left = (state.fragment, state.cursor, moment[2])
    other_puzzle = position.puzzle != state.puzzle
    show(state, position)
    state.cursor = moment[1]
    if other_puzzle and (state.locked or moment[2]):
        settle_lock(state)
    return (left,)


def _edits_givens(state: "State", moment: "Moment") -> bool:
    puzzles = [
        [it for it in text.split("&") if it[:2] not in ("e=", "n=") and it not in CLASSIC_KEYS]
        for text in (state.fragment, moment[0])
    ]
    return not moment[2] and puzzles[0] != puzzles[1] and not state.position.has_progress


def _undo(state: "State", _: None) -> None:
    if state.past and state.locked and _edits_givens(state, state.past[-1]):
        state.locked = False  # the last thing done was to lock them
    elif state.past:
        state.future += _travel(state, state.past[-1])
        state.past = state.past[:-1]


def _redo(state: "State", _: None) -> None:
    if state.future:
        state.past += _travel(state, state.future[-1])
        state.future = state.future[:-1]


def _return(state: "State", board: "tuple[str, bool]") -> None:
    """Back or Forward has come to a board, and its lock, as they were left."""
    position = read_fragment(board[0])
    if position and not is_shown(state, position):
        replace(state, position)
        settle_lock(state)
        state.locked = board[1]
        state.dialog = state.panel = ""


ACTIONS: "Handlers" = {"undo": _undo, "redo": _redo, "return": _return}


def view(state: "State") -> "View":
    """The two buttons."""
    return {"undo": {"disabled": not state.past}, "redo": {"disabled": not state.future}}
