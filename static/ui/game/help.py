"""The help that a player can ask for: hints, checks, notes, a digit or the whole solution."""

from solver.model.game import Marks
from solver.model.partial_notes import omissions
from solver.rules.digits import SYMBOLS
from ui.app.state import phrase
from ui.board.screen import BoardScreen
from ui.game import moves
from ui.game.pen import Pen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.model.game import Game
    from ui.app.state import Handlers, Json, State
    from ui.board.verdict import Verdict

_MOST_NAMED = 5


class HelpScreen(BoardScreen):
    """The base of the game's screen: it gives help from the solution, and counts the hints."""

    flagged: "tuple[int, ...] | None" = None  # what Check found, until the next move
    _is_hinted = False  # a hint for this position has been counted

    def __init__(self, game: "Game") -> None:
        super().__init__(game)
        self.pen = Pen()

    def set_game(self, game: "Game") -> None:
        super().set_game(game)
        self.flagged, self._is_hinted = None, False

    def play(self, state: "State", marks: Marks) -> None:
        """Make a move that leaves these marks."""
        state.dialog = None
        self.edit(state, self.puzzle, marks)

    def help_actions(self) -> "Handlers":
        """Return the actions that ask for help, which a paused game doesn't take."""
        return {
            "hint": self._hint,
            "open_hint": self._open_hint,
            "all_steps": self._all_steps,
            "apply_hint": self._apply_hint,
            "check": lambda state, _: self.after_verdict(state, "checked"),
            "checked": self._checked_digits,
            "answer": self._answer,
            "answered": self._answered,
            "reveal": lambda state, _: self.after_verdict(state, "revealed"),
            "revealed": self._revealed,
            "ask_solution": self._ask_solution,
            "show_solution": lambda state, _: self.after_verdict(state, "solution_shown"),
            "solution_shown": self._solution_shown,
            "walk": self._walk_helped,
            "fill_notes": self._fill_notes,
            "restart": self._restart,
        }

    def _count_hint(self, state: "State") -> None:
        if not (self._is_hinted or self.game.finished):
            self._is_hinted = True
            self.game = self.game.but(hints=self.game.hints + 1)
            state.add_effect("save_game", (self.game, self.game.changed))

    def _hint(self, state: "State", verdict: "Verdict | None") -> None:
        """Open a hint, or advance the open one. The Solve screen passes the verdict that it has."""
        if verdict:
            self.verdict.outcome, self.verdict.is_overruled = verdict.outcome, verdict.is_overruled
        if self.panel and self.panel.name == "hint":
            state.then("hint.onward")
        elif self.puzzle.details.unread:
            self.after_verdict(state, "open_hint")
        elif self.check_rules(state):
            self._open_hint(state, None)

    def _open_hint(self, state: "State", choice: "int | None") -> None:
        from ui.panels.hint import Hint

        self.verdict.is_told = self.verdict.is_showing = False
        self.panel = Hint(moves.premises(self.game), choice, moves.worked_notes(self.game))
        self._count_hint(state)

    def _all_steps(self, state: "State", _: None) -> None:
        from ui.panels.steps import Steps

        self.panel = Steps(moves.premises(self.game))

    def _walk_helped(self, state: "State", _: None) -> None:
        self._walk(state, None)
        if self.verdict.status == "unique":
            self._count_hint(state)

    def _apply_hint(self, state: "State", hint: "Json") -> None:
        changes = hint["place"] + hint["remove"] + hint["restore"]
        self.selection.place(changes[0][0] if changes else self.selection.cursor)
        self.play(state, moves.apply_hint(self.game, hint, centre=self.pen.is_centre))
        self.panel, state.notice = None, ("good", hint["stages"][-1]["words"])

    def wrong_entries(self) -> "tuple[int, ...]":
        """Return the cells whose entries differ from the one solution, if that is known."""
        solution = self.verdict.solution() if self.verdict.status == "unique" else b""
        pairs = enumerate(zip(self.game.marks.entries, solution))
        return tuple([cell for cell, (entry, digit) in pairs if entry and entry != digit])

    def _checked_digits(self, state: "State", _: None) -> None:
        """Flag the wrong entries, or else the full lists of candidates that lack their digit."""
        self.panel, self.verdict.is_told, self.verdict.is_showing = None, False, False
        if self.check_unique(state):
            wrong = self.wrong_entries()
            pairs = enumerate(zip(moves.premises(self.game).notes, self.verdict.solution()))
            lost = tuple([cell for cell, (mask, digit) in pairs if mask and not mask >> digit & 1])
            self.flagged = wrong or lost
            key = "play.wrong" if wrong else "play.lost" if lost else "play.right"
            state.notify("warn" if self.flagged else "good", key, count=len(self.flagged))

    def _answer(self, state: "State", _: None) -> None:
        state.notice = None  # or the word of the game's arrival would hide a verdict
        self.after_verdict(state, "answered")

    def _answered(self, state: "State", _: None) -> None:
        """Tell a player who has brought a position their wrong digits, or else the next step."""
        if self.game.finished or not self.check_unique(state):
            return
        if omissions(moves.premises(self.game), self.verdict.solution()):
            self.keep(state, self.game.but(marks=moves.as_reminders(self.game)))
        wrong = self.wrong_entries()
        if not wrong:
            self._open_hint(state, None)
            return
        name, entries = self.puzzle.rules.cell_name, self.game.marks.entries
        named = [
            phrase("play.entry", digit=SYMBOLS[entries[it]], cell=name(it))
            for it in wrong[:_MOST_NAMED]
        ]
        if len(wrong) > _MOST_NAMED:
            named.append(phrase("play.more_entries", count=len(wrong) - _MOST_NAMED))
        self.flagged = wrong
        self.selection.place(wrong[0])
        state.add_effect("focus")
        state.notify("warn", "play.your_wrong", count=len(wrong), entries=named)

    def _revealed(self, state: "State", _: None) -> None:
        cell = self.selection.cursor
        if self.puzzle.givens[cell]:
            state.notify("warn", "play.given")
        elif self.check_unique(state):
            digit = self.verdict.solution()[cell]
            self._count_hint(state)
            self.play(state, moves.write(self.game, cell, digit))
            self.flagged = ()
            name = self.puzzle.rules.cell_name(cell)
            state.notify("good", "play.revealed", cell=name, digit=SYMBOLS[digit])

    def _ask_solution(self, state: "State", _: None) -> None:
        from ui.dialogs.confirm import ConfirmSolution

        state.dialog = ConfirmSolution()

    def _solution_shown(self, state: "State", _: None) -> None:
        if self.check_unique(state):
            self.panel, self.verdict.is_showing = None, True
            self._count_hint(state)
            state.add_effect("focus_on", "hide")

    def _fill_notes(self, state: "State", _: None) -> None:
        self.play(state, moves.fill_notes(self.game, centre=self.pen.is_centre))

    def _restart(self, state: "State", _: None) -> None:
        self.play(state, Marks(len(self.game.digits)))
        state.notify("", "play.restarted")
