"""The Make screen: set a puzzle's size, rules and givens, and share it."""

from solver.messages import PuzzleError
from solver.model.details import Details
from solver.model.game import Game, Marks
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.clue import Clue
from solver.rules.digits import SYMBOLS
from solver.rules.geometry import box_shape, usual_regions
from solver.rules.ruleset import rules_for
from ui.app.arrival import Arrival
from ui.app.state import pressed
from ui.board import keypad
from ui.board.about import summary
from ui.board.givens import GivensScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from solver.rules.ruleset import Rules
    from ui.app.state import Handlers, Json, State, View

BLANK = Game("make", Puzzle(bytes(81)))
TOOLS = ("givens", "cages", "regions", "extras")
_REGION_COLOURS = 9


def _starting_regions(size: int) -> "bytes | None":
    """The usual boxes, or no regions for a size that has none, as `rules_for` takes them."""
    return None if box_shape(size)[0] > 1 else b""


def _checked_rules(
    state: "State", size: int, regions: "bytes | None", clues: "Iterable[object]"
) -> "Rules | None":
    """These rules or, if one of the clues can't stand under them, None and a notice."""
    try:
        return rules_for(size, regions, clues)
    except PuzzleError as error:
        state.notify("bad", "make.refused", reason=error.message)
        return None


class Make(GivensScreen):
    """Each tool gives the board and the keys its own meaning."""

    name = tab = "make"
    template = "screens/make"
    tool = TOOLS[0]
    total = 0  # what has been typed for the selected cage
    is_drawn = False  # the selection is a whole group, so the next cell starts another
    _brush = 0

    @property
    def route(self) -> str:
        return "/make/" + self.game.id if self.game.id else "/make"

    @property
    def brush(self) -> int:
        """The region being painted. Undo may have brought back a smaller grid."""
        return min(self._brush, self.puzzle.size - 1)

    @property
    def regions(self) -> bytes:
        """The regions to paint over. A grid without any starts from its boxes, or else its rows."""
        return self.puzzle.rules.regions or usual_regions(self.puzzle.size)

    def take(self, game: Game) -> None:
        super().take(game)
        self.total, self.is_drawn = 0, bool(self.selection.cells)

    def actions(self) -> "Handlers":
        handlers = dict(
            super().actions(),
            tool=self._choose_tool,
            rules=self._open_rules,
            resize=self._resize,
            switch=self._switch,
            arrive=self._arrive,
            start_afresh=lambda state, _: state.then("make", Arrival(BLANK.position)),
            solve=lambda state, _: self._send(state, "look", ("solve", None)),
            start=lambda state, _: self._send(state, "play", None),
            menu=lambda state, _: state.then("show_menu", ("start", "start_afresh")),
        )
        if self.tool != "givens":  # a key that a tool has no use for must not edit the givens
            for name in ("digit", "corner", "key", "blank", "space", "backspace", "erase"):
                del handlers[name]
            handlers.update(self._region_keys() if self.tool == "regions" else self._group_keys())
        return handlers

    def _choose_tool(self, state: "State", tool: str) -> None:
        self.tool, self.total, self.is_drawn, self.selection.cells = tool, 0, False, ()

    def _open_rules(self, state: "State", _: None) -> None:
        from ui.dialogs.rules import RulesDialog

        state.dialog = RulesDialog(self.puzzle.rules)

    def _send(self, state: "State", action: str, then: "tuple[str, None] | None") -> None:
        if self.is_blank:
            state.dialog = None
            state.notify("warn", "no_puzzle")
        elif self.is_sound(state):
            arrival = Arrival(Position(self.puzzle))
            arrival.then = then
            state.then(action, arrival)

    def _arrive(self, state: "State", arrival: Arrival) -> None:
        """Bare digits of this size are givens for these rules. Another puzzle opens by itself."""
        position, puzzle = arrival.position, arrival.position.puzzle
        if position.has_progress:
            state.then("play", arrival)
        elif puzzle.rules.is_plain and not puzzle.details and puzzle.size == self.puzzle.size:
            self.edit(state, self.puzzle.but(puzzle.givens), self.game.marks)
            self.origin, state.dialog = arrival.origin, None
            state.notice = ("", arrival.words) if arrival.words else None
        else:
            state.then("make", arrival)

    def _change(self, state: "State", regions: "bytes | None", clues: "Iterable[Clue]") -> None:
        """Change the rules under the digits."""
        rules = _checked_rules(state, self.puzzle.size, regions, clues)
        if rules:
            self.edit(state, self.puzzle.but(rules=rules), self.game.marks)

    def _resize(self, state: "State", choice: str) -> None:
        """The digits and the regions go. Each clue stays in its rows and columns, if it can."""
        puzzle, size = self.puzzle, int(choice)
        clues = [
            Clue(it.kind, puzzle.rules.cell_names(it.cells), it.value, it.digits, it.head)
            for it in puzzle.clues
        ]
        rules = _checked_rules(state, size, _starting_regions(size), clues)
        if rules and size != puzzle.size:
            details = Details(*puzzle.details.fields()[:5])  # without the other size's solution
            self.edit(state, puzzle.but(bytes(size * size), rules, details), Marks(size * size))
        state.then("rules.show", self.puzzle.rules)

    def _switch(self, state: "State", kind: str) -> None:
        rules, clue = self.puzzle.rules, Clue(kind)
        others = [other for other in rules.clues if other != clue]
        self._change(state, rules.regions, others if clue in rules.clues else others + [clue])
        state.then("rules.show", self.puzzle.rules)

    # Cages and extra regions: select cells, then type a total or press the button.

    def _group_keys(self) -> "Handlers":
        size = self.puzzle.size
        keys: Handlers = {
            "tap": lambda _, cell: self._gather(cell, is_tap=True),
            "toggle": lambda _, cell: self._gather(cell, is_tap=True),
            "add": lambda _, cell: self._gather(cell),
            "stroke": lambda _, cell: self._gather(cell),
            "extend": self._extend,
            "move": lambda _, by: self._begin_at(self.selection.neighbour(by, size)),
            "enter": lambda _state, _: self._begin_at(self.selection.cursor),
            "draw": lambda state, _: self._draw(state, 0),
            "erase": lambda state, _: self._draw(state, None),
            "backspace": lambda state, _: self._draw(
                state, self.total // 10 if self.total else None
            ),
        }
        if self.tool == "cages":
            keys["digit"] = self._type
            keys["key"] = lambda state, index: self._type(state, (int(index) + 1) % 10)
        else:
            keys["space"] = keys["draw"]
        return keys

    @property
    def _kind(self) -> str:
        return "cage" if self.tool == "cages" else "different"

    def _gather(self, cell: int, *, is_tap: bool = False) -> None:
        """After a group is drawn, the next cell starts another. A tap on a group selects it all."""
        chosen = () if self.is_drawn else self.selection.cells
        groups = [clue.cells for clue in self.puzzle.clues if clue.kind == self._kind]
        whole = [cells for cells in groups if cell in cells] if is_tap and not chosen else []
        if cell not in chosen:
            chosen += whole[0] if whole else (cell,)
        elif is_tap:
            chosen = tuple([other for other in chosen if other != cell])
        self.selection.cursor, self.selection.cells = cell, chosen
        self.total, self.is_drawn = 0, bool(whole)

    def _extend(self, state: "State", by: "tuple[int, int]") -> None:
        self._gather(self.selection.cursor)
        self._gather(self.selection.neighbour(by, self.puzzle.size))

    def _begin_at(self, cell: int) -> None:
        self.selection.place(cell)
        self.total, self.is_drawn = 0, False

    def _draw(self, state: "State", total: "int | None") -> None:
        """Make the selection a group with this total, or (None) remove the groups it touches."""
        kind, chosen = self._kind, set(self.selection.chosen)
        clues = list(self.puzzle.clues)
        if total is None or kind == "cage":  # extra regions may overlap
            clues = [it for it in clues if it.kind != kind or not chosen.intersection(it.cells)]
        drawn = Clue(kind, sorted(chosen), total or None)
        if total is not None and drawn not in clues:
            clues.append(drawn)
        self._change(state, self.puzzle.rules.regions, clues)
        self.total, self.is_drawn = total or 0, True

    def _type(self, state: "State", digit: int) -> None:
        """A digit that would make the total impossible on a grid of this size starts it afresh."""
        size, total = self.puzzle.size, self.total * 10 + digit
        if digit < 10:
            self._draw(state, total if total <= max(size * (size + 1) // 2, 99) else digit)

    # Regions: choose a number, then paint.

    def _region_keys(self) -> "Handlers":
        size = self.puzzle.size
        keys: Handlers = {
            "extend": lambda state, by: self._paint(state, self.selection.neighbour(by, size)),
            "digit": self._pick_brush,
            "corner": self._pick_brush,
            "key": lambda state, index: self._pick_brush(state, int(index) + 1),
            "reset": lambda state, _: self._change(
                state, _starting_regions(size), self.puzzle.clues
            ),
        }
        for name in ("tap", "toggle", "stroke", "add", "space", "enter"):
            keys[name] = self._paint
        return keys

    def _paint(self, state: "State", cell: "int | None") -> None:
        regions = bytearray(self.regions)
        self.selection.place(self.selection.cursor if cell is None else cell)
        regions[self.selection.cursor] = self.brush
        self._change(state, bytes(regions), self.puzzle.clues)

    def _pick_brush(self, state: "State", digit: int) -> None:
        if 0 < digit <= self.puzzle.size:
            self._brush = digit - 1

    # The view

    def modes(self, state: "State") -> "dict[str, bool]":
        return dict(super().modes(state), dragging=self.tool != "givens")

    def overlay(self, state: "State") -> "Json":
        """While painting, each cell shows its region's number and colour."""
        if self.tool != "regions":
            return dict(super().overlay(state), peers=self.tool == "givens" and not self.faults)
        regions, nothing = self.regions, bytes(len(self.regions))
        return {
            "digits": bytes([region + 1 for region in regions]),
            "givens": nothing,
            "entries": nothing,
            "roles": {cell: f"region-{it % _REGION_COLOURS}" for cell, it in enumerate(regions)},
        }

    def words(self, state: "State") -> "tuple[str, str, str]":
        size, count = self.puzzle.size, list(self.regions).count(self.brush)
        how = state.say(
            "make.how_" + self.tool, region=SYMBOLS[self.brush + 1], count=count, size=size
        )
        # While a region is half painted, its own count says enough.
        if self.faults and (self.tool != "regions" or count == size):
            return super().words(state)
        if self.tool != "givens" or self.is_blank:
            headline, _, detail = how.partition("\n")
            return "", headline, detail
        tone, headline, detail = super().words(state)
        return tone, headline, detail if tone else ""

    def view(self, state: "State") -> "View":
        elements, tool = super().view(state), self.tool
        elements.update(keypad.view(10 if tool == "cages" else self.puzzle.size))
        if tool == "cages":
            elements["keypad-9-symbol"] = {"text": "0"}
        shown: View = {
            "heading": {"text": self.puzzle.title or summary(self.puzzle.rules, state.language)},
            "blank": {"hidden": tool != "givens"},
            "backspace": {"hidden": tool == "regions"},
            "reset": {"hidden": tool != "regions"},
            "draw": {
                "hidden": tool not in ("cages", "extras"),
                "text": state.say("make.draw_cage" if tool == "cages" else "make.draw"),
            },
        }
        elements.update(shown)
        for name in TOOLS:
            elements["tool-" + name] = pressed(name == tool)
        return elements
