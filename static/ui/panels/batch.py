"""The list of the puzzles read. They stay in the worker, which sends one page of rows at a time."""

from ui import opening, panels
from ui.state import State

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.state import Handlers, Json, View

STATUSES = ("unique", "multiple", "none", "unfinished", "unreadable")


def begin(state: "State", read: "Json") -> None:
    """Show the batch that was just read, and have it solved."""
    state.drop("batch.results", "batch.rate_rows", "batch.choose")
    state.keep_lasting("batch", stopped=read["stopped"], listed=None)
    state.keep_lasting("batch", name=read["batch"], total=read["count"], source=read["source"])
    state.keep_lasting("batch", counts={}, page={}, only="", row=0, wish="", rated=False)
    _go(state, 0)
    _resume(state, None)
    state.panel = "batch"


def _ask(state: "State", job: str, **args: object) -> None:
    state.ask("batch." + job, dict(args, batch=state.kept("batch")["name"]))


def _go(state: "State", start: int) -> None:
    state.keep_lasting("batch", start=start)
    _ask(state, "rows", start=start, only=state.kept("batch")["only"])


def _turn(state: "State", way: str) -> None:
    start = state.kept("batch")["page"].get(way, -1)
    if start >= 0:
        _go(state, start)


def _jump(state: "State", number: str) -> None:
    if number.isdigit():
        state.keep_lasting("batch", only="")
        _go(state, min(max(int(number), 1), state.kept("batch")["total"]) - 1)


def _filter(state: "State", status: str) -> None:
    state.keep_lasting("batch", only="" if state.kept("batch")["only"] == status else status)
    _go(state, 0)


def _pick(state: "State", index: str) -> None:
    row = state.kept("batch")["page"]["rows"][int(index)]
    if _needs_choice(row):
        panels.load("choices").ask(state, row)
    else:
        _show(state, row)


def _needs_choice(row: "Json") -> bool:
    return "choices" in row and "position" not in row


def _show(state: "State", row: "Json") -> None:
    state.keep_lasting("batch", row=row["row"])
    opening.show_row(state, row, "batch.opened", number=row["row"] + 1)
    state.panel = "batch"


def choose(state: "State", row: "Json", choice: int) -> None:
    """Read a row as one of its meanings. Work on the list stops until the worker knows."""
    state.drop("batch.work", "batch.results", "batch.rate_rows")
    state.dialog = ""
    _ask(state, "choose", row=row["row"], choice=choice)


def _chosen(state: "State", row: "Json") -> None:
    _show(state, row)
    _resume(state, None)


def _listed(state: "State", page: "Json") -> None:
    """Other rows start at their top. The same rows with new verdicts stay where they are."""
    listed = (page["args"]["start"], page["args"]["only"])
    if listed != state.kept("batch")["listed"]:
        state.cause("scroll_back", "batch-rows")
    state.keep_lasting("batch", page=page, counts=page["counts"], listed=listed)


def _resume(state: "State", _: None) -> None:
    _ask(state, "work")


def _cancel(state: "State", _: None) -> None:
    state.drop("batch.work", "batch.results", "batch.rate_rows")
    state.keep_lasting("batch", wish="")
    _go(state, state.kept("batch")["start"])


def _download(state: "State", form: str) -> None:
    """Wait for the verdicts first, or the file would be silently incomplete."""
    busy = state.pending("batch.work") or state.pending("batch.rate_rows")
    state.keep_lasting("batch", wish=form if busy else "")
    if not busy:
        _ask(state, "results", form=form, language=state.language)


def _advanced(state: "State", progress: "Json") -> None:
    state.keep_lasting("batch", counts=progress["counts"])
    batch = state.kept("batch")
    stale = batch["only"] or any(
        row["status"] == "waiting" for row in batch["page"].get("rows", ())
    )
    if stale and not state.pending("batch.rows"):
        _go(state, batch["start"])


def _rating_advanced(state: "State", _: "Json") -> None:
    if not state.pending("batch.rows"):
        _go(state, state.kept("batch")["start"])


def _finished(state: "State", result: "Json") -> None:
    batch = state.kept("batch")
    state.keep_lasting("batch", counts=result.get("counts", batch["counts"]))
    state.keep_lasting("batch", rated="rated" in result)
    _go(state, batch["start"])
    if batch.get("wish"):
        _download(state, batch["wish"])


def _written(state: "State", result: "Json") -> None:
    state.cause("download", (result["url"], "sudoku-results." + result["args"]["form"]))


ACTIONS: "Handlers" = {
    "turn": _turn,
    "jump": _jump,
    "filter": _filter,
    "pick": _pick,
    "resume": _resume,
    "rate": lambda state, _: _ask(state, "rate_rows"),
    "cancel": _cancel,
    "download": _download,
}
PROGRESS: "Handlers" = {"work": _advanced, "rate_rows": _rating_advanced}
RESULTS: "Handlers" = {
    "work": _finished,
    "rate_rows": _finished,
    "rows": _listed,
    "choose": _chosen,
    "results": _written,
}


def _progress_view(state: "State", batch: "Json") -> "View":
    total = batch["total"]
    done = total - batch["counts"].get("waiting", total)
    writing, working = state.pending("batch.results"), state.pending("batch.work")
    if writing:
        done = writing.progress.get("written", 0)
    key = "writing" if writing else "solving" if working else "stopped" if done < total else "done"
    if working and batch.get("wish"):
        key = "solving_first"
    rating = state.pending("batch.rate_rows")
    if rating:
        key, done, total = (
            "rating",
            rating.progress.get("rated", 0),
            rating.progress.get("total", total),
        )
    return {
        "batch-state": {
            "text": state.say("batch." + key, done=f"{done:,}", total=f"{total:,}"),
            "data-state": key,
        },
        "batch-bar": {"hidden": key == "done", "max": str(total), "value": done},
        "batch-cancel": {"hidden": not (writing or working or rating)},
        "batch-rate": {"hidden": key != "done" or batch["rated"]},
        "batch-resume": {"hidden": key != "stopped"},
    }


def _verdict(state: "State", row: "Json") -> str:
    """A rating implies one solution, and takes its place."""
    if _needs_choice(row):
        return state.say("batch.choose")
    if not row.get("level"):
        return state.say("batch." + row["status"])
    number = "" if row["rating"] is None else f" {row['rating']:.1f}"
    return state.say("level_" + row["level"]) + number


def view(state: "State") -> "View":
    """The summary, which filters too, and one page of rows."""
    batch = state.kept("batch")
    page, source = batch["page"], batch["source"][state.language]
    rows = page.get("rows", ())
    elements = _progress_view(state, batch)
    title = state.say("batch.title", total=f"{batch['total']:,}", source=source)
    elements["batch-title"] = {"text": title}
    stopped = batch["stopped"].get(state.language, "")
    elements["batch-stopped"] = {"hidden": not stopped, "text": stopped}
    elements["batch-rows"] = {"count": len(rows)}
    paged = page.get("previous", -1) >= 0 or page.get("next", -1) >= 0
    elements["batch-pages"] = {"hidden": not paged}
    for way in ("previous", "next"):
        elements["batch-" + way] = {"disabled": page.get(way, -1) < 0}
    for status in STATUSES:
        count = batch["counts"].get(status, 0)
        elements["batch-" + status] = {
            "hidden": not count,
            "text": f"{state.say('batch.' + status)} {count:,}",
            "aria-pressed": "true" if batch["only"] == status else "false",
        }
    blank = State.fragment
    for index, row in enumerate(rows):
        name = f"batch-rows-{index}"
        on_board = row["row"] == batch["row"] and row.get("position", blank) == state.fragment
        elements[name] = {"aria-current": "true" if on_board else None, "class": row["status"]}
        elements[name + "-number"] = {"text": f"{row['row'] + 1:,}"}
        for part in ("columns", "words", "assumed"):
            elements[f"{name}-{part}"] = {"text": row.get(part, {}).get(state.language, "")}
        elements[name + "-text"] = {"text": row.get("text", "")}
        elements[name + "-status"] = {"text": _verdict(state, row)}
    return elements
