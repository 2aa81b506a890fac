"""What a search says of the puzzle on the board, and the solution that it found."""

from solver.model.game import fragment_of
from solver.model.puzzle import from_line
from solver.rules.digits import SYMBOLS
from ui.app.state import Part
from ui.board.cells import clashes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.messages import Message
    from solver.model.puzzle import Puzzle
    from ui.app.state import Action, Handlers, Json, State, View

_TONES = {"unique": "good", "multiple": "warn", "none": "bad", "unfinished": "warn"}
_CANCELLED = {"status": "unfinished", "solutions": [], "cancelled": True}


def is_heavy(puzzle: "Puzzle") -> bool:
    """Tell whether only the worker can search this puzzle."""
    if not puzzle.clues:
        return False
    from ui.board import broken

    return broken.is_heavy(puzzle.rules)


class Verdict(Part):
    """A search's outcome. It may be known but not told, or told with its solution hidden."""

    name = "verdict"
    outcome: "Json | None" = None
    is_told = False
    is_showing = False
    is_fixed = False  # the puzzle is the result of a suggested fix
    number = 0  # which solution shows
    # What the puzzle says but Jiugong didn't apply may stand against a verdict. Then the reason,
    # the outcome and the action that waits for it are held here, until the user overrules it.
    objection: "tuple[Message, Json, Action] | None" = None
    is_overruled = False

    @property
    def status(self) -> str:
        """The outcome's status, or ""."""
        return str(self.outcome["status"]) if self.outcome else ""

    def solution(self, offset: int = 0) -> bytes:
        """Return the chosen solution, or the one `offset` after it; empty if there is none."""
        lines = self.outcome["solutions"] if self.outcome else []
        return from_line(lines[(self.number + offset) % len(lines)]) if lines else b""

    def find(self, state: "State", puzzle: "Puzzle", action: "Action") -> None:
        """Search, unless the outcome is known already, and then take the action."""
        self.objection = None
        if self.outcome and self.status != "unfinished":
            state.then(*action)
            return
        self.outcome, self.is_told = None, False
        request = self.ask(state, "solve", {"position": fragment_of(puzzle)})
        request.context = (puzzle, action)
        request.on_page = None if is_heavy(puzzle) else puzzle

    def cancel(self, state: "State") -> None:
        """Stop searching."""
        self.drop(state, "solve")
        self.outcome, self.is_told = _CANCELLED, True

    def restore(self, puzzle: "Puzzle", outcome: "Json | None", number: "int | None") -> None:
        """Show a stored outcome again, if it fits the puzzle."""
        if not isinstance(outcome, dict) or outcome.get("status") not in list(_TONES):
            return
        symbols = set(SYMBOLS[1 : puzzle.size + 1])
        lines = outcome.get("solutions")
        if not (isinstance(lines, list) and isinstance(outcome.get("seconds", 0), (int, float))):
            return
        lines = [str(line) for line in lines]
        if all(len(line) == len(puzzle.givens) and set(line) <= symbols for line in lines):
            self.outcome, self.is_told, self.is_showing = outcome, True, number is not None
            self.number = 1 if number == 1 else 0

    def actions(self) -> "Handlers":
        return {"hide": self._hide, "other": self._other, "overrule": self._overrule}

    def results(self) -> "Handlers":
        return {"solve": self._solved}

    def _solved(self, state: "State", result: "Json") -> None:
        puzzle, action = result["context"]
        outcome: Json = {
            key: result[key]
            for key in ("status", "solutions", "seconds", "engine")
            if key in result
        }
        if puzzle.details.unread and not self.is_overruled:
            from solver.model.unread import objection

            words = objection(
                puzzle, outcome["status"], [from_line(it) for it in outcome["solutions"]]
            )
            if words:
                self.objection = (words.args["reason"], outcome, action)
                return
        self.outcome = outcome
        state.then(*action)

    def _overrule(self, state: "State", _: None) -> None:
        if self.objection:
            self.outcome, action = self.objection[1:]
            self.objection, self.is_overruled = None, True
            state.then(*action)

    def _hide(self, state: "State", _: None) -> None:
        self.is_showing = not self.is_showing

    def _other(self, state: "State", _: None) -> None:
        self.number = 1 - self.number

    def overlay(self) -> "Json":
        """Return the solution as an overlay, and mark the cells that differ in the other one."""
        shown = self.solution() if self.is_showing else b""
        if not shown:
            return {}
        pairs = enumerate(zip(shown, self.solution(1)))
        return {"digits": shown, "roles": {cell: "differs" for cell, it in pairs if it[0] != it[1]}}

    def words(
        self, state: "State", puzzle: "Puzzle", is_game: bool
    ) -> "tuple[str, str, str] | None":
        """Return a tone, a headline and a detail, or None if there is nothing to tell."""
        if self.objection:
            return "bad", state.say("no_verdict"), self.objection[0].text(state.language)
        outcome = self.outcome
        if not (outcome and self.is_told):
            return None
        if outcome.get("cancelled"):
            return "warn", state.say("cancelled"), state.say("cancelled_detail")
        status = case = self.status
        if status == "none" and clashes(puzzle.rules, puzzle.givens):
            case = "none_clash"
        elif status == "unique" and all(puzzle.givens):
            case = "unique_full"
        elif status == "unique" and self.is_fixed:
            case = "fixed"
        elif status == "unfinished" and outcome["solutions"]:
            case = "unfinished_one"
        if is_game:  # a player has no use for the search's time
            return _TONES[status], state.say(status), ""
        time = _duration(state, outcome.get("seconds", 0))
        return _TONES[status], state.say(status), state.say(case + "_detail", time=time)

    def offers(self, state: "State", can_show: bool) -> "View":
        """Describe the buttons beside the verdict. Only `can_show` offers to show a solution."""
        found = len(self.outcome["solutions"]) if self.outcome and self.is_told else 0
        is_solving = self.objection is not None and self.objection[2][0] == "solved"
        return {
            "overrule": {
                "hidden": not self.objection,
                "text": state.say("solve_anyway" if is_solving else "continue_anyway"),
            },
            "other": {
                "hidden": found < 2 or not self.is_showing,
                "text": state.say("other", number=2 - self.number),
            },
            "hide": {
                "hidden": not (self.is_showing or (found and can_show)),
                "text": state.say("hide" if self.is_showing else "show"),
            },
        }


def _duration(state: "State", seconds: float) -> str:
    if seconds < 0.001:
        return state.say("under_a_millisecond")
    if seconds < 1:
        return state.say("milliseconds", number=round(seconds * 1000))
    return state.say("seconds", number=f"{seconds:.1f}")
