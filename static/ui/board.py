"""How each cell of the board looks."""

from solver.model.puzzle import from_line
from solver.render.figure import note_grid
from solver.rules.digits import SYMBOLS, digits_in
from solver.rules.ruleset import CLASSIC
from ui.state import State

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.rules.clue import Clue
    from solver.rules.ruleset import Rules
    from ui.state import Json, View

_SPOKEN_ROLES = "given entry found clash wrong differs conflict redundant changed".split()  # noqa: SIM905
_PATH_ROLES = ("on", "off", "other", "remove", "place", "strong", "weak")

# Few cells change between views, and MicroPython is slow to word 81 of them.
_last_drawn: "dict[int, tuple[object, Json]]" = {}


def solution_shown(state: "State", offset: int = 0) -> bytes:
    """The solution on the board, or the one so many places after it; empty if none is shown."""
    lines = state.outcome["solutions"] if state.outcome and not state.hidden else []
    return from_line(lines[(state.shown + offset) % len(lines)]) if lines else b""


def _notes_text(mask: int, rules: "Rules") -> str:
    """Each digit in a place of its own, for a fixed-width font."""
    size, across = rules.size, note_grid(rules)[0]
    symbols = [SYMBOLS[digit] if mask >> digit & 1 else " " for digit in range(1, size + 1)]
    return "\n".join(["".join(symbols[start : start + across]) for start in range(0, size, across)])


def _surroundings(state: "State") -> "list[str]":
    """What the drawing shows at each cell, for a screen reader."""
    rules = state.puzzle.rules
    if rules is CLASSIC:
        return [""] * rules.cell_count
    from ui.clue_words import spoken

    return spoken(rules, state.language)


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
        "data-notes": _notes_text(notes, state.puzzle.rules) if notes else None,
        "class": " ".join(roles),
        "aria-label": label + _surroundings(state)[cell],
        "aria-selected": "true" if "cursor" in roles or "selected" in roles else "false",
        "aria-invalid": "true" if "clash" in roles else None,
        "tabindex": "0" if "cursor" in roles else "-1",
    }


def _differences(state: "State") -> "dict[int, str]":
    pairs = enumerate(zip(solution_shown(state), solution_shown(state, 1)))
    return {cell: "differs" for cell, (shown, other) in pairs if shown != other}


def _findings(state: "State") -> "dict[int, str]":
    if state.faults:
        return dict.fromkeys(state.faults[0][1], "conflict")
    return dict.fromkeys(state.kept("play").get("wrong", ()), "wrong") or _differences(state)


def _highlights(state: "State", plain: bool) -> "dict[int, str]":
    """The selection and, on a plain board, the cursor's peers and the cells with its digit."""
    roles = {}
    if plain and not state.selection:
        position = state.position
        roles = dict.fromkeys(state.puzzle.rules.peers[state.cursor], "peer")
        digits = position.digits
        digit = digits[state.cursor]
        for cell in range(len(digits)) if digit and state.locked else ():
            if digits[cell] == digit or position.notes[cell] >> digit & 1:
                roles[cell] = "same"
    roles.update(dict.fromkeys(state.selection, "selected"))
    roles[state.cursor] = "cursor"
    return roles


def clue_flags(state: "State", marks: "Json") -> "dict[Clue, str]":
    """The clues that stand out: "broken" by the digits shown, or in a panel's "conflict"."""
    rules = state.puzzle.rules
    flags = {rules.clues[index]: "conflict" for index in marks.get("clues", ())}
    if rules.clues and not (marks.get("digits") or solution_shown(state)):
        from ui.clue_words import broken_clues

        flags.update(dict.fromkeys(broken_clues(rules, state.position.digits), "broken"))
    return flags


def view(state: "State", marks: "Json") -> "View":
    """Every cell, and what is drawn over them.

    A panel's marks may replace "digits", "givens", "entries" and "notes", give cells "roles", add
    "paths" by role, and pick out "clues" by index.
    """
    position, rules = state.position, state.puzzle.rules
    givens = marks.get("givens", state.puzzle.givens)
    entries = marks.get("entries", position.entries)
    shown = marks.get("digits") or solution_shown(state)
    digits = shown or position.digits
    all_notes = marks.get("notes", [0] * len(digits) if shown else position.notes)
    layers = (
        {} if shown else dict.fromkeys(state.clashes(digits), "clash"),
        marks.get("roles", {}) if marks else _findings(state),
        _highlights(state, not (shown or marks)),
    )
    cells: View = {"clear": {"disabled": not any(digits) and state.fragment == State.fragment}}
    for role in _PATH_ROLES:
        cells["mark-" + role] = {"d": marks.get("paths", {}).get(role)}
    spoken = _surroundings(state)
    for cell, digit in enumerate(digits):
        roles = [layer[cell] for layer in layers if cell in layer]
        if digit:
            own = "entry" if entries[cell] == digit else "found"
            roles.insert(0, "given" if givens[cell] else own)
        notes = 0 if digit else all_notes[cell]
        inputs = (digit, notes, roles, state.language, rules.size, spoken[cell])
        if cell not in _last_drawn or _last_drawn[cell][0] != inputs:
            _last_drawn[cell] = (inputs, _cell(state, cell, digit, notes, roles))
        cells[f"cell-{cell}"] = _last_drawn[cell][1]
    return cells
