"""The question that a large grid raises when its symbols can be read in more than one way."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.state import Handlers, State, View


def _answer(state: "State", index: str) -> None:
    question = state.kept("symbols")["question"]
    symbols = question["ask"][int(index)]["value"]
    state.dialog = ""
    state.ask("read", dict(question["args"], symbols=symbols), question["attachment"])


ACTIONS: "Handlers" = {"answer": _answer}


def view(state: "State") -> "View":
    """A button for each reading."""
    question = state.kept("symbols")["question"]
    elements: View = {
        "symbols-question": {"text": question["question"][state.language]},
        "symbols-choices": {"count": len(question["ask"])},
    }
    for index, choice in enumerate(question["ask"]):
        elements[f"symbols-choices-{index}"] = {"text": choice["words"][state.language]}
    return elements
