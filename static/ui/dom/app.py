"""The loop: an action updates the state, and the browser is updated to match."""

import asyncio
import sys
import time

import js

from solver.messages import choose_language
from ui.app import page
from ui.app.state import Screen, phrase
from ui.dom import events
from ui.dom.jobs import Jobs
from ui.dom.navigation import Navigation
from ui.dom.render import Renderer
from ui.dom.storage import Storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.app.state import Action, State
    from ui.dom.bundle import LaterBundle
    from ui.dom.worker import Worker

_NO_SCROLL = js.JSON.parse('{"preventScroll": true}')
_NEAREST = js.JSON.parse('{"block": "nearest", "inline": "nearest"}')


def _ask_before_leaving(event: "Any") -> None:
    """Have the browser ask first: a list lives in the worker, and may be too large to save."""
    event.preventDefault()


def _now() -> int:
    """Return the time in milliseconds. MicroPython would cut JavaScript's own to 32 bits."""
    return time.time_ns() // 1_000_000


def _utc_offset() -> int:
    return int(js.Date.new().getTimezoneOffset()) * -60_000


def _first_state() -> "State":
    state = page.start()
    state.language = choose_language(js.navigator.languages.join(",").split(","))
    state.address = js.location.href.split("#")[0].split("?")[0]
    state.can_send = hasattr(js.navigator, "share")
    state.paper = "letter" if js.navigator.language[-3:] in ("-US", "-CA", "-MX") else "a4"
    state.seed = int(js.Math.random() * 1e9)
    state.now, state.utc_offset = _now(), _utc_offset()
    state.is_visible = not js.document.hidden
    return state


class App:
    """The page's one state, and the loop that carries out what it asks of the browser."""

    def __init__(self, worker: "Worker", later: "LaterBundle") -> None:
        self.state = _first_state()
        self.renderer: Renderer = Renderer()
        self.drawing = False
        self._storage = Storage()
        self._jobs = Jobs(self, worker)
        self._navigation = Navigation(self)
        self._later = later
        self._waiting: list[Action] = []  # for the later bundle or for a route, in order
        self._is_fetching = False
        self._is_busy = False
        self._started = False

    async def start(self) -> None:
        """Follow the address, catch up with what the visitor did meanwhile, and draw the page."""
        try:
            route = await self._storage.load(self.state)
        except ImportError:
            await self._need_later_bundle()
            route = await self._storage.load(self.state)
        address = js.location.hash[1:] or route
        self.state.is_starting = True
        if address.startswith("/"):
            self.state.away = Screen()
        notice = self.state.notice
        self.dispatch(("go", address))
        while self._waiting or page.is_routing(self.state):
            await (self._need_later_bundle() if self._is_fetching else asyncio.sleep(0.002))
        self.state.is_starting, self.state.notice = False, notice or self.state.notice
        self._started = True
        try:
            self._show(self.state)
        except ImportError:
            await self._need_later_bundle()
            self._show(self.state)
        self._navigation.start()
        events.listen(self)
        root = js.document.documentElement
        root.removeAttribute("data-problem")
        root.setAttribute("data-ready", "")
        self._jobs.watch_worker()
        js.setInterval(self._tick, 1000)
        self.spawn(self._later.fetch())
        self.spawn(self._resume_offline())

    async def _need_later_bundle(self) -> None:
        if not (await self._later.fetch() and self._later.unpack()):
            raise OSError("the later bundle did not load")  # boot.js explains
        await asyncio.sleep(0)

    async def _resume_offline(self) -> None:
        """Watch for updates at once on a later visit, since one may fix a failing engine."""
        if hasattr(js.navigator, "serviceWorker") and js.navigator.serviceWorker.controller:
            from ui.dom import offline

            await offline.install(self)

    def _tick(self) -> None:
        if self.state.screen.is_ticking:
            self.dispatch(("tick", None))

    def dispatch(self, action: "Action") -> None:
        """Apply an action, in its turn. One that fails leaves the game as it was."""
        self._waiting.append(action)
        self._run_waiting()

    def _next_action(self) -> "Action | None":
        """Pop the next action that may run. While the screen changes, keys and taps wait."""
        for index, action in enumerate(() if self._is_fetching else self._waiting):
            if action[0] in page.BACKGROUND or not page.is_routing(self.state):
                return self._waiting.pop(index)
        return None

    def _run_waiting(self) -> None:
        if self._is_busy:  # drawing has raised an event
            return
        self._is_busy = True
        try:
            action = self._next_action()
            while action:
                self._apply(action)
                action = self._next_action()
        finally:
            self._is_busy = False

    def _apply(self, action: "Action") -> None:
        before = self.state
        if action[0] == "visible":
            before.utc_offset = _utc_offset()
        try:
            state = page.update(before, action, _now())
            self._show(state)
        except Exception as error:
            self.state = before
            if isinstance(error, ImportError) and not self._later.is_unpacked:
                self._waiting.insert(0, action)
                self._is_fetching = not self._later.unpack()
                if self._is_fetching:
                    self.spawn(self._fetch_and_resume())
            else:
                self._recover(error)
            return
        try:
            self._carry_out(before, state)
        except Exception as error:
            self._recover(error)

    async def _fetch_and_resume(self) -> None:
        """Fetch the later bundle and resume. If that fails, drop the action and tell the user."""
        if not (await self._later.fetch() and self._later.unpack()):
            if not self._started:
                return
            if self._later.is_of_another_release:
                self._waiting.append(("update_waiting", None))
            name, value = self._waiting[0]
            error = phrase("part_missing").translations()
            # A request must get its answer, or a route would be waited for without end.
            failure = ("reply", {"id": value["id"], "error": error}) if name == "reply" else None
            self._waiting[0] = failure or ("part_missing", None)
        self._is_fetching = False
        self._run_waiting()

    def _show(self, state: "State") -> None:
        self.state = state
        if self._started:
            view = page.view(state)
            self.drawing = True
            try:
                self.renderer.draw(view, state.language)
            finally:
                self.drawing = False

    def _carry_out(self, before: "State", state: "State") -> None:
        self._storage.save(state)  # first, since an effect may fail
        for name, value in state.effects:
            self._effect(name, value)
        self._jobs.follow()
        if self._started:
            self._navigation.follow()
        if state.home.has_list != before.home.has_list:
            js.window.onbeforeunload = _ask_before_leaving if state.home.has_list else None

    def _effect(self, name: str, value: "Any") -> None:
        if name == "focus":
            self.focus_board()
        elif name != "save_game" and (self._started or not name.startswith("focus")):
            # Imported late: the first answer needs none of them.
            from ui.dom.effects import EFFECTS

            EFFECTS[name](self, value)

    def focus_board(self) -> None:
        """Send the keyboard to the cursor's cell, if a board shows."""
        cell = self._started and js.document.querySelector("[data-board] .cursor")
        if cell:
            cell.focus(_NO_SCROLL)
            if cell.closest("[data-zoomed]"):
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
            self._recover(error)

    def _recover(self, error: Exception) -> None:
        sys.print_exception(error, sys.stderr)  # type: ignore[attr-defined]  # MicroPython's
        self._show(page.after_error(self.state))
