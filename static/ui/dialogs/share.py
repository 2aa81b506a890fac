"""The Share dialog: a link and its QR code, files to copy or download, and other sites."""

from solver.model.game import fragment_of
from solver.model.link import write_fragment
from solver.model.puzzle import to_line
from ui.app.state import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.model.position import Position
    from solver.rules.faults import Fault
    from ui.app.state import Handlers, Json, State, View

SITES = ("sudokuwiki", "sudokuexchange", "sudokupad", "fpuzzles")
_EXTENSIONS = {"line": "txt", "grid": "txt", "fpuzzles": "json"}
_WITHOUT_RULES = ("grid", "csv", "xlsx")


class Share(Dialog):
    """A dialog that makes each file before the click, since only a fresh click may copy."""

    name = "share"
    template = "dialogs/share"
    form = "line"
    with_progress = False
    delivery = ""  # "copy" or "download", until the file is here
    qr: "Json" = {}  # noqa: RUF012 (never changed in place)
    export: "Json" = {}  # noqa: RUF012

    def __init__(self, position: "Position", solution: bytes, faults: "tuple[Fault, ...]") -> None:
        super().__init__()
        self.position, self.solution = position, solution
        self.fragments = (fragment_of(position.puzzle), write_fragment(position))
        self.fault = faults[0][0].translations() if faults else None  # then only a link can be made

    def _link(self, state: "State") -> str:
        return state.address + "#" + self.fragments[self.with_progress]

    def _export_args(self, state: "State") -> "Json":
        """Return the arguments that export what the board shows. A PNG is drawn from the SVG."""
        return {
            "position": self.fragments[1],
            "solution": to_line(self.solution),
            "form": "svg" if self.form == "png" else self.form,
            "language": state.language,
        }

    def _file(self, state: "State") -> "Json":
        return self.export if self.export.get("args") == self._export_args(state) else {}

    def _code(self, state: "State") -> "Json":
        return self.qr if self.qr.get("args") == {"text": self._link(state)} else {}

    def refresh(self, state: "State") -> None:
        if state.engine == "failed":  # a file's address dies with the worker that made it
            self.export = {}
        if not self._code(state):
            self.need(state, "qr", {"text": self._link(state)})
        file = self._file(state)
        if not (file or self.fault):
            self.need(state, "export", self._export_args(state))
        elif self.delivery:
            delivery, self.delivery = self.delivery, ""
            if "url" in file:
                self._deliver(state, delivery, file)

    def _deliver(self, state: "State", delivery: str, file: "Json") -> None:
        if delivery == "download":
            name = "sudoku." + _EXTENSIONS.get(self.form, self.form)
            state.add_effect(
                "download_png" if self.form == "png" else "download", (file["url"], name)
            )
        elif self.form == "png":
            state.add_effect("copy_png", file["url"])
        else:
            state.add_effect("copy", file["text"])

    def actions(self) -> "Handlers":
        return {
            "copy_link": lambda state, _: state.add_effect("copy", self._link(state)),
            "send": lambda state, _: state.add_effect("send", self._link(state)),
            "progress": self._include_progress,
            "form": self._choose_form,
            "take": self._take,
            "copied": self._copied,
        }

    def results(self) -> "Handlers":
        return {"qr": self._drawn, "export": self._exported}

    def _drawn(self, state: "State", result: "Json") -> None:
        self.qr = result

    def _exported(self, state: "State", result: "Json") -> None:
        self.export = result

    def _include_progress(self, state: "State", is_wanted: bool) -> None:
        self.with_progress = is_wanted

    def _choose_form(self, state: "State", form: str) -> None:
        self.form, self.delivery = form, ""

    def _take(self, state: "State", delivery: str) -> None:
        self.delivery = delivery

    def _copied(self, state: "State", succeeded: bool) -> None:
        key = "share.copied" if succeeded else "share.not_copied"
        state.notify("good" if succeeded else "bad", key)

    def _note(self, state: "State") -> str:
        if self.delivery:
            return state.say("share.writing" if state.engine == "ready" else "waiting")
        if self.position.puzzle.details.solution:
            return state.say("share.stored")
        return state.say("share.with_solution" if self.solution else "share.note")

    def view(self, state: "State") -> "View":
        qr, refusal = self._code(state), self.fault or self._file(state).get("refusal")
        size, no_code = qr.get("size", 1), qr.get("refusal", {}).get(state.language)
        note = state.note(self._note(state))
        if refusal and not state.notice:
            note = {"text": refusal[state.language], "data-tone": "bad"}
        links = self.export.get("links", {})
        elements: View = {
            "link": {"value": self._link(state)},
            "with-progress": {"hidden": not self.position.has_progress},
            "send": {"hidden": not state.can_send},
            "qr": {"hidden": "path" not in qr, "viewBox": f"0 0 {size} {size}"},
            "qr-path": {"d": qr.get("path", "")},
            "qr-wait": {
                "hidden": not (no_code or self.pending(state, "qr")),
                "text": no_code or state.say("share.qr_wait"),
            },
            "form": {"value": self.form},
            "copy-file": {"hidden": self.form == "xlsx", "disabled": bool(refusal)},
            "download": {"disabled": bool(refusal)},
            "share-note": note,
            "sites": {"hidden": not links},
        }
        for form in _WITHOUT_RULES:
            elements["form-" + form] = {"unavailable": not self.position.puzzle.rules.is_plain}
        for site in SITES:
            elements[site] = {"hidden": site not in links, "href": links.get(site)}
        return elements
