"""Every step that is available now. Choosing one opens it as a hint."""

from ui.panels import hint, proof

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.state import Handlers, Json, State, View


def _open(state: "State", _: None) -> None:
    if proof.enter(state, "steps") and not state.kept("steps"):
        state.ask("steps.steps", {"position": state.fragment})


def refresh(state: "State") -> None:
    """An edit or a failure ends the list."""
    if not state.kept("steps") and not state.pending("steps.steps"):
        state.panel = ""


def leave(state: "State") -> None:
    """Closing cancels."""
    state.drop("steps.steps")


def _arrived(state: "State", result: "Json") -> None:
    if proof.is_refusal(state, result):
        return
    if result["steps"]:
        state.keep("steps", steps=result["steps"], more=result["more"])
    else:  # a hint says why: a mistake, a full grid, or nothing on the ladder
        hint.ask(state)


ACTIONS: "Handlers" = {
    "open": _open,
    "pick": lambda state, index: hint.ask(state, choice=int(index)),
}
RESULTS: "Handlers" = {"steps": _arrived}


def view(state: "State") -> "View":
    """The list, easiest first."""
    kept = state.kept("steps")
    steps = kept.get("steps", ())
    key = "hint.easiest_steps" if kept.get("more") else "hint.step_count"
    elements: View = {
        "steps-title": {
            "text": state.say(key, count=len(steps)) if steps else proof.waiting_words(state)
        },
        "steps-bar": {"hidden": bool(steps)},
        "steps-list": {"count": len(steps)},
    }
    for index, step in enumerate(steps):
        for part in ("title", "words"):
            elements[f"steps-list-{index}-{part}"] = {"text": step[part][state.language]}
    return elements
