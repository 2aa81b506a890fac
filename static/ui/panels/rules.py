"""Size and rules: switches for the simple ones, and tools that draw the others on the board."""

from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.digits import SYMBOLS
from solver.rules.geometry import usual_regions
from solver.rules.variants import Variant, rules_for, windows
from ui import history
from ui.panels.tools import KEYS, TOOLS, brush, change, chosen_tool, current, draw, remove

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.state import Handlers, Json, State, View

_SWITCHES = ("diagonal", "antidiagonal", "windoku", "disjoint", "antiknight", "antiking")
_COLOURS = 9


def _open(state: "State", tool: "str | None") -> None:
    state.panel, state.dialog, state.outcome = "rules", "", None
    state.selection, state.selecting, state.noting = (), False, False
    state.keep_lasting("rules", tool=tool or TOOLS[0], typed=0, drawn=False, brush=0)
    state.keep("rules", typed=0, drawn=False)


def leave(state: "State") -> None:
    """The selection was for drawing."""
    state.selection = ()


def _resize(state: "State", size: str) -> None:
    extras = windows(int(size)) if _is_on(current(state), "windoku") else ()
    rules = rules_for(Variant(int(size), flags=current(state).flags, extras=extras))
    if rules.size != state.puzzle.rules.size:
        history.replace(state, Position(Puzzle(bytes(rules.cell_count), rules)))
        history.settle_lock(state)


def _is_on(variant: Variant, name: str) -> bool:
    if name == "windoku":
        return bool(variant.extras) and all(w in variant.extras for w in windows(variant.size))
    return name in variant.flags


def _switch(state: "State", name: str) -> None:
    variant = current(state)
    field, items = ("extras", windows(variant.size)) if name == "windoku" else ("flags", (name,))
    others = tuple(item for item in getattr(variant, field) if item not in items)
    change(state, **{field: others if _is_on(variant, name) else others + items})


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
    variant = current(state)
    regions = variant.regions or usual_regions(variant.size)
    nothing = bytes(len(regions))
    return {
        "digits": bytes([region + 1 for region in regions]),
        "givens": nothing,
        "entries": nothing,
        "roles": {cell: f"region-{region % _COLOURS}" for cell, region in enumerate(regions)},
    }


def view(state: "State") -> "View":
    """The tools, and what to do next or what is wrong."""
    variant, tool = current(state), chosen_tool(state)
    count = len(variant.boxes()[brush(state)])
    words = state.say(
        "rules.how_" + tool, region=SYMBOLS[brush(state) + 1], count=count, size=variant.size
    )
    # While a region is half painted, its own count says enough.
    faulty = bool(state.faults) and (tool != "regions" or count == variant.size)
    elements: View = {
        "panel-rules": {"hidden": False, "data-tool": tool},
        "rules-switches": {"hidden": tool != "options"},
        "rules-size": {"value": str(variant.size)},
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
    for name in _SWITCHES:
        elements["switch-" + name] = {
            "hidden": name == "windoku" and not windows(variant.size),
            "aria-pressed": "true" if _is_on(variant, name) else "false",
        }
    return elements
