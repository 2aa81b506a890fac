"""A game being played: the pens, the clock and the finish."""

from solver.model.game import COLOURS, fragment_of, is_same_puzzle, with_givens
from solver.model.game_json import kinds_of
from solver.model.position import Position
from solver.rules.ruleset import CLASSIC
from ui.app.arrival import Arrival
from ui.app.state import pressed
from ui.board import keypad, status
from ui.board.cells import clashes
from ui.game import moves, words
from ui.game.clock import Clock
from ui.game.fillings import Fillings
from ui.game.finish import Finish
from ui.game.help import HelpScreen
from ui.game.pen import PENS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.model.game import Game
    from ui.app.state import Handlers, Json, Part, State, View

_LARGEST_RATED = 12  # rating a larger grid would keep the worker busy for long
_MENU = ("fill_notes", "reveal", "ask_solution", "restart", "edit_givens", "share", "path")


class GameScreen(HelpScreen):
    """A screen that shows the solution only if the player asks for it, and confirms."""

    name = "game"
    tab = "play"
    template = "screens/game"
    finish: "Finish | None" = None
    _is_rated = False

    def __init__(self, game: "Game") -> None:
        super().__init__(game)
        self.clock = Clock()
        self.fillings = Fillings()
        self.selection.cursor = max(game.digits.find(b"\0"), 0)

    @property
    def route(self) -> str:
        return "/play/" + self.game.id

    @property
    def is_ticking(self) -> bool:
        return self.clock.is_running

    @property
    def is_covered(self) -> bool:
        is_elsewhere = bool(self.panel and self.panel.covers_board)
        return is_elsewhere or self.clock.is_paused or self.verdict.is_showing

    def parts(self) -> "list[Part]":
        return super().parts() + [self.fillings] + ([self.finish] if self.finish else [])

    def keep(self, state: "State", game: "Game") -> None:
        is_finished = all(game.digits) and not clashes(game.puzzle.rules, game.digits)
        super().keep(state, game.but(finished=is_finished, milliseconds=self._time(state)))

    def _time(self, state: "State") -> int:
        return self.game.milliseconds + self.clock.lap(state.now)

    def _save_quietly(self, state: "State", **fields: object) -> None:
        """Save the time and these fields without a new revision, so another tab's moves win."""
        self.game = self.game.but(milliseconds=self._time(state), **fields)
        state.add_effect("save_game", (self.game, self.game.changed))

    def enter(self, state: "State") -> None:
        super().enter(state)
        self.clock.is_paused = bool(self.game.id) and self.game.id == state.paused_game

    def leave(self, state: "State") -> None:
        super().leave(state)
        state.paused_game = ""
        self._save_quietly(state)

    def refresh(self, state: "State") -> None:
        super().refresh(state)
        game = self.game
        if self.clock.follow(state.now, state.is_visible and not game.finished):
            self._save_quietly(state)
        if game.finished != bool(self.finish):
            self.finish = Finish(self.game) if game.finished else None
            state.then("finish.begin")
        if state.settings.mistakes and self._lacks_verdict(state):
            self.verdict.find(state, self.puzzle, ("nothing", None))
        self.fillings.follow(state, game, self._fillings_cell)
        if not (game.level or self._is_rated) and state.engine == "ready":
            self._is_rated = True
            if self.puzzle.size <= _LARGEST_RATED and not self.puzzle.details.unread:
                self.ask(state, "level", {"position": fragment_of(self.puzzle)})

    @property
    def _fillings_cell(self) -> "int | None":
        """The cell whose cage or clue the status line may describe."""
        return None if self.panel or self.faults or self.game.finished else self.selection.cursor

    def _lacks_verdict(self, state: "State") -> bool:
        verdict = self.verdict
        is_asked = verdict.outcome or verdict.objection or verdict.pending(state, "solve")
        return not (is_asked or self.faults or "solve" in state.failed)

    def results(self) -> "Handlers":
        return dict(super().results(), level=self._rated)

    def _rated(self, state: "State", result: "Json") -> None:
        self._save_quietly(state, level=result["level"])

    def actions(self) -> "Handlers":
        selection, size = self.selection, self.puzzle.size
        handlers = dict(
            super().actions(),
            add=lambda _, cell: selection.add(cell),
            stroke=lambda _, cell: selection.begin_stroke(cell),
            toggle=lambda _, cell: selection.toggle(cell),
            extend=lambda _, by: selection.add(selection.neighbour(by, size)),
            several=self._several,
            pen=lambda _, name: self.pen.pick(name),
            space=lambda _state, _: self.pen.switch(),
            pause=self._pause,
            arrive=self._arrive,
            menu=lambda state, _: state.then("show_menu", _MENU),
            edit_givens=lambda state, _: state.then("look", Arrival(Position(self.puzzle))),
        )
        if self.clock.is_paused:
            del handlers["walk"]
            handlers["menu"] = lambda state, _: state.then("show_menu", ("edit_givens", "share"))
            return dict(handlers, undo=self._pause, redo=self._pause, enter=self._pause)
        handlers.update(self.help_actions(), fix=self._fix)
        if not self.is_covered:
            handlers.update(self._writing_actions())
        return handlers

    def _several(self, state: "State", _: None) -> None:
        self.selection.several, self.selection.cells = not self.selection.several, ()

    def _pause(self, state: "State", _: None) -> None:
        self.clock.is_paused, self.panel = not self.clock.is_paused, None
        state.paused_game = self.game.id if self.clock.is_paused else ""
        state.add_effect("focus_on" if self.clock.is_paused else "focus", "unpause")

    def _arrive(self, state: "State", arrival: Arrival) -> None:
        """Open a pasted puzzle, unless it is the one being played."""
        position = arrival.position
        if position.has_progress:
            state.then("play", arrival)
        elif is_same_puzzle(position.puzzle, self.puzzle):
            state.dialog = None
            state.notify("", "progress_kept")
        else:
            state.then("look", arrival)

    def _fix(self, state: "State", changes: "list[tuple[int, int]]") -> None:
        puzzle = with_givens(self.puzzle, changes)
        self.game, self._is_rated = self.game.but(level="", ranked=False), False
        self.edit(state, puzzle, moves.after_fix(self.game, puzzle))
        state.notify("good", "play.fixed")

    # Writing

    def _writing_actions(self) -> "Handlers":
        return {
            "digit": lambda state, digit: self._write(state, self.pen.name, digit),
            "corner": lambda state, digit: self._write(state, "corner", digit),
            "centre": lambda state, digit: self._write(state, "centre", digit),
            "key": self._key,
            "tap": self._tap,
            "enter": lambda state, _: self._tap(state, self.selection.cursor),
            "erase": self._erase,
            "backspace": self._erase,
        }

    def _key(self, state: "State", index: str) -> None:
        """Write a key's digit. With digit first, pick it instead, unless cells are selected."""
        digit = int(index) + 1
        if state.settings.digit_first and not self.selection.cells:
            self.pen.digit = 0 if self.pen.digit == digit else digit
        else:
            self._write(state, self.pen.name, digit)

    def _held_digit(self, state: "State") -> int:
        return self.pen.digit if state.settings.digit_first else 0

    def _tap(self, state: "State", cell: int) -> None:
        self.selection.tap(cell)
        digit = 0 if self.selection.several else self._held_digit(state)
        if self.pen.name == "digit" and digit and self.game.marks.entries[cell] == digit:
            self._erase(state, None)
        elif digit and (self.pen.name == "colour" or not self.puzzle.givens[cell]):
            self._write(state, self.pen.name, digit)

    def _write(self, state: "State", pen: str, digit: int) -> None:
        game, cells = self.game, self.selection.chosen
        if not digit:
            self._erase(state, None)
        elif digit > (COLOURS if pen == "colour" else self.puzzle.size):
            return
        elif pen == "colour":
            self.play(state, moves.colour(game, cells, digit))
        elif all(self.puzzle.givens[cell] for cell in cells):
            state.notify("warn", "play.given")
        elif pen == "digit" and len(cells) == 1:
            self.play(state, moves.write(game, cells[0], digit))
        else:
            is_centre = self.pen.is_centre if pen == "digit" else pen == "centre"
            self.play(state, moves.note(game, cells, digit, centre=is_centre))

    def _erase(self, state: "State", _: None) -> None:
        self.play(state, moves.erase(self.game, self.selection.chosen))

    # The view

    def _wrong(self, state: "State") -> "tuple[int, ...]":
        return self.flagged or (self.wrong_entries() if state.settings.mistakes else ())

    def modes(self, state: "State") -> "dict[str, bool]":
        modes = {"paused": self.clock.is_paused, "finished": self.game.finished}
        return dict(super().modes(state), dragging=not self.is_zoomed, **modes)

    def overlay(self, state: "State") -> "Json":
        if self.faults:
            return super().overlay(state)
        same = self._held_digit(state) if self.pen.name != "colour" else 0
        return {
            "roles": dict.fromkeys(self._wrong(state), "wrong"),
            "peers": not self.game.finished,
            "same": 0 if self.game.finished else same or self.game.digits[self.selection.cursor],
        }

    def judges_solution(self) -> bool:
        is_judging = self.flagged is not None or self.game.finished or self.verdict.is_showing
        return is_judging or super().judges_solution()

    def words(self, state: "State") -> "tuple[str, str, str]":
        rules, digits = self.puzzle.rules, self.game.digits
        if self.verdict.is_showing:
            return "", state.say("play.solution"), state.say("play.solution_detail")
        if self.clock.is_paused:
            return "", state.say("play.paused"), ""
        if self.game.finished:
            return "good", state.say("play.well_done"), state.say("play.well_done_detail")
        if clashes(rules, digits):
            return "bad", state.say("play.clash"), status.clash_words(state, rules, digits)
        wrong = self.wrong_entries() if state.settings.mistakes else ()
        if wrong:
            return "warn", state.say("play.wrong", count=len(wrong)), ""
        needs_digit = state.settings.digit_first and not self.pen.digit
        fillings = self.fillings.words(self.game, self._fillings_cell, state.language)
        detail = fillings or (state.say("play.pick_digit") if needs_digit else "")
        return "", state.say("play.cells_left", count=digits.count(b"\0")), detail

    def _heading(self, state: "State") -> str:
        game = self.game
        level = state.say("level_" + game.level) if game.level else ""
        name = game.name or self.puzzle.title
        if game.day and not name:
            name = words.date(state, game.day)
        elif self.puzzle.rules is not CLASSIC and not name:
            from ui.board.about import summary

            names = words.usual_names(state, kinds_of(self.puzzle))
            name = " · ".join(names) or summary(self.puzzle.rules, state.language)
        return " · ".join([part for part in (name, level) if part]) or state.say("play.sudoku")

    def view(self, state: "State") -> "View":
        elements = super().view(state)
        is_timed, heading = state.settings.clock, self._heading(state)
        shown: View = {
            "heading": {"text": heading, "data-long": "" if words.is_long(heading) else None},
            "pause": {
                "hidden": not is_timed or self.game.finished,
                "data-paused": "" if self.clock.is_paused else None,
            },
            "clock": {"text": words.clock(self.game.milliseconds + self.clock.unsaved)},
            "paused": {"hidden": not self.clock.is_paused},
            "tools": {"hidden": self.game.finished, "data-pen": self.pen.name},
            "finish": {"hidden": not self.game.finished},
            "several": pressed(self.selection.several),
        }
        elements.update(shown)
        for name in PENS:
            elements["pen-" + name] = pressed(name == self.pen.name)
        elements.update(keypad.view(self.puzzle.size))
        elements.update(self.pen.keys_view(state, self.game, self._held_digit(state)))
        return elements
