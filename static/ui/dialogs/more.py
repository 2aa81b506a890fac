"""The menu: what the screen offers, and then what is offered everywhere."""

from ui.app.state import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app.state import Handlers, State, View


class More(Dialog):
    """The menu. Each entry names both an action and its phrase."""

    name = "more"
    template = "dialogs/more"

    def __init__(self, entries: "tuple[str, ...]") -> None:
        super().__init__()
        self.entries = entries

    def actions(self) -> "Handlers":
        return {"pick": self._pick}

    def _pick(self, state: "State", index: str) -> None:
        state.dialog = None
        state.then(self.entries[int(index)])

    def view(self, state: "State") -> "View":
        condition = "offline" if state.engine == "ready" and state.offline else state.engine
        elements: View = {
            "more-entries": {"count": len(self.entries), "hidden": not self.entries},
            "more-guide": {"href": f"./guide/{state.language}.html"},
            "more-state": {"text": state.say("more.app_" + condition)},
            "more-update": {"hidden": not state.update_waiting},
        }
        for index, entry in enumerate(self.entries):
            elements[f"more-entries-{index}"] = {
                "text": state.say("more." + entry),
                "data-entry": entry,
            }
        return elements
