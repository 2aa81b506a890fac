"""Gets the state's requests done: by the worker, or on the page until the worker is up."""

import asyncio
import json

import js
from pyscript import create_named_worker

from solver.messages import Message
from ui import first_answer
from ui.dom import offline

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.dom.app import App
    from ui.state import Json, Request

# A missing file makes the worker hang without a word, so only the clock can tell.
GIVE_UP_AFTER_SECONDS = 90
PROGRESS_EVERY_SECONDS = 0.2
PAINT_SECONDS = 0.02


def _clock() -> float:
    return float(js.performance.now()) / 1000


class Jobs:
    """Pulls each job along a slice at a time, for as long as the state still wants it."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self._worker: Any = None
        self._settled = asyncio.Event()  # set once the worker is up, or has failed
        self._attempts = 0
        self._last_started = 0
        self._last_progress = 0.0

    def start_worker(self) -> None:
        """Load Pyodide and the fast engine, in place of any earlier attempt."""
        self._settled.clear()
        self.app.spawn(self._load_worker())

    def follow(self) -> None:
        """Start the requests that are new."""
        started = self._last_started
        for request in self.app.state.requests:
            if request.id > started:
                self._last_started = max(self._last_started, request.id)
                self.app.spawn(self._run(request))

    async def _load_worker(self) -> None:
        self._attempts += 1
        attempt = self._attempts

        def fail() -> None:
            if attempt == self._attempts and self.app.state.engine == "loading":
                self._settle("failed")

        await asyncio.sleep(PAINT_SECONDS)  # let the page paint first
        earlier = js.document.querySelector("script[worker]")
        if earlier:
            if hasattr(earlier, "xworker"):
                earlier.xworker.terminate()
            earlier.remove()
        js.setTimeout(fail, GIVE_UP_AFTER_SECONDS * 1000)
        # Not `PyWorker`, which ignores the config's `interpreter` and would fetch from a CDN.
        # A name can be used only once.
        name = f"solver-{attempt}"
        try:
            self._worker = await create_named_worker("./static/worker.py", name, "./pyscript.toml")
        except Exception:
            fail()
            return
        self._settle("ready")

    def _settle(self, condition: str) -> None:
        self.app.dispatch(("engine", condition))
        self._settled.set()
        if condition == "ready":  # not sooner, or caching the site would slow the engine's download
            self.app.spawn(offline.install(self.app))

    def _wanted(self, request: "Request") -> bool:
        return any(other.id == request.id for other in self.app.state.requests)

    def _deliver(self, request: "Request", reply: "Json") -> None:
        if "progress" in reply:
            if _clock() - self._last_progress < PROGRESS_EVERY_SECONDS:
                return
            self._last_progress = _clock()
        reply["id"] = request.id
        self.app.dispatch(("reply", reply))

    async def _run(self, request: "Request") -> None:
        self._last_progress = _clock()
        if (
            request.job.split(".")[-1] == "solve"
            and self._wanted(request)
            and self.app.state.engine != "ready"
        ):
            for reply in first_answer.replies(self.app.state.puzzle, _clock):
                self._deliver(request, reply)
                await asyncio.sleep(0.001)
                if not self._wanted(request) or self.app.state.engine == "ready":
                    break
        while self._wanted(request) and self.app.state.engine == "loading":
            await self._settled.wait()
        if not self._wanted(request):
            return
        if self.app.state.engine == "ready":
            await self._run_in_worker(request)
        else:
            self._deliver(request, {"error": Message("page.needs_engine").translations()})

    async def _run_in_worker(self, request: "Request") -> None:
        call = self._worker.call
        base = js.URL.new("./", self.app.state.address).href
        job = request.job.split(".")[-1]
        start = json.dumps({"id": request.id, "job": job, "args": request.args, "base": base})
        answer = call(start, request.attachment) if request.attachment else call(start)
        while True:
            try:
                reply = json.loads(await answer)
            except Exception:  # the worker answers every request, so it has broken down
                self._settle("failed")
                await self._run(request)
                return
            if "result" in reply:
                reply["result"]["engine"] = "fast"
            self._deliver(request, reply)
            if "progress" not in reply:
                return
            if not self._wanted(request):
                await call(json.dumps({"id": request.id, "cancel": True}))
                return
            answer = call(json.dumps({"id": request.id}))
