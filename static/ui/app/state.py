"""Everything that the page knows, and the kinds of part that it is made of.

`update` works on a fresh copy of the state and of each `Record` in it. A handler may rebind their
fields, but never changes any other value in place, so that earlier states stay as they were.
A part reads only its own fields and the state's. It tells another part something by `state.then`.
"""

from solver.messages import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Self

    from solver.model.puzzle import Puzzle

    Action = tuple[str, Any]
    Handlers = dict[str, Callable[["State", Any], None]]
    Json = dict[str, Any]
    Words = dict[str, str]  # by language
    View = dict[str, dict[str, Any]]  # element id -> what `dom.render` writes to it

DAY_MILLISECONDS = 86_400_000
THEMES = ("system", "light", "dark")

_said: "dict[tuple[str, str], str]" = {}  # every view says the same few dozen things


def phrase(key: str, **args: object) -> Message:
    """Return a message of the page: "solve" is in page.json, "batch.title" in page_batch.json."""
    return Message(("page_" if "." in key else "page.") + key, **args)


def pressed(is_on: object) -> "Json":
    """Return the properties of a toggle button that is on or off."""
    return {"aria-pressed": "true" if is_on else "false"}


class Record:
    """Fields that an update may rebind. The class holds the values that they start from."""

    def copy(self) -> "Self":
        """Return a copy, in which the nested records are copies too."""
        twin = object.__new__(type(self))
        for name, value in self.__dict__.items():
            setattr(twin, name, value.copy() if isinstance(value, Record) else value)
        return twin


class Request:
    """A job for the worker or, if its name starts with "shelf.", for the store of games.

    Dropping it from the state cancels it, and so does closing the part that asked.
    """

    attachment: object = None  # files for the worker
    context: "Any" = None  # the owner's own, handed back with the result
    on_page: "Puzzle | None" = None  # what the plain search may solve until the worker is up

    def __init__(self, number: int, owner: object, job: str, args: "Json") -> None:
        self.id = number
        self.owner = owner
        self.job = job
        self.args = args


class Part(Record):
    """A piece of the page. The action "hint.next" goes to "next" of the open part named "hint"."""

    name = ""
    template = ""  # its markup, as a path in this package without ".html"

    def __init__(self) -> None:
        self.identity = object()  # shared by its copies

    def actions(self) -> "Handlers":
        """Map the name of each action that it takes to a handler."""
        return {}

    def results(self) -> "Handlers":
        """Map each job to its result's handler. A result has "args", "attachment" and "context"."""
        return {}

    def reports(self) -> "Handlers":
        """Map each job to the handler of its progress."""
        return {}

    def refresh(self, state: "State") -> None:
        """Ask for the jobs that the part needs now. This runs after every action."""

    def view(self, state: "State") -> "View":
        """Return what its elements show."""
        return {}

    def pending(self, state: "State", job: str) -> "Request | None":
        """Return its request for this job, or None if none is under way."""
        for request in state.requests:
            if request.owner is self.identity and request.job == job:
                return request
        return None

    def progress(self, state: "State", job: str) -> "Json":
        """Return what this job last reported, or an empty dict."""
        request = self.pending(state, job)
        return state.reported.get(request.id, {}) if request else {}

    def ask(self, state: "State", job: str, args: "Json") -> Request:
        """Request a job, in place of any earlier one of its kind."""
        self.drop(state, job)
        state.last_request += 1
        request = Request(state.last_request, self.identity, job, args)
        state.requests += (request,)
        return request

    def need(self, state: "State", job: str, args: "Json") -> None:
        """Request a job, unless that very request is under way or has just failed."""
        request = self.pending(state, job)
        if job not in state.failed and not (request and request.args == args):
            self.ask(state, job, args)

    def drop(self, state: "State", *jobs: str) -> None:
        """Cancel its requests for these jobs."""
        mine = self.identity
        state.requests = tuple(
            [it for it in state.requests if it.owner is not mine or it.job not in jobs]
        )


class Panel(Part):
    """A part that takes the keypad's place. Its screen closes it when the position changes."""

    focus = ""  # the element that takes the focus
    covers_board = False  # it shows another position, so the keys must not edit the real one

    def overlay(self) -> "Json":
        """Return what the board should show for this panel; see `board.cells.view`."""
        return {}


class Dialog(Part):
    """A part that lies over the screen."""

    is_remembered = False  # it opens again with the choices that it had


class Screen(Part):
    """A part with a route. It takes the actions that bear no part's name, such as the keys'."""

    name = "loading"
    tab = ""  # the header's link that stands for it
    has_board = False
    has_list = False  # whether the first of its background parts shows
    panel: "Panel | None" = None

    @property
    def route(self) -> str:
        """What follows "#" in its address."""
        return ""

    @property
    def is_ticking(self) -> bool:
        """Whether it wants the action "tick" every second."""
        return False

    def parts(self) -> "list[Part]":
        """List the screen and the parts in it."""
        return [self]

    def background(self) -> "list[Part]":
        """List those of its parts that keep working while another screen shows."""
        return []

    def modes(self, state: "State") -> "dict[str, bool]":
        """Say which of the root's classes are on. They replace `:has()`, which slows every tap."""
        return {}

    def enter(self, state: "State") -> None:
        """Prepare the screen, which has just come into view."""

    def leave(self, state: "State") -> None:
        """Finish the screen's work, before another takes its place."""


class Settings(Record):
    """What the user has chosen, for every screen."""

    language = ""  # until one is chosen the browser decides
    theme = THEMES[0]
    digit_first = False
    mistakes = False
    clock = True
    counts = True


class State(Record):
    """The whole page."""

    language = "en"
    address = ""  # the page's URL, without a fragment
    paper = "a4"
    saved_sheet = ""  # the worksheet as this page last saved it
    # Gives the stored one. Not read at the start: it may be large, and another tab may change it.
    load_sheet: "Callable[[], str] | None" = None
    seed = 0  # random at the start
    can_send = False  # whether the system has a share sheet
    can_install = False
    now = 0  # in milliseconds from 1970
    utc_offset = 0  # in milliseconds
    is_visible = True
    paused_game = ""  # its id, which the tab keeps through a reload
    is_starting = False  # the address is being followed for the first time

    away: "Screen | None" = None  # the screen that shows in place of `home`
    dialog: "Dialog | None" = None
    remembered: "dict[str, Dialog]" = {}  # noqa: RUF012 (never changed in place)
    notice: "tuple[str, Words] | None" = None  # with its tone

    engine = "loading"  # then "ready" or "failed"
    offline = False
    update_waiting = False
    unsaved = ""  # "blocked" or "full" while storage fails
    unsaved_dismissed = False
    shelf_revision = 0  # grows when games change behind the screen's back

    requests: "tuple[Request, ...]" = ()
    reported: "dict[int, Json]" = {}  # noqa: RUF012 (the requests' progress)
    last_request = 0
    failed: "tuple[str, ...]" = ()  # jobs that `need` won't ask for again until the user acts
    queue: "tuple[Action, ...]" = ()  # still to be taken within this update
    effects: "tuple[Action, ...]" = ()  # for the browser to carry out, once

    def __init__(self, home: Screen) -> None:
        self.home = home  # the Solve screen, which keeps its state while others show
        self.settings = Settings()

    @property
    def screen(self) -> Screen:
        """The screen that shows."""
        return self.away or self.home

    @property
    def today(self) -> int:
        """The user's date, in days from 1970-01-01."""
        return (self.now + self.utc_offset) // DAY_MILLISECONDS

    def next_seed(self) -> int:
        """Return a number that this page has not returned before."""
        self.seed += 1
        return self.seed

    def say(self, key: str, **args: object) -> str:
        """Return one of the page's own phrases, in its language."""
        if args:
            return phrase(key, **args).text(self.language)
        if (key, self.language) not in _said:
            _said[key, self.language] = phrase(key).text(self.language)
        return _said[key, self.language]

    def notify(self, tone: str, key: str, **args: object) -> None:
        """Show one of the page's phrases until the next thing that the user does."""
        self.notice = (tone, phrase(key, **args).translations())

    def note(self, otherwise: str = "") -> "Json":
        """Return the properties of an element that shows the notice, or else this text."""
        tone, words = self.notice or ("", {})
        return {"text": words.get(self.language, otherwise), "data-tone": tone}

    def then(self, name: str, value: object = None) -> None:
        """Take another action once this one is done."""
        self.queue += ((name, value),)

    def add_effect(self, effect: str, value: object = None) -> None:
        """Have the browser carry out one of `dom.effects`."""
        self.effects += ((effect, value),)
