"""The Share dialog: a link and its QR code, files to copy or download, and other sites."""

from solver.model.link import write_fragment
from solver.model.position import Position
from solver.model.puzzle import to_line
from ui import board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.state import Handlers, Json, State, View

SITES = ("sudokuwiki", "sudokuexchange", "sudokupad", "fpuzzles")
_EXTENSIONS = {"line": "txt", "grid": "txt", "fpuzzles": "json"}
_WITHOUT_RULES = ("grid", "csv", "xlsx")


def _link(state: "State") -> str:
    with_progress = state.kept("share").get("progress")
    fragment = state.fragment if with_progress else write_fragment(Position(state.puzzle))
    return state.address + "#" + fragment


def _can_carry(state: "State", form: str) -> bool:
    return form not in _WITHOUT_RULES or state.puzzle.rules.is_plain


def _form(state: "State") -> str:
    form = str(state.kept("share").get("form", "line"))
    return form if _can_carry(state, form) else "line"


def _export_args(state: "State") -> "Json":
    """The file holds what the board shows. A PNG is drawn from the SVG."""
    return {
        "position": state.fragment,
        "solution": to_line(board.solution_shown(state)),
        "form": "svg" if _form(state) == "png" else _form(state),
        "language": state.language,
    }


def _made(state: "State", job: str, args: "Json") -> "Json":
    result: Json = state.kept("share").get(job, {})
    return result if result.get("args") == args else {}


def refresh(state: "State") -> None:
    """Make things ahead of the click: browsers let only a fresh click copy."""
    for job, args in (("qr", {"text": _link(state)}), ("export", _export_args(state))):
        if not _made(state, job, args):
            state.need("share." + job, args)
    wish, file = state.kept("share").get("wish"), _made(state, "export", _export_args(state))
    if wish and file:
        state.keep("share", wish="")
    if wish and "url" in file:
        form = _form(state)
        if wish == "download":
            name = "sudoku." + _EXTENSIONS.get(form, form)
            state.cause("download_png" if form == "png" else "download", (file["url"], name))
        elif form == "png":
            state.cause("copy_png", file["url"])
        else:
            state.cause("copy", file["text"])


def _copied(state: "State", succeeded: bool) -> None:
    state.notify(
        "good" if succeeded else "bad", "share.copied" if succeeded else "share.not_copied"
    )


def _choose_form(state: "State", form: str) -> None:
    state.keep_lasting("share", form=form)
    state.keep("share", wish="")


ACTIONS: "Handlers" = {
    "copy_link": lambda state, _: state.cause("copy", _link(state)),
    "send": lambda state, _: state.cause("send", _link(state)),
    "progress": lambda state, wanted: state.keep_lasting("share", progress=wanted),
    "form": _choose_form,
    "take": lambda state, wish: state.keep("share", wish=wish),
    "copied": _copied,
}
RESULTS: "Handlers" = {
    "qr": lambda state, result: state.keep("share", qr=result),
    "export": lambda state, result: state.keep("share", export=result),
}


def view(state: "State") -> "View":
    """The dialog."""
    tone, words = state.notice or ("", {})
    qr = _made(state, "qr", {"text": _link(state)})
    size = qr.get("size", 1)
    no_code = qr.get("refusal", {}).get(state.language)
    refusal = _made(state, "export", _export_args(state)).get("refusal")
    if refusal and not words:
        tone, words = "bad", refusal
    note = state.say("share.with_solution" if board.solution_shown(state) else "share.note")
    if state.puzzle.details.solution:
        note = state.say("share.stored")
    if state.kept("share").get("wish"):
        note = state.say("share.writing" if state.engine == "ready" else "waiting")
    elements: View = {
        "link": {"value": _link(state)},
        "with-progress": {"hidden": not state.position.has_progress},
        "send": {"hidden": not state.can_send},
        "qr": {"hidden": "path" not in qr, "viewBox": f"0 0 {size} {size}"},
        "qr-path": {"d": qr.get("path", "")},
        "qr-wait": {
            "hidden": not (no_code or state.pending("share.qr")),
            "text": no_code or state.say("share.qr_wait"),
        },
        "form": {"value": _form(state)},
        "copy-file": {"hidden": _form(state) == "xlsx", "disabled": bool(refusal)},
        "download": {"disabled": bool(refusal)},
        "share-note": {"text": words.get(state.language) or note, "data-tone": tone},
    }
    for form in _WITHOUT_RULES:
        elements["form-" + form] = {"unavailable": not _can_carry(state, form)}
    links = state.kept("share").get("export", {}).get("links", {})
    elements["sites"] = {"hidden": not links}
    for site in SITES:
        elements[site] = {"hidden": site not in links, "href": links.get(site)}
    return elements
