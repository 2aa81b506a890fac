"""The question that a large grid raises when its symbols can be read in more than one way."""

from ui.app.state import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app.state import Handlers, Json, State, View


class Symbols(Dialog):
    """A button for each reading."""

    name = "symbols"
    template = "dialogs/symbols"

    def __init__(self, question: "Json") -> None:
        super().__init__()
        self.question = question

    def actions(self) -> "Handlers":
        return {"answer": self._answer}

    def _answer(self, state: "State", index: str) -> None:
        question, state.dialog = self.question, None
        args = dict(question["args"], symbols=question["ask"][int(index)]["value"])
        state.then("read", (args, question["attachment"]))

    def view(self, state: "State") -> "View":
        elements: View = {
            "symbols-question": {"text": self.question["question"][state.language]},
            "symbols-choices": {"count": len(self.question["ask"])},
        }
        for index, choice in enumerate(self.question["ask"]):
            elements[f"symbols-choices-{index}"] = {"text": choice["words"][state.language]}
        return elements
