"""One position in which the learner places a digit, writes notes or crosses candidates out."""

from solver.learn.positions import drill_position
from solver.messages import Message
from solver.render.rings import rings
from solver.rules.digits import SYMBOLS, mask_of
from ui.app.state import Part, phrase
from ui.learn.board import placed
from ui.learn.walkthrough import Help, request_for
from ui.panels.proof import stage_overlay, waiting_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.learn.course import Lesson
    from ui.app.state import Handlers, Json, State


class Drill(Part):
    """A drill. It holds a position and no game, so only the fact that it was solved is stored."""

    name = "drill"
    marks: "tuple[tuple[int, int], ...]" = ()  # cells and digits
    answer: "Json | None" = None  # the verdict on the marks, until they change
    helper: "Help | None" = None
    is_helping = False  # the help's words show, and not the task or a verdict
    hints = 0

    def __init__(self, lesson: "Lesson", turn: int, seed: int) -> None:
        super().__init__()
        self.lesson = lesson
        rounds, index = divmod(turn, len(lesson.drills))
        self.pattern = lesson.drills[index]
        self.position = drill_position(self.pattern, rounds, seed)
        noted = [cell for cell, mask in enumerate(self.position.notes) if mask]
        #: The cell whose candidates are asked for, if that is the task.
        self.asked = noted[0] if lesson.task == "notes" else None

    @property
    def is_solved(self) -> bool:
        """Whether the answer was right."""
        return self.answer is not None and self.answer["verdict"] == "right"

    @property
    def shows_help(self) -> bool:
        """Whether the words are the help's."""
        return self.is_helping and not self.answer

    def actions(self) -> "Handlers":
        return {"check": self.check, "help": self._help, "clear": self._clear}

    def results(self) -> "Handlers":
        return {"verdict": self._judged}

    def mark(self, state: "State", cell: "int | None", digit: int) -> None:
        """Try a digit in a cell, or switch a mark on or off."""
        cell, task = cell if self.asked is None else self.asked, self.lesson.task
        if self.is_solved:
            return
        if cell is None or self.position.digits[cell]:
            self._tell(phrase("learn.pick_empty"))
        elif task == "remove" and not self.position.notes[cell] >> digit & 1:
            self._tell(self._about("learn.no_candidate", (cell, digit)))
        elif task == "place":
            self._change(state, ((cell, digit),))
            self.check(state, None)
        elif (cell, digit) in self.marks:
            self._change(state, tuple([it for it in self.marks if it != (cell, digit)]))
        else:
            self._change(state, self.marks + ((cell, digit),))

    def erase(self, state: "State", cell: int) -> None:
        """Take back the marks in a cell."""
        if not self.is_solved:
            self._change(state, tuple([mark for mark in self.marks if mark[0] != cell]))

    def _clear(self, state: "State", _: None) -> None:
        if not self.is_solved:
            self._change(state, ())

    def _change(self, state: "State", marks: "tuple[tuple[int, int], ...]") -> None:
        self.marks, self.answer = marks, None
        self.drop(state, "verdict")

    def _about(self, key: str, mark: "tuple[int, int]") -> Message:
        cell = self.position.puzzle.rules.cell_name(mark[0])
        return phrase(key, cell=cell, digit=SYMBOLS[mark[1]])

    def _tell(self, words: Message) -> None:
        self.answer = {"verdict": "partly", "words": words.translations(), "cells": ()}

    def check(self, state: "State", _: None) -> None:
        """Ask for the verdict."""
        if not self.marks:
            self._tell(phrase("learn.nothing_marked"))
        elif not self.is_solved:
            self.ask(state, "verdict", self._request())

    def _request(self) -> "Json":
        return request_for(self.lesson, self.pattern, self.position, self.marks)

    def _judged(self, state: "State", answer: "Json") -> None:
        self.answer, self.is_helping = answer, False
        if self.is_solved:
            self.helper = None
            state.then("solved", self.hints)

    def _help(self, state: "State", _: None) -> None:
        """Show the help's next stage, wrapping round; or the same one, if a verdict hid it."""
        if self.is_solved:
            return
        if not self.helper:
            self.helper = Help(self._request(), self.position)
        elif self.shows_help:
            self.helper.go(0 if self.helper.is_last else self.helper.stage + 1)
        if self.lesson.task == "place":
            self._change(state, ())
        self.answer, self.is_helping = None, True
        self.hints = max(self.hints, self.helper.stage + 1)

    def words(self, state: "State") -> "tuple[str, str]":
        """Return a tone, and what to say now."""
        if self.pending(state, "verdict") and state.engine != "ready":
            return "", waiting_words(state)
        if self.answer:
            words = self.answer["words"][state.language]
            tone = {"right": "good", "partly": "warn", "wrong": "bad"}[self.answer["verdict"]]
            return tone, words
        if self.helper and self.is_helping:
            line = self.helper.lines(state)[-1]
            if self.helper.is_last:
                line = state.say("learn.your_turn_" + self.lesson.task, words=line)
            return "", line
        if self.marks and self.lesson.task == "remove":
            marks = [self._about("learn.mark", mark) for mark in self.marks]
            return "", state.say("learn.marked", marks=marks)
        cell = self.position.puzzle.rules.cell_name(self.asked or 0)
        return "", Message("lesson.find_" + self.pattern, cell=cell).text(state.language)

    def overlay(self) -> "Json":
        """Return the help or the verdict as an overlay, with the learner's marks over it."""
        position, task, answer = self.position, self.lesson.task, self.answer or {}
        shown: Json = self.helper.overlay() if self.helper else {}
        if answer.get("stage"):
            shown = stage_overlay(answer["stage"], position.notes)
        roles = dict(shown.get("roles", {}))
        roles.update(dict.fromkeys(answer.get("cells", ()), "conflict"))
        paths = dict(shown.get("paths", {}))
        if task == "place":
            for cell, _ in self.marks:
                paths["place"] = ""
                if answer.get("verdict") == "wrong":
                    roles[cell] = "wrong"
            shown.update(placed(position, self.marks))  # the learner writes the help's digit
        elif task == "remove":
            # Help rings what to remove, and the learner's own marks must be told from that.
            paths["off"] = paths.get("off", "") + (
                "" if self.is_solved else paths.get("remove", "")
            )
            paths["remove"] = rings(self.marks, position.puzzle.rules, slashed=True)
        else:
            written = mask_of([digit for _, digit in self.marks])
            shown["notes"] = [written * bool(mask) for mask in position.notes]
            roles[self.asked] = "target"
        return dict(shown, roles=roles, paths=paths)
