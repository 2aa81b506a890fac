"""What the hint, steps and path panels share: asking the worker, and drawing a stage of a proof."""

from solver.model.link import read_fragment
from ui import unread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.state import Json, State


def enter(state: "State", panel: str) -> bool:
    """Open a panel, if there is a puzzle to reason about."""
    state.dialog = ""
    if state.is_blank:
        state.notify("warn", "hint.no_puzzle")
        return False
    if unread.postpones(state, "hint.next" if panel == "hint" else panel + ".open"):
        return False
    state.panel, state.outcome = panel, None
    state.drop("solve")
    return True


def is_refusal(state: "State", result: "Json") -> bool:
    """Logic needs one solution. Without it, show the verdict and its reason, but no solution."""
    if "status" in result:
        state.panel = ""
        state.ask("solve", {"position": state.fragment, "hidden": True})
    return "status" in result


def with_position(hint: "Json") -> "Json":
    """The hint, with the position that it starts from read once."""
    return dict(hint, position=read_fragment(hint["before"]))


def marks(hint: "Json", number: int) -> "Json":
    """The board for one stage."""
    stage, position = hint["stages"][number], hint["position"]
    roles = {}
    for role in ("house", "pattern", "target"):
        roles.update(dict.fromkeys(stage["cells"].get(role, ()), role))
    return {
        "digits": position.digits,
        "entries": position.entries,
        "notes": hint["candidates"] if stage["notes"] else position.notes,
        "roles": roles,
        "paths": stage["paths"],
    }


def waiting_words(state: "State") -> str:
    """What to say until the worker answers."""
    return state.say("hint.thinking" if state.engine == "ready" else "waiting")
