"""One lesson: its paragraphs, a worked example, and drills. No game is read or written here."""

from solver.learn.course import LESSONS
from solver.learn.positions import example_of
from solver.model.game import game_at
from solver.model.position import Position
from ui.app.state import Screen, pressed
from ui.board.selection import Selection
from ui.learn import board, progress
from ui.learn.drill import Drill
from ui.learn.prose import lines_view
from ui.learn.search import CodeWatch
from ui.learn.walkthrough import Walkthrough, request_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.learn.course import Lesson
    from ui.app.state import Handlers, Json, Part, State, View

_SIZE = 9
_LONG_TITLE = 24


class LessonScreen(Screen):
    """A lesson in three phases, from "read" on. One main button leads through them all."""

    name = "lesson"
    tab = "learn"
    template = "screens/lesson"
    has_board = True
    phase = "read"
    paragraph = 0
    solved = 0  # of this lesson's drills, ever
    walkthrough: "Walkthrough | None" = None
    drill: "Drill | None" = None
    watch: "CodeWatch | None" = None
    _has_cursor = False  # until a cell is chosen, a cursor would look like a hint
    _turn = 0  # how many drills were shown here

    def __init__(self, lesson: "Lesson", origin: str = "") -> None:
        super().__init__()
        self.origin = origin  # the route of the puzzle whose hint led here
        self.lesson = lesson
        self.example = example_of(lesson.drills[0])
        self._show(self.example)
        if lesson.task == "watch":
            self.phases = ("read", "watch", "compare")
            self.watch = CodeWatch(self.example.puzzle)
        else:
            self.phases = ("read", "example", "drill")
            request = request_for(lesson, lesson.drills[0], self.example)
            self.walkthrough = Walkthrough(request, self.example)

    @property
    def route(self) -> str:
        return "/learn/" + self.lesson.id

    def parts(self) -> "list[Part]":
        parts = (self, self.walkthrough, self.watch, self.drill, self.drill and self.drill.helper)
        return [part for part in parts if part]

    def modes(self, state: "State") -> "dict[str, bool]":
        return {"coding": self.watch is not None, "no-cursor": not self._has_cursor}

    def enter(self, state: "State") -> None:
        self.ask(state, "shelf.records", {"add": []})

    def _show(self, position: Position) -> None:
        """Put a position on the board, as a game that is never stored."""
        notes = position.notes if self.lesson.task == "remove" else ()
        self._shown = game_at("play", Position(position.puzzle, position.entries, notes))
        self.selection, self._has_cursor = Selection(), False

    # Actions

    def actions(self) -> "Handlers":
        handlers: Handlers = {
            "move": lambda state, by: self._select(state, self.selection.neighbour(by, _SIZE)),
            "key": lambda state, index: self._digit(state, int(index) + 1),
            "phase": lambda state, index: self._begin(state, self.phases[int(index)]),
            "line": self._line,
            "enter": self._next,
            "back": self._back,
            "hint": self._help,
            "solved": self._record,
            "leave": lambda state, _: state.then("go", self.origin or "/learn"),
        }
        for name in ("tap", "select", "add", "toggle"):
            handlers[name] = self._select
        for name in ("erase", "backspace"):
            handlers[name] = lambda state, _: self._digit(state, 0)
        return dict(handlers, digit=self._type, corner=self._type, centre=self._type)

    def results(self) -> "Handlers":
        return {"shelf.records": self._count}

    def _count(self, state: "State", result: "Json") -> None:
        self.solved = progress.solved_in(result["records"], self.lesson)

    def _record(self, state: "State", hints: int) -> None:
        self.solved += 1
        self.ask(state, "shelf.records", {"add": [progress.record_of(state, self.lesson, hints)]})

    def _select(self, state: "State", cell: int) -> None:
        self.selection.place(cell)
        self._has_cursor = True

    def _type(self, state: "State", digit: int) -> None:
        """Send a typed digit to the cell with the focus, even if no cell was chosen."""
        self._has_cursor = self._has_cursor or self.phase == "drill"
        self._digit(state, digit)

    def _digit(self, state: "State", digit: int) -> None:
        if self.drill and self.phase == "drill":
            if digit:
                self.drill.mark(state, self.selection.cursor if self._has_cursor else None, digit)
            else:
                self.drill.erase(state, self.selection.cursor)

    def _begin(self, state: "State", phase: str) -> None:
        self.phase = phase
        if self.watch:
            self.watch.rewind(state)
        if phase == "compare":
            state.then("watch.skip")
            if not self.solved:
                self._record(state, 0)
        if phase == "drill":
            self.drill = self.drill or self._new_drill(state)
        self._show(self.drill.position if self.drill and phase == "drill" else self.example)
        if self.drill and self.drill.asked is not None and phase == "drill":
            self._select(state, self.drill.asked)
        state.add_effect("scroll_back", "lesson-text")

    def _new_drill(self, state: "State") -> Drill:
        self._turn = max(self._turn + 1, self.solved + 1)
        return Drill(self.lesson, self._turn - 1, state.next_seed())

    def _another(self, state: "State") -> None:
        self.drill = None
        self._begin(state, "drill")

    def _help(self, state: "State", _: None) -> None:
        if self.drill and self.phase == "drill":
            if self.drill.is_solved:
                self._another(state)
            else:
                state.then("drill.help")

    def _go_to(self, state: "State", line: int) -> None:
        if self.phase == "read":
            self.paragraph = line
        elif self.phase == "example" and self.walkthrough:
            self.walkthrough.go(line)
        state.add_effect("reveal", "lesson-lines")

    def _line(self, state: "State", index: str) -> None:
        self._go_to(state, int(index))

    def _back(self, state: "State", _: None) -> None:
        current = self._text(state)[1]
        if current:
            self._go_to(state, current - 1)
        elif self.phase != "read":
            self._begin(state, self.phases[self.phases.index(self.phase) - 1])

    def _main_action(self, state: "State") -> str:
        """Return what the main button does now, which is also the key of its phrase."""
        drill, walkthrough = self.drill, self.walkthrough
        if self.phase == "read":
            is_last = self.paragraph + 1 >= len(self.lesson.paragraphs(state.language))
            return "to_" + self.phases[1] if is_last else "next"
        if self.phase == "example":
            return "to_drill" if walkthrough and walkthrough.is_last else "next"
        if self.phase == "watch":
            return "to_compare"
        if drill and not drill.is_solved:
            return "check"
        if drill and self.solved < progress.needed_for(self.lesson):
            return "next_drill"
        if self.origin:
            return "return"
        return "next_lesson" if self.lesson is not LESSONS[-1] else "all"

    def _next(self, state: "State", _: None) -> None:
        action = self._main_action(state)
        if action == "next":
            self._go_to(state, self._text(state)[1] + 1)
        elif action.startswith("to_"):
            self._begin(state, action[len("to_") :])
        elif action == "check":
            state.then("drill.check")
        elif action == "next_drill":
            self._another(state)
        elif action == "return":
            state.then("leave")
        else:
            later = LESSONS[self.lesson.number :]
            state.then("go", "/learn/" + later[0].id if later else "/learn")

    # The view

    def _text(self, state: "State") -> "tuple[list[str], int]":
        """Return the lines that show, and the index of the current one."""
        if self.phase == "read":
            return self.lesson.paragraphs(state.language), self.paragraph
        if self.phase == "example" and self.walkthrough:
            return self.walkthrough.lines(state), self.walkthrough.stage
        if self.phase == "drill" and self.drill:
            words = self.drill.words(state)[1]
            if self.drill.is_solved and self.solved == progress.needed_for(self.lesson):
                words = state.say("learn.finished", words=words)
            return [words], 0
        return [state.say("learn.comparison")] if self.phase == "compare" else [], 0

    def _overlay(self) -> "Json":
        if self.phase == "read":
            stage = self.lesson.shown_stage(self.paragraph)
            if self.walkthrough and stage is not None:
                return self.walkthrough.overlay(stage)
            return {"roles": dict.fromkeys(self.lesson.lit_cells(self.paragraph), "house")}
        part = self.watch or (self.drill if self.phase == "drill" else self.walkthrough)
        return part.overlay() if part else {}

    def _board_view(self, state: "State") -> "View":
        overlay, digit = self._overlay(), self._shown.digits[self.selection.cursor]
        if digit and self._has_cursor and self.lesson.task == "remove" and not overlay.get("same"):
            overlay = dict(overlay, same=digit)
        return board.view(self._shown, self.selection, overlay, state.language)

    def _place_words(self, state: "State", count: int, current: int) -> str:
        if self.phase == "drill":
            needed = progress.needed_for(self.lesson)
            return state.say("learn.drills_solved", solved=min(self.solved, needed), count=needed)
        if self.phase == "example" and self.walkthrough and self.walkthrough.step:
            count = len(self.walkthrough.step["stages"])
        return f"{current + 1} / {count}" if count > 1 else ""

    def _buttons_view(self, state: "State", drill: "Drill | None", is_first: bool) -> "View":
        """Describe the buttons. A placed digit is judged at once, so it needs no Check or Clear."""
        action, is_placing = self._main_action(state), self.lesson.task == "place"
        is_open, is_waiting = action == "check", action == "check" and is_placing
        help_key = "more_help" if drill and drill.helper else "help"
        if drill and drill.shows_help and drill.helper and drill.helper.is_last:
            help_key = "help_again"
        if drill and not is_open and action != "next_drill":
            help_key = "another"
        return {
            "lesson-all": {"hidden": bool(self.origin)},
            "lesson-return": {"hidden": not self.origin},
            "lesson-back": {"hidden": bool(drill), "disabled": is_first},
            "lesson-clear": {
                "hidden": not drill or is_placing,
                "disabled": not (drill and drill.marks and is_open),
            },
            "lesson-help": {
                "hidden": not drill,
                "disabled": action == "next_drill",
                "text": state.say("learn." + help_key),
            },
            "lesson-next": {
                "text": state.say("learn." + ("next_drill" if is_waiting else action)),
                "disabled": is_waiting,
            },
        }

    def view(self, state: "State") -> "View":
        lesson, phase = self.lesson, self.phase
        drill = self.drill if phase == "drill" else None
        (text, current), tone = self._text(state), drill.words(state)[0] if drill else ""
        elements = self._board_view(state)
        elements.update(self._buttons_view(state, drill, phase == "read" and not current))
        if state.notice:
            tone, text, current = state.notice[0], [state.notice[1][state.language]], 0
        elements.update(lines_view("lesson-lines", text, current, state.language, _SIZE))
        title = state.say("learn.numbered", number=lesson.number, title=lesson.title)
        shown: View = {
            "heading": {"text": title, "data-long": "" if len(title) > _LONG_TITLE else None},
            "lesson": {"data-phase": phase, "data-tone": tone},
            "lesson-words": {"text": text[current] if text else ""},
            "lesson-place": {"text": self._place_words(state, len(text), current)},
            "phases": {"count": len(self.phases)},
            "keypad": {"count": _SIZE, "hidden": not drill},
            "code": {"hidden": phase != "watch"},
            "comparison": {"hidden": phase != "compare"},
        }
        elements.update(shown)
        for index, name in enumerate(self.phases):
            label = state.say("learn." + name)
            elements[f"phases-{index}"] = dict(pressed(name == phase), text=label)
        return elements
