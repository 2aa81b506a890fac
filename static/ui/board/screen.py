"""What the screens with a board share: their common actions, and the view of the board."""

import re

from solver.model.game import is_same_puzzle
from solver.rules.ruleset import CLASSIC
from ui.app.opening import pending_read
from ui.app.state import pressed
from ui.board import cells, lines, status, washes
from ui.board.editing import GameEditor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.model.game import Game
    from solver.model.puzzle import Puzzle
    from solver.rules.clue import Clue
    from ui.app.state import Action, Handlers, Json, Part, State, View

_SMALLEST_ZOOMED = 12
_CELL_NAME = re.compile("r[0-9]+c[0-9]")
_PROOF_PANELS = ("hint", "steps", "path", "watch")


class BoardScreen(GameEditor):
    """A screen that shows one game."""

    has_board = True
    origin: "Json" = {}  # noqa: RUF012 (the row that the puzzle was read from)
    is_zoomed = False

    @property
    def is_covered(self) -> bool:
        """Whether the board shows something other than the game, which must then stay as it is."""
        return bool(self.panel and self.panel.covers_board)

    def parts(self) -> "list[Part]":
        return [self, self.verdict] + ([self.panel] if self.panel else [])

    def set_game(self, game: "Game") -> None:
        self.is_zoomed = self.is_zoomed and game.puzzle.size == self.puzzle.size
        super().set_game(game)

    def leave(self, state: "State") -> None:
        self.panel = None

    # Actions

    def actions(self) -> "Handlers":
        selection, size = self.selection, self.puzzle.size
        handlers: Handlers = {
            "tap": lambda _, cell: selection.tap(cell),
            "select": lambda _, cell: selection.place(cell),
            "move": lambda _, by: selection.place(selection.neighbour(by, size)),
            "origin": self._set_origin,
            "cancel": self._cancel,
            "zoom": self._zoom,
            "about": self._about,
            "interpret": self._interpret,
            "interpreted": self._interpreted,
            "share": self._share,
            "print": self._print,
            "choose_again": self._choose_again,
            "why": lambda state, _: self.after_verdict(state, "diagnose"),
            "diagnose": self._diagnose,
            "path": lambda state, _: self.after_verdict(state, "walk"),
            "walk": self._walk,
        }
        return dict(super().actions(), **handlers)

    def check_rules(self, state: "State") -> bool:
        """Tell whether the rules can be met, and show why if not. Any dialog closes."""
        state.dialog = None
        if self.faults:
            state.notice = ("bad", self.faults[0][0].translations())
        return not self.faults

    def after_verdict(self, state: "State", name: str, value: object = None) -> None:
        """Take an action once the search has judged the puzzle."""
        action: Action = (name, value)
        if self.check_rules(state):
            self.verdict.find(state, self.puzzle, action)

    def check_unique(self, state: "State") -> bool:
        """Tell whether the known verdict is one solution. If not, show it with its reason."""
        if self.verdict.status != "unique":
            self.verdict.is_told = True
            if self.verdict.status != "unfinished":
                state.then("diagnose")
        return self.verdict.status == "unique"

    def _diagnose(self, state: "State", _: None) -> None:
        from ui.panels.check import Check

        verdict = self.verdict
        verdict.is_told = True
        if verdict.outcome and verdict.status != "unfinished":
            self.panel = Check(self.puzzle, verdict.outcome, is_showing=verdict.is_showing)

    def _walk(self, state: "State", _: None) -> None:
        from ui.panels.path import Path

        if self.check_unique(state):
            self.verdict.is_told = self.verdict.is_showing = False
            self.panel = Path(self.puzzle)

    def _set_origin(self, state: "State", row: "Json") -> None:
        self.origin = row

    def _cancel(self, state: "State", _: None) -> None:
        if pending_read(state):
            state.then("stop_reading")
        elif self.verdict.pending(state, "solve"):
            self.verdict.cancel(state)
        elif self.has_list and not self.panel:
            state.then("close_list")
        else:
            self.panel, self.selection.cells = None, ()

    def _zoom(self, state: "State", _: None) -> None:
        self.is_zoomed = not self.is_zoomed
        state.add_effect("focus")

    def _about(self, state: "State", _: None) -> None:
        from ui.board.about import AboutPanel

        self.panel = None if isinstance(self.panel, AboutPanel) else AboutPanel()

    def _interpret(self, state: "State", _: None) -> None:
        from ui.dialogs.interpret import Interpret

        state.dialog = Interpret(self.puzzle)

    def _interpreted(self, state: "State", puzzles: "tuple[Puzzle, Puzzle]") -> None:
        if is_same_puzzle(puzzles[0], self.puzzle):
            self.verdict.drop(state, "solve")
            self.edit(state, puzzles[1], self.game.marks)
        else:  # Another tab has changed it meanwhile.
            self._interpret(state, None)
            state.notify("warn", "interpret.changed")

    def _share(self, state: "State", _: None) -> None:
        from ui.dialogs.share import Share

        solution = self.verdict.solution() if self.verdict.is_showing else b""
        state.dialog = Share(self.game.position, solution, self.faults)

    def _print(self, state: "State", _: None) -> None:
        from ui.dialogs.print import Print

        if self.is_blank:
            state.then("go", "/sheet")
        elif self.check_rules(state):
            state.dialog = Print(state, self.game.position, self.verdict.is_overruled)

    def _choose_again(self, state: "State", _: None) -> None:
        from ui.dialogs.choices import Choices

        state.dialog = Choices(self.origin)

    # The view

    @property
    def has_about(self) -> bool:
        """Whether there is more to say of the puzzle than the classic rules."""
        return self.puzzle.rules is not CLASSIC or bool(self.puzzle.details)

    def modes(self, state: "State") -> "dict[str, bool]":
        return {"has-about": self.has_about}

    def overlay(self, state: "State") -> "Json":
        """Return what the board shows when neither a panel nor the solution is on it."""
        if self.faults:
            return {"roles": dict.fromkeys(self.faults[0][1], "conflict")}
        return {"peers": True}

    def words(self, state: "State") -> "tuple[str, str, str]":
        """Return the status line's tone, headline and detail, for when there is no other news."""
        return "", "", ""

    def judges_solution(self) -> bool:
        """Tell whether the screen says anything of solutions, which unread rules might change."""
        return self.verdict.is_told or bool(self.verdict.objection)

    def names_cells(self, state: "State") -> bool:
        """Tell whether the status line names a cell, such as r2c7."""
        words = state.notice[1][state.language] if state.notice else ""
        return bool(self.faults or (words and _CELL_NAME.search(words)))

    def _flags(self, overlay: "Json") -> "dict[Clue, str]":
        """Flag the clues that stand out: "broken" by the digits, in a "conflict", or "lit"."""
        rules = self.puzzle.rules
        flags = {rules.clues[index]: "conflict" for index in overlay.get("clues", ())}
        flags.update({rules.clues[index]: "lit" for index in overlay.get("lit_clues", ())})
        if rules.clues and "digits" not in overlay:
            from ui.board.clue_words import broken_clues

            flags.update(dict.fromkeys(broken_clues(rules, self.game.digits), "broken"))
        return flags

    def view(self, state: "State") -> "View":
        """Describe the board, the rules, the status line, and the buttons that all boards have."""
        puzzle, game = self.puzzle, self.game
        overlay = (
            (self.panel and self.panel.overlay()) or self.verdict.overlay() or self.overlay(state)
        )
        flags = self._flags(overlay)
        elements = cells.view(game, self.selection, overlay, state.language)
        elements.update(washes.view(game, self.selection, overlay))
        names_cells = bool(self.panel and self.panel.name != "about") or self.names_cells(state)
        elements.update(lines.view(puzzle, flags, self.is_zoomed, names_cells))
        elements["about"] = elements["to-rules"] = {"hidden": not self.has_about}
        if self.has_about:
            from ui.board import about

            elements.update(about.view(state, puzzle, flags))
        elements["grid"] = {"size": puzzle.size}
        elements["zoom"] = dict(pressed(self.is_zoomed), hidden=puzzle.size < _SMALLEST_ZOOMED)
        elements["undo"] = {"disabled": not game.past}
        elements["redo"] = {"disabled": not game.future}
        panel = self.panel.name if self.panel else ""
        words = status.current_words(state, game, self.verdict, self.origin) or self.words(state)
        elements.update(status.view(state, game, self.verdict, words, panel))
        is_quoted = self.judges_solution() or panel in _PROOF_PANELS
        elements.update(status.unread_view(state, puzzle.details.unread if is_quoted else ()))
        elements.update(status.origin_view(state, self.origin, not self.has_list))
        return elements
