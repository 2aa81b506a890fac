"""Solving, and the line that says how things stand."""

from ui import unread
from ui.state import State

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.state import Handlers, Json, View

_TONES = {"unique": "good", "multiple": "warn", "none": "bad", "unfinished": "warn"}
_FEWEST_GIVENS_SHARE = 1 / 6


def solve(state: "State", _: None = None) -> None:
    """Solve the puzzle on the board or, while one is being read, that one when it arrives."""
    state.solve_when_read = bool(state.pending("read"))
    if not state.solve_when_read:
        state.outcome = None
        state.panel = state.panel if state.panel == "batch" or state.faults else ""
        state.ask("solve", {"position": state.fragment})


def _enter(state: "State", _: None) -> None:
    """A stray key must not spoil a game."""
    if not state.locked:
        solve(state)


def _cancel(state: "State", _: None) -> None:
    if state.pending("solve"):
        state.outcome = {"status": "unfinished", "solutions": [], "cancelled": True}
    elif not state.pending("read"):
        state.panel, state.selection = "", ()
    state.drop("solve", "read")


def _hide(state: "State", _: None) -> None:
    state.hidden = not state.hidden
    state.keep("check", preview=None)


def _other(state: "State", _: None) -> None:
    if state.outcome and state.outcome["solutions"]:
        state.shown = (state.shown + 1) % len(state.outcome["solutions"])


def _needs_a_reason(state: "State", status: str) -> bool:
    """That a nearly empty grid has several solutions needs none."""
    givens = state.puzzle.givens
    count = len([digit for digit in givens if digit])
    whole = state.puzzle.rules.relations or count >= len(givens) * _FEWEST_GIVENS_SHARE
    return status == "none" or (status == "multiple" and bool(whole))


def solved(state: "State", outcome: "Json") -> None:
    """Take a verdict. One that needs a reason opens the panel that gives it."""
    if unread.objects_to(state, outcome):
        return
    if outcome["args"].get("vetting"):
        unread.resume(state, outcome["args"]["then"])
        return
    state.outcome = outcome
    state.shown = 0
    state.hidden = outcome["args"].get("hidden", False)
    if _needs_a_reason(state, outcome["status"]) and state.panel != "watch":
        state.panel = "check"


ACTIONS: "Handlers" = {
    "solve": solve,
    "enter": _enter,
    "cancel": _cancel,
    "hide": _hide,
    "other": _other,
}
RESULTS: "Handlers" = {"solve": solved}


def _duration(state: "State", seconds: float) -> str:
    if seconds < 0.001:
        return state.say("under_a_millisecond")
    if seconds < 1:
        return state.say("milliseconds", number=round(seconds * 1000))
    return state.say("seconds", number=f"{seconds:.1f}")


def _outcome_words(state: "State", outcome: "Json") -> "tuple[str, str]":
    if outcome.get("cancelled"):
        return state.say("cancelled"), state.say("cancelled_detail")
    status = case = outcome["status"]
    if status == "none" and state.clashes(state.puzzle.givens):
        case = "none_clash"
    elif status == "unique" and all(state.puzzle.givens):
        case = "unique_full"
    elif status == "unique" and outcome["args"].get("mended"):
        return state.say(status), state.say("mended_detail")
    elif status == "unfinished" and outcome["solutions"]:
        case = "unfinished_one"
    time = _duration(state, outcome["seconds"])
    return state.say(status), state.say(case + "_detail", time=time)


def _replaced_a_puzzle(state: "State") -> bool:
    return bool(state.past) and state.past[-1][2] and state.past[-1][0] != State.fragment


def _words(state: "State") -> "tuple[str, str, str]":
    """A tone, a headline and a detail."""
    if state.pending("read"):
        return "", state.say("reading"), "" if state.engine == "ready" else state.say("waiting")
    if state.notice and not state.dialog:
        tone, words = state.notice
        if tone == "bad":
            is_of_row = words == state.origin.get("words")
            return tone, state.say("bad_row" if is_of_row else "not_done"), words[state.language]
        undo = "rules_lost" if state.rules_lost else "can_undo"
        detail = state.say(undo) if _replaced_a_puzzle(state) and not tone else ""
        return tone, words[state.language], detail
    if state.pending("solve"):
        return "", state.say("solving"), ""
    if unread.objection_shown(state):
        return "bad", state.say("no_verdict"), unread.objection_shown(state)
    if state.outcome:
        title, detail = _outcome_words(state, state.outcome)
        return _TONES[state.outcome["status"]], title, detail
    return _entry_words(state)


def _clash_words(state: "State", digits: bytes) -> str:
    rules = state.puzzle.rules
    if rules.clues:
        from ui.clue_words import breaking

        words = breaking(rules, digits)
        if words:
            return words.text(state.language)
    return state.say("clashes_detail" if rules.has_usual_boxes else "clashes_regions")


def _playing_words(state: "State") -> "tuple[str, str, str]":
    digits = state.position.digits
    if state.clashes(digits):
        return "bad", state.say("digits_clash"), _clash_words(state, digits)
    left = len([digit for digit in digits if not digit])
    if not left:
        return "good", state.say("finished"), state.say("finished_detail")
    return "", state.say("cells_left", count=left), state.say("locked")


def _entry_words(state: "State") -> "tuple[str, str, str]":
    givens = state.puzzle.givens
    if state.faults and state.panel == "rules":  # the panel says why
        return "", state.say("faulty_rules"), ""
    if state.faults:
        return "bad", state.say("faulty_rules"), state.faults[0][0].text(state.language)
    if state.is_blank:
        return "", state.say("welcome"), ""
    if state.locked:
        return _playing_words(state)
    clashes = state.clashes(givens)
    if clashes:
        return "bad", state.say("clashes", count=len(clashes)), _clash_words(state, givens)
    count = len([digit for digit in givens if digit])
    key = "givens"
    if not count:
        key, count = "clues", len(state.puzzle.clues)
    return "", state.say(key, count=count), state.say("givens_detail")


def view(state: "State") -> "View":
    """The verdict, and the buttons that go with it."""
    tone, title, detail = _words(state)
    outcome = {} if state.pending("read") else state.outcome or {}
    found = 0 if all(state.puzzle.givens) else len(outcome.get("solutions", ()))
    solving = state.pending("solve")
    busy = bool(solving or state.pending("read"))
    idle = not busy and not (
        outcome or state.is_blank or state.faults or unread.objection_shown(state)
    )
    reading = state.pending("read")
    key, count = "progress", solving.progress.get("nodes", 0) if solving else 0
    if reading:
        key, count = "read_so_far", reading.progress.get("count", 0)
    return {
        "status": {
            "data-status": outcome.get("status", ""),
            "data-engine": outcome.get("engine"),
            "data-tone": tone,
        },
        "status-title": {"text": title},
        "status-detail": {"text": detail},
        "progress": {"hidden": not count, "text": state.say(key, count=count)},
        "example": {
            "hidden": busy or bool(outcome or state.origin) or state.fragment != State.fragment
        },
        "play": {"hidden": not idle or state.locked},
        "review": {"hidden": not idle or not state.locked},
        "cancel": {"hidden": not busy},
        "other": {
            "hidden": found < 2 or state.hidden or state.panel == "check",
            "text": state.say("other", number=(state.shown + 1) % max(found, 1) + 1),
        },
        "why": {"hidden": outcome.get("status") != "none" or state.panel == "check"},
        "hide": {"hidden": not found, "text": state.say("show" if state.hidden else "hide")},
    }
