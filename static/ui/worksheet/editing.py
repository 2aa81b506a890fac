"""Editing and saving the sheet on the Worksheets screen."""

from solver.worksheets.document import (
    LONGEST_TITLE,
    MOST_PUZZLES,
    MOST_SECTIONS,
    SHEET,
    puzzle_count,
)
from ui.app.state import Screen
from ui.worksheet import draft, presets, sections

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app.state import Handlers, Json, State


class SheetEditor(Screen):
    """A screen that saves every change to the sheet at once. It never touches a game."""

    sheet: "Json" = SHEET
    past: "list[Json]" = []  # noqa: RUF012 (never changed in place)
    drawn: "Json | None" = None  # the pages, the file and the link of `sheet` as it is now
    link = ""  # It stays in the address until it has opened, so that a reload can try again.
    is_stopped = False  # the user has cancelled the making of its puzzles
    is_unsaved = False  # the browser refused to store it

    def enter(self, state: "State") -> None:
        text = state.saved_sheet or (state.load_sheet() if state.load_sheet else "")
        saved = draft.read_draft(text)
        if saved:
            self.sheet, self.past, self.is_stopped = saved
        else:
            usual = dict(SHEET, language=state.language, paper=state.paper)
            self.sheet = presets.with_preset(usual, presets.PRESETS[0])
            if text:
                state.add_effect("set_aside", text)
                state.notify("bad", "saved_unreadable")

    def actions(self) -> "Handlers":
        return {
            "preset": self._preset,
            "take": self._take,
            "undo": self._undo,
            "renew": self._renew,
            "add": lambda state, _: self._edit(state, -1),
            "edit": lambda state, index: self._edit(state, int(index)),
            "put": self._put,
            "raise": self._raise,
            "remove": self._remove,
            "title": lambda state, text: self._choose(state, title=text[:LONGEST_TITLE]),
            "paper": lambda state, paper: self._choose(state, paper=paper),
            "per_page": lambda state, count: self._choose(state, per_page=int(count)),
            "name_line": lambda state, is_on: self._choose(state, name_line=bool(is_on)),
            "answers": lambda state, is_on: self._choose(state, answers=bool(is_on)),
            "codes": lambda state, is_on: self._choose(state, codes=bool(is_on)),
            "written_in": lambda state, it: self._set(state, presets.in_language(self.sheet, it)),
            "versions": self._versions,
            "kept": self._kept,
        }

    def _set(self, state: "State", sheet: "Json") -> None:
        if any(sheet[key] != self.sheet[key] for key in ("sections", "versions")):
            self.drop(state, "fill_sheet")
            self.is_stopped = False
        self.drop(state, "draw_sheet")
        self.sheet, self.drawn = sheet, None
        self.link = self.link if self.pending(state, "read") else ""
        self._keep(state)

    def _keep(self, state: "State") -> None:
        state.saved_sheet = draft.write_draft(self.sheet, self.past, self.is_stopped)
        state.add_effect("keep_sheet", state.saved_sheet)

    def _take(self, state: "State", sheet: "Json") -> None:
        """Replace the sheet, in a way that Undo takes back."""
        self.drop(state, "read")
        state.dialog = None  # its section may be gone
        if sheet != self.sheet:
            self.past = (self.past + [self.sheet])[-draft.KEPT_SHEETS :]
        self._set(state, sheet)

    def _choose(self, state: "State", **settings: object) -> None:
        self._set(state, dict(self.sheet, **settings))

    def _arrange(self, state: "State", arranged: "list[Json]") -> None:
        self._take(state, dict(self.sheet, sections=arranged))

    def _preset(self, state: "State", index: str) -> None:
        self.is_stopped = False
        self._take(state, presets.with_preset(self.sheet, presets.PRESETS[int(index)]))

    def _undo(self, state: "State", _: None) -> None:
        if self.past:
            sheet, self.past = self.past[-1], self.past[:-1]
            self._set(state, sheet)

    def _renew(self, state: "State", _: None) -> None:
        self.is_stopped = False
        self._arrange(state, [sections.emptied(it) for it in self.sheet["sections"]])

    def _versions(self, state: "State", choice: str) -> None:
        kept = [sections.with_versions(it, int(choice)) for it in self.sheet["sections"]]
        self._take(state, dict(self.sheet, versions=int(choice), sections=kept))

    def _edit(self, state: "State", index: int) -> None:
        """Open a section, or with -1 a new one that starts like the last."""
        from ui.dialogs.section import SectionDialog

        now = self.sheet["sections"]
        room = MOST_PUZZLES - puzzle_count(self.sheet) + (now[index]["count"] if index >= 0 else 0)
        if room and (index >= 0 or len(now) < MOST_SECTIONS):
            state.dialog = SectionDialog(index, now[index] if now else None, room)
        else:
            state.notify("warn", "sheet.full", sections=MOST_SECTIONS, puzzles=MOST_PUZZLES)

    def _put(self, state: "State", edit: "tuple[int, Json]") -> None:
        (index, section), now = edit, self.sheet["sections"]
        if index < 0:
            self._arrange(state, sections.inserted(now, sections.emptied(section)))
        else:
            section = sections.edited(now[index], section)
            self._arrange(state, now[:index] + [section] + now[index + 1 :])

    def _raise(self, state: "State", index: str) -> None:
        now, place = list(self.sheet["sections"]), int(index)
        if place:
            now.insert(place - 1, now.pop(place))
            self._arrange(state, now)
            state.add_effect("focus_on", f"sheet-sections-{place - 1}-raise")

    def _remove(self, state: "State", index: str) -> None:
        self._arrange(state, [it for n, it in enumerate(self.sheet["sections"]) if n != int(index)])
        state.add_effect("focus_on", "sheet-add")

    def _kept(self, _: "State", is_kept: bool) -> None:
        self.is_unsaved = not is_kept
