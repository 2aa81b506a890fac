"""The lessons in order.

docs/contributing/extending.md describes `lessons.json`. Also runs under MicroPython.
"""

import json

from solver.messages import Message, read_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

_PATH = __file__.rpartition("course")[0] + "lessons.json"


class Lesson:
    """One lesson. `task` is what its drills ask for: "place", "remove", "notes" or "watch"."""

    def __init__(self, number: int, data: "dict[str, Any]") -> None:
        self.number = number
        self.id: str = data["id"]
        self.chapter: str = data["chapter"]
        self.task: str = data["task"]
        self.drills: list[str] = data["drills"]
        #: The techniques, and the kinds of clue, whose hints link here.
        self.covers: list[str] = data["covers"]
        self.kinds: list[str] = data.get("kinds", [])
        #: In its positions, every step rated below this many tenths is already taken.
        self.floor: int = data["floor"]
        #: For each paragraph, the first row and column and the last of the cells to light.
        self._lights: list[list[int]] = data.get("lights", [])
        self._stages: list[int] = data.get("stages", [])

    @property
    def title(self) -> Message:
        """The lesson's title, such as "X-Wing"."""
        return Message("lesson." + self.id)

    def lit_cells(self, paragraph: int) -> "list[int]":
        """List the cells to highlight for a paragraph."""
        corners = self._lights[paragraph] if self._lights else None
        top, left, bottom, right = corners or (1, 1, 0, 0)
        return [9 * row + it for row in range(top - 1, bottom) for it in range(left - 1, right)]

    def shown_stage(self, paragraph: int) -> "int | None":
        """Return the example's stage that illustrates a paragraph, or None. -1 is the result."""
        return self._stages[paragraph] if self._stages else None

    def paragraphs(self, language: str) -> "list[str]":
        """Return the lesson's text in a language, split into paragraphs."""
        return Message(f"lesson.{self.id}_text").text(language).split("\n")


LESSONS = [Lesson(number, data) for number, data in enumerate(json.loads(read_file(_PATH)), 1)]


def lesson_named(name: str) -> "Lesson | None":
    """Return the lesson with this id, or None."""
    return ([lesson for lesson in LESSONS if lesson.id == name] + [None])[0]


def lesson_for(technique: str, kinds: "Sequence[str]") -> "Lesson | None":
    """Return the lesson on these kinds of clue, or else the one on the technique, or None."""
    own = [lesson for lesson in LESSONS if kinds and set(kinds) == set(lesson.kinds)]
    return (own + [lesson for lesson in LESSONS if technique in lesson.covers] + [None])[0]
