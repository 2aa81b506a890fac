"""The digits that can fill the cage or the clue at the cursor, which the worker finds."""

from solver.model.link import write_fragment
from solver.model.position import Position
from ui.app.state import Part

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.model.game import Game
    from ui.app.state import Handlers, Json, State


class Fillings(Part):
    """The worker's last answer, which shows only while it fits the game and the cursor."""

    name = "fillings"
    _answer: "Json" = {}  # noqa: RUF012 (never changed in place)
    _link: "tuple[object, object, str]" = (None, None, "")  # marks, puzzle, and their digits' link

    def results(self) -> "Handlers":
        return {"fillings": self._answered}

    def _answered(self, state: "State", result: "Json") -> None:
        self._answer = result

    def _args(self, game: "Game", cell: "int | None") -> "Json | None":
        """Build the job's arguments, or return None if the cell is in no clue."""
        if not any(cell in clue.cells for clue in game.puzzle.clues):
            return None
        if self._link[0] is not game.marks or self._link[1] is not game.puzzle:
            fragment = write_fragment(Position(game.puzzle, game.marks.entries))
            self._link = (game.marks, game.puzzle, fragment)
        return {"position": self._link[2], "cell": cell}

    def follow(self, state: "State", game: "Game", cell: "int | None") -> None:
        """Ask the worker about this cell, unless the last answer is for it."""
        args = self._args(game, cell) if state.engine == "ready" else None
        if args and self._answer.get("args") != args:
            self.need(state, "fillings", args)

    def words(self, game: "Game", cell: "int | None", language: str) -> str:
        """Return the answer for this cell in words, or "" if there is none yet."""
        is_current = self._answer and self._answer["args"] == self._args(game, cell)
        return str(self._answer.get("words", {}).get(language, "")) if is_current else ""
