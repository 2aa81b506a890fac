"""The game on a board: its moves, its undo, and keeping it in step with the stored copy."""

from solver.messages import PuzzleError
from solver.model.game import fragment_of, is_same_puzzle
from solver.model.link import read_fragment
from solver.rules.faults import faults
from ui.app.state import Screen
from ui.board.selection import Selection
from ui.board.verdict import Verdict

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.model.game import Game, Marks
    from solver.model.puzzle import Puzzle
    from solver.rules.faults import Fault
    from ui.app.state import Handlers, Json, State


class GameEditor(Screen):
    """A screen that holds one game and saves every change to it. `BoardScreen` draws it."""

    faults: "tuple[Fault, ...]" = ()  # of the rules, which may be half drawn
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

    def enter(self, state: "State") -> None:
        self._checked = -1

    def actions(self) -> "Handlers":
        return {
            "undo": lambda state, _: self._undo_or_redo(state, True),
            "redo": lambda state, _: self._undo_or_redo(state, False),
            "keep": lambda state, _: self.keep(state, self.game),
            "forked": self._forked,
        }

    def results(self) -> "Handlers":
        return {"shelf.get": self._merge_stored}

    def set_game(self, game: "Game") -> None:
        """Show a game, and forget whatever was found out about the previous position."""
        earlier, self.game, self.panel = self.puzzle, game, None
        if game.puzzle.rules is not earlier.rules:
            self.faults = tuple(faults(game.puzzle.rules))
        if game.puzzle.size != earlier.size:
            self.selection = Selection()
        if not is_same_puzzle(game.puzzle, earlier):
            self.verdict = Verdict()
        self.verdict.is_told = self.verdict.is_showing = False
        self.verdict.objection = None

    def keep(self, state: "State", game: "Game") -> None:
        """Show a changed game, and store it. The store needs the revision that it is based on."""
        base = self.game.changed
        name = game.id or f"{state.now:x}-{state.next_seed():x}"
        self.set_game(game.but(id=name, changed=max(state.now, base + 1)))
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

    def _undo_or_redo(self, state: "State", is_undo: bool) -> None:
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

    def _merge_stored(self, state: "State", result: "Json") -> None:
        from solver.model.game_json import read_game

        stored = result["game"]
        if not stored or stored["id"] != self.game.id:
            return
        if stored["changed"] == self.game.changed:  # the clock and the hints are no moves
            counts = {"milliseconds": self.game.milliseconds, "hints": self.game.hints}
            self.game = self.game.but(**{key: max(counts[key], stored[key]) for key in counts})
        elif stored["changed"] > self.game.changed:
            try:
                self.set_game(read_game(stored))
            except PuzzleError as error:
                state.notice = ("bad", error.message.translations())

    def _forked(self, state: "State", names: "list[str]") -> None:
        if self.game.id == names[0]:
            self.game = self.game.but(id=names[1])
            state.notify("warn", "forked")
