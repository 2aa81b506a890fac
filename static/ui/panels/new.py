"""The New dialog: makes a puzzle, and puts it on the board ready to play."""

from solver.model.link import read_fragment
from ui import opening
from ui.panels import recipe
from ui.state import phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.state import Handlers, Json, State, View

refresh = recipe.ask_for_offers


def leave(state: "State") -> None:
    """Closing cancels."""
    state.drop("new.generate")


def _make(state: "State", _: None) -> None:
    if state.pending("new.generate"):
        leave(state)
    elif not recipe.refusal(state):
        state.ask("new.generate", dict(recipe.wanted(state), seed=recipe.next_seed(state)))


def _made(state: "State", result: "Json") -> None:
    position = read_fragment(result["position"])
    if position:
        opening.show(state, position, "new.made", level=phrase("level_" + result["level"]))
        state.locked = True
        if result["args"]["technique"]:
            state.notify("", "new.practice", level=phrase("level_" + result["level"]))


ACTIONS: "Handlers" = {"make": _make}
RESULTS: "Handlers" = {"generate": _made}


def view(state: "State") -> "View":
    """The choices, and the button that makes or cancels."""
    request, refusal = state.pending("new.generate"), recipe.refusal(state)
    tone, words = state.notice or ("", {})
    note = words.get(state.language) or refusal
    if request:
        tries = request.progress.get("tries", 0)
        note = (
            state.say("new.making", count=tries)
            if state.engine == "ready"
            else state.say("waiting")
        )
    elements = recipe.view(state, "new")
    elements["new-note"] = {"text": note, "data-tone": "bad" if refusal else tone}
    elements["new-make"] = {
        "text": state.say("cancel" if request else "new.make"),
        "disabled": bool(refusal) and not request,
    }
    return elements
