"""Size and rules: switches for the simple ones, and tools that draw the others on the board."""

from solver.model.details import Details
from solver.model.position import Position
from solver.rules.clue import Clue
from solver.rules.digits import SYMBOLS
from solver.rules.geometry import SIZES
from solver.rules.registry import kind_of
from ui import history
from ui.panels import tools
from ui.panels.tools import KEYS, TOOLS, brush, chosen_tool, draw, painted, remove

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.state import Handlers, Json, State, View

#: The kind of clue behind each switch.
_SWITCHES = {
    "diagonal": "diagonal_down",
    "antidiagonal": "diagonal_up",
    "windoku": "windoku",
    "disjoint": "disjoint",
    "antiknight": "anti_knight",
    "antiking": "anti_king",
}
_SIZES = SIZES + (5, 7)
_COLOURS = 9


def _open(state: "State", tool: "str | None") -> None:
    state.panel, state.dialog, state.outcome = "rules", "", None
    state.selection, state.selecting, state.noting = (), False, False
    state.keep_lasting("rules", tool=tool or TOOLS[0], typed=0, drawn=False, brush=0)
    state.keep("rules", typed=0, drawn=False)


def leave(state: "State") -> None:
    """The selection was for drawing."""
    state.selection = ()


def _resize(state: "State", choice: str) -> None:
    """The digits and the regions go. Each clue stays in its rows and columns, if it can."""
    puzzle, size = state.puzzle, int(choice)
    if size == puzzle.size:
        return
    clues = [
        Clue(it.kind, puzzle.rules.cell_names(it.cells), it.value, it.digits, it.head)
        for it in puzzle.clues
    ]
    rules = tools.checked_rules(state, size, tools.starting_regions(size), clues)
    if rules:
        details = Details(*puzzle.details.fields()[:5])  # without the other size's solution
        history.replace(state, Position(puzzle.but(bytes(size * size), rules, details)))
        history.settle_lock(state)
    else:
        state.cause("set_value", ("rules-size", str(puzzle.size)))


def _switch(state: "State", name: str) -> None:
    rules, clue = state.puzzle.rules, Clue(_SWITCHES[name])
    others = [other for other in rules.clues if other != clue]
    tools.change(state, rules.regions, others if clue in rules.clues else others + [clue])


ACTIONS: "Handlers" = {
    "open": _open,
    "size": _resize,
    "switch": _switch,
    "draw": lambda state, _: draw(state, 0),
    "remove": remove,
}


def captures(state: "State") -> "Handlers":
    """While a tool is chosen, the board and the keys draw."""
    return KEYS[chosen_tool(state)]


def marks(state: "State") -> "Json":
    """While painting, each cell shows its region's number and colour."""
    if chosen_tool(state) != "regions":
        return {"roles": dict.fromkeys(state.faults[0][1] if state.faults else (), "conflict")}
    regions = painted(state.puzzle.rules)
    nothing = bytes(len(regions))
    return {
        "digits": bytes([region + 1 for region in regions]),
        "givens": nothing,
        "entries": nothing,
        "roles": {cell: f"region-{region % _COLOURS}" for cell, region in enumerate(regions)},
    }


def view(state: "State") -> "View":
    """The tools, and what to do next or what is wrong."""
    rules, tool = state.puzzle.rules, chosen_tool(state)
    count = list(painted(rules)).count(brush(state))
    sizes = sorted(set(_SIZES + (rules.size,)))
    words = state.say(
        "rules.how_" + tool, region=SYMBOLS[brush(state) + 1], count=count, size=rules.size
    )
    # While a region is half painted, its own count says enough.
    faulty = bool(state.faults) and (tool != "regions" or count == rules.size)
    elements: View = {
        "panel-rules": {"hidden": False, "data-tool": tool},
        "rules-switches": {"hidden": tool != "options"},
        "rules-size": {"count": len(sizes)},
        "rules-how": {
            "text": state.faults[0][0].text(state.language) if faulty else words,
            "data-tone": "bad" if state.faults else "",
        },
        "rules-draw": {
            "hidden": tool in ("options", "regions"),
            "text": state.say("rules.draw_cage" if tool == "cages" else "rules.draw"),
        },
        "rules-remove": {
            "hidden": tool == "options",
            "text": state.say("rules.reset" if tool == "regions" else "rules.remove"),
        },
    }
    for name in TOOLS:
        elements["tool-" + name] = {"aria-pressed": "true" if name == tool else "false"}
    for index, size in enumerate(sizes):
        option = {"value": str(size), "text": f"{size}×{size}", "selected": size == rules.size}
        elements[f"rules-size-{index}"] = option
    for name, kind in _SWITCHES.items():
        elements["switch-" + name] = {
            "hidden": bool(kind_of(kind).SHAPE.fault(Clue(kind), rules)),
            "aria-pressed": "true" if Clue(kind) in rules.clues else "false",
        }
    return elements
