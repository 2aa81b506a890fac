"""The rules panel's tools: what the board and the keys do while cages or regions are drawn."""

from solver.messages import PuzzleError
from solver.model.position import Position
from solver.rules.clue import Clue
from solver.rules.geometry import box_shape, usual_regions
from solver.rules.ruleset import rules_for
from ui import history, selection

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from solver.rules.ruleset import Rules
    from ui.state import Handlers, State

TOOLS = ("options", "cages", "regions", "extras")


def chosen_tool(state: "State") -> str:
    """One of `TOOLS`."""
    return str(state.kept("rules").get("tool", TOOLS[0]))


def brush(state: "State") -> int:
    """The region being painted. Undo may have brought back a smaller grid since it was picked."""
    return min(int(state.kept("rules")["brush"]), state.puzzle.rules.size - 1)


def painted(rules: "Rules") -> bytes:
    """The regions to paint over. A grid without any starts from its boxes, or else its rows."""
    return rules.regions or usual_regions(rules.size)


def starting_regions(size: int) -> "bytes | None":
    """The usual boxes, or no regions for a size that has none, as `rules_for` takes them."""
    return None if box_shape(size)[0] > 1 else b""


def checked_rules(
    state: "State", size: int, regions: "bytes | None", clues: "Iterable[object]"
) -> "Rules | None":
    """These rules or, if one of the clues can't stand under them, None and a notice."""
    try:
        return rules_for(size, regions, clues)
    except PuzzleError as error:
        state.notify("bad", "rules.refused", reason=error.message)
        return None


def change(state: "State", regions: "bytes | None", clues: "Iterable[Clue]") -> None:
    """Change the rules under the digits."""
    position = state.position
    rules = checked_rules(state, state.puzzle.size, regions, clues)
    if rules:
        puzzle = state.puzzle.but(rules=rules)
        history.change(state, Position(puzzle, position.entries, position.notes))


# Cages and extra regions: select cells, then type a total or press the button.


def _kind(state: "State") -> str:
    return "cage" if chosen_tool(state) == "cages" else "different"


def _groups(state: "State") -> "list[tuple[int, ...]]":
    kind = _kind(state)
    return [clue.cells for clue in state.puzzle.clues if clue.kind == kind]


def _gather(state: "State", cell: int, *, toggle: bool = False) -> None:
    """After a group is drawn, the next cell starts another; a cell of a group selects all of it."""
    chosen = () if state.kept("rules")["drawn"] else state.selection
    whole = [cells for cells in _groups(state) if cell in cells] if toggle and not chosen else []
    if cell not in chosen:
        chosen += whole[0] if whole else (cell,)
    elif toggle:
        chosen = tuple(other for other in chosen if other != cell)
    state.cursor, state.selection = cell, chosen
    state.keep("rules", typed=0, drawn=bool(whole))


def _extend(state: "State", by: "tuple[int, int]") -> None:
    _gather(state, state.cursor)
    _gather(state, selection.neighbour(state, by))


def _move(state: "State", by: "tuple[int, int]") -> None:
    state.cursor, state.selection = selection.neighbour(state, by), ()
    state.keep("rules", typed=0, drawn=False)


def draw(state: "State", total: "int | None") -> None:
    """Make the selection a group with this total, or (None) remove the groups that it touches."""
    kind, chosen = _kind(state), set(state.selected)
    clues = list(state.puzzle.clues)
    if total is None or kind == "cage":  # extra regions may overlap
        clues = [it for it in clues if it.kind != kind or not chosen.intersection(it.cells)]
    drawn = Clue(kind, sorted(chosen), total or None)
    if total is not None and drawn not in clues:
        clues.append(drawn)
    change(state, state.puzzle.rules.regions, clues)
    state.keep("rules", typed=total or 0, drawn=True)


def _type(state: "State", digit: "int | str") -> None:
    """A digit that would make the total impossible on any grid of this size starts it afresh."""
    size, digit = state.puzzle.rules.size, int(digit)
    total = state.kept("rules")["typed"] * 10 + digit
    if digit < 10:
        draw(state, total if total < max(size * (size + 1) // 2, 99) + 1 else digit)


def _backspace(state: "State", _: None) -> None:
    typed = state.kept("rules")["typed"]
    draw(state, typed // 10 if typed else None)


# Regions: choose a number, then paint.


def _paint(state: "State", cell: "int | None") -> None:
    regions = bytearray(painted(state.puzzle.rules))
    state.cursor = state.cursor if cell is None else cell
    regions[state.cursor] = brush(state)
    change(state, bytes(regions), state.puzzle.clues)


def _brush(state: "State", digit: "int | str") -> None:
    if 0 < int(digit) <= state.puzzle.rules.size:
        state.keep_lasting("rules", brush=int(digit) - 1)


def _ignore(*_: object) -> None:
    """A key that this tool has no use for must not edit the givens behind it."""


def remove(state: "State", _: None) -> None:
    """Take away the selected group, or all painted regions."""
    if chosen_tool(state) == "regions":
        change(state, starting_regions(state.puzzle.size), state.puzzle.clues)
    else:
        draw(state, None)


_GROUP_KEYS: "Handlers" = {
    "select": lambda state, cell: _gather(state, cell, toggle=True),
    "toggle": lambda state, cell: _gather(state, cell, toggle=True),
    "add": _gather,
    "extend": _extend,
    "move": _move,
    "enter": lambda state, _: _move(state, (0, 0)),
    "erase": remove,
    "note": _ignore,
}
KEYS: "dict[str, Handlers]" = {
    "options": {},
    "cages": dict(_GROUP_KEYS, digit=_type, skip=_ignore, backspace=_backspace),
    "extras": dict(_GROUP_KEYS, digit=_ignore, skip=lambda s, _: draw(s, 0), backspace=remove),
    "regions": {
        "select": _paint,
        "toggle": _paint,
        "add": _paint,
        "skip": _paint,
        "extend": lambda state, by: _paint(state, selection.neighbour(state, by)),
        "enter": _paint,
        "digit": _brush,
        "note": _brush,
        "backspace": _ignore,
        "erase": _ignore,
    },
}
