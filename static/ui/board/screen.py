"""What the screens with a board share: a game, its undo and its saving, and the status line."""

import re

from solver.messages import PuzzleError
from solver.model.game import fragment_of, is_same_puzzle
from solver.model.link import read_fragment
from solver.rules.faults import faults
from solver.rules.ruleset import CLASSIC
from ui.app.opening import reading
from ui.app.state import Screen
from ui.board import cells, lines, status, washes
from ui.board.selection import Selection
from ui.board.verdict import Verdict

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.model.game import Game, Marks
    from solver.model.puzzle import Puzzle
    from solver.rules.clue import Clue
    from solver.rules.faults import Fault
    from ui.app.state import Action, Handlers, Json, Part, State, View

_SMALLEST_ZOOMED = 12
_CELL_NAME = re.compile("r[0-9]+c[0-9]")
_PROOF_PANELS = ("hint", "steps", "path", "watch")


class BoardScreen(Screen):
    """A screen that shows one game."""

    has_board = True
    faults: "tuple[Fault, ...]" = ()  # of the rules, which may be half drawn
    origin: "Json" = {}  # noqa: RUF012 (the row that the puzzle was read from)
    is_zoomed = False
    _checked = -1  # the shelf's revision when the game was last compared with the stored one

    def __init__(self, game: "Game") -> None:
        super().__init__()
        self.game = game
        self.selection = Selection()
        self.verdict = Verdict()
        self.faults = tuple(faults(game.puzzle.rules))

    @property
    def puzzle(self) -> "Puzzle":
        """The givens and the rules."""
        return self.game.puzzle

    @property
    def is_blank(self) -> bool:
        """Whether there is nothing to go on. A variant may need no digits."""
        return self.game.is_blank and not self.puzzle.details.graphics

    @property
    def is_covered(self) -> bool:
        """Whether the board shows something other than the game, which must then stay as it is."""
        return bool(self.panel and self.panel.covers_board)

    def parts(self) -> "list[Part]":
        return [self, self.verdict] + ([self.panel] if self.panel else [])

    def enter(self, state: "State") -> None:
        self._checked = -1

    def leave(self, state: "State") -> None:
        self.panel = None

    # The game

    def take(self, game: "Game") -> None:
        """Show a game, and forget whatever was found out about the position before."""
        earlier, self.game, self.panel = self.puzzle, game, None
        if game.puzzle.rules is not earlier.rules:
            self.faults = tuple(faults(game.puzzle.rules))
        if game.puzzle.size != earlier.size:
            self.selection, self.is_zoomed = Selection(), False
        if not is_same_puzzle(game.puzzle, earlier):
            self.verdict = Verdict()
        self.verdict.is_told = self.verdict.is_showing = False
        self.verdict.objection = None

    def keep(self, state: "State", game: "Game") -> None:
        """Show a changed game, and store it. The store needs the revision that it is based on."""
        base = self.game.changed
        name = game.id or f"{state.now:x}-{state.next_seed():x}"
        self.take(game.but(id=name, changed=max(state.now, base + 1)))
        self.drop(state, "shelf.get")
        self._checked = state.shelf_revision
        state.add_effect("save_game", (self.game, base))

    def edit(self, state: "State", puzzle: "Puzzle", marks: "Marks") -> None:
        """Make a move that undo can take back."""
        if puzzle.clues and puzzle.rules is not self.puzzle.rules:
            # A link may reorder the clues, and the worker counts them as it reads them.
            puzzle = (read_fragment(fragment_of(puzzle)) or self.game.position).puzzle
        game = self.game.edited(puzzle, marks, self.selection.cursor)
        if game is not self.game:
            self.keep(state, game)

    def _travel(self, state: "State", is_undo: bool) -> None:
        if not (self.game.past if is_undo else self.game.future):
            return
        try:
            game, cursor = self.game.undone() if is_undo else self.game.redone()
        except PuzzleError as error:
            state.notice = ("bad", error.message.translations())
            return
        self.keep(state, game)
        if cursor not in self.selection.cells:  # or the next digit would go to part of a cage
            self.selection.place(min(cursor, len(game.digits) - 1))

    def refresh(self, state: "State") -> None:
        """Follow what another tab does to this game."""
        if self.game.id and self._checked != state.shelf_revision:
            self._checked = state.shelf_revision
            self.ask(state, "shelf.get", {"id": self.game.id})

    def _adopt(self, state: "State", result: "Json") -> None:
        from solver.model.game_json import read_game

        stored = result["game"]
        if not stored or stored["id"] != self.game.id:
            return
        if stored["changed"] == self.game.changed:  # the clock and the hints are no moves
            counts = {"milliseconds": self.game.milliseconds, "hints": self.game.hints}
            self.game = self.game.but(**{key: max(counts[key], stored[key]) for key in counts})
        elif stored["changed"] > self.game.changed:
            try:
                self.take(read_game(stored))
            except PuzzleError as error:
                state.notice = ("bad", error.message.translations())

    def _forked(self, state: "State", names: "list[str]") -> None:
        if self.game.id == names[0]:
            self.game = self.game.but(id=names[1])
            state.notify("warn", "forked")

    # Actions

    def actions(self) -> "Handlers":
        selection, size = self.selection, self.puzzle.size
        return {
            "tap": lambda _, cell: selection.tap(cell),
            "select": lambda _, cell: selection.place(cell),
            "move": lambda _, by: selection.place(selection.neighbour(by, size)),
            "undo": lambda state, _: self._travel(state, True),
            "redo": lambda state, _: self._travel(state, False),
            "keep": lambda state, _: self.keep(state, self.game),
            "forked": self._forked,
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

    def results(self) -> "Handlers":
        return {"shelf.get": self._adopt}

    def is_sound(self, state: "State") -> bool:
        """Whether the rules can be met. If not, say why."""
        state.dialog = None
        if self.faults:
            state.notice = ("bad", self.faults[0][0].translations())
        return not self.faults

    def after_verdict(self, state: "State", name: str, value: object = None) -> None:
        """Take an action once the search has judged the puzzle."""
        action: Action = (name, value)
        if self.is_sound(state):
            self.verdict.find(state, self.puzzle, action)

    def is_unique(self, state: "State") -> bool:
        """Whether the known verdict is one solution. If not, tell it, with its reason."""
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

        if self.is_unique(state):
            self.verdict.is_told = self.verdict.is_showing = False
            self.panel = Path(self.puzzle)

    def _set_origin(self, state: "State", row: "Json") -> None:
        self.origin = row

    def _cancel(self, state: "State", _: None) -> None:
        if reading(state):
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
        elif self.is_sound(state):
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
        """What the board shows when neither a panel nor the solution has it."""
        if self.faults:
            return {"roles": dict.fromkeys(self.faults[0][1], "conflict")}
        return {"peers": True}

    def words(self, state: "State") -> "tuple[str, str, str]":
        """The status line's tone, headline and detail, when there is no news and no verdict."""
        return "", "", ""

    def judges(self) -> bool:
        """Whether the screen says anything of the solution, which unread rules might change."""
        return self.verdict.is_told or bool(self.verdict.objection)

    def names_cells(self, state: "State") -> bool:
        """Whether the status line names a cell, such as r2c7."""
        words = state.notice[1][state.language] if state.notice else ""
        return bool(self.faults or (words and _CELL_NAME.search(words)))

    def _flags(self, overlay: "Json") -> "dict[Clue, str]":
        """The clues that stand out: "broken" by the digits shown, in a "conflict", or "lit"."""
        rules = self.puzzle.rules
        flags = {rules.clues[index]: "conflict" for index in overlay.get("clues", ())}
        flags.update({rules.clues[index]: "lit" for index in overlay.get("lit_clues", ())})
        if rules.clues and "digits" not in overlay:
            from ui.board.clue_words import broken_clues

            flags.update(dict.fromkeys(broken_clues(rules, self.game.digits), "broken"))
        return flags

    def view(self, state: "State") -> "View":
        """The board, the rules in words, the status line, and the buttons that all boards have."""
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
        elements["zoom"] = {
            "hidden": puzzle.size < _SMALLEST_ZOOMED,
            "aria-pressed": "true" if self.is_zoomed else "false",
        }
        elements["undo"] = {"disabled": not game.past}
        elements["redo"] = {"disabled": not game.future}
        elements.update(self._status_view(state))
        elements.update(status.origin_view(state, self.origin, not self.has_list))
        return elements

    def _status_view(self, state: "State") -> "View":
        verdict, read = self.verdict, reading(state)
        search = verdict.pending(state, "solve")
        is_busy = bool(read) or (search is not None and search.context[1][0] != "nothing")
        words = status.news(state, self.origin) or verdict.words(
            state, self.puzzle, self.game.mode == "play"
        )
        tone, title, detail = words or (
            ("", state.say("solving"), "") if is_busy else self.words(state)
        )
        outcome = verdict.outcome if verdict.outcome and verdict.is_told and not read else {}
        key, count = "progress", verdict.progress(state, "solve").get("nodes", 0)
        if read:
            key, count = "read_so_far", state.reported.get(read.id, {}).get("count", 0)
        panel = self.panel.name if self.panel else ""
        can_show = self.game.mode == "solve" and not all(self.puzzle.givens)
        details = self.puzzle.details
        # On a phone, Make has no panel of rules from which a decoration could be changed.
        is_open = details.drawings or self.game.mode == "make"
        has_marks = details.graphics and is_open and not (is_busy or outcome)
        elements = verdict.offers(state, can_show)
        shown: View = {
            "status": {
                "data-status": outcome.get("status", ""),
                "data-engine": outcome.get("engine"),
                "data-tone": tone,
            },
            "status-title": {"text": title},
            "status-detail": {"text": detail},
            "progress": {"hidden": not (is_busy and count), "text": state.say(key, count=count)},
            "cancel": {"hidden": not is_busy},
            "interpret": {"hidden": not (verdict.objection or has_marks)},
            "why": {
                "hidden": outcome.get("status") not in ("none", "multiple") or panel == "check"
            },
        }
        elements.update(shown)
        is_quoted = self.judges() or panel in _PROOF_PANELS
        elements.update(status.unread_view(state, self.puzzle.details.unread if is_quoted else ()))
        return elements
