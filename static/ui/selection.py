"""Moving the cursor, and selecting several cells."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.state import Handlers, State


def _select(state: "State", cell: int) -> None:
    if state.selecting:
        _toggle(state, cell)
    else:
        state.cursor, state.selection = cell, ()


def _add(state: "State", cell: int) -> None:
    if cell not in state.selected:
        state.selection = state.selected + (cell,)
    state.cursor = cell


def _toggle(state: "State", cell: int) -> None:
    if cell in state.selection and len(state.selection) > 1:
        state.selection = tuple(other for other in state.selection if other != cell)
        state.cursor = state.selection[-1]
    else:
        _add(state, cell)


def neighbour(state: "State", by: "tuple[int, int]") -> int:
    """The cell so many rows and columns from the cursor, stopping at the edges."""
    size = state.puzzle.rules.size
    row = min(max(state.cursor // size + by[0], 0), size - 1)
    return row * size + min(max(state.cursor % size + by[1], 0), size - 1)


def _move(state: "State", by: "tuple[int, int]") -> None:
    state.cursor, state.selection = neighbour(state, by), ()


def _selecting(state: "State", _: None) -> None:
    state.selecting, state.selection = not state.selecting, ()


ACTIONS: "Handlers" = {
    "select": _select,
    "add": _add,
    "toggle": _toggle,
    "move": _move,
    "extend": lambda state, by: _add(state, neighbour(state, by)),
    "selecting": _selecting,
}
