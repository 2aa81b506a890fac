"""The Print dialog: the puzzle on the board, or a sheet of new ones."""

from solver.model.link import write_fragment
from solver.model.puzzle import from_line
from solver.model.unread import objection
from ui.dialogs.recipe import RecipeDialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from solver.model.position import Position
    from ui.app.state import Handlers, Json, State, View

_USUAL: "Json" = {
    "what": "current",
    "title": "",
    "paper": "",
    "per_page": "4",
    "count": "4",
    "answers": True,
}


class Print(RecipeDialog):
    """Its one button prints, or cancels that."""

    name = "print"
    template = "dialogs/print"
    has_techniques = True
    choices = _USUAL
    position: "Position | None" = None  # on the board
    is_vetted = False  # nothing unread stands against printing its answer

    def actions(self) -> "Handlers":
        setters = {name: self._setter(name) for name in _USUAL}
        return dict(super().actions(), print=self._print, **setters)

    def results(self) -> "Handlers":
        return dict(super().results(), sheet=self._made, solve=self._vetted)

    def _setter(self, name: str) -> "Callable[[State, object], None]":
        def choose(_: "State", value: object) -> None:
            self.choices = dict(self.choices, **{name: value})

        return choose

    def _shown(self) -> "Position | None":
        return self.position if self.choices["what"] == "current" else None

    def _has_bad_count(self) -> bool:
        count = self.choices["count"]
        return not (self._shown() or (count and all(it in "0123456789" for it in count)))

    def _is_busy(self, state: "State") -> bool:
        return bool(self.pending(state, "sheet") or self.pending(state, "solve"))

    def _print(self, state: "State", _: None) -> None:
        position, choices = self._shown(), self.choices
        args = {
            "title": choices["title"],
            "answers": choices["answers"],
            "paper": choices["paper"] or state.paper,
        }
        args.update(language=state.language, address=state.address)
        if self._is_busy(state) or self._has_bad_count():
            self.drop(state, "sheet", "solve")
        elif not position:
            args.update(recipe=self.recipe, count=int(choices["count"]), seed=state.next_seed())
            self.ask(state, "sheet", dict(args, per_page=int(choices["per_page"])))
        elif choices["answers"] and position.puzzle.details.unread and not self.is_vetted:
            self.ask(
                state, "solve", {"position": write_fragment(position)}
            ).context = position.puzzle
        else:
            self.ask(state, "sheet", dict(args, position=write_fragment(position), per_page=1))

    def _vetted(self, state: "State", outcome: "Json") -> None:
        solutions = [from_line(line) for line in outcome["solutions"]]
        words = objection(outcome["context"], outcome["status"], solutions)
        if words:
            state.notify("bad", "print.no_answer", reason=words)
        else:
            self.is_vetted = True
            self._print(state, None)

    def _made(self, state: "State", sheet: "Json") -> None:
        state.cause("print", (sheet["url"], sheet["args"]["paper"]))

    def view(self, state: "State") -> "View":
        choices, request, is_busy = self.choices, self.pending(state, "sheet"), self._is_busy(state)
        note = state.note(state.say("waiting") if state.engine == "loading" else "")
        if self._has_bad_count():
            note = {"text": state.say("print.bad_count"), "data-tone": "bad"}
        elif request and state.engine == "ready":
            done, total = self.progress(state, "sheet").get("done", 0), request.args.get("count", 1)
            note = state.note(state.say("print.making", done=done, total=total))
        elements = super().view(state)
        shown: View = {
            "print-what": {"value": choices["what"], "hidden": not self.position},
            "print-paper": {"value": choices["paper"] or state.paper},
            "print-heading": {"value": choices["title"]},
            "print-count": {"value": choices["count"]},
            "print-per-page": {"value": choices["per_page"]},
            "print-answers": {"checked": choices["answers"]},
            "print-new": {"hidden": bool(self._shown())},
            "print-note": note,
            "print-go": {
                "text": state.say("cancel" if is_busy else "print.title"),
                "disabled": self._has_bad_count() and not is_busy,
            },
        }
        elements.update(shown)
        return elements


def open_print(state: "State", position: "Position | None", is_overruled: bool = False) -> None:
    """Open the dialog as it was last left, for this position."""
    remembered = state.remembered.get(Print.name)
    dialog = remembered.copy() if isinstance(remembered, Print) else Print()
    dialog.position, dialog.is_vetted = position, is_overruled
    state.dialog = dialog
