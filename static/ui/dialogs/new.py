"""The dialog for a game of another size or variant, which the worker makes."""

from solver.model.link import read_fragment
from ui.app.arrival import Arrival
from ui.dialogs.recipe import RecipeDialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app.state import Handlers, Json, State, View


class New(RecipeDialog):
    """The New game dialog. Its one button makes the puzzle, or cancels that."""

    name = "new"
    template = "dialogs/new"

    def actions(self) -> "Handlers":
        return dict(super().actions(), make=self._make)

    def results(self) -> "Handlers":
        return dict(super().results(), generate=self._made)

    def _make(self, state: "State", _: None) -> None:
        if self.pending(state, "generate"):
            self.drop(state, "generate")
        else:
            self.ask(state, "generate", dict(self.recipe, seed=state.next_seed()))

    def _made(self, state: "State", result: "Json") -> None:
        position = read_fragment(result["position"])
        if position:
            arrival = Arrival(position)
            arrival.fields = {"level": result["level"]}
            state.then("play", arrival)

    def view(self, state: "State") -> "View":
        is_making = bool(self.pending(state, "generate"))
        note = state.say("waiting") if state.engine == "loading" else ""
        if is_making and not note:
            note = state.say("new.making", count=self.progress(state, "generate").get("tries", 0))
        elements = super().view(state)
        elements["new-note"] = state.note(note)
        elements["new-make"] = {"text": state.say("cancel" if is_making else "new.make")}
        return elements
