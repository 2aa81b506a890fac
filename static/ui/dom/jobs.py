"""Gets the state's requests done: by the worker, or on the page until the worker is up."""

import asyncio
import json

import js

from solver.messages import Message
from ui import first_answer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.dom.app import App
    from ui.state import Json, Request

# A missing file makes the worker hang without a word, so only the clock can tell.
GIVE_UP_AFTER_SECONDS = 90
PROGRESS_EVERY_SECONDS = 0.2
POLL_SECONDS = 0.02


def _clock() -> float:
    return float(js.performance.now()) / 1000


class Jobs:
    """Pulls each job along a slice at a time, for as long as the state still wants it."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self._worker: Any = None
        self._last_started = 0
        self._last_progress = 0.0

    def start_worker(self) -> None:
        """Load Pyodide and the fast engine, in place of any earlier attempt."""
        self.app.spawn(self._load_worker())

    def follow(self) -> None:
        """Start the requests that are new."""
        started = self._last_started
        for request in self.app.state.requests:
            if request.id > started:
                self._last_started = max(self._last_started, request.id)
                self.app.spawn(self._run(request))

    async def _load_worker(self) -> None:
        await asyncio.sleep(POLL_SECONDS)  # let the page paint, and answer an early Solve
        from pyscript import PyWorker

        from ui.dom import offline

        if self._worker:
            self._worker.terminate()
        # PyWorker ignores the config's `interpreter`, and without `version` would use a CDN.
        worker = PyWorker(
            "./static/worker.py",
            type="pyodide",
            config="./pyscript.toml",
            version=self._url("./static/vendor/pyodide/pyodide.mjs"),
        )
        self._worker = worker

        def fail(_: object = None) -> None:
            if self._worker is worker and self.app.state.engine == "loading":
                self.app.dispatch(("engine", "failed"))

        js.setTimeout(fail, GIVE_UP_AFTER_SECONDS * 1000)
        try:
            await worker.ready
        except Exception:
            fail()
            return
        self.app.dispatch(("engine", "ready"))
        await offline.install(self.app)

    def _url(self, path: str) -> str:
        """The worker runs from a blob: URL, so it needs absolute ones."""
        return str(js.URL.new(path, self.app.state.address).href)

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
        if request.job == "solve" and self.app.state.engine != "ready":
            for reply in first_answer.replies(request.args["puzzle"], _clock):
                self._deliver(request, reply)
                await asyncio.sleep(0.001)
                if not self._wanted(request) or self.app.state.engine == "ready":
                    break
        while self._wanted(request) and self.app.state.engine == "loading":
            await asyncio.sleep(POLL_SECONDS)
        if not self._wanted(request):
            return
        if self.app.state.engine == "ready":
            await self._run_in_worker(request)
        else:
            self._deliver(request, {"error": Message("page.needs_engine").translations()})

    async def _run_in_worker(self, request: "Request") -> None:
        call = self._worker.sync.call
        base = self._url("./")
        start = json.dumps({"id": request.id, "job": request.job, "args": request.args, "base": base})
        answer = call(start, request.attachment) if request.attachment else call(start)
        while True:
            reply = json.loads(await answer)
            if "result" in reply:
                reply["result"]["engine"] = "fast"
            self._deliver(request, reply)
            if "progress" not in reply:
                return
            if not self._wanted(request):
                await call(json.dumps({"id": request.id, "cancel": True}))
                return
            answer = call(json.dumps({"id": request.id}))
