"""The list of the puzzles read. They stay in the worker, which sends one page of rows at a time."""

from ui.app.opening import row_arrival
from ui.app.state import Part, phrase, pressed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app.state import Handlers, Json, State, View

STATUSES = ("unique", "multiple", "none", "unfinished", "unreadable")
_LONG_JOBS = ("work", "results", "rate_rows")


def _needs_choice(row: "Json") -> bool:
    return "choices" in row and "position" not in row


def _verdict(state: "State", row: "Json") -> str:
    """Word a row's status. A rating implies one solution, so it shows instead."""
    if _needs_choice(row):
        return state.say("batch.choose")
    if not row.get("level"):
        return state.say("batch." + row["status"])
    number = "" if row["rating"] is None else f" {row['rating']:.1f}"
    return state.say("level_" + row["level"]) + number


class Batch(Part):
    """The list. Unlike a panel, it stays when the board changes, and works behind other screens."""

    name = "batch"
    template = "panels/batch"
    counts: "dict[str, int]" = {}  # noqa: RUF012 (never changed in place)
    page: "Json" = {}  # noqa: RUF012
    start = 0
    only = ""  # the one status that shows
    row = 0  # the one on the board
    awaited_form = ""  # the form to download once the work is done
    is_rated = False
    _listed: "tuple[int, str] | None" = None

    def __init__(self, read: "Json") -> None:
        super().__init__()
        self.read = {key: read[key] for key in ("batch", "count", "source", "stopped")}

    def actions(self) -> "Handlers":
        return {
            "resume": self._resume,
            "turn": self._turn,
            "jump": self._jump,
            "filter": self._filter,
            "pick": self._pick,
            "choose": self._choose,
            "rate": lambda state, _: self._ask(state, "rate_rows"),
            "cancel": self._cancel,
            "download": self._download,
        }

    def reports(self) -> "Handlers":
        return {"work": self._advanced, "rate_rows": self._reload}

    def results(self) -> "Handlers":
        return {
            "work": self._finished,
            "rate_rows": self._finished,
            "rows": self._arrived,
            "choose": self._chosen,
            "results": self._written,
        }

    def _ask(self, state: "State", job: str, **args: object) -> None:
        self.ask(state, job, dict(args, batch=self.read["batch"]))

    def _go(self, state: "State", start: int) -> None:
        self.start = start
        self._ask(state, "rows", start=start, only=self.only)

    def _resume(self, state: "State", _: None) -> None:
        self._go(state, self.start)
        self._ask(state, "work")

    def _turn(self, state: "State", way: str) -> None:
        if self.page.get(way, -1) >= 0:
            self._go(state, self.page[way])

    def _jump(self, state: "State", number: str) -> None:
        if number.isdigit():
            self.only = ""
            self._go(state, min(max(int(number), 1), self.read["count"]) - 1)

    def _filter(self, state: "State", status: str) -> None:
        self.only = "" if self.only == status else status
        self._go(state, 0)

    def _pick(self, state: "State", index: str) -> None:
        row = self.page["rows"][int(index)]
        if _needs_choice(row):
            from ui.dialogs.choices import Choices

            state.dialog = Choices(row)
        else:
            self._show(state, row)

    def _show(self, state: "State", row: "Json") -> None:
        self.row = row["row"]
        words = phrase("batch.opened", number=self.row + 1).translations()
        state.then("look", row_arrival(row, words))

    def _choose(self, state: "State", meaning: "tuple[int, int]") -> None:
        """Read a row as one of its meanings. Work on the list stops until the worker knows."""
        self.drop(state, *_LONG_JOBS)
        self._ask(state, "choose", row=meaning[0], choice=meaning[1])

    def _chosen(self, state: "State", row: "Json") -> None:
        self._show(state, row)
        self._resume(state, None)

    def _arrived(self, state: "State", page: "Json") -> None:
        """Show a page of rows. Scroll to the top, unless only the verdicts have changed."""
        listed = (page["args"]["start"], page["args"]["only"])
        if listed != self._listed:
            state.add_effect("scroll_back", "batch-rows")
        self.page, self.counts, self._listed = page, page["counts"], listed

    def _cancel(self, state: "State", _: None) -> None:
        self.drop(state, *_LONG_JOBS)
        self.awaited_form = ""
        self._go(state, self.start)

    def _download(self, state: "State", form: str) -> None:
        """Wait for the verdicts first, or the file would be silently incomplete."""
        is_busy = self.pending(state, "work") or self.pending(state, "rate_rows")
        self.awaited_form = form if is_busy else ""
        if not is_busy:
            self._ask(state, "results", form=form, language=state.language)

    def _advanced(self, state: "State", progress: "Json") -> None:
        self.counts = progress["counts"]
        if self.only or any(row["status"] == "waiting" for row in self.page.get("rows", ())):
            self._reload(state, progress)

    def _reload(self, state: "State", _: "Json") -> None:
        if not self.pending(state, "rows"):
            self._go(state, self.start)

    def _finished(self, state: "State", result: "Json") -> None:
        self.counts, self.is_rated = result.get("counts", self.counts), "rated" in result
        self._go(state, self.start)
        if self.awaited_form:
            self._download(state, self.awaited_form)

    def _written(self, state: "State", result: "Json") -> None:
        state.add_effect("download", (result["url"], "sudoku-results." + result["args"]["form"]))

    def _progress_view(self, state: "State") -> "View":
        total = self.read["count"]
        done = total - self.counts.get("waiting", total)
        key = "stopped" if done < total else "done"
        if self.pending(state, "rate_rows"):
            rated = self.progress(state, "rate_rows")
            key, done, total = "rating", rated.get("rated", 0), rated.get("total", total)
        elif self.pending(state, "results"):
            key, done = "writing", self.progress(state, "results").get("written", 0)
        elif self.pending(state, "work"):
            key = "solving_first" if self.awaited_form else "solving"
        words = state.say("batch." + key, done=f"{done:,}", total=f"{total:,}")
        return {
            "batch-state": {"text": words, "data-state": key},
            "batch-bar": {"hidden": key == "done", "max": str(total), "value": done},
            "batch-cancel": {"hidden": key in ("done", "stopped")},
            "batch-rate": {"hidden": key != "done" or self.is_rated},
            "batch-resume": {"hidden": key != "stopped"},
        }

    def view(self, state: "State") -> "View":
        """Describe the summary, whose counts are filters too, and one page of rows."""
        page, language = self.page, state.language
        rows, stopped = page.get("rows", ()), self.read["stopped"].get(language, "")
        title = state.say(
            "batch.title", total=f"{self.read['count']:,}", source=self.read["source"][language]
        )
        elements = self._progress_view(state)
        elements["batch-title"] = {"text": title}
        elements["batch-stopped"] = {"hidden": not stopped, "text": stopped}
        elements["batch-rows"] = {"count": len(rows)}
        elements["batch-pages"] = {
            "hidden": page.get("previous", -1) < 0 and page.get("next", -1) < 0
        }
        for way in ("previous", "next"):
            elements["batch-" + way] = {"disabled": page.get(way, -1) < 0}
        for status in STATUSES:
            count = self.counts.get(status, 0)
            text = f"{state.say('batch.' + status)} {count:,}"
            elements["batch-" + status] = dict(
                pressed(self.only == status), hidden=not count, text=text
            )
        for index, row in enumerate(rows):
            name, is_current = f"batch-rows-{index}", row["row"] == self.row
            elements[name] = {
                "aria-current": "true" if is_current else None,
                "class": row["status"],
            }
            elements[name + "-number"] = {"text": f"{row['row'] + 1:,}"}
            for part in ("columns", "words", "assumed"):
                elements[f"{name}-{part}"] = {"text": row.get(part, {}).get(language, "")}
            elements[name + "-text"] = {"text": row.get("text", "")}
            elements[name + "-status"] = {"text": _verdict(state, row)}
        return elements
