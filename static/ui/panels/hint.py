"""A hint, unfolded a stage at a time: where to look, the technique, the proof, and applying it."""

from solver.model.link import read_fragment
from ui import history
from ui.panels import proof

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.state import Handlers, Json, State, View


def ask(state: "State", **args: int) -> None:
    """Open the panel on the easiest step, or on a "choice" from the list of steps."""
    if proof.enter(state, "hint"):
        state.keep("hint", hint=None, stage=0)
        state.ask("hint.hint", dict(args, position=state.fragment))


def refresh(state: "State") -> None:
    """An edit or a failure ends the hint."""
    if not state.kept("hint").get("hint") and not state.pending("hint.hint"):
        state.panel = ""


def leave(state: "State") -> None:
    """Closing cancels."""
    state.drop("hint.hint")


def _next(state: "State", _: None) -> None:
    hint, stage = state.kept("hint").get("hint"), state.kept("hint").get("stage", 0)
    if state.panel != "hint":
        ask(state)
    elif hint and stage + 1 < len(hint["stages"]):
        state.keep("hint", stage=stage + 1)
    elif hint:
        _apply(state, None)


def _back(state: "State", _: None) -> None:
    state.keep("hint", stage=max(state.kept("hint").get("stage", 0) - 1, 0))


def _apply(state: "State", _: None) -> None:
    hint = state.kept("hint").get("hint")
    position = read_fragment(hint["after"]) if hint else None
    if hint and position:
        placed = [
            c for c, digit in enumerate(position.entries) if digit != state.position.entries[c]
        ]
        history.change(state, position)
        state.cursor, state.selection = (placed + [state.cursor])[0], ()
        state.locked, state.panel = True, ""
        state.notice = ("good", hint["stages"][-1]["words"])
        state.cause("focus_on", "hint")


def _arrived(state: "State", hint: "Json") -> None:
    if not proof.is_refusal(state, hint):
        stage = min(int("choice" in hint["args"]), len(hint["stages"]) - 1)
        state.keep("hint", hint=proof.with_position(hint), stage=stage)


ACTIONS: "Handlers" = {"next": _next, "back": _back, "apply": _apply}
RESULTS: "Handlers" = {"hint": _arrived}


def marks(state: "State") -> "Json":
    """The stage, on the board."""
    kept = state.kept("hint")
    return proof.marks(kept["hint"], kept["stage"]) if kept.get("hint") else {}


def view(state: "State") -> "View":
    """The stage in words. The title waits until the second stage has named the technique."""
    hint, stage = state.kept("hint").get("hint") or {}, state.kept("hint").get("stage", 0)
    count = len(hint["stages"]) if hint else 0
    last = stage + 1 == count
    usable = bool(hint) and hint["kind"] != "done"
    named = hint and (stage > 1 or hint["kind"] != "step")
    return {
        "hint-title": {"text": hint["title"][state.language] if named else state.say("hint")},
        "hint-place": {"text": f"{stage + 1} / {count}" if count > 1 else ""},
        "hint-words": {
            "text": hint["stages"][stage]["words"][state.language]
            if hint
            else proof.waiting_words(state)
        },
        "hint-naming": {"hidden": not stage},
        "hint-bar": {"hidden": bool(hint)},
        "hint-back": {"hidden": not usable, "disabled": not stage},
        "hint-next": {
            "hidden": bool(hint) and not usable,  # it holds the focus during the wait
            "disabled": not hint,
            "text": state.say("hint.apply" if last else "hint.next" if stage else "hint.more"),
        },
        "hint-apply": {"hidden": not usable or last or not stage},
    }
