"""The rating, a chart of difficulty along the solving path, and each step of that path."""

from ui.panels import proof

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.state import Handlers, Json, State, View

_CHART_HEIGHT = 10  # in rating points; a step found by search fills it


def _open(state: "State", _: None) -> None:
    if proof.enter(state, "path") and not state.kept("path"):
        state.ask("path.path", {"position": state.fragment})


def refresh(state: "State") -> None:
    """An edit or a failure ends the path."""
    if not state.kept("path") and not state.pending("path.path"):
        state.panel = ""


def leave(state: "State") -> None:
    """Closing cancels."""
    state.drop("path.path")
    _go(state, 0)


def _go(state: "State", number: "int | str") -> None:
    """Steps count from 1. At 0 the board shows the player's own position, and spoils nothing."""
    if state.kept("path"):
        number = min(max(int(number), 0), len(state.kept("path")["path"]["ratings"]))
        state.keep("path", number=number)
        if number:
            state.ask("path.hint", {"position": state.fragment, "step": number - 1})
        else:
            state.drop("path.hint")
            state.keep("path", hint=None)


def _turn(state: "State", way: str) -> None:
    _go(state, state.kept("path").get("number", 0) + (1 if way == "next" else -1))


def _explain(state: "State", _: None) -> None:
    """From the result, round to the idea and on through the proof."""
    kept = state.kept("path")
    if kept.get("hint"):
        count = len(kept["hint"]["stages"])
        state.keep(
            "path", stage=kept["stage"] + 1 if kept["stage"] + 1 < count else min(1, count - 1)
        )


def _rated(state: "State", path: "Json") -> None:
    if not proof.is_refusal(state, path):
        bars = [_bar(index, rating) for index, rating in enumerate(path["ratings"])]
        state.keep("path", path=path, number=0, bars=bars)


def _bar(index: int, rating: "float | None") -> str:
    return f"M{index}.1 {_CHART_HEIGHT}v-{rating or _CHART_HEIGHT:.1f}h.8V{_CHART_HEIGHT}z"


def _arrived(state: "State", hint: "Json") -> None:
    if not proof.is_refusal(state, hint):
        state.keep("path", hint=proof.with_position(hint), stage=len(hint["stages"]) - 1)


ACTIONS: "Handlers" = {"open": _open, "go": _go, "turn": _turn, "explain": _explain}
RESULTS: "Handlers" = {"path": _rated, "hint": _arrived}


def marks(state: "State") -> "Json":
    """The step, on the board as it then stood."""
    kept = state.kept("path")
    return proof.marks(kept["hint"], kept["stage"]) if kept.get("hint") else {}


def _title(state: "State", path: "Json") -> str:
    level = state.say("level_" + path["level"])
    if path["rating"] is None:
        return level
    return state.say("path.rating", level=level, rating=f"{path['rating']:.1f}")


def _words(state: "State", kept: "Json") -> str:
    hint, language = kept.get("hint"), state.language
    if hint:
        words = str(hint["stages"][kept["stage"]]["words"][language])
        if kept["stage"] + 1 < len(hint["stages"]):
            return words
        return state.say("path.step", title=hint["title"][language], words=words)
    if None in kept["path"]["ratings"]:
        return state.say("path.beyond")
    return state.say("path.hardest", title=kept["path"]["title"][language])


def _explain_label(state: "State", kept: "Json") -> str:
    last = len(kept["hint"]["stages"]) - 1 if kept.get("hint") else 0
    if kept.get("stage", 0) >= last:
        return state.say("path.explain")
    return state.say("path.go_on", stage=kept["stage"], last=last)


def view(state: "State") -> "View":
    """The rating and the path, or how far the worker has come."""
    kept, request = state.kept("path"), state.pending("path.path")
    elements: View = {"path-body": {"hidden": not kept}, "path-busy": {"hidden": bool(kept)}}
    if not kept:
        found = request.progress.get("count", 0) if request else 0
        elements["path-title"] = {"text": proof.waiting_words(state)}
        elements["path-found"] = {"text": state.say("path.found", count=found)}
        return elements
    number, bars = kept["number"], kept["bars"]
    shown: View = {
        "path-title": {"text": _title(state, kept["path"])},
        "path-words": {"text": _words(state, kept)},
        "path-chart": {"viewBox": f"0 0 {max(len(bars), 1)} {_CHART_HEIGHT}"},
        "path-bars": {"d": "".join(bars)},
        "path-bar": {"d": bars[number - 1] if number else ""},
        "path-slider": {"max": str(len(bars)), "value": str(number)},
        "path-number": {"text": f"{number} / {len(bars)}"},
        "path-previous": {"disabled": not number},
        "path-next": {"disabled": number == len(bars)},
        "path-explain": {"hidden": not kept.get("hint"), "text": _explain_label(state, kept)},
    }
    elements.update(shown)
    return elements
