"""The whole page as two pure functions: `update(state, action, now)` and `view(state)`."""

from ui.app.opening import Opener
from ui.app.routes import Router
from ui.app.shell import Shell
from ui.app.state import State
from ui.screens.solve import Solve

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.app.state import Action, Json, Part, View

_SHELL, _ROUTER, _OPENER = Shell(), Router(), Opener()

#: These come from the browser or the worker, not from the user: a notice outlives them.
BACKGROUND = (
    "reply",
    "engine",
    "offline",
    "online",
    "update_waiting",
    "language",
    "visible",
    "tick",
    "stored",
    "forked",
    "unsaved",
    "installable",
    "watch.tick",
    "games.grow",
    "sheet.kept",
)


def start() -> State:
    """Return the state of a first visit."""
    return State(Solve())


def home_of(state: State) -> Solve:
    """Return the Solve screen, with its own type."""
    assert isinstance(state.home, Solve)
    return state.home


def is_routing(state: State) -> bool:
    """Tell whether the screen is about to change, as soon as the store has answered."""
    return any(request.owner is _ROUTER.identity for request in state.requests)


def _showing(state: State) -> "list[Part]":
    return state.screen.parts() + ([state.dialog] if state.dialog else [])


def _alive(state: State) -> "list[Part]":
    return _showing(state) + state.home.background() + [_SHELL, _ROUTER, _OPENER]


def _act(state: State, action: str, value: "Any") -> None:
    """Run an action's handler. Do nothing if its part has closed, or no part handles it."""
    owner, _, name = action.rpartition(".")
    if owner:
        parts = [part for part in _alive(state) if part.name == owner]
    else:
        parts = [state.screen, _SHELL, _ROUTER, _OPENER]
    for part in parts:
        handler = part.actions().get(name)
        if handler:
            handler(state, value)
            return


def _reply(state: State, reply: "Json") -> None:
    """Take a job's reply, unless the job is no longer wanted."""
    for request in [it for it in state.requests if it.id == reply["id"]]:
        part = next(it for it in _alive(state) if it.identity is request.owner)
        if "progress" in reply:
            state.reported = {it.id: state.reported.get(it.id, {}) for it in state.requests}
            state.reported[request.id] = reply["progress"]
            if request.job in part.reports():
                part.reports()[request.job](state, reply["progress"])
            continue
        part.drop(state, request.job)
        if "error" in reply:
            state.notice = ("bad", reply["error"])
            state.failed += (request.job,)
        else:
            result = dict(reply["result"], args=request.args, context=request.context)
            part.results()[request.job](state, dict(result, attachment=request.attachment))


def update(before: State, action: "Action", now: int) -> State:
    """Return the state after an action, and after those that it leads to."""
    state = before.copy()
    state.now, state.effects = now, ()
    if action[0] not in BACKGROUND:
        state.notice, state.failed = None, ()
    if action[0] == "reply":
        _reply(state, action[1])
    else:
        state.queue = (action,)
    while True:
        while state.queue:
            action, state.queue = state.queue[0], state.queue[1:]
            _act(state, *action)
        for part in _showing(state):
            part.refresh(state)
        if not state.queue:
            break
    if state.screen.name == "loading" and not is_routing(state):  # its route has failed
        state.away = None
    owners = [part.identity for part in _alive(state)]
    state.requests = tuple([request for request in state.requests if request.owner in owners])
    is_forgotten = state.remembered is not before.remembered  # by the dialog itself, as it closed
    if before.dialog and before.dialog.is_remembered and not (state.dialog or is_forgotten):
        state.remembered = dict(state.remembered, **{before.dialog.name: before.dialog})
    _move_focus(before, state)
    return state


def _move_focus(before: State, state: State) -> None:
    """Move the focus to a screen or a panel that opens, or to the board if a panel closes."""
    screen, panel, earlier = state.screen, state.screen.panel, before.screen.panel
    if state.dialog or any(name.startswith("focus") for name, _ in state.effects):
        return
    if panel and not (earlier and earlier.identity is panel.identity):
        state.add_effect("focus_on", panel.focus)
    elif screen.identity is not before.screen.identity:
        state.add_effect("scroll_to_top")
        state.add_effect("focus" if screen.has_board else "focus_on", "heading")
    elif earlier and not panel:
        state.add_effect("focus")


def after_error(state: State) -> State:
    """Return the state with its game, but without the panel, dialog or job that may be at fault."""
    state = state.copy()
    state.screen.panel = state.dialog = None
    state.requests, state.effects = (), ()
    state.shelf_revision += 1  # so that a list which was on its way is asked for again
    if state.screen.name == "loading":
        state.away = None
    state.notify("bad", "went_wrong")
    return state


def view(state: State) -> "View":
    """Return what each element should show."""
    elements = _SHELL.view(state)
    for part in _showing(state):
        elements.update(part.view(state))
    return elements
