"""One instance of a pattern, told a stage at a time: a worked example, or a drill's help."""

from solver.model.link import write_fragment
from ui.app.state import Part
from ui.learn.board import placed
from ui.learn.nudge import with_nudge
from ui.panels.proof import stage_overlay, waiting_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from solver.learn.course import Lesson
    from solver.model.position import Position
    from ui.app.state import Handlers, Json, State


def request_for(
    lesson: "Lesson", drill: str, position: "Position", marks: "Sequence[tuple[int, int]]" = ()
) -> "Json":
    """Return the arguments of the jobs "example" and "verdict"."""
    listed = [list(mark) for mark in marks]
    return {
        "lesson": lesson.id,
        "drill": drill,
        "position": write_fragment(position),
        "marks": listed,
    }


class Walkthrough(Part):
    """The stages, which it asks the worker for."""

    name = "walkthrough"
    step: "Json | None" = None
    stage = 0

    def __init__(self, request: "Json", position: "Position") -> None:
        super().__init__()
        self.position = position
        self.request = request

    def refresh(self, state: "State") -> None:
        if not self.step:
            self.need(state, "example", self.request)

    def results(self) -> "Handlers":
        return {"example": self._arrived}

    def _arrived(self, _: "State", step: "Json") -> None:
        self.step = step

    @property
    def is_last(self) -> bool:
        """Whether the result shows."""
        return self.step is not None and self.stage + 1 == len(self.step["stages"])

    def go(self, stage: int) -> None:
        """Show this stage, or the nearest one that exists."""
        if self.step:
            self.stage = min(max(stage, 0), len(self.step["stages"]) - 1)

    def lines(self, state: "State") -> "list[str]":
        """List the words of the stages so far."""
        if not self.step:
            return [waiting_words(state)]
        return [stage["words"][state.language] for stage in self.step["stages"][: self.stage + 1]]

    def overlay(self, stage: "int | None" = None) -> "Json":
        """Return what the board shows for the current stage, or for another. -1 is the result."""
        if not self.step:
            return {}
        stages = self.step["stages"]
        shown = stages[self.stage if stage is None else stage]
        overlay = dict(stage_overlay(shown, self.step["candidates"]), same=shown.get("same", 0))
        if shown is stages[-1]:
            overlay.update(placed(self.position, self.step["place"]))
        return overlay


class Help(Walkthrough):
    """A drill's help."""

    def _arrived(self, _: "State", step: "Json") -> None:
        self.step = with_nudge(step, self.request["drill"], self.position.puzzle.rules)
