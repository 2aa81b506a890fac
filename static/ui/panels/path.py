"""The rating, a chart of difficulty along the solving path, and each step of that path."""

from solver.model.position import Position
from ui.panels.proof import ProofPanel, waiting_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.model.puzzle import Puzzle
    from ui.app.state import Handlers, Json, State, View

_CHART_HEIGHT = 10  # in rating points; a step found by search fills it
_BUTTONS = ("previous", "next", "explain", "back")


def _bar(index: int, rating: "float | None") -> str:
    return f"M{index}.1 {_CHART_HEIGHT}v-{rating or _CHART_HEIGHT:.1f}h.8V{_CHART_HEIGHT}z"


class Path(ProofPanel):
    """A panel whose steps count from 1. At 0 the board shows the user's own position."""

    name = "path"
    template = "panels/path"
    focus = "path-title"
    covers_board = True
    path: "Json | None" = None
    bars: "tuple[str, ...]" = ()
    number = 0
    is_explaining = False  # the step's proof shows, and not only its result

    def __init__(self, puzzle: "Puzzle") -> None:
        super().__init__(Position(puzzle))

    def refresh(self, state: "State") -> None:
        if not self.path:
            self.require(state, "path")

    def actions(self) -> "Handlers":
        return {
            "go": lambda state, number: self._go_to(state, int(number)),
            "pick": lambda state, index: self._go_to(state, int(index) + 1),
            "previous": lambda state, _: self._go_to(state, self.number - 1),
            "next": lambda state, _: self._go_to(state, self.number + 1),
            "explain": self._explain,
            "back": lambda _state, _: self.go(max(self.stage - 1, 1)),
            "stage": lambda _, index: self.go(int(index) + 1),
        }

    def results(self) -> "Handlers":
        return {"path": self._rated, "hint": self._arrived}

    def _go_to(self, state: "State", number: int) -> None:
        self.number, self.is_explaining = min(max(number, 0), len(self.bars)), False
        if self.number:
            self.ask(state, "hint", {"position": self.fragment, "step": self.number - 1})
            state.add_effect("reveal", "path-steps")
        else:
            self.drop(state, "hint")
            self.hint = None

    def _explain(self, state: "State", _: None) -> None:
        """Show the proof's next stage. After the result, start again from the idea."""
        if self.hint:
            self.go(1 if self.is_last else self.stage + 1)
            self.is_explaining = True
            state.add_effect("reveal", "path-stages")

    def _rated(self, state: "State", path: "Json") -> None:
        if not self.handle_refusal(state, path):
            self.path = path
            self.bars = tuple([_bar(index, it) for index, it in enumerate(path["ratings"])])

    def _arrived(self, state: "State", hint: "Json") -> None:
        if not self.handle_refusal(state, hint):
            self.show(hint, len(hint["stages"]) - 1)

    def _words(self, state: "State", path: "Json") -> str:
        hint, language = self.hint, state.language
        if hint:
            words = str(hint["stages"][self.stage]["words"][language])
            if not self.is_last:
                return words
            return state.say("path.step", title=hint["title"][language], words=words)
        if None in path["ratings"]:
            return state.say("path.beyond")
        return state.say("path.hardest", title=path["title"][language])

    def view(self, state: "State") -> "View":
        path, number, bars = self.path, self.number, self.bars
        if not path:
            found = self.progress(state, "path").get("count", 0)
            waiting: View = {"path-" + name: {"disabled": True} for name in _BUTTONS}
            waiting["path-title"] = {"text": waiting_words(state)}
            waiting["path-words"] = {"text": state.say("path.found", count=found) if found else ""}
            return waiting
        title = state.say("level_" + path["level"])
        if path["rating"] is not None:
            title = state.say("path.rating", level=title, rating=f"{path['rating']:.1f}")
        last = len(self.hint["stages"]) - 1 if self.hint else 0
        label = state.say("path.go_on", stage=self.stage, last=last) if self.stage < last else ""
        elements = self.stages_view(state, "path-stages", 1, last if self.is_explaining else 0)
        shown: View = {
            "path-title": {"text": title},
            "path-words": {
                "text": self._words(state, path),
                "data-listed": "" if self.is_explaining else None,
            },
            "path-chart": {"viewBox": f"0 0 {max(len(bars), 1)} {_CHART_HEIGHT}"},
            "path-bars": {"d": "".join(bars)},
            "path-bar": {"d": bars[number - 1] if number else ""},
            "path-slider": {"max": str(len(bars)), "value": str(number)},
            "path-number": {"text": f"{number} / {len(bars)}"},
            "path-previous": {"disabled": not number},
            "path-next": {"disabled": number == len(bars)},
            "path-back": {"disabled": not self.is_explaining or self.stage < 2},
            "path-explain": {"disabled": not self.hint, "text": label or state.say("why")},
            "path-steps": {"count": len(bars)},
        }
        elements.update(shown)
        for index, step in enumerate(path["steps"]):
            name = f"path-steps-{index}"
            is_current = index + 1 == number
            elements[name] = {
                "aria-current": "step" if is_current else None,
                "tabindex": "0" if is_current or not (number or index) else "-1",
            }
            elements[name + "-title"] = {"text": step["title"][state.language]}
            # A result further on would spoil the puzzle for someone who came for the rating.
            elements[name + "-words"] = {
                "text": step["words"][state.language] if index < number else ""
            }
        return elements
