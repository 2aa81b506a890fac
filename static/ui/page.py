"""The whole page as two pure functions: `update(state, action)` and `view(state)`.

Each part is a module with a table of `ACTIONS`, a `view`, and `RESULTS` for the jobs it asks for.
Those in `ui.panels` are imported on first use, and their actions and jobs bear their names, as in
"batch.filter". A panel may also have:

    refresh(state)   runs after every update while it is open, to ask for what it lacks
    leave(state)     runs when it closes
    marks(state)     what the board should show for it; see `board.view`
    captures(state)  handlers that take the place of the page's own actions
    PROGRESS         handlers for its jobs' progress
"""

from solver.rules.ruleset import CLASSIC
from ui import (
    board,
    entry,
    history,
    keypad,
    lines,
    opening,
    origin,
    panels,
    recovery,
    selection,
    shell,
    unread,
    verdict,
)
from ui.state import Request

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.state import Action, Handlers, Json, State, View

_PARTS = (shell, entry, selection, lines, history, verdict, unread, opening, recovery)

# These come from the browser or the worker, or change no content: a notice outlives them.
_BACKGROUND = (
    "reply",
    "engine",
    "offline",
    "update_waiting",
    "language",
    "other_tab",
    "unsaved",
    "online",
    "watch.tick",
)


def _handler(table: str, name: str) -> "Callable[[State, Any], None] | None":
    panel, _, name = name.rpartition(".")
    for part in [panels.load(panel)] if panel else _PARTS:
        handler: Callable[[State, Any], None] | None = getattr(part, table, {}).get(name)
        if handler:
            return handler
    return None


def _reply(state: "State", reply: "Json") -> None:
    """Take a job's reply, unless the job is no longer wanted."""
    for request in state.requests:
        if request.id == reply["id"]:
            state.drop(request.job)
            if "progress" in reply:
                advanced = Request(request.id, request.job, request.args, request.attachment)
                advanced.progress = reply["progress"]
                state.requests += (advanced,)
                handler = _handler("PROGRESS", request.job)
                if handler:
                    handler(state, reply["progress"])
            elif "error" in reply:
                state.notice = ("bad", reply["error"])
                state.failed += (request.job,)
            else:
                result = dict(reply["result"], args=request.args, attachment=request.attachment)
                _run("RESULTS", request.job, state, result)


def _run(table: str, name: str, state: "State", value: "Any") -> None:
    handler = _handler(table, name)
    if handler is None:
        raise KeyError(name)
    handler(state, value)


def update(state: "State", action: "Action") -> "State":
    """The state after an action."""
    name, value = action
    before, state = state, state.copy()
    state.effects = ()
    if name not in _BACKGROUND:
        state.notice = None
        state.failed = ()
    panel = panels.load(state.panel) if state.panel else None
    captured: Handlers = getattr(panel, "captures", lambda _: {})(state)
    if name == "reply":
        _reply(state, value)
    elif name in captured:
        captured[name](state, value)
    else:
        _run("ACTIONS", name, state, value)
    if name not in _BACKGROUND + ("digit", "note", "skip"):
        state.typed = None
    for panel in panels.opened(state):
        if hasattr(panel, "refresh"):
            panel.refresh(state)
    shell.uncover_list(before, state)
    for panel in panels.opened(before):
        if panel not in panels.opened(state) and hasattr(panel, "leave"):
            panel.leave(state)
    shell.move_focus(before, state)
    return state


def view(state: "State") -> "View":
    """What each element should show. Closed panels keep what they last showed."""
    panel = panels.load(state.panel) if state.panel else None
    marks: Json = getattr(panel, "marks", lambda _: {})(state)
    flags = board.clue_flags(state, marks)
    elements = board.view(state, marks)
    elements.update(lines.view(state, flags))
    plain = state.puzzle.rules is CLASSIC and not state.puzzle.details
    elements["rules-line"] = elements["about"] = {"hidden": plain}
    if not plain:
        elements.update(panels.load("about").view(state, flags))
    for part in [shell, keypad, history, verdict, unread, origin, recovery] + panels.opened(state):
        elements.update(part.view(state))
    return elements
