"""Playing by hand: the player's digits and notes, checking them, and revealing a cell."""

from solver.model.position import Position
from solver.model.puzzle import from_line
from solver.rules.digits import SYMBOLS
from ui import history, unread, verdict

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.state import Handlers, Json, State


def _open_cells(state: "State") -> "list[int]":
    cells = [cell for cell in state.selected if not state.puzzle.givens[cell]]
    if not cells:
        state.notify("warn", "play.given")
    return cells


def _write(state: "State", cells: "list[int]", digit: int) -> None:
    """A digit also leaves the notes of its peers."""
    entries, notes = bytearray(state.position.entries), list(state.position.notes)
    for cell in cells:
        entries[cell] = digit
        notes[cell] = 0
        for peer in state.puzzle.rules.peers[cell]:
            notes[peer] &= ~(1 << digit)
    history.change(state, Position(state.puzzle, entries, notes))


def _digit(state: "State", digit: "int | str") -> None:
    if state.noting or len(state.selection) > 1:
        _note(state, digit)
    else:
        _write(state, _open_cells(state), int(digit))


def _note(state: "State", digit: "int | str") -> None:
    """Add the note to every selected cell or, if all have it, take it away."""
    if not int(digit):
        _erase(state, None)
        return
    position, bit = state.position, 1 << int(digit)
    cells = [cell for cell in _open_cells(state) if not position.entries[cell]]
    notes = list(position.notes)
    adding = not all(notes[cell] & bit for cell in cells)
    for cell in cells:
        notes[cell] = notes[cell] | bit if adding else notes[cell] & ~bit
    history.change(state, Position(state.puzzle, position.entries, notes))


def _erase(state: "State", _: None) -> None:
    _write(state, _open_cells(state), 0)


def _noting(state: "State", _: None) -> None:
    state.noting = not state.noting


def _fill_notes(state: "State", _: None) -> None:
    """Cells that have notes keep them: they may hold the player's eliminations."""
    position, rules = state.position, state.puzzle.rules
    digits, notes = position.digits, list(position.notes)
    for cell, peers in enumerate(rules.peers):
        notes[cell] = notes[cell] or (2 << rules.size) - 2
        for peer in peers:
            notes[cell] &= ~(1 << digits[peer])
    _go_on(state)
    history.change(state, Position(state.puzzle, position.entries, notes))


def _go_on(state: "State") -> None:
    state.locked, state.dialog, state.outcome = True, "", None


def _ask(state: "State", purpose: str) -> None:
    _go_on(state)
    cells = [state.cursor] if purpose == "check" else _open_cells(state)
    if cells:
        args = {"position": state.fragment, "for": purpose, "cell": cells[-1]}
        state.ask("play.solve", dict(args, then=("play.ask", purpose)))


def _solved(state: "State", outcome: "Json") -> None:
    """Without exactly one solution there is no right digit, so the verdict is shown instead."""
    if unread.objects_to(state, outcome):
        return
    if outcome["status"] != "unique":
        verdict.solved(state, dict(outcome, args={"hidden": True}))
        return
    solution, cell = from_line(outcome["solutions"][0]), outcome["args"]["cell"]
    if outcome["args"]["for"] == "check":
        _check(state, solution)
    else:
        _write(state, [cell], solution[cell])
        name = state.puzzle.rules.cell_name(cell)
        state.notify("good", "play.revealed", cell=name, digit=SYMBOLS[solution[cell]])
    state.keep("unread", judged=True)


def _check(state: "State", solution: bytes) -> None:
    entries, notes = state.position.entries, state.position.notes
    wrong = [cell for cell, digit in enumerate(entries) if digit and digit != solution[cell]]
    lost = [cell for cell, mask in enumerate(notes) if mask and not mask >> solution[cell] & 1]
    state.keep("play", wrong=wrong or lost)
    if wrong or lost:
        state.notify("warn", "play.wrong" if wrong else "play.lost", count=len(wrong or lost))
    else:
        state.notify("good", "play.right")


ACTIONS: "Handlers" = {
    "digit": _digit,
    "note": _note,
    "skip": _noting,
    "backspace": _erase,
    "erase": _erase,
    "fill_notes": _fill_notes,
    "ask": _ask,
}
RESULTS: "Handlers" = {"solve": _solved}
