"""The Print dialog, for the puzzle on the board."""

from solver.model.link import write_fragment
from solver.model.puzzle import from_line
from solver.model.unread import objection
from ui.app.state import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from solver.model.position import Position
    from ui.app.state import Handlers, Json, State, View

_DEFAULTS: "Json" = {"title": "", "paper": "", "answers": True, "codes": False}


class Print(Dialog):
    """The print options, as they were last chosen. The one button prints, or cancels that."""

    name = "print"
    template = "dialogs/print"
    is_remembered = True

    def __init__(self, state: "State", position: "Position", may_print_answer: bool) -> None:
        super().__init__()
        last = state.remembered.get(self.name)
        self.choices: Json = last.choices if isinstance(last, Print) else _DEFAULTS
        self.position = position
        self.may_print_answer = (
            may_print_answer  # nothing unread stands against printing its answer
        )

    def actions(self) -> "Handlers":
        return dict({name: self._setter(name) for name in _DEFAULTS}, print=self._print)

    def results(self) -> "Handlers":
        return {"sheet": self._made, "solve": self._solved}

    def _setter(self, name: str) -> "Callable[[State, object], None]":
        def choose(_: "State", value: object) -> None:
            self.choices = dict(self.choices, **{name: value})

        return choose

    def _is_busy(self, state: "State") -> bool:
        return bool(self.pending(state, "sheet") or self.pending(state, "solve"))

    def _print(self, state: "State", _: None) -> None:
        choices, args = self.choices, {"position": write_fragment(self.position)}
        if self._is_busy(state):
            self.drop(state, "sheet", "solve")
        elif (
            choices["answers"] and self.position.puzzle.details.unread and not self.may_print_answer
        ):
            self.ask(state, "solve", args)
        else:
            args.update(language=state.language, address=state.address)
            self.ask(state, "sheet", dict(choices, paper=choices["paper"] or state.paper, **args))

    def _solved(self, state: "State", outcome: "Json") -> None:
        solutions = [from_line(line) for line in outcome["solutions"]]
        words = objection(self.position.puzzle, outcome["status"], solutions)
        if words:
            state.notify("bad", "print.no_answer", reason=words)
        else:
            self.may_print_answer = True
            self._print(state, None)

    def _made(self, state: "State", sheet: "Json") -> None:
        state.add_effect("print", (sheet["url"], sheet["args"]["paper"], sheet["title"]))

    def view(self, state: "State") -> "View":
        choices, is_busy = self.choices, self._is_busy(state)
        note = state.say("sheet.drawing") if is_busy else ""
        return {
            "print-paper": {"value": choices["paper"] or state.paper},
            "print-heading": {"value": choices["title"]},
            "print-answers": {"checked": choices["answers"]},
            "print-codes": {"checked": choices["codes"]},
            "print-note": state.note(state.say("waiting") if state.engine == "loading" else note),
            "print-go": {"text": state.say("cancel" if is_busy else "print.title")},
        }
