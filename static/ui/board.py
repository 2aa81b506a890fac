"""How each cell of the board looks."""

from solver.position import digits_in
from solver.puzzle import SYMBOLS, from_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.state import Json, State, View

_SPOKEN_ROLES = ("given", "entry", "found", "clash", "differs", "conflict", "redundant", "changed")

# Few cells change between views, and MicroPython is slow to word 81 of them.
_last_drawn: "dict[int, tuple[object, Json]]" = {}


def solution_shown(state: "State", offset: int = 0) -> bytes:
    """The solution on the board, or the one so many places after it; empty if none is shown."""
    lines = state.outcome["solutions"] if state.outcome and not state.hidden else []
    return from_line(lines[(state.shown + offset) % len(lines)]) if lines else b""


def _notes_text(mask: int, size: int) -> str:
    """Each digit in a place of its own, for a fixed-width font."""
    symbols = [SYMBOLS[digit] if mask >> digit & 1 else " " for digit in range(1, size + 1)]
    return "\n".join(["".join(symbols[start : start + 3]) for start in range(0, size, 3)])


def _cell(state: "State", cell: int, digit: int, notes: int, roles: "list[str]") -> "Json":
    size, symbol = state.puzzle.rules.size, SYMBOLS[digit] if digit else ""
    label = state.say("cell", row=cell // size + 1, column=cell % size + 1)
    label += symbol or state.say("cell_blank")
    label += "".join([state.say("cell_" + role) for role in roles if role in _SPOKEN_ROLES])
    if notes:
        label += state.say("cell_notes") + " ".join([SYMBOLS[note] for note in digits_in(notes)])
    return {
        "text": symbol,
        "data-value": symbol,
        "data-notes": _notes_text(notes, size) if notes else None,
        "class": " ".join(roles),
        "aria-label": label,
        "aria-selected": "true" if "cursor" in roles else "false",
        "aria-invalid": "true" if "clash" in roles else None,
        "tabindex": "0" if "cursor" in roles else "-1",
    }


def _differences(state: "State") -> "dict[int, str]":
    pairs = enumerate(zip(solution_shown(state), solution_shown(state, 1)))
    return {cell: "differs" for cell, (shown, other) in pairs if shown != other}


def view(state: "State", marks: "Json") -> "View":
    """Every cell. Marks may replace "digits", "givens" and "notes", and give cells "roles"."""
    position, rules = state.position, state.puzzle.rules
    givens, entries = marks.get("givens", state.puzzle.givens), position.entries
    shown = marks.get("digits") or solution_shown(state)
    digits = shown or position.digits
    all_notes = marks.get("notes", [0] * len(digits) if shown else position.notes)
    marked = marks["roles"] if "roles" in marks else {} if marks else _differences(state)
    clashes = () if shown else rules.clashes(digits)
    peers = () if shown or marks else rules.peers[state.cursor]
    cells: View = {"clear": {"disabled": not (any(digits) or position.has_progress)}}
    for cell, digit in enumerate(digits):
        roles = []
        if digit:
            roles.append(
                "given" if givens[cell] else "entry" if entries[cell] == digit else "found"
            )
        if cell in clashes:
            roles.append("clash")
        if cell in marked:
            roles.append(marked[cell])
        if cell == state.cursor or cell in peers:
            roles.append("cursor" if cell == state.cursor else "peer")
        notes = 0 if digit else all_notes[cell]
        inputs = (digit, notes, roles, state.language, rules.size)
        if cell not in _last_drawn or _last_drawn[cell][0] != inputs:
            _last_drawn[cell] = (inputs, _cell(state, cell, digit, notes, roles))
        cells[f"cell-{cell}"] = _last_drawn[cell][1]
    return cells
