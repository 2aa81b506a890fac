"""The Worksheets screen: choose a preset or edit the sections, see the pages, and print them."""

from solver.worksheets.document import missing_count, puzzle_count
from ui.app.state import pressed
from ui.worksheet import presets, sections
from ui.worksheet.editing import SheetEditor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app.state import Handlers, Json, State, View

_SWITCHES = ("name_line", "answers", "codes")


class Worksheet(SheetEditor):
    """A screen that has the missing puzzles made and the pages drawn after every change."""

    name = "sheet"
    tab = "make"
    template = "screens/sheet"
    offers: "Json | None" = None
    will_print = False  # as soon as the pages are drawn
    _language = ""  # the page's, when last seen

    def __init__(self, link: str = "") -> None:
        super().__init__()
        self.link = link

    @property
    def route(self) -> str:
        return self.link or "/sheet"

    def enter(self, state: "State") -> None:
        super().enter(state)
        self._language = state.language
        if self.link:
            self.ask(state, "read", {"text": "#" + self.link})

    def refresh(self, state: "State") -> None:
        if self._language != state.language:
            self._language = state.language
            self._set(state, presets.in_language(self.sheet, state.language))
        sheet = self.sheet
        if state.engine == "failed":  # the pages' addresses have gone with the worker
            self.drawn = None
        if state.failed or not sheet["sections"]:
            self.will_print = False
        if not self.offers and any(it["technique"] for it in sheet["sections"]):
            self.need(state, "offers", {})
        if self.pending(state, "read") or self.is_stopped or self.drawn or not sheet["sections"]:
            return
        if not missing_count(sheet):
            self.need(state, "draw_sheet", {"sheet": sheet, "address": state.address})
        elif not self.pending(state, "fill_sheet"):
            wanted = {key: sheet[key] for key in ("sections", "versions")}
            self.need(state, "fill_sheet", dict(wanted, seed=state.next_seed()))

    def actions(self) -> "Handlers":
        return dict(
            super().actions(),
            stop=self._stop,
            print=self._print,
            copy=self._copy,
            copied=self._copied,
            download=self._download,
        )

    def results(self) -> "Handlers":
        return {
            "read": lambda state, result: self._take(state, result["sheet"]),
            "fill_sheet": self._filled,
            "draw_sheet": self._was_drawn,
            "offers": self._offered,
        }

    def _filled(self, state: "State", result: "Json") -> None:
        self._choose(state, sections=result["sections"])

    def _offered(self, state: "State", offers: "Json") -> None:
        self.offers = offers

    def _was_drawn(self, state: "State", drawn: "Json") -> None:
        self.drawn = drawn
        state.add_effect("preview", self._printing(drawn))
        if self.will_print:
            self._print(state, None)

    def _printing(self, drawn: "Json") -> "tuple[str, str, str]":
        return drawn["url"], self.sheet["paper"], drawn["title"]

    def _stop(self, state: "State", _: None) -> None:
        """Cancel the making of puzzles, or start it again."""
        self.is_stopped, self.will_print = bool(self.pending(state, "fill_sheet")), False
        self.drop(state, "fill_sheet")
        self._keep(state)

    def _print(self, state: "State", _: None) -> None:
        self.will_print, self.is_stopped, state.dialog = not self.drawn, False, None
        if self.drawn:
            state.add_effect("print", self._printing(self.drawn))

    def _copy(self, state: "State", _: None) -> None:
        if self.drawn and self.drawn["link"]:
            state.add_effect("copy_sheet", self.drawn["link"])
        elif self.drawn:
            state.notify("bad", "sheet.long_link")

    def _copied(self, state: "State", succeeded: bool) -> None:
        key = "sheet.copied" if succeeded else "sheet.not_copied"
        state.notify("good" if succeeded else "bad", key)

    def _download(self, state: "State", _: None) -> None:
        if self.drawn:
            state.add_effect("download", (self.drawn["file"], self.drawn["title"] + ".json"))

    def _status(self, state: "State") -> str:
        sheet = self.sheet
        if not sheet["sections"]:
            return state.say("sheet.empty")
        if self.drawn:
            parts = [state.say("sheet.puzzles", count=puzzle_count(sheet))]
            if sheet["versions"] > 1:
                parts.append(state.say("sheet.version_count", count=sheet["versions"]))
            return " · ".join(parts + [state.say("sheet.pages", count=self.drawn["pages"])])
        if self.is_stopped:
            return state.say("sheet.stopped")
        if state.engine == "loading":
            return state.say("waiting")
        if self.pending(state, "fill_sheet"):
            done = self.progress(state, "fill_sheet").get("done", 0)
            return state.say("sheet.making", done=done, total=missing_count(sheet))
        return state.say("sheet.opening" if self.pending(state, "read") else "sheet.drawing")

    def view(self, state: "State") -> "View":
        sheet, is_making = self.sheet, bool(self.pending(state, "fill_sheet"))
        is_empty = not sheet["sections"]
        elements: View = {
            "undo": {"disabled": not self.past},
            "sheet-presets": {"count": len(presets.PRESETS)},
            "sheet-sections": {"count": len(sheet["sections"])},
            "sheet-note": state.note(self._status(state)),
            "sheet-unkept": {"hidden": not self.is_unsaved},
            "preview": {"hidden": is_empty, "aria-busy": "false" if self.drawn else "true"},
            "sheet-stop": {
                "hidden": not (is_making or self.is_stopped),
                "text": state.say("sheet.continue" if self.is_stopped else "cancel"),
            },
            "sheet-print": {
                "disabled": is_empty,
                "text": state.say("sheet.will_print" if self.will_print else "print.title"),
            },
            "sheet-renew": {"disabled": is_empty},
            "sheet-copy": {"disabled": not self.drawn},
            "sheet-download": {"disabled": not self.drawn},
        }
        for key in ("title", "paper", "language", "per_page", "versions"):
            elements["sheet-" + key.replace("_", "-")] = {"value": str(sheet[key])}
        for key in _SWITCHES:
            elements["sheet-" + key.replace("_", "-")] = {"checked": sheet[key]}
        for index, preset in enumerate(presets.PRESETS):
            is_chosen = presets.has_preset(sheet, preset)
            title = presets.title_of(preset, state.language)
            elements[f"sheet-presets-{index}"] = dict(pressed(is_chosen), text=title)
        for index, section in enumerate(sheet["sections"]):
            kind, numbers = sections.describe(state, section, self.offers)
            name = f"sheet-sections-{index}-"
            elements[name + "kind"], elements[name + "numbers"] = {"text": kind}, {"text": numbers}
            label = state.say("sheet.raise", name=kind)
            elements[name + "raise"] = {"aria-label": label, "disabled": not index}
            elements[name + "remove"] = {"aria-label": state.say("sheet.remove", name=kind)}
        return elements
