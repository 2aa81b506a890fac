"""What lies behind a verdict: the conflict, the solutions, and changes that would mend the grid."""

from solver.model.position import Position
from solver.model.puzzle import Puzzle, from_line
from ui import history

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.state import Handlers, Json, State, View

# In the order that they run, the quick and the useful first.
_JOBS = {
    "none": ("conflict", "repairs"),
    "multiple": ("spread", "repairs", "missed", "additions", "count"),
    "unique": ("redundant",),
}
_FIRST_FEW = 5
_COUNT_CAP = 100_000


def _status(state: "State") -> str:
    return str(state.outcome["status"]) if state.outcome else ""


def _open(state: "State", _: None) -> None:
    state.panel, state.dialog = "check", ""
    if _status(state) not in _JOBS:
        state.outcome = None
        then = ("check.open", None)
        state.ask("solve", {"position": state.fragment, "hidden": True, "then": then})


def _running(state: "State") -> str:
    for job in _JOBS.get(_status(state), ()):
        if not state.kept("check").get(job):
            return job
    return ""


def refresh(state: "State") -> None:
    """Ask for the next finding. An edit ends the check."""
    if _status(state) not in _JOBS and not state.pending("solve"):
        state.panel = ""
    job = _running(state)
    if (
        job
        and state.outcome
        and not state.kept("check").get("stopped")
        and state.engine != "failed"
    ):
        args = {"position": state.fragment}
        if job == "additions":
            args["solution"] = state.outcome["solutions"][state.shown]
        state.need("check." + job, args)


def leave(state: "State") -> None:
    """Nothing runs behind a closed panel."""
    state.drop(*["check." + job for job in RESULTS])
    state.keep("check", preview=None, spread_shown=False, stopped=False)


def _stop(state: "State", _: None) -> None:
    stopped = not state.kept("check").get("stopped")
    leave(state)
    state.keep("check", stopped=stopped)


def _repairs(check: "Json") -> "list[Json]":
    return [
        offer for job in ("repairs", "missed") for offer in check.get(job, {}).get("repairs", ())
    ]


def _offers(check: "Json") -> "list[Json]":
    repairs = _repairs(check)
    additions = [check["additions"]] if (check.get("additions") or {}).get("changes") else []
    return (repairs if check.get("all") else repairs[:_FIRST_FEW]) + additions


def _mended(state: "State", offer: "Json") -> Puzzle:
    givens = bytearray(state.puzzle.givens)
    for cell, digit in offer["changes"]:
        givens[cell] = digit
    return state.puzzle.but(bytes(givens))


def _tap(state: "State", index: str) -> None:
    """The first tap previews, and the second applies."""
    offer = _offers(state.kept("check"))[int(index)]
    if state.kept("check").get("preview") != offer:
        state.keep("check", preview=offer)
        return
    position = state.position
    history.change(state, Position(_mended(state, offer), position.entries, position.notes))
    state.panel = ""
    state.cause("focus")
    state.ask("solve", {"position": state.fragment, "mended": True})


def _turn(state: "State", way: str) -> None:
    solutions = state.outcome["solutions"] if state.outcome else []
    wanted = state.shown + (1 if way == "next" else -1)
    state.hidden = False
    state.keep("check", preview=None, spread_shown=False)
    state.drop("check.solutions")
    if 0 <= wanted < len(solutions):
        _show(state, wanted)
    elif wanted > 0 and _has_more(state):
        args = {"position": state.fragment, "first": solutions[:2], "start": wanted}
        state.need("check.solutions", args)


def _show(state: "State", number: int) -> None:
    """The givens to add are those that leave the solution on the board."""
    state.shown = number
    state.keep("check", additions=None)


def _has_more(state: "State") -> bool:
    count = state.kept("check").get("count", {})
    return not (count.get("exact") and state.shown + 1 >= count["count"])


def _more_solutions(state: "State", result: "Json") -> None:
    if state.outcome and result["solutions"]:
        known = state.outcome["solutions"][: result["start"]]
        state.outcome = dict(state.outcome, solutions=known + result["solutions"])
        _show(state, result["start"])
    elif result["complete"] and result["start"] < _COUNT_CAP:
        state.keep("check", count={"count": result["start"], "exact": True})


def _keeper(job: str) -> "Handlers":
    return {job: lambda state, result: state.keep("check", **{job: result})}


ACTIONS: "Handlers" = {
    "open": _open,
    "stop": _stop,
    "tap": _tap,
    "turn": _turn,
    "all": lambda state, _: state.keep("check", all=True),
    "spread": lambda state, shown: state.keep("check", spread_shown=shown, preview=None),
}
PROGRESS: "Handlers" = {"count": lambda state, now: state.keep("check", so_far=now["count"])}
RESULTS: "Handlers" = {"solutions": _more_solutions}
for _job in {job for jobs in _JOBS.values() for job in jobs}:
    RESULTS.update(_keeper(_job))


def marks(state: "State") -> "Json":
    """A previewed change, or else the cells that the finding is about."""
    check = state.kept("check")
    if check.get("preview"):
        givens = _mended(state, check["preview"]).givens
        roles = {cell: "changed" for cell, _ in check["preview"]["changes"]}
        return {"digits": givens, "givens": givens, "roles": roles}
    for role in ("conflict", "redundant"):
        if role in check:
            roles = dict.fromkeys(check[role]["cells"], role)
            return {"roles": roles, "clues": check[role].get("clues", ())}
    if "spread" not in check or not state.outcome:
        return {}
    masks = check["spread"]["candidates"]
    roles = {cell: "differs" for cell, mask in enumerate(masks) if mask & (mask - 1)}
    if not (check.get("spread_shown") and check["spread"]["complete"]) or state.hidden:
        return {"roles": roles}
    digits = bytearray(from_line(state.outcome["solutions"][0]))
    for cell in roles:
        digits[cell] = 0
    return {"digits": digits, "notes": masks, "roles": roles}


def _finding(state: "State", check: "Json") -> str:
    for job in ("conflict", "redundant"):
        if job in check:
            return str(check[job]["words"][state.language])
    return ""


def _title(state: "State", check: "Json") -> str:
    if not state.outcome or _status(state) != "multiple":
        return state.say("check.title_" + _status(state) if state.outcome else "solving")
    so_far = max(check.get("so_far", 0), len(state.outcome["solutions"]))
    count = check.get("count", {"count": so_far, "exact": False})
    key = "exactly" if count["exact"] else "capped" if count["count"] >= _COUNT_CAP else "at_least"
    return state.say("check." + key, count=count["count"])


def _repairs_note(state: "State", check: "Json") -> str:
    if "redundant" in check:
        return state.say("mended_detail")
    if "repairs" not in check or (_running(state) == "missed" and not _repairs(check)):
        return ""
    if _repairs(check):
        return state.say("check.suggestions" if check["repairs"]["complete"] else "check.some")
    return state.say("check.no_repair" if check["repairs"]["complete"] else "check.none_found")


def view(state: "State") -> "View":
    """The findings so far."""
    check, job = state.kept("check"), _running(state)
    offers, several = _offers(check), _status(state) == "multiple"
    repairs = _repairs(check)
    doing = "stopped" if check.get("stopped") else "busy_" + job
    waiting = {"loading": "waiting", "failed": "needs_engine"}.get(state.engine)
    elements: View = {
        "check-title": {"text": _title(state, check)},
        "check-finding": {"text": _finding(state, check)},
        "check-solutions": {"hidden": not several},
        "check-number": {"text": state.say("check.number", number=state.shown + 1)},
        "check-previous": {"disabled": not state.shown},
        "check-next": {"disabled": not _has_more(state)},
        "check-spread": {
            "checked": bool(check.get("spread_shown")),
            "disabled": not check.get("spread", {}).get("complete"),
        },
        "check-note": {"text": _repairs_note(state, check)},
        "check-offers": {"count": len(offers)},
        "check-all": {
            "hidden": bool(check.get("all")) or len(repairs) <= _FIRST_FEW,
            "text": state.say("check.all", count=len(repairs)),
        },
        "check-busy": {"hidden": not job},
        "check-doing": {"text": state.say(waiting or "check." + doing) if job else ""},
        "check-stop": {"text": state.say("check.resume" if check.get("stopped") else "cancel")},
    }
    for index, offer in enumerate(offers):
        name, previewed = f"check-offers-{index}", offer == check.get("preview")
        elements[name] = {"aria-current": "true" if previewed else None}
        elements[name + "-words"] = {"text": offer["words"][state.language]}
        elements[name + "-verb"] = {
            "text": state.say("check.apply" if previewed else "check.preview")
        }
    return elements
