"""Typing in givens, as the Solve and Make screens both do."""

from solver.model.game import Game, with_givens
from solver.model.puzzle import Puzzle
from ui.board import status
from ui.board.cells import clashes
from ui.board.screen import BoardScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app.state import Handlers, State, View


class GivensScreen(BoardScreen):
    """A screen on which a typed digit becomes a given, and the cursor moves on."""

    # The cell just typed in, and the cursor and game that this left. Backspace means that cell.
    _typed: "tuple[int, int, object] | None" = None
    _cleared: "tuple[Game, ...]" = ()  # what Undo brings back, until the new grid is edited

    def actions(self) -> "Handlers":
        handlers = super().actions()
        if self._cleared:
            handlers["undo"] = self._bring_back
        if not self.is_covered:
            for name in ("digit", "corner"):
                handlers[name] = self._digit
            handlers["key"] = lambda state, index: self._digit(state, int(index) + 1)
            handlers["blank"] = lambda state, _: self._digit(state, 0)
            handlers["space"] = self._advance
            handlers["backspace"] = self._backspace
            handlers["erase"] = lambda state, _: self._put(state, 0)
            handlers["clear"] = self.clear
        return handlers

    def _just_typed(self) -> "int | None":
        if self._typed and self._typed[1] == self.selection.cursor and self._typed[2] is self.game:
            return self._typed[0]
        return None

    def _put(self, state: "State", digit: int) -> None:
        cell, marks = self.selection.cursor, self.game.marks
        if marks.entries[cell] or marks.corner[cell]:  # from a row of a list
            marks = marks.copy()
            marks.entries[cell] = marks.corner[cell] = 0
        self.selection.cells = ()
        self.edit(state, with_givens(self.puzzle, [(cell, digit)]), marks)

    def _digit(self, state: "State", digit: int) -> None:
        if digit <= self.puzzle.size:
            is_again = self._just_typed() == self.selection.cursor
            self._put(state, digit)
            self._move_on(state, is_again)

    def _advance(self, state: "State", _: None) -> None:
        self._move_on(state, self._just_typed() == self.selection.cursor)

    def _move_on(self, state: "State", is_again: bool) -> None:
        cell = self.selection.cursor
        if is_again:  # only in the last cell: the person has miscounted
            state.notify("warn", "past_the_end")
        self.selection.place(min(cell + 1, len(self.game.digits) - 1))
        self._typed = (cell, self.selection.cursor, self.game)

    def _backspace(self, state: "State", _: None) -> None:
        typed, cursor = self._just_typed(), self.selection.cursor
        if typed is not None:
            self.selection.place(typed)
        elif not self.game.digits[cursor] and not self.verdict.is_showing:
            self.selection.place(max(cursor - 1, 0))
        self._typed = None
        self._put(state, 0)

    def clear(self, state: "State", _: None) -> None:
        """Start a grid without the digits or, if there are none, without the rules and the title.

        It is another game, so that the one before stays in My games whatever is typed next.
        """
        has_digits = any(self.game.digits) or self.game.position.has_progress
        puzzle = self.puzzle.but(bytes(len(self.game.digits))) if has_digits else Puzzle(bytes(81))
        state.then("stop_reading")
        self.origin = {}
        self.selection.place(0)
        if has_digits or self.has_about:
            cleared = self._cleared + (self.game,)
            self.set_game(Game(self.game.mode, puzzle))
            self._cleared = cleared
            state.notify("", "cleared")

    def set_game(self, game: Game) -> None:
        super().set_game(game)
        self._cleared = ()

    def _bring_back(self, state: "State", _: None) -> None:
        earlier = self._cleared
        self.set_game(earlier[-1])
        self._cleared = earlier[:-1]
        self.enter(state)

    def view(self, state: "State") -> "View":
        elements = super().view(state)
        if self._cleared:
            elements["undo"] = {"disabled": False}
        return elements

    def words(self, state: "State") -> "tuple[str, str, str]":
        puzzle = self.puzzle
        if self.faults:
            return "bad", state.say("faulty_rules"), self.faults[0][0].text(state.language)
        if self.is_blank:
            return "", state.say("welcome"), ""
        clashing = clashes(puzzle.rules, self.game.digits)
        if clashing:
            detail = status.clash_words(state, puzzle.rules, self.game.digits)
            return "bad", state.say("clashes", count=len(clashing)), detail
        count = len([digit for digit in puzzle.givens if digit])
        headline = (
            state.say("givens", count=count)
            if count or not puzzle.clues
            else state.say("clues", count=len(puzzle.clues))
        )
        return "", headline, state.say("givens_detail")
