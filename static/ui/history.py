"""Changing the puzzle, with undo and redo."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.puzzle import Puzzle
    from ui.state import Handlers, Moment, State, View

UNDO_LIMIT = 500
SAVED_UNDOS = 20
REPLACED_LIMIT = 10


def change(state: "State", puzzle: "Puzzle", *, whole: bool = False) -> None:
    """Put a puzzle on the board, so that undo brings back the one before."""
    if puzzle != state.puzzle:
        state.past = trimmed(state.past + ((state.puzzle, state.cursor, whole),), UNDO_LIMIT)
        state.future = ()
        _show(state, puzzle)


def replace(state: "State", puzzle: "Puzzle") -> None:
    """As `change`, for another puzzle altogether: later edits never push the old one out."""
    change(state, puzzle, whole=any(state.puzzle.givens))


def trimmed(past: "tuple[Moment, ...]", length: int) -> "tuple[Moment, ...]":
    """The latest moments, after the last few puzzles that were replaced before them."""
    replaced = tuple(moment for moment in past[:-length] if moment[2])
    return replaced[-REPLACED_LIMIT:] + past[-length:]


def _show(state: "State", puzzle: "Puzzle") -> None:
    state.puzzle = puzzle
    state.outcome = state.qr = None
    state.drop("solve", "qr")


def _undo(state: "State", _: None) -> None:
    if state.past:
        puzzle, cursor, whole = state.past[-1]
        state.future += ((state.puzzle, state.cursor, whole),)
        state.past, state.cursor = state.past[:-1], cursor
        _show(state, puzzle)


def _redo(state: "State", _: None) -> None:
    if state.future:
        puzzle, cursor, whole = state.future[-1]
        state.past += ((state.puzzle, state.cursor, whole),)
        state.future, state.cursor = state.future[:-1], cursor
        _show(state, puzzle)


def _other_tab(state: "State", puzzle: "Puzzle") -> None:
    """Keep what another tab saved within reach of undo, before this tab saves over it."""
    known = [state.puzzle] + [moment[0] for moment in state.past]
    if any(puzzle.givens) and puzzle not in known:
        place = max(len(state.past) - SAVED_UNDOS, 0)
        state.past = state.past[:place] + ((puzzle, 0, True),) + state.past[place:]


ACTIONS: "Handlers" = {"undo": _undo, "redo": _redo, "other_tab": _other_tab}


def view(state: "State") -> "View":
    """The two buttons."""
    return {"undo": {"disabled": not state.past}, "redo": {"disabled": not state.future}}
