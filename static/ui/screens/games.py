"""My games: every puzzle that the user has worked on, and the file that backs them up."""

import time

from ui.app.state import DAY_MILLISECONDS, Screen
from ui.board.thumbnail import thumbnail
from ui.game import words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app.state import Handlers, Json, State, View

_PAGE = 100
_AT_ONCE = 10  # rows drawn in one go, so that a tap never waits long


class Games(Screen):
    """The list, newest first. The store sorts it, and sends one page."""

    name = "games"
    tab = "play"
    template = "screens/games"
    rows: "tuple[Json, ...]" = ()
    total = -1  # not known yet
    start = 0
    drawn = _AT_ONCE
    deleted: "tuple[Json, ...]" = ()  # whole games, for undo
    is_persistent = False
    _listed: "tuple[int, int] | None" = None  # the shelf's revision and the start, when last asked

    def __init__(self) -> None:
        super().__init__()
        # Each row's elements, by all that they depend on. Only a cache, so it may change in place.
        self._row_views: dict[tuple[object, ...], list[Json]] = {}

    @property
    def route(self) -> str:
        return "/games"

    def refresh(self, state: "State") -> None:
        if self._listed != (state.shelf_revision, self.start):
            self._listed = (state.shelf_revision, self.start)
            self.ask(state, "shelf.list", {"start": self.start, "count": _PAGE})

    def actions(self) -> "Handlers":
        return {
            "pick": lambda state, index: state.then("resume", self.rows[int(index)]["id"]),
            "grow": self._grow,
            "turn": self._turn,
            "rename": self._rename,
            "renamed": lambda state, names: self._change(state, "rename", names),
            "delete": self._delete,
            "undo": self._undelete,
            "back_up": lambda state, _: self._change(state, "export", {}),
            "restore": self._restore,
            "install": lambda state, _: state.add_effect("install"),
        }

    def results(self) -> "Handlers":
        return {
            "shelf.list": self._listed_rows,
            "shelf.rename": lambda state, _: state.then("stored"),
            "shelf.remove": self._removed,
            "shelf.add": lambda state, _: state.then("stored"),
            "shelf.export": self._exported,
            "shelf.restore": self._restored,
        }

    def _change(self, state: "State", job: str, args: "Json") -> None:
        """Ask the store for a job, unless one like it is under way: undo may need its answer."""
        if not self.pending(state, "shelf." + job):
            self.ask(state, "shelf." + job, args)

    def _listed_rows(self, state: "State", result: "Json") -> None:
        self.rows, self.total = tuple(result["rows"]), result["total"]
        self.is_persistent = result["persistent"]
        if self.start and not self.rows:
            self.start -= _PAGE
        if self.drawn < len(self.rows):
            state.add_effect("later", (0, ("games.grow", None)))

    def _grow(self, state: "State", _: None) -> None:
        self.drawn += _AT_ONCE
        if self.drawn < len(self.rows):
            state.add_effect("later", (10, ("games.grow", None)))

    def _turn(self, state: "State", way: str) -> None:
        start = self.start + (_PAGE if way == "next" else -_PAGE)
        if 0 <= start < self.total:
            self.start, self.drawn, self.rows, self._row_views = start, _AT_ONCE, (), {}
            state.add_effect("focus_on", "heading")

    def _rename(self, state: "State", index: str) -> None:
        from ui.dialogs.rename import Rename

        row = self.rows[int(index)]
        state.dialog = Rename(row["id"], row["name"], words.title(state, dict(row, name="")))

    def _delete(self, state: "State", index: str) -> None:
        self._change(state, "remove", {"id": self.rows[int(index)]["id"]})

    def _removed(self, state: "State", result: "Json") -> None:
        self.deleted += (result["game"],) if result["game"] else ()
        state.then("stored")
        state.add_effect("focus_on", "undelete")

    def _undelete(self, state: "State", _: None) -> None:
        if self.deleted and not self.pending(state, "shelf.add"):
            self.ask(state, "shelf.add", {"games": [self.deleted[-1]]})
            self.deleted = self.deleted[:-1]

    def _exported(self, state: "State", result: "Json") -> None:
        year, month, day = time.gmtime(state.today * 86400)[:3]
        state.add_effect(
            "download", (result["url"], f"jiugong-games-{year}-{month:02}-{day:02}.json")
        )
        if result["partial"]:
            state.notify("warn", "games.backed_up_some", count=result["count"])
        else:
            state.notify("good", "games.backed_up", count=result["count"])

    def _restore(self, state: "State", backup: "Json") -> None:
        self.ask(state, "shelf.restore", {"url": backup["url"]}).context = backup.get("left_out")

    def _restored(self, state: "State", result: "Json") -> None:
        key = "games.restored_some" if result["known"] else "games.restored"
        state.notify("good", key, count=result["added"], known=result["known"])
        if not result["saved"]:
            state.notify("warn", "games.restored_unsaved")
        if state.notice and result["context"]:
            done, left_out = state.notice[1], result["context"]
            state.notice = ("warn", {it: done[it] + " " + left_out[it] for it in done})
        state.then("stored")

    def _row_view(self, state: "State", row: "Json") -> "list[Json]":
        revision = (row["id"], row["changed"], row["milliseconds"], row["level"])
        key = revision + (state.language, state.settings.clock, state.today)
        if key not in self._row_views:
            title = words.title(state, row)
            day, since_midnight = divmod(row["changed"] + state.utc_offset, DAY_MILLISECONDS)
            hour, minute = divmod(since_midnight // 60_000, 60)
            date = state.say("games.today") if day == state.today else words.date(state, day)
            self._row_views[key] = [
                {"data-game": row["givens"]},
                thumbnail(row),
                {"text": title},
                {"text": words.progress(state, row)},
                {"text": f"{date} {hour}:{minute:02}"},
                {"aria-label": state.say("games.rename_one", name=title)},
                {"aria-label": state.say("games.delete_one", name=title)},
            ]
        return self._row_views[key]

    def view(self, state: "State") -> "View":
        rows, last = self.rows[: self.drawn], self.deleted[-1] if self.deleted else None
        is_reading = any(request.job in ("read", "shelf.restore") for request in state.requests)
        end = min(self.start + _PAGE, self.total)
        elements: View = {
            "games-note": state.note(state.say("reading") if is_reading else ""),
            "games": {"count": len(rows)},
            "games-empty": {"hidden": self.total != 0},
            "deleted": {"hidden": not last},
            "deleted-words": {
                "text": state.say("games.deleted", name=words.title(state, last)) if last else ""
            },
            "games-pages": {"hidden": self.total <= _PAGE},
            "games-place": {
                "text": state.say("games.place", first=self.start + 1, last=end, total=self.total)
            },
            "games-previous": {"disabled": not self.start},
            "games-next": {"disabled": end >= self.total},
            "games-storage": {
                "text": state.say("games.persistent" if self.is_persistent else "games.clearable")
            },
            "install": {"hidden": not state.can_install},
        }
        for index, row in enumerate(rows):
            parts = ("pick", "grid", "title", "progress", "date", "rename", "delete")
            for part, properties in zip(parts, self._row_view(state, row)):
                elements[f"games-{index}-{part}"] = properties
        return elements
