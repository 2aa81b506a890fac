"""A term's definition."""

from solver.messages import Message
from ui.app.state import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app.state import State, View


class Term(Dialog):
    """One line, over the hint or the lesson that used the term."""

    name = "term"
    template = "dialogs/term"

    def __init__(self, term: str) -> None:
        super().__init__()
        self.key = "term." + term

    def view(self, state: "State") -> "View":
        return {
            "term-title": {"text": Message(self.key).text(state.language)},
            "term-words": {"text": Message(self.key + "_means").text(state.language)},
        }
