"""The Print dialog: the puzzle on the board, or a sheet of new ones."""

from ui import unread
from ui.panels import recipe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.state import Handlers, Json, State, View

_DEFAULTS: "Json" = {"title": "", "per_page": "4", "count": "4", "answers": True}


def _settings(state: "State") -> "Json":
    settings = dict(_DEFAULTS, what="current", paper=state.paper)
    settings.update(state.kept("print"))
    return dict(settings, what="new") if state.is_blank else settings


refresh = recipe.ask_for_offers


def leave(state: "State") -> None:
    """Closing cancels."""
    state.drop("print.sheet")
    vetting = state.pending("solve")
    if vetting and vetting.args.get("vetting"):
        state.drop("solve")


def _refusal(state: "State") -> str:
    settings = _settings(state)
    if settings["what"] == "current":
        return ""
    whole = settings["count"] and all(symbol in "0123456789" for symbol in settings["count"])
    return recipe.refusal(state) if whole else state.say("print.bad_count")


def _print(state: "State", _: None) -> None:
    if state.pending("print.sheet") or _refusal(state):
        leave(state)
        return
    settings = _settings(state)
    with_answer = settings["what"] == "current" and settings["answers"]
    if with_answer and unread.postpones(state, "print.print"):
        return
    args = {name: settings[name] for name in ("title", "paper", "answers")}
    args.update(language=state.language, address=state.address, per_page=int(settings["per_page"]))
    if settings["what"] == "new":
        args.update(recipe=recipe.wanted(state), count=int(settings["count"]))
        args["seed"] = recipe.next_seed(state)
    else:
        args.update(position=state.fragment, per_page=1)
    state.ask("print.sheet", args)


def _setter(name: str) -> "Handlers":
    return {name: lambda state, value: state.keep_lasting("print", **{name: value})}


ACTIONS: "Handlers" = {"print": _print}
for _name in ("what", "title", "paper", "per_page", "count", "answers"):
    ACTIONS.update(_setter(_name))
RESULTS: "Handlers" = {
    "sheet": lambda state, sheet: state.cause("print", (sheet["url"], sheet["args"]["paper"]))
}


def view(state: "State") -> "View":
    """The choices, and the button that prints or cancels."""
    settings, request, refusal = _settings(state), state.pending("print.sheet"), _refusal(state)
    tone, words = state.notice or ("", {})
    note = words.get(state.language) or refusal
    if request and state.engine != "ready":
        note = state.say("waiting")
    elif request:
        done, total = request.progress.get("done", 0), request.args.get("count", 1)
        note = state.say("print.making", done=done, total=total)
    elements = recipe.view(state, "print")
    shown: View = {
        "print-what": {"value": settings["what"], "hidden": state.is_blank},
        "print-paper": {"value": settings["paper"]},
        "print-new": {"hidden": settings["what"] != "new"},
        "print-note": {"text": note, "data-tone": "bad" if refusal else tone},
        "print-go": {
            "text": state.say("cancel" if request else "print.title"),
            "disabled": bool(refusal) and not request,
        },
    }
    elements.update(shown)
    return elements
