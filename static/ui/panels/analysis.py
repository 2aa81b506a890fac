"""What a setter may ask of a puzzle: each cell's possible digits, what it can spare, its level."""

from solver.model.game import fragment_of
from ui.app.state import Panel, pressed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.model.puzzle import Puzzle
    from ui.app.state import Handlers, Json, State, View

JOBS = ("spread", "spare", "level")


class Analysis(Panel):
    """A panel that asks one question at a time. Pressing its button again cancels it."""

    name = "analysis"
    template = "panels/analysis"
    focus = "analysis-spread"
    job = ""
    found: "dict[str, Json]" = {}  # noqa: RUF012 (by job; never changed in place)

    def __init__(self, puzzle: "Puzzle") -> None:
        super().__init__()
        self.args = {"position": fragment_of(puzzle)}

    def actions(self) -> "Handlers":
        return {"ask": self._ask}

    def results(self) -> "Handlers":
        return dict.fromkeys(JOBS, self._arrived)

    def _ask(self, state: "State", job: str) -> None:
        self.drop(state, *JOBS)
        self.job = "" if job == self.job else job
        if self.job and job not in self.found:
            self.ask(state, job, self.args)

    def _arrived(self, state: "State", result: "Json") -> None:
        self.found = dict(self.found, **{self.job: result})

    def overlay(self) -> "Json":
        result = self.found.get(self.job, {})
        if self.job == "spread" and result.get("complete"):
            return {"notes": result["candidates"]}
        if self.job == "spare" and result:
            return {
                "roles": dict.fromkeys(result["cells"], "redundant"),
                "lit_clues": result["clues"],
            }
        return {}

    def _words(self, state: "State") -> str:
        result = self.found.get(self.job)
        if not result:
            if self.pending(state, self.job):
                return state.say("make.working" if state.engine == "ready" else "waiting")
            return state.say("make.ask")
        if self.job == "spare":
            return str(result["words"][state.language])
        if self.job == "level":
            level = result["level"]
            return (
                state.say("make.level_is", level=state.say("level_" + level))
                if level
                else state.say("make.no_level")
            )
        if not result["complete"]:
            return state.say("make.spread_cut")
        masks = result["candidates"]
        if not any(masks):
            return state.say("none")
        count = len([mask for mask in masks if mask & (mask - 1)])
        return state.say("make.open_cells" if count else "make.no_open_cells", count=count)

    def view(self, state: "State") -> "View":
        elements: View = {
            "analysis-words": state.note(self._words(state)),
            "analysis-bar": {"hidden": not self.pending(state, self.job)},
        }
        for job in JOBS:
            elements["analysis-" + job] = pressed(job == self.job)
        return elements
