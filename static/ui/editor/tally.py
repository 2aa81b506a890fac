"""How many solutions the puzzle has, found while the setter works."""

from solver.model.game import fragment_of
from ui.app.state import Part
from ui.editor.words import conflict_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.model.puzzle import Puzzle
    from ui.app.state import Handlers, Json, State

_TONES = {"unique": "good", "none": "bad"}


class Tally(Part):
    """One puzzle's verdict, and then its count of solutions, or its conflict and a likely typo."""

    name = "tally"
    status = ""
    count: "Json | None" = None
    conflict: "Json | None" = None
    suspects: "Json | None" = None
    so_far = 2  # while counting
    is_stopped = False
    is_in_doubt = False

    def __init__(self, puzzle: "Puzzle", is_impossible: bool) -> None:
        super().__init__()
        self.puzzle, self.args = puzzle, {"position": fragment_of(puzzle)}
        self.status = "none" if is_impossible else ""
        # Totals that don't add up all conflict, and marking every cage would say nothing.
        self.seeks_conflict = not is_impossible

    def job(self, state: "State") -> str:
        """Return the name of the job that it is waiting for, or ""."""
        job = "" if self.status else "solve"
        if self.status == "multiple" and not self.count:
            job = "count"
        elif self.status == "none" and self.seeks_conflict and not self.conflict:
            job = "conflict"
        elif self.status == "none" and self.puzzle.clues and not self.suspects:
            job = "wrong_values"
        return (
            ""
            if self.is_stopped
            or self.is_in_doubt
            or state.engine == "failed"
            or job in state.failed
            else job
        )

    def refresh(self, state: "State") -> None:
        # Until the worker is up the plain search would take the page's time from the setter.
        if self.job(state) and state.engine == "ready":
            self.need(state, self.job(state), self.args)

    def stop(self, state: "State") -> None:
        """Cancel the search until the next edit."""
        self.drop(state, *self.results())
        self.is_stopped = True

    def results(self) -> "Handlers":
        return {
            "solve": self._solved,
            "count": self._counted,
            "conflict": self._narrowed,
            "wrong_values": self._suspected,
        }

    def reports(self) -> "Handlers":
        return {"count": self._counting}

    def _counting(self, state: "State", progress: "Json") -> None:
        self.so_far = max(self.so_far, progress.get("count", 0))

    def _solved(self, state: "State", outcome: "Json") -> None:
        self.status = outcome["status"]
        # Undecided marks may be rules. The setter's own words and stored solution don't count.
        self.is_in_doubt = self.status != "unique" and bool(self.puzzle.details.drawings)

    def _counted(self, state: "State", count: "Json") -> None:
        self.count = count

    def _narrowed(self, state: "State", conflict: "Json") -> None:
        self.conflict = conflict

    def _suspected(self, state: "State", suspects: "Json") -> None:
        self.suspects = suspects

    def words(self, state: "State") -> "tuple[str, str, str]":
        """Return a tone, a headline, and what is likely wrong."""
        if self.is_in_doubt:
            return "warn", state.say("no_verdict"), ""
        if self.status == "multiple":
            count = self.count or {"count": self.so_far, "exact": False}
            key = "check.exactly" if count["exact"] else "check.at_least"
            return "warn", state.say(key, count=max(count["count"], 2)), ""
        if not self.status:
            return "", state.say("make.counting" if self.job(state) else "make.not_counted"), ""
        return _TONES.get(self.status, "warn"), state.say(self.status), self.fault_words(state)

    def fault_words(self, state: "State") -> str:
        """Say what may be mistyped and what conflicts, as far as that is known."""
        typo = self.suspects["words"].get(state.language, "") if self.suspects else ""
        conflict = self.conflict
        if not conflict or (typo and len(conflict["cells"] + conflict["clues"]) == 1):
            return typo
        return (typo + "\n" + conflict_words(state, conflict, self.puzzle)).strip()

    def at_fault(self) -> "tuple[list[int], list[int]]":
        """Return the cells and the indices of the clues that `fault_words` names."""
        found = self.conflict or {"cells": [], "clues": []}
        return found["cells"], found["clues"] + (self.suspects["clues"] if self.suspects else [])
