"""Entering givens, and moving about."""

from solver.position import Position
from solver.puzzle import Puzzle
from ui import history
from ui.board import solution_shown

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.state import Handlers, State


def _put(state: "State", digit: int) -> None:
    givens = bytearray(state.puzzle.givens)
    givens[state.cursor] = digit
    entries, notes = bytearray(state.position.entries), list(state.position.notes)
    entries[state.cursor] = notes[state.cursor] = 0
    history.change(state, Position(Puzzle(bytes(givens), state.puzzle.rules), entries, notes))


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
    rules = state.puzzle.rules
    if any(state.puzzle.givens):
        state.notify("", "cleared")
    history.replace(state, Position(Puzzle(bytes(rules.cell_count), rules)))
    state.drop("read")
    state.outcome = None
    state.cursor = 0


def _select(state: "State", cell: int) -> None:
    state.cursor = cell


def _move(state: "State", by: "tuple[int, int]") -> None:
    size = state.puzzle.rules.size
    row = min(max(state.cursor // size + by[0], 0), size - 1)
    column = min(max(state.cursor % size + by[1], 0), size - 1)
    state.cursor = row * size + column


ACTIONS: "Handlers" = {
    "digit": _digit,
    "skip": _advance,
    "backspace": _backspace,
    "erase": _erase,
    "clear": _clear,
    "select": _select,
    "move": _move,
}
