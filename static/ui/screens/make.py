"""The Make screen: set a puzzle's size, clues, givens and words, and share it."""

from solver.messages import PuzzleError
from solver.model.details import Details
from solver.model.game import Game, Marks
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.clue import Clue
from ui.app.arrival import Arrival
from ui.app.state import pressed
from ui.board import keypad
from ui.board.clue_words import kind_label
from ui.editor import preview
from ui.editor.regions import RegionScreen, starting_regions
from ui.editor.sketch import Sketch
from ui.editor.tally import Tally
from ui.editor.words import heading, next_step, sketch_label
from ui.game.words import is_long

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ui.app.state import Handlers, Json, Part, State, View

BLANK = Game("make", Puzzle(bytes(81)))
TOOLS = ("givens", "clues", "regions")
_FIRST_KIND = "cage"
_MENU = ("solve", "start", "start_afresh")
# These actions leave the sketch or use the whole puzzle, so a finished sketch is committed first.
_COMMIT_FIRST = ("share", "print", "menu", "rules", "kinds", "tool", "clue_list", "analyse")


class Make(RegionScreen):
    """The editor. Each tool gives the board and the keys its own meaning."""

    name = tab = "make"
    template = "screens/make"
    tool = TOOLS[0]
    tally: "Tally | None" = None

    def __init__(self, game: Game) -> None:
        super().__init__(game, _FIRST_KIND)

    @property
    def route(self) -> str:
        return "/make/" + self.game.id if self.game.id else "/make"

    def parts(self) -> "list[Part]":
        return super().parts() + ([self.tally] if self.tally else [])

    def leave(self, state: "State") -> None:
        self._commit_if_finished(state)
        super().leave(state)

    def refresh(self, state: "State") -> None:
        if not state.is_visible:  # the tab may be reloading, or never come back
            self._commit_if_finished(state, stays=True)
        super().refresh(state)
        # Totals that can't fill a house leave no solution, and the tally looks for the wrong one.
        is_impossible = bool(self.faults) and self.faults[0][0].key == "variant.tiling"
        if self.is_blank or (self.faults and not is_impossible):
            self.tally = None
        elif not self.tally or self.tally.puzzle is not self.puzzle:
            self.tally = Tally(self.puzzle, is_impossible)
            self.tally.refresh(state)

    def actions(self) -> "Handlers":
        handlers = dict(
            super().actions(),
            tool=self._choose_tool,
            kinds=self._open_kinds,
            kind=self._choose_kind,
            rules=self._open_rules,
            resize=self._resize,
            switch=self._switch,
            title=lambda state, text: self._set_detail(state, 0, text),
            author=lambda state, text: self._set_detail(state, 1, text),
            rules_text=lambda state, text: self._set_detail(state, 2, text),
            clue_list=self._list_clues,
            pick_clue=self._pick_clue,
            remove_clue=self._remove_clue,
            analyse=self._analyse,
            arrive=self._arrive,
            start_afresh=lambda state, _: state.then("make", Arrival(BLANK.position)),
            solve=lambda state, _: self._open_elsewhere(state, "look", ("solve", None)),
            start=lambda state, _: self._open_elsewhere(state, "play", None),
            menu=lambda state, _: state.then("show_menu", _MENU),
        )
        for name in _COMMIT_FIRST:
            handlers[name] = self._after_commit(handlers[name])
        if self.tally and not self.panel:
            handlers["cancel"] = self._stop
        if self.tool != "givens":  # a key that a tool has no use for must not edit the givens
            for name in ("digit", "corner", "key", "blank", "space", "backspace", "erase"):
                handlers.pop(name, None)
            handlers.update(self.region_keys() if self.tool == "regions" else self.clue_keys())
        return handlers

    def _commit_if_finished(self, state: "State", *, stays: bool = False) -> None:
        """Commit the sketch if it is a line or has a typed number. A few cells are no clue yet."""
        sketch = self.sketch
        is_line = sketch.shape.name == "line" and len(sketch.cells) > 1
        if sketch.typed is not None or (is_line and sketch.is_changed):
            self.commit(state, stays=stays)

    def _after_commit(
        self, handler: "Callable[[State, object], None]"
    ) -> "Callable[[State, object], None]":
        def handle(state: "State", value: object) -> None:
            self._commit_if_finished(state)
            handler(state, value)

        return handle

    def _stop(self, state: "State", _: None) -> None:
        state.then("stop_reading")
        if self.tally:
            self.tally.stop(state)

    def _choose_tool(self, state: "State", tool: str) -> None:
        self.tool, self.panel = tool, None
        self.pick(None)

    def _open_kinds(self, state: "State", _: None) -> None:
        from ui.dialogs.kinds import Kinds

        state.dialog = Kinds(self.puzzle.rules, self.sketch.kind)

    def _choose_kind(self, state: "State", kind: str) -> None:
        self.sketch, state.dialog = Sketch(kind), None
        self._choose_tool(state, "clues")
        state.add_effect("focus")

    def _open_rules(self, state: "State", _: None) -> None:
        from ui.dialogs.rules import RulesDialog

        state.dialog = RulesDialog(self.puzzle)

    def _list_clues(self, state: "State", _: None) -> None:
        from ui.panels.clues import Clues

        self.pick(None)
        self.panel = Clues(self.puzzle.rules)

    def _pick_clue(self, state: "State", clue: Clue) -> None:
        if clue.cells:
            self.tool, self.panel, self.selection.cursor = "clues", None, clue.cells[0]
            self.pick(clue)
        else:
            self._open_rules(state, None)

    def _remove_clue(self, state: "State", clue: Clue) -> None:
        panel = self.panel
        self.remove(state, clue)
        self.panel = panel
        state.then("clues.show", self.puzzle.rules)

    def _analyse(self, state: "State", _: None) -> None:
        from ui.panels.analysis import Analysis

        if self.is_blank:
            state.notify("warn", "no_puzzle")
        elif self.check_rules(state):
            self.pick(None)
            self.panel = Analysis(self.puzzle)

    def _open_elsewhere(self, state: "State", action: str, then: "tuple[str, None] | None") -> None:
        self._commit_if_finished(state)
        if self.is_blank:
            state.dialog = None
            state.notify("warn", "no_puzzle")
        elif self.check_rules(state):
            arrival = Arrival(Position(self.puzzle))
            arrival.then = then
            state.then(action, arrival)

    def _arrive(self, state: "State", arrival: Arrival) -> None:
        """Take plain digits of this size as givens for these rules. Open any other puzzle apart."""
        position, puzzle = arrival.position, arrival.position.puzzle
        if position.has_progress:
            state.then("play", arrival)
        elif puzzle.rules.is_plain and not puzzle.details and puzzle.size == self.puzzle.size:
            self.edit(state, self.puzzle.but(puzzle.givens), self.game.marks)
            self.origin, state.dialog = arrival.origin, None
            state.notice = ("", arrival.words) if arrival.words else None
        else:
            # First, since the store is about to be searched for this draft.
            self._commit_if_finished(state)
            state.then("make", arrival)

    # What the dialog of size, rules and words changes

    def _resize(self, state: "State", choice: str) -> None:
        """Change the size, and drop the digits and regions. Clues keep their rows and columns."""
        puzzle, size = self.puzzle, int(choice)
        if puzzle.details.graphics:
            state.notify("bad", "make.has_marks")
            state.then("rules.show", puzzle)
            return
        rules = self.checked_rules(state, size, starting_regions(size), puzzle.clues)
        if rules and size != puzzle.size:
            details = Details(*puzzle.details.fields()[:5])  # without the other size's solution
            self.edit(state, puzzle.but(bytes(size * size), rules, details), Marks(size * size))
        state.then("rules.show", self.puzzle)

    def _switch(self, state: "State", kind: str) -> None:
        rules, clue = self.puzzle.rules, Clue(kind)
        others = [other for other in rules.clues if other != clue]
        self.change(state, rules.regions, others if clue in rules.clues else others + [clue])
        state.then("rules.show", self.puzzle)

    def _set_detail(self, state: "State", field: int, text: str) -> None:
        earlier = self.puzzle.details.fields()
        try:
            details = Details(*(earlier[:field] + (text,) + earlier[field + 1 :]))  # type: ignore[arg-type]
        except PuzzleError as error:
            state.notice = ("bad", error.message.translations())
            return
        self.edit(state, self.puzzle.but(details=details), self.game.marks)

    # The view

    def modes(self, state: "State") -> "dict[str, bool]":
        tool = self.tool
        modes = dict(super().modes(state), dragging=tool != "givens", sketching=tool == "clues")
        modes["has-unread"] = bool(self.puzzle.details.unread)
        return dict(modes, previewing=bool(preview.drawable(self.sketch, self.puzzle.rules)))

    def judges_solution(self) -> bool:
        return bool(self.tally and self.tally.status)

    def overlay(self, state: "State") -> "Json":
        """Mark the sketch and what is at fault, unless that is the whole grid."""
        rules, sketch = self.puzzle.rules, self.sketch
        if self.tool == "regions":
            return self.region_overlay()
        cells, clues = self.tally.at_fault() if self.tally else ([], [])
        if self.faults and not clues and len(self.faults[0][1]) < rules.cell_count:
            cells = list(self.faults[0][1])
        shown = {
            "peers": self.tool == "givens" and not (self.faults or cells or clues),
            "roles": dict.fromkeys(cells, "conflict"),
            "clues": clues,
            "lit_clues": [n for n, clue in enumerate(rules.clues) if clue == sketch.original],
        }
        return dict(shown, **preview.overlay(sketch, rules))

    def names_cells(self, state: "State") -> bool:
        return super().names_cells(state) or bool(self.tally and any(self.tally.at_fault()))

    def words(self, state: "State") -> "tuple[str, str, str]":
        """Describe what is being drawn, or else give the count of solutions or what is wrong."""
        painting = self.region_words(state) if self.tool == "regions" else None
        if painting:
            return painting
        tone, headline, detail = self._puzzle_words(state)
        if self.sketch.cells:
            standing = (tone == "bad" and detail) or headline
            return "", sketch_label(state, self.sketch), "" if self.is_blank else standing
        return tone, headline, detail

    def _puzzle_words(self, state: "State") -> "tuple[str, str, str]":
        if self.is_blank and not self.faults:
            return "", state.say("make.welcome"), ""
        plain = super().words(state)
        if not self.tally or (plain[0] and not self.tally.at_fault()[1]):
            return plain
        return self.tally.words(state)

    def view(self, state: "State") -> "View":
        elements, tool, sketch = super().view(state), self.tool, self.sketch
        is_number = tool == "clues" and sketch.field != "digits"
        elements.update(keypad.view(10 if is_number else self.puzzle.size))
        if is_number:
            elements["keypad-9-symbol"] = {"text": "0"}
        for index in range(elements["keypad"]["count"]):
            elements[f"keypad-{index}"] = {"disabled": tool == "clues" and not sketch.field}
        if self.tally and self.tally.job(state):
            elements["cancel"] = {"hidden": bool(sketch.cells or self.panel)}
        status = self.tally.status if self.tally and not self.tally.is_in_doubt else ""
        if tool == "clues":
            elements.update(preview.view(elements, self.puzzle, sketch))
        step = next_step(sketch) if tool == "clues" else "how_" + tool
        title = heading(state, self.puzzle)
        shown: View = {
            "how": {"text": state.say("make." + step)},
            "status": dict(elements["status"], **{"data-status": status}),
            "heading": {"text": title, "data-long": "" if is_long(title) else None},
            "undo": {"disabled": elements["undo"]["disabled"] and not sketch.is_changed},
            "clear": {"hidden": tool == "clues"},
            "remove": {"hidden": tool != "clues", "disabled": not sketch.cells},
            "blank": {"hidden": tool != "givens"},
            "backspace": {"hidden": tool == "regions"},
            "reset": {"hidden": tool != "regions"},
            "draw": {
                "hidden": tool != "clues",
                "disabled": not sketch.cells,
                "text": state.say("make.done" if sketch.original else "make.draw"),
            },
        }
        elements.update(shown)
        for name in TOOLS:
            elements["tool-" + name] = pressed(name == tool)
        elements["tool-clues"]["text"] = kind_label(sketch.kind, state.language)
        return elements
