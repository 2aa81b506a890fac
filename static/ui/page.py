"""The whole page as two pure functions: `update(state, action)` and `view(state)`.

Each part is a module with a table of `ACTIONS`, a `view`, and `RESULTS` for the jobs it asks for.
"""

from ui import board, history, opening, sharing, shell, verdict
from ui.state import Request

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.state import Action, Handlers, Json, State, View

_PARTS = (shell, board, history, verdict, opening, sharing)

# These come from the browser or the worker, or change no content: a notice outlives them.
_BACKGROUND = ("reply", "engine", "offline", "update_waiting", "language", "other_tab")


def _reply(state: "State", reply: "Json") -> None:
    """Take a job's reply, unless the job is no longer wanted."""
    for request in state.requests:
        if request.id == reply["id"]:
            state.drop(request.job)
            if "progress" in reply:
                advanced = Request(request.id, request.job, request.args, request.attachment)
                advanced.progress = reply["progress"]
                state.requests += (advanced,)
            elif "error" in reply:
                state.notice = ("bad", reply["error"])
            else:
                _RESULTS[request.job](state, dict(reply["result"], args=request.args))


_ACTIONS: "Handlers" = {"reply": _reply}
_RESULTS: "Handlers" = {}
for _part in _PARTS:
    _ACTIONS.update(_part.ACTIONS)
    _RESULTS.update(getattr(_part, "RESULTS", {}))


def update(state: "State", action: "Action") -> "State":
    """The state after an action."""
    name, value = action
    state = state.copy()
    state.effects = ()
    if name not in _BACKGROUND:
        state.notice = None
    _ACTIONS[name](state, value)
    if name not in _BACKGROUND + ("digit", "skip"):
        state.typed = None
    return state


def view(state: "State") -> "View":
    """What each element should show."""
    elements: View = {}
    for part in _PARTS:
        elements.update(part.view(state))
    return elements
