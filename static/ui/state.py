"""Everything that the page knows.

`update` hands each handler a fresh copy of the state. A handler may rebind the copy's fields but
never changes a value in place, so that earlier states stay as they were.
"""

from solver.messages import Message
from solver.model.link import write_fragment
from solver.model.position import Position
from solver.model.puzzle import Puzzle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from solver.rules.faults import Fault

    Action = tuple[str, Any]
    Handlers = dict[str, Callable[["State", Any], None]]
    Json = dict[str, Any]
    # A position as a link's fragment, the cursor, and whether another puzzle replaced it.
    Moment = tuple[str, int, bool]
    View = dict[str, dict[str, Any]]  # element id -> what `dom.render` writes to it

EMPTY = Position(Puzzle(bytes(81)))


def phrase(key: str, **args: object) -> Message:
    """One of the page's messages: "solve" from page.json, "batch.title" from page_batch.json."""
    return Message(("page_" if "." in key else "page.") + key, **args)


class Request:
    """A job that the page wants done. Dropping it from the state cancels it.

    A panel's job is named as its actions are: "batch.rows" is the worker's job "rows".
    """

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
    paper = "a4"
    seed = 0  # for the next new puzzle
    can_send = False  # whether the system has a share sheet

    position = EMPTY
    fragment = write_fragment(EMPTY)  # the same, as it is saved and sent
    faults: "tuple[Fault, ...]" = ()  # of its rules
    cursor = 0
    selection: "tuple[int, ...]" = ()  # empty when only the cursor's cell is selected
    selecting = False  # a tap adds to the selection, as Shift and a click do
    locked = False  # digits are the player's own, and the givens stay
    noting = False
    zoomed = False
    typed: "int | None" = None  # the cell just typed in, which is the one that Backspace means
    past: "tuple[Moment, ...]" = ()
    future: "tuple[Moment, ...]" = ()

    outcome: "Json | None" = None  # the solve job's result, for the puzzle as it stands
    shown = 0  # which of its solutions
    hidden = False
    solve_when_read = False
    rules_lost = False  # the puzzle just opened replaced one with more rules

    origin: "Json" = {}  # noqa: RUF012 (the row that the puzzle was read from; see `ui.origin`)

    dialog = ""
    panel = ""
    covered = ""  # the panel that comes back when this one closes
    # What panels and dialogs keep, by their names: until the position changes, or for good.
    transient: "dict[str, Json]" = {}  # noqa: RUF012 (never changed in place)
    lasting: "dict[str, Json]" = {}  # noqa: RUF012
    notice: "tuple[str, dict[str, str]] | None" = None  # a tone, and words in each language

    engine = "loading"  # then "ready" or "failed"
    offline = False
    update_waiting = False

    requests: "tuple[Request, ...]" = ()
    last_request = 0
    failed: "tuple[str, ...]" = ()  # jobs that `need` won't ask for again until the user acts
    effects: "tuple[Action, ...]" = ()  # for the browser to carry out, once

    @property
    def puzzle(self) -> Puzzle:
        """The givens and the rules."""
        return self.position.puzzle

    @property
    def is_blank(self) -> bool:
        """Whether there is nothing to go on. A variant may need no digits."""
        return not (any(self.position.digits) or self.puzzle.clues)

    @property
    def has_list(self) -> bool:
        """Whether a list is open, if only under another panel."""
        return "batch" in (self.panel, self.covered)

    @property
    def selected(self) -> "tuple[int, ...]":
        """The cells that a digit goes to."""
        return self.selection or (self.cursor,)

    @property
    def is_heavy(self) -> bool:
        """Whether only the worker can search this puzzle."""
        if not self.puzzle.clues:
            return False
        from ui.broken import is_heavy

        return is_heavy(self.puzzle.rules)

    def clashes(self, digits: bytes) -> "set[int]":
        """The cells in which these digits break a rule."""
        if not self.puzzle.clues:
            return self.puzzle.rules.clashes(digits)
        from ui.broken import clashes

        return clashes(self.puzzle.rules, digits)

    def copy(self) -> "State":
        """A state with the same fields."""
        twin = State()
        for name, value in self.__dict__.items():
            setattr(twin, name, value)
        return twin

    def say(self, key: str, **args: object) -> str:
        """One of the page's own phrases, in its language."""
        return phrase(key, **args).text(self.language)

    def notify(self, tone: str, key: str, **args: object) -> None:
        """Show one of the page's phrases until the next thing that the user does."""
        self.notice = (tone, phrase(key, **args).translations())

    def kept(self, part: str) -> "Json":
        """What a panel has kept."""
        fields = dict(self.lasting.get(part, {}))
        fields.update(self.transient.get(part, {}))
        return fields

    def keep(self, part: str, **fields: object) -> None:
        """Add to what a panel keeps, until the position changes."""
        self.transient = _with_fields(self.transient, part, fields)

    def keep_lasting(self, part: str, **fields: object) -> None:
        """The same, for what doesn't depend on the position."""
        self.lasting = _with_fields(self.lasting, part, fields)

    def cause(self, effect: str, value: object = None) -> None:
        """Have the browser carry out one of `dom.effects`."""
        self.effects += ((effect, value),)

    def pending(self, job: str) -> "Request | None":
        """The request for this job, if one is under way."""
        for request in self.requests:
            if request.job == job:
                return request
        return None

    def ask(self, job: str, args: "Json", attachment: object = None) -> None:
        """Request a job, in place of any earlier one of its kind. Faulty rules are refused here."""
        self.drop(job)
        if "position" in args and self.faults:
            self.notice = ("bad", self.faults[0][0].translations())
            self.failed += (job,)
            return
        self.last_request += 1
        self.requests += (Request(self.last_request, job, args, attachment),)

    def need(self, job: str, args: "Json") -> None:
        """Request a job, unless that very request is under way or has just failed."""
        request = self.pending(job)
        if job not in self.failed and not (request and request.args == args):
            self.ask(job, args)

    def drop(self, *jobs: str) -> None:
        """Stop wanting these jobs."""
        self.requests = tuple(request for request in self.requests if request.job not in jobs)


def _with_fields(parts: "dict[str, Json]", part: str, fields: "Json") -> "dict[str, Json]":
    parts = dict(parts)
    parts[part] = dict(parts.get(part, {}), **fields)
    return parts
