"""Everything that the page knows.

`update` hands each handler a fresh copy of the state. A handler may rebind the copy's fields but
never changes a value in place, so that earlier states stay as they were.
"""

from solver.messages import Message
from solver.puzzle import Puzzle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Action = tuple[str, Any]
    Handlers = dict[str, Callable[["State", Any], None]]
    Json = dict[str, Any]
    Moment = tuple[Puzzle, int, bool]  # with the cursor, and whether another puzzle replaced it
    View = dict[str, dict[str, Any]]  # element id -> what `dom.render` writes to it

EMPTY = Puzzle(bytes(81))


class Request:
    """A job that the page wants done. Dropping it from the state cancels it."""

    def __init__(self, number: int, job: str, args: "Json", attachment: object) -> None:
        self.id = number
        self.job = job
        self.args = args
        self.attachment = attachment
        self.progress: Json = {}


class State:
    """The page's state; the class holds the values that it starts from."""

    language = "en"
    language_chosen = False  # until then the browser decides
    address = ""  # the page's URL, without a fragment
    can_send = False  # whether the system has a share sheet

    puzzle = EMPTY
    cursor = 0
    typed: "int | None" = None  # the cell just typed in, which is the one that Backspace means
    past: "tuple[Moment, ...]" = ()
    future: "tuple[Moment, ...]" = ()

    outcome: "Json | None" = None  # the solve job's result, for the puzzle as it stands
    shown = 0  # which of its solutions
    hidden = False
    solve_when_read = False

    dialog = ""
    notice: "tuple[str, dict[str, str]] | None" = None  # a tone, and words in each language
    qr: "Json | None" = None

    engine = "loading"  # then "ready" or "failed"
    offline = False
    update_waiting = False

    requests: "tuple[Request, ...]" = ()
    last_request = 0
    effects: "tuple[Action, ...]" = ()  # for the browser to carry out, once

    def copy(self) -> "State":
        """A state with the same fields."""
        twin = State()
        for name, value in self.__dict__.items():
            setattr(twin, name, value)
        return twin

    def say(self, key: str, **args: object) -> str:
        """One of the page's own phrases, in its language."""
        return Message("page." + key, **args).text(self.language)

    def notify(self, tone: str, key: str, **args: object) -> None:
        """Show one of the page's phrases until the next thing that the user does."""
        self.notice = (tone, Message("page." + key, **args).translations())

    def pending(self, job: str) -> "Request | None":
        """The request for this job, if one is under way."""
        for request in self.requests:
            if request.job == job:
                return request
        return None

    def ask(self, job: str, args: "Json", attachment: object = None) -> None:
        """Request a job, in place of any earlier one of its kind."""
        self.drop(job)
        self.last_request += 1
        self.requests += (Request(self.last_request, job, args, attachment),)

    def drop(self, *jobs: str) -> None:
        """Stop wanting these jobs."""
        self.requests = tuple(request for request in self.requests if request.job not in jobs)
