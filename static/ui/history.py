"""Changing the puzzle, with undo and redo."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.puzzle import Puzzle
    from ui.state import Handlers, State, View

UNDO_LIMIT = 500


def change(state: "State", puzzle: "Puzzle") -> None:
    """Put a puzzle on the board, so that undo brings back the one before."""
    if puzzle != state.puzzle:
        state.past = state.past[1 - UNDO_LIMIT :] + ((state.puzzle, state.cursor),)
        state.future = ()
        _show(state, puzzle)


def _show(state: "State", puzzle: "Puzzle") -> None:
    state.puzzle = puzzle
    state.outcome = state.qr = None
    state.drop("solve", "qr")


def _undo(state: "State", _: None) -> None:
    if state.past:
        state.future += ((state.puzzle, state.cursor),)
        puzzle, state.cursor = state.past[-1]
        state.past = state.past[:-1]
        _show(state, puzzle)


def _redo(state: "State", _: None) -> None:
    if state.future:
        state.past += ((state.puzzle, state.cursor),)
        puzzle, state.cursor = state.future[-1]
        state.future = state.future[:-1]
        _show(state, puzzle)


ACTIONS: "Handlers" = {"undo": _undo, "redo": _redo}


def view(state: "State") -> "View":
    """The two buttons."""
    return {"undo": {"disabled": not state.past}, "redo": {"disabled": not state.future}}
