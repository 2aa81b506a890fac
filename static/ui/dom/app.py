"""The loop: an action updates the state, and the browser is brought into line with it."""

import asyncio
import sys

import js

from solver.messages import choose_language
from ui import page, recovery
from ui.dom import events, offline
from ui.dom.jobs import Jobs
from ui.dom.navigation import Navigation
from ui.dom.render import Renderer
from ui.dom.storage import Storage
from ui.state import State

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.dom.bundle import LaterBundle
    from ui.dom.worker import Worker
    from ui.state import Action

_NO_SCROLL = js.JSON.parse('{"preventScroll": true}')
_NEAREST = js.JSON.parse('{"block": "nearest", "inline": "nearest"}')


def _lasting(state: State) -> "tuple[object, ...]":
    return state.fragment, state.locked, state.language


def _ask_before_leaving(event: "Any") -> None:
    """A list lives in the worker, and may be far too large to save."""
    event.preventDefault()


class App:
    """Holds the one state, and carries out what it asks of the browser."""

    def __init__(self, worker: "Worker", later: "LaterBundle") -> None:
        state = State()
        state.language = choose_language(js.navigator.languages.join(",").split(","))
        state.address = js.location.href.split("#")[0].split("?")[0]
        state.can_send = hasattr(js.navigator, "share")
        state.paper = "letter" if js.navigator.language[-3:] in ("-US", "-CA", "-MX") else "a4"
        state.seed = int(js.Math.random() * 1e9)
        self._storage = Storage()
        self.state = state
        self.renderer: Renderer = Renderer()
        self._jobs = Jobs(self, worker)
        self._navigation = Navigation(self)
        self._later = later
        self._waiting: list[Callable[[], None]] = []  # for the later bundle, in order
        self._started = False
        self.drawing = False

    async def start(self) -> None:
        """Open the link, catch up with what the visitor did meanwhile, and draw the page."""
        self._in_turn(self._restore)
        self._in_turn(self._navigation.start)
        if self._waiting and not await self._catch_up():
            raise OSError("the later bundle did not load")  # boot.js explains
        self.renderer.fit_grid(self.state.puzzle.rules.size)
        events.listen(self)
        self._started = True
        self._draw()
        root = js.document.documentElement
        root.removeAttribute("data-problem")
        root.setAttribute("data-ready", "")
        self._jobs.watch_worker()
        self.spawn(self._later.fetch())
        self.spawn(offline.resume(self))

    def dispatch(self, action: "Action") -> None:
        """Apply an action. One that fails leaves the board as it was."""
        self._in_turn(lambda: self._apply(action))

    def _in_turn(self, step: "Callable[[], None]") -> None:
        """Take a step now or, if it or an earlier one needs the later bundle, when that is here."""
        if not self._waiting:
            try:
                step()
                return
            except ImportError:
                if self._later.unpack():
                    step()
                    return
            if self._started:
                self.spawn(self._catch_up())
        self._waiting.append(step)

    async def _catch_up(self) -> bool:
        """Take the waiting steps. Without the bundle the first is given up, and the user told."""
        arrived = await self._later.fetch() and self._later.unpack()
        steps, self._waiting = self._waiting, []
        if self._started and not arrived:
            steps[0] = lambda: self._apply(("part_missing", None))
        for step in steps if arrived or self._started else ():
            self._in_turn(step)
        return arrived

    def _restore(self) -> None:
        self.state = self._storage.load(self.state)

    def _apply(self, action: "Action") -> None:
        before = self.state
        try:
            self.state = state = page.update(before, action)
            self._draw()
        except Exception as error:
            if isinstance(error, ImportError) and not self._later.is_unpacked:
                self.state = before
                raise
            self._recover(before, error)
            return
        if _lasting(state) != _lasting(before):
            self._in_turn(self._save)
        if state.has_list != before.has_list:
            js.window.onbeforeunload = _ask_before_leaving if state.has_list else None
        try:
            for name, value in state.effects:
                # Imported late: the first answer needs none of them.
                from ui.dom.effects import EFFECTS

                EFFECTS[name](self, value)
        except Exception as error:
            self._recover(self.state, error)

    def focus_board(self) -> None:
        """Send the keyboard to the cursor's cell."""
        if self._started:
            cell = self.renderer.element(f"cell-{self.state.cursor}")
            cell.focus(_NO_SCROLL)
            if self.state.zoomed:
                cell.scrollIntoView(_NEAREST)

    def restart_worker(self) -> None:
        """Load the worker anew."""
        self._jobs.start_worker()

    def spawn(self, work: "Any") -> None:
        """Run a coroutine beside the page."""
        asyncio.create_task(self._guarded(work))

    async def _guarded(self, work: "Any") -> None:
        try:
            await work
        except Exception as error:
            self._recover(self.state, error)

    def _recover(self, sound: State, error: Exception) -> None:
        sys.print_exception(error, sys.stderr)  # type: ignore[attr-defined]  # MicroPython's
        last_request = self.state.last_request
        self.state = recovery.after_error(sound)
        self.state.last_request = last_request  # a number that was used is never used again
        self._draw()

    def _save(self) -> None:
        other = self._storage.from_other_tab()
        if other:
            self.dispatch(("other_tab", other))
        unsaved = not self._storage.save(self.state)
        if unsaved != self.state.kept("storage").get("unsaved", False):
            self.dispatch(("unsaved", unsaved))
        self._navigation.forget_stale_link()

    def _draw(self) -> None:
        if not self._started:
            return
        state = self.state
        self.renderer.translate(state.language, "")
        for kind, name in (("panel-", state.panel), ("dialog-", state.dialog)):
            if name:
                self.renderer.translate(state.language, kind + name)
        self.renderer.fit_grid(state.puzzle.rules.size)
        self.drawing = True
        try:
            self.renderer.draw(page.view(state))
        finally:
            self.drawing = False
        self._jobs.follow()
