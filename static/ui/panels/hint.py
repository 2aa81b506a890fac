"""A hint, unfolded a stage at a time: where to look, the technique, the proof, and applying it."""

from ui.panels.proof import ProofPanel, waiting_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.model.position import Position
    from ui.app.state import Handlers, Json, State, View

_LONG_TITLE = 10  # a Chinese character is as wide as two letters


class Hint(ProofPanel):
    """The easiest step, or the one chosen from the list of steps."""

    name = "hint"
    template = "panels/hint"
    focus = "hint-next"
    reached = 0  # the last stage that the player has asked for

    def __init__(self, position: "Position", choice: "int | None", notes: "list[int]") -> None:
        super().__init__(position)
        self.args: Json = {"notes": notes} if notes else {}
        if choice is not None:
            self.args = {"choice": choice}

    def refresh(self, state: "State") -> None:
        if not self.hint:
            self.require(state, "hint", **self.args)
        self.reached = max(self.reached, self.stage)

    def actions(self) -> "Handlers":
        return {
            "next": self._next,
            "back": lambda _state, _: self.go(self.stage - 1),
            "go": lambda _, index: self.go(int(index)),
            "onward": self._onward,
            "apply": self._apply,
            "lesson": self._to_lesson,
        }

    def results(self) -> "Handlers":
        return {"hint": self._arrived}

    def _arrived(self, state: "State", hint: "Json") -> None:
        if not self.handle_refusal(state, hint):
            self.show(hint, 1 if "choice" in self.args else 0)

    def _next(self, state: "State", _: None) -> None:
        self.go(self.stage + 1)
        state.add_effect("reveal", "hint-stages")
        if self.hint and self.is_last:  # so that Enter, or typing the digit, finishes the hint
            state.add_effect("focus_on", "hint-apply")
            for cell, _digit in self.hint["place"][:1]:
                state.then("select", cell)

    def _onward(self, state: "State", _: None) -> None:
        """Show the next stage or, after the last, apply the hint."""
        (self._apply if self.is_last else self._next)(state, None)

    def _apply(self, state: "State", _: None) -> None:
        if self.hint and self.hint["kind"] != "done":
            state.then("apply_hint", self.hint)

    def _to_lesson(self, state: "State", _: None) -> None:
        if self.hint:
            state.then("go", "/learn/" + self.hint["lesson"]["id"])

    def view(self, state: "State") -> "View":
        """Describe the hint. Its title shows only once a stage has named the technique."""
        hint = self.hint or {}
        count = len(hint["stages"]) if hint else 0
        is_named = hint and (self.reached > 1 or hint["kind"] != "step")
        words = (
            hint["stages"][self.stage]["words"][state.language] if hint else waiting_words(state)
        )
        title = hint["title"][state.language] if is_named else state.say("hint")
        lesson = hint.get("lesson", {}).get("title", {})
        elements = self.stages_view(state, "hint-stages", 0, self.reached)
        shown: View = {
            "hint-title": {"text": title, "data-long": "" if len(title) > _LONG_TITLE else None},
            "hint-place": {"text": f"{self.stage + 1} / {count}" if count > 1 else ""},
            "hint-words": {"text": words, "data-listed": "" if hint else None},
            "hint-lesson": {
                "hidden": not (lesson and self.reached),
                "text": state.say("hint.lesson", title=lesson.get(state.language, "")),
            },
            "hint-back": {"disabled": not self.stage},
            "hint-next": {
                "disabled": not hint or self.is_last,
                "class": "" if self.is_last else "primary",
            },
            "hint-apply": {
                "disabled": not hint or hint["kind"] == "done",
                "class": "primary" if self.is_last else "",
            },
        }
        elements.update(shown)
        return elements
