"""What lies behind a verdict: the likeliest fixes first, then the conflict or the solutions."""

from solver.model.game import fragment_of, with_givens
from solver.model.puzzle import from_line
from ui.app.state import Panel, pressed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from solver.model.puzzle import Puzzle
    from ui.app.state import Handlers, Json, State, View

# In the order that they run, the useful and the quick first.
_JOBS = {
    "none": ("repairs", "conflict"),
    "multiple": ("repairs", "missed", "spread", "additions", "count"),
    "unique": ("redundant",),
}
_COUNT_CAP = 100_000


class Check(Panel):
    """A panel that asks the worker for one finding after another."""

    name = "check"
    template = "panels/check"
    focus = "check-title"
    found: "dict[str, Json]" = {}  # noqa: RUF012 (by job; never changed in place)
    preview: "Json | None" = None  # the offer that the board shows
    number = 0  # which solution
    is_stopped = False
    is_spread = False  # the board shows each cell's possible digits
    is_explaining = False

    def __init__(self, puzzle: "Puzzle", outcome: "Json", *, is_showing: bool) -> None:
        super().__init__()
        self.puzzle, self.fragment = puzzle, fragment_of(puzzle)
        self.status: str = outcome["status"]
        self.solutions: list[str] = outcome["solutions"]
        # Solutions, and givens taken from one, are for those who asked for a solution.
        self.may_show = is_showing

    def _running(self) -> str:
        for job in _JOBS[self.status]:
            if job not in self.found and (self.may_show or job != "additions"):
                return job
        return ""

    def refresh(self, state: "State") -> None:
        job = self._running()
        if job and not self.is_stopped and state.engine != "failed":
            args = {"position": self.fragment}
            if job == "additions":
                args["solution"] = self.solutions[self.number]
            self.need(state, job, args)

    def actions(self) -> "Handlers":
        return {
            "stop": self._stop,
            "preview": self._preview,
            "apply": lambda state, index: state.then("fix", self._offers()[int(index)]["changes"]),
            "turn": self._turn,
            "spread": self._spread,
            "explain": self._explain,
        }

    def results(self) -> "Handlers":
        handlers = {job: self._result_handler(job) for job in _JOBS[self.status]}
        return dict(handlers, solutions=self._more_solutions)

    def _result_handler(self, job: str) -> "Callable[[State, Json], None]":
        def keep(_: "State", result: "Json") -> None:
            self.found = dict(self.found, **{job: result})

        return keep

    def _stop(self, state: "State", _: None) -> None:
        self.is_stopped = not self.is_stopped
        self.drop(state, *_JOBS[self.status])

    def _repairs(self) -> "list[Json]":
        jobs = ("repairs", "missed")
        return [offer for job in jobs for offer in self.found.get(job, {}).get("repairs", ())]

    def _offers(self) -> "list[Json]":
        additions = self.found.get("additions", {})
        return self._repairs() + ([additions] if additions.get("changes") else [])

    def _preview(self, state: "State", index: str) -> None:
        offer = self._offers()[int(index)]
        self.preview = None if offer is self.preview else offer

    def _spread(self, state: "State", _: None) -> None:
        if self.found.get("spread", {}).get("complete"):
            self.is_spread, self.preview = not self.is_spread, None

    def _explain(self, state: "State", _: None) -> None:
        self.is_explaining, self.preview = not self.is_explaining, None

    def _turn(self, state: "State", way: str) -> None:
        wanted = self.number + (1 if way == "next" else -1)
        self.preview, self.is_spread = None, False
        self.drop(state, "solutions")
        if 0 <= wanted < len(self.solutions):
            self._show(wanted)
        elif wanted > 0 and self._has_more():
            args = {"position": self.fragment, "first": self.solutions[:2], "start": wanted}
            self.ask(state, "solutions", args)

    def _show(self, number: int) -> None:
        """Show another solution, and drop the suggested givens, which were for the one before."""
        self.number = number
        self.found = {job: result for job, result in self.found.items() if job != "additions"}

    def _has_more(self) -> bool:
        count = self.found.get("count", {})
        return not (count.get("exact") and self.number + 1 >= count["count"])

    def _more_solutions(self, state: "State", result: "Json") -> None:
        if result["solutions"]:
            self.solutions = self.solutions[: result["start"]] + result["solutions"]
            self._show(result["start"])
        elif result["complete"] and result["start"] < _COUNT_CAP:
            self.found = dict(self.found, count={"count": result["start"], "exact": True})

    def _shows_reason(self) -> bool:
        """Tell whether the conflict shows: after "Why?", or if there is no fix to lead with."""
        return self.is_explaining or not self._repairs()

    def overlay(self) -> "Json":
        """Return a previewed change, or else mark the cells that the words are about."""
        if self.preview:
            givens = with_givens(self.puzzle, self.preview["changes"]).givens
            roles = {cell: "changed" for cell, _ in self.preview["changes"]}
            return {"digits": givens, "givens": givens, "roles": roles}
        if self.status == "none" and not self._shows_reason():
            return {"roles": {cell: "suspect" for cell, _ in self._repairs()[0]["changes"]}}
        for role in ("conflict", "redundant"):
            if role in self.found:
                roles = dict.fromkeys(self.found[role]["cells"], role)
                return {"roles": roles, "clues": self.found[role].get("clues", ())}
        return self._solutions_overlay() if self.status == "multiple" else {}

    def _solutions_overlay(self) -> "Json":
        masks = self.found.get("spread", {}).get("candidates")
        digits = bytearray(from_line(self.solutions[self.number]))
        if masks:
            differing = [cell for cell, mask in enumerate(masks) if mask & (mask - 1)]
        else:
            pairs = enumerate(zip(self.solutions[0], self.solutions[1]))
            differing = [cell for cell, (one, other) in pairs if one != other]
        roles = dict.fromkeys(differing, "differs")
        if not self.may_show:
            return {"roles": roles}
        if not self.is_spread:
            return {"digits": digits, "roles": roles}
        for cell in differing:
            digits[cell] = 0
        return {"digits": digits, "notes": masks, "roles": roles}

    def _title(self, state: "State") -> str:
        if self.status == "none":
            return state.say("check.title_" + ("none" if self._shows_reason() else "fix"))
        if self.status == "unique":
            return state.say("check.title_unique")
        so_far = max(self.progress(state, "count").get("count", 0), len(self.solutions))
        count = self.found.get("count", {"count": so_far, "exact": False})
        key = (
            "exactly"
            if count["exact"]
            else "capped"
            if count["count"] >= _COUNT_CAP
            else "at_least"
        )
        return state.say("check." + key, count=count["count"])

    def _note(self, state: "State") -> str:
        """Comment on the fixes. Say that none exists only if every search has run to its end."""
        if "redundant" in self.found:
            return state.say("fixed_detail")
        searches = [
            self.found.get(job) for job in ("repairs", "missed") if job in _JOBS[self.status]
        ]
        is_complete = all(it and it["complete"] and not it.get("more") for it in searches)
        if self._repairs():
            return state.say("check.suggestions" if is_complete else "check.some")
        if not searches or None in searches:
            return ""
        return state.say("check.no_repair" if is_complete else "check.none_found")

    def view(self, state: "State") -> "View":
        job, is_reason = self._running(), self._shows_reason()
        offers = [] if self.is_explaining else self._offers()
        finding = self.found.get("conflict") or self.found.get("redundant")
        doing = "check.stopped" if self.is_stopped else "check.busy_" + job
        waiting = {"loading": "waiting", "failed": "needs_engine"}.get(state.engine)
        elements: View = {
            "check-title": {"text": self._title(state)},
            "check-finding": {
                "text": finding["words"][state.language] if finding and is_reason else ""
            },
            "check-explain": {
                "hidden": self.status != "none" or not self._repairs(),
                "text": state.say("check.fixes" if self.is_explaining else "why"),
            },
            "check-solutions": {"hidden": not (self.status == "multiple" and self.may_show)},
            "check-number": {"text": state.say("check.number", number=self.number + 1)},
            "check-previous": {"disabled": not self.number},
            "check-next": {"disabled": not self._has_more()},
            "check-spread": dict(
                pressed(self.is_spread), disabled=not self.found.get("spread", {}).get("complete")
            ),
            "check-note": {"text": "" if self.is_explaining else self._note(state)},
            "check-offers": {"count": len(offers)},
            "check-busy": {"hidden": not job},
            "check-doing": {"text": state.say(waiting or doing) if job else ""},
            "check-stop": {"text": state.say("check.resume" if self.is_stopped else "cancel")},
        }
        for index, offer in enumerate(offers):
            name, words = f"check-offers-{index}", offer["words"][state.language]
            elements[name + "-words"] = dict(pressed(offer is self.preview), text=words)
            elements[name + "-apply"] = {
                "text": state.say("check.apply"),
                "aria-label": state.say("check.apply_one", change=words),
                "class": "" if index else "primary",
            }
        return elements
