"""Entering givens, until they are locked; then `panels.play` takes the same keys."""

from solver.model.position import Position
from ui import history, panels
from ui.board import solution_shown
from ui.state import EMPTY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.state import Handlers, State


def _put(state: "State", digit: int) -> None:
    givens = bytearray(state.puzzle.givens)
    entries, notes = bytearray(state.position.entries), list(state.position.notes)
    givens[state.cursor] = digit
    entries[state.cursor] = notes[state.cursor] = 0
    state.selection = ()
    history.change(state, Position(state.puzzle.but(bytes(givens)), entries, notes))


def _digit(state: "State", digit: "int | str") -> None:
    _put(state, int(digit))
    _advance(state)


def _advance(state: "State", _: None = None) -> None:
    if state.typed == state.cursor:  # only in the last cell: the person has miscounted
        state.notify("warn", "past_the_end")
    state.typed = state.cursor
    state.cursor = min(state.cursor + 1, state.puzzle.rules.cell_count - 1)


def _backspace(state: "State", _: None) -> None:
    if state.typed is not None:
        state.cursor = state.typed
    elif not state.position.digits[state.cursor] and not solution_shown(state):
        state.cursor = max(state.cursor - 1, 0)
    _put(state, 0)


def _erase(state: "State", _: None) -> None:
    _put(state, 0)


def _clear(state: "State", _: None) -> None:
    """The player's work goes first, then the givens, and then the size, the rules and the title."""
    state.rules_lost = False
    if state.locked and state.position.has_progress:
        history.replace(state, Position(state.puzzle))
        state.notify("", "progress_cleared")
        return
    has_digits = any(state.puzzle.givens) or state.position.has_progress
    if not history.is_shown(state, EMPTY):
        state.notify("", "cleared")
    emptied = state.puzzle.but(bytes(state.puzzle.rules.cell_count))
    history.replace(state, Position(emptied) if has_digits else EMPTY)
    state.drop("read")
    state.outcome = None
    state.cursor = 0
    history.settle_lock(state)


def _lock(state: "State", _: None) -> None:
    state.locked = not state.locked
    state.outcome, state.dialog = None, ""
    state.selection, state.selecting, state.noting = (), False, False
    state.cause("focus")


def _when_playing(name: str, otherwise: "Callable[[State, Any], None]") -> "Handlers":
    """One key, two meanings: it edits the givens, or it plays."""

    def handle(state: "State", value: "Any") -> None:
        if value is not None and int(value) > state.puzzle.rules.size:
            return
        (panels.load("play").ACTIONS[name] if state.locked else otherwise)(state, value)

    return {name: handle}


ACTIONS: "Handlers" = {"clear": _clear, "lock": _lock}
for _name, _handler in (
    ("digit", _digit),
    ("note", _digit),
    ("skip", _advance),
    ("backspace", _backspace),
    ("erase", _erase),
):
    ACTIONS.update(_when_playing(_name, _handler))
