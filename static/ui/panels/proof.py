"""What the hint, steps and path panels share: waiting for the worker, and showing a proof."""

from solver.model.link import read_fragment, write_fragment
from ui.app.state import Panel
from ui.learn.prose import lines_view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from solver.model.position import Position
    from ui.app.state import Json, State, View


class ProofPanel(Panel):
    """A panel that reasons about one position, whose notes are all full lists."""

    hint: "Json | None" = None  # the step that shows, as the worker describes it
    stage = 0
    _start: "Position | None" = None  # the position that this step starts from

    def __init__(self, position: "Position") -> None:
        super().__init__()
        self.fragment = write_fragment(position)

    @property
    def is_last(self) -> bool:
        """Whether the step's last stage shows."""
        return self.hint is not None and self.stage + 1 == len(self.hint["stages"])

    def require(self, state: "State", job: str, **args: object) -> None:
        """Ask for a job that the panel needs, or close the panel if that job has failed."""
        if job in state.failed:
            state.then("close_panel")
        else:
            self.need(state, job, dict(args, position=self.fragment))

    def handle_refusal(self, state: "State", result: "Json") -> bool:
        """Tell whether the job found no unique solution. If so, close and show the verdict."""
        if "status" in result:
            state.then("close_panel")
            state.then("why")
        return "status" in result

    def show(self, hint: "Json", stage: int) -> None:
        """Show a stage of a step."""
        self.hint, self._start = hint, read_fragment(hint["before"])
        self.go(stage)

    def go(self, stage: int) -> None:
        """Show this stage, or the nearest one that exists."""
        if self.hint:
            self.stage = min(max(stage, 0), len(self.hint["stages"]) - 1)

    def overlay(self) -> "Json":
        if not (self.hint and self._start):
            return {}
        shown = stage_overlay(self.hint["stages"][self.stage], self.hint["candidates"])
        if self.covers_board:
            shown.update(digits=self._start.digits, entries=self._start.entries)
            shown.setdefault("notes", self._start.notes)
        return shown

    def stages_view(self, state: "State", name: str, first: int, last: int) -> "View":
        """Describe a list of the stages from `first` to `last`."""
        stages = self.hint["stages"][first : last + 1] if self.hint else []
        lines = [stage["words"][state.language] for stage in stages]
        size = self._start.puzzle.size if self._start else 0
        return lines_view(name, lines, self.stage - first, state.language, size)


def stage_overlay(stage: "Json", candidates: "Sequence[int]") -> "Json":
    """Return what the board shows for one stage of a proof."""
    roles = {}
    for role in ("house", "pattern", "target"):
        roles.update(dict.fromkeys(stage["cells"].get(role, ()), role))
    shown = {"roles": roles, "paths": stage["paths"], "lit_clues": stage["clues"]}
    return dict(shown, notes=candidates) if stage["notes"] else shown


def waiting_words(state: "State") -> str:
    """Return what to say until the worker answers."""
    return state.say("hint.thinking" if state.engine == "ready" else "waiting")
