"""The board: entering givens, moving about, and how each cell looks."""

from solver.position import Position, digits_in
from solver.puzzle import SYMBOLS, Puzzle, from_line
from ui import history

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.state import Handlers, State, View

_SPOKEN_ROLES = ("given", "entry", "found", "clash", "differs")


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
    elif not state.position.digits[state.cursor] and not solutions_shown(state):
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


def solutions_shown(state: "State") -> "list[bytes]":
    """The solution on the board first, then the other if there is one."""
    if state.outcome is None or state.hidden:
        return []
    solutions = [from_line(line) for line in state.outcome["solutions"]]
    return solutions[state.shown :] + solutions[: state.shown]


def _notes_text(mask: int, size: int) -> str:
    """Each digit in a place of its own, for a fixed-width font."""
    symbols = [SYMBOLS[digit] if mask >> digit & 1 else " " for digit in range(1, size + 1)]
    return "\n".join(["".join(symbols[start : start + 3]) for start in range(0, size, 3)])


def view(state: "State") -> "View":
    """Every cell."""
    position = state.position
    rules, givens, entries = state.puzzle.rules, state.puzzle.givens, position.entries
    solutions = solutions_shown(state)
    digits = solutions[0] if solutions else position.digits
    clashes = rules.clashes(digits)
    peers = () if solutions else rules.peers[state.cursor]
    place, blank, noted = state.say("cell"), state.say("cell_blank"), state.say("cell_notes")
    words = {role: state.say("cell_" + role) for role in _SPOKEN_ROLES}
    cells: View = {"clear": {"disabled": not (any(digits) or position.has_progress)}}
    for cell, digit in enumerate(digits):
        symbol = SYMBOLS[digit] if digit else ""
        notes = 0 if digit else position.notes[cell]
        roles = []
        if digit:
            roles.append(
                "given" if givens[cell] else "entry" if entries[cell] == digit else "found"
            )
        if cell in clashes:
            roles.append("clash")
        if solutions and solutions[-1][cell] != digit:
            roles.append("differs")
        label = place.format(row=cell // rules.size + 1, column=cell % rules.size + 1)
        label += (symbol or blank) + "".join([words[role] for role in roles])
        if notes:
            label += noted + " ".join([SYMBOLS[note] for note in digits_in(notes)])
        at_cursor = cell == state.cursor
        if at_cursor or cell in peers:
            roles.append("cursor" if at_cursor else "peer")
        cells[f"cell-{cell}"] = {
            "text": symbol,
            "data-value": symbol,
            "data-notes": _notes_text(notes, rules.size) if notes else None,
            "class": " ".join(roles),
            "aria-label": label,
            "aria-selected": "true" if at_cursor else "false",
            "aria-invalid": "true" if cell in clashes else None,
            "tabindex": "0" if at_cursor else "-1",
        }
    return cells
