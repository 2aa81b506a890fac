"""What the board and the keys do on the Make screen while a kind of clue is the tool."""

from solver.messages import PuzzleError
from solver.rules.clue import Clue
from solver.rules.ruleset import rules_for
from solver.rules.words import clue_name, kind_name
from ui.board.givens import GivensScreen
from ui.editor.sketch import Sketch, is_cage, is_in_one_piece, with_clue
from ui.editor.words import plain_fault

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from solver.model.game import Game
    from solver.rules.ruleset import Rules
    from ui.app.state import Handlers, Json, State


class ClueScreen(GivensScreen):
    """A screen that draws clues. A number is committed on Enter, or with the next clue."""

    def __init__(self, game: "Game", kind: str) -> None:
        super().__init__(game)
        self.sketch = Sketch(kind)

    def set_game(self, game: "Game") -> None:
        super().set_game(game)
        self.pick(None)

    def pick(self, clue: "Clue | None") -> None:
        """Select one of the puzzle's clues, or none."""
        self.sketch = Sketch(clue.kind if clue else self.sketch.kind, clue)
        self.selection.cells = self.sketch.cells

    def checked_rules(
        self, state: "State", size: int, regions: "bytes | None", clues: "Sequence[Clue]"
    ) -> "Rules | None":
        """Build these rules, each clue in its present rows and columns; or say why not."""
        now = self.puzzle.rules
        placed = clues
        if size != now.size:
            placed = [
                Clue(it.kind, now.cell_names(it.cells), it.value, it.digits, it.head)
                for it in clues
            ]
        try:
            return rules_for(size, regions, placed)
        except PuzzleError as error:
            reason = error.message
        if reason.key == "clue.at":  # That message is for a file, in which clues are numbered.
            facts: Json = reason.args
            name = clue_name(clues[facts["number"] - 1], now)
            state.notify("bad", "make.misfit", clue=name, reason=plain_fault(facts["cause"]))
        else:
            state.notify("bad", "make.refused", reason=reason)
        return None

    def change(self, state: "State", regions: "bytes | None", clues: "Sequence[Clue]") -> bool:
        """Change the rules and keep the digits. Return False if the rules are refused."""
        rules = self.checked_rules(state, self.puzzle.size, regions, clues)
        if rules:
            self.edit(state, self.puzzle.but(rules=rules), self.game.marks)
        return rules is not None

    def remove(self, state: "State", clue: "Clue | None") -> None:
        """Take a clue out of the puzzle, or with None only drop the sketch."""
        self.change(
            state, self.puzzle.rules.regions, [it for it in self.puzzle.clues if it != clue]
        )
        self.pick(None)

    def commit(self, state: "State", *, stays: bool = False) -> bool:
        """Put the sketch into the puzzle. If it is no valid clue, say why and keep it."""
        sketch, rules = self.sketch, self.puzzle.rules
        clue = sketch.clue()
        if sketch.is_changed:
            fault = sketch.shape.fault(clue, rules)
            if fault and fault.key == "clue.missing":
                state.notify("warn", "make.needs_" + sketch.field)
            elif fault:
                name, reason = kind_name(clue.kind), plain_fault(fault)
                state.notify("warn", "make.unfinished", kind=name, reason=reason)
            if fault or not self.change(
                state, rules.regions, with_clue(rules.clues, sketch.original, clue)
            ):
                return False
            kept = self.puzzle.clues
            if is_cage(sketch.shape) and any(
                it not in kept for it in rules.clues if it != sketch.original
            ):
                state.notify("warn", "make.took_cells")
            if is_cage(sketch.shape) and not is_in_one_piece(clue.cells, rules):
                state.notify("warn", "make.pieces", kind=kind_name(clue.kind))
        self.pick(self._as_stored(clue) if stays else None)
        return True

    def _as_stored(self, clue: Clue) -> "Clue | None":
        """Find the puzzle's clue with this meaning, since a link may write it another way."""
        rules, shape = self.puzzle.rules, self.sketch.shape
        meaning = shape.meanings(clue, rules)
        same = [
            it
            for it in rules.clues
            if it.kind == clue.kind and shape.meanings(it, rules) == meaning
        ]
        return same[0] if same else None

    def clue_keys(self) -> "Handlers":
        """Return the actions that draw clues."""
        selection, size = self.selection, self.puzzle.size
        keys: Handlers = {
            "tap": self._tap,
            "toggle": self._tap,
            "space": lambda state, _: self._tap(state, selection.cursor),
            "stroke": self._begin_stroke,
            "add": self._drag,
            "lift": self._lift,
            "extend": lambda state, by: self._drag(state, selection.neighbour(by, size)),
            "move": lambda state, by: self._point(state, selection.neighbour(by, size)),
            "select": self._point,
            "digit": self._type,
            "key": self._key,
            "enter": self._finish,
            "draw": self._finish,
            "erase": lambda state, _: self.remove(state, self.sketch.original),
            "backspace": self._backspace,
        }
        if self.sketch.cells:
            keys["cancel"] = lambda _state, _: self.pick(None)
        if self.sketch.is_changed:
            keys["undo"] = keys["cancel"]
        return keys

    def _point(self, state: "State", cell: int) -> None:
        self.selection.cursor = cell

    def _finish(self, state: "State", _: None) -> None:
        self.commit(state)

    def _tap(self, state: "State", cell: int) -> None:
        rules, shape = self.puzzle.rules, self.sketch.shape
        self.selection.cursor = cell
        if shape.name == "marks" and not shape.digits:
            self._toggle_mark(state, cell)
            return
        is_first = not self.sketch.owns_tap(cell, rules)
        if is_first:
            is_begun = self.sketch.typed is not None
            if is_begun and not self.commit(state):
                return
            self.pick(None)
            rules = self.puzzle.rules
        sketch = self.sketch
        sketch.tap(cell, rules)
        self.selection.cells = sketch.cells
        is_whole = shape.name in ("corner", "outside") or (
            shape.name == "edge" and len(sketch.cells) == 2
        )
        found = (
            sketch.existing(cell, rules)
            if is_whole or (is_first and shape.name != "edge")
            else None
        )
        if found:
            self.pick(found)
        elif shape.name == "outside" and not sketch.cells:
            state.notify("warn", "make.on_the_edge")
        elif sketch.original and not sketch.cells:
            self.remove(state, sketch.original)
        elif sketch.original or (shape.name == "edge" and is_whole):
            self.commit(state, stays=True)

    def _toggle_mark(self, state: "State", cell: int) -> None:
        """Mark or unmark a cell. All the marks of a kind are kept as one clue."""
        kind, rules = self.sketch.kind, self.puzzle.rules
        own = [clue for clue in rules.clues if clue.kind == kind]
        marked = {it for clue in own for it in clue.cells} ^ {cell}
        clues = [clue for clue in rules.clues if clue.kind != kind]
        if marked:
            place = rules.clues.index(own[0]) if own else len(clues)
            clues.insert(place, Clue(kind, sorted(marked)))
        self.change(state, rules.regions, clues)

    def _begin_stroke(self, state: "State", cell: int) -> None:
        if cell in self.sketch.cells and not self.sketch.is_finished:
            self.selection.cursor = cell
        else:
            self._tap(state, cell)

    def _drag(self, state: "State", cell: int) -> None:
        name, start = self.sketch.shape.name, self.selection.cursor
        if name not in ("line", "group"):
            if name == "edge" and self.sketch.cells != (start,):
                if len(self.sketch.cells) == 1:
                    self.pick(None)
                self._tap(state, start)
            self._tap(state, cell)
            return
        sketch = self.sketch
        if sketch.typed is not None and not self.commit(state):
            return
        # A stroke from the middle of a line is a new one.
        if not self.sketch.cells or (name == "line" and self.sketch.cells[-1] != start):
            # The keyboard has no lift to finish the line before.
            if len(self.sketch.cells) > 1 and not self.commit(state):
                return
            self.pick(None)
            self.sketch.drag(start)
        self.sketch.drag(cell)
        self.selection.cursor, self.selection.cells = cell, self.sketch.cells

    def _lift(self, state: "State", _: None) -> None:
        """Commit a dragged line or a changed clue. A line stays selected if it takes a number."""
        is_line = self.sketch.shape.name == "line"
        if is_line or self.sketch.original:
            stays = bool(self.sketch.field) or not is_line
            if self.commit(state, stays=stays) and self.sketch.original:
                self.sketch.is_finished = is_line

    def _key(self, state: "State", index: str) -> None:
        digit = int(index) + 1
        self._type(state, digit if self.sketch.field == "digits" else digit % 10)

    def _type(self, state: "State", digit: int) -> None:
        if self.sketch.field and not self.sketch.cells:
            self._tap(state, self.selection.cursor)
        if self.sketch.cells:
            self.sketch.type(digit, self.puzzle.size)

    def _backspace(self, state: "State", _: None) -> None:
        if self.sketch.text:
            self.sketch.backspace()
        else:
            self.remove(state, self.sketch.original)
