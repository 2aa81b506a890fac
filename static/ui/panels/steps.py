"""Every step that is available now. Choosing one opens it as a hint."""

from ui.panels.proof import ProofPanel, waiting_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app.state import Handlers, Json, State, View


class Steps(ProofPanel):
    """The list, easiest first."""

    name = "steps"
    template = "panels/steps"
    focus = "steps-title"
    found: "Json | None" = None

    def refresh(self, state: "State") -> None:
        if not self.found:
            self.require(state, "steps")

    def actions(self) -> "Handlers":
        return {"pick": lambda state, index: state.then("open_hint", int(index))}

    def results(self) -> "Handlers":
        return {"steps": self._arrived}

    def _arrived(self, state: "State", result: "Json") -> None:
        if not self.handle_refusal(state, result):
            self.found = result
            if not result["steps"]:  # a hint says why: a full grid, or nothing on the ladder
                state.then("open_hint")

    def view(self, state: "State") -> "View":
        found = self.found or {}
        steps = found.get("steps", ())
        key = "hint.easiest_steps" if found.get("more") else "hint.step_count"
        elements: View = {
            "steps-title": {
                "text": state.say(key, count=len(steps)) if steps else waiting_words(state)
            },
            "steps-bar": {"hidden": bool(steps)},
            "steps-list": {"count": len(steps)},
        }
        for index, step in enumerate(steps):
            for part in ("title", "words"):
                elements[f"steps-list-{index}-{part}"] = {"text": step[part][state.language]}
        return elements
