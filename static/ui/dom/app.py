"""The loop: an action updates the state, and the browser is brought into line with it."""

import asyncio

import js

from solver.formats.link import read_fragment
from solver.messages import PuzzleError, choose_language
from ui import page
from ui.dom import events, offline
from ui.dom.jobs import Jobs
from ui.dom.render import Renderer
from ui.dom.storage import Storage
from ui.state import State

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.state import Action

_NO_SCROLL = js.JSON.parse('{"preventScroll": true}')
_NEAREST = js.JSON.parse('{"block": "nearest", "inline": "nearest"}')


def _lasting(state: State) -> "tuple[object, ...]":
    return state.fragment, state.locked, state.language


class App:
    """Holds the one state, and carries out what it asks of the browser."""

    def __init__(self) -> None:
        state = State()
        state.language = choose_language(js.navigator.languages.join(",").split(","))
        state.address = js.location.href.split("#")[0].split("?")[0]
        state.can_send = hasattr(js.navigator, "share")
        state.paper = "letter" if js.navigator.language[-3:] in ("-US", "-CA", "-MX") else "a4"
        state.seed = int(js.Math.random() * 1e9)
        self._storage = Storage()
        self.state = self._storage.load(state)
        self.renderer: Renderer = Renderer()
        self.jobs: Jobs = Jobs(self)
        self._started = False

    def start(self) -> None:
        """Open the link, catch up with what the visitor did meanwhile, and draw the page."""
        if js.location.hash != "#" + self.state.fragment:
            self.dispatch(("link", js.location.hash))
        self.renderer.fit_grid(self.state.puzzle.rules.size)
        events.listen(self)
        self._started = True
        self._draw()
        root = js.document.documentElement
        root.removeAttribute("data-problem")
        root.setAttribute("data-ready", "")
        self.jobs.start_worker()
        self.spawn(offline.resume(self))

    def dispatch(self, action: "Action") -> None:
        """Apply an action."""
        before = self.state
        self.state = state = page.update(before, action)
        if _lasting(state) != _lasting(before):
            self._save()
            self._forget_stale_link()
        if self._started:
            self._draw()
        for name, value in state.effects:
            # Imported late: the first answer needs none of them.
            from ui.dom.effects import EFFECTS

            EFFECTS[name](self, value)

    def focus_board(self) -> None:
        """Send the keyboard to the cursor's cell."""
        if self._started:
            cell = self.renderer.element(f"cell-{self.state.cursor}")
            cell.focus(_NO_SCROLL)
            if self.state.zoomed:
                cell.scrollIntoView(_NEAREST)

    def spawn(self, work: "Any") -> None:
        """Run a coroutine beside the page."""
        asyncio.create_task(work)

    def _save(self) -> None:
        other = self._storage.from_other_tab()
        if other:
            self.state = page.update(self.state, ("other_tab", other))
        self._storage.save(self.state)

    def _draw(self) -> None:
        state = self.state
        self.renderer.translate(state.language, "")
        for kind, name in (("panel-", state.panel), ("dialog-", state.dialog)):
            if name:
                self.renderer.translate(state.language, kind + name)
        self.renderer.fit_grid(state.puzzle.rules.size)
        self.renderer.draw(page.view(state))
        self.jobs.follow()

    def _forget_stale_link(self) -> None:
        """Drop a link that the board has moved on from, or a reload would undo the user's work."""
        if not js.location.hash:
            return
        try:
            linked = read_fragment(js.location.hash)
        except PuzzleError:
            linked = None
        if linked != self.state.position:
            js.history.replaceState(None, "", js.location.pathname + js.location.search)
