"""Gets the state's requests done: by the store, by the worker, or on the page until that is up."""

import asyncio
import json

import js

from solver.messages import Message
from ui.dom.worker import Worker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app.state import Json, Request
    from ui.dom.loop import Loop

PROGRESS_EVERY_SECONDS = 0.2


def _clock() -> float:
    return float(js.performance.now()) / 1000


class Jobs:
    """The runner of requests. A job advances a slice at a time, while the state still wants it."""

    def __init__(self, app: "Loop", worker: Worker) -> None:
        self.app = app
        self._worker = worker
        self._loading_ended = asyncio.Event()  # set once the worker is up, or has failed
        self._in_worker: set[int] = set()
        self._last_started = 0
        self._last_progress = 0.0

    def watch_worker(self) -> None:
        """Listen from now on for the worker to become ready or to fail."""
        self._worker.report_to(self._worker_changed)

    def start_worker(self) -> None:
        """Load Pyodide and the fast engine, in place of the earlier attempt."""
        self._worker.stop()
        self._worker = Worker()
        self._loading_ended.clear()
        self.watch_worker()
        self._worker.start()

    def follow(self) -> None:
        """Start the requests that are new."""
        started = self._last_started
        for request in self.app.state.requests:
            if request.id > started:
                self._last_started = max(self._last_started, request.id)
                self.app.spawn(self._run(request))

    def _worker_changed(self, condition: str) -> None:
        stranded, self._in_worker = self._in_worker, set()
        self.app.dispatch(("engine", condition))
        if self._worker.is_of_another_release:
            self.app.dispatch(("update_waiting", None))
        self._loading_ended.set()
        for request in self.app.state.requests:
            if request.id in stranded:
                self.app.spawn(self._run(request))
        if condition == "ready":  # not sooner, or caching the site would slow the engine's download
            from ui.dom import offline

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
        if request.job.startswith("shelf."):
            await self._run_in_store(request)
            return
        if request.on_page and self._wanted(request) and self._worker.condition != "ready":
            from ui.app import first_answer

            for reply in first_answer.replies(request.on_page, _clock):
                self._deliver(request, reply)
                await asyncio.sleep(0.001)
                if not self._wanted(request) or self._worker.condition == "ready":
                    break
        while self._wanted(request) and self._worker.condition == "loading":
            await self._loading_ended.wait()
        if not self._wanted(request):
            return
        if self._worker.condition == "ready":
            await self._run_in_worker(request)
        else:
            self._deliver(request, {"error": Message("page.needs_engine").translations()})

    async def _run_in_store(self, request: "Request") -> None:
        answer = await js.shelf.call(request.job.split(".")[1], json.dumps(request.args))
        failure = {"error": Message("page.shelf_failed").translations()}
        self._deliver(request, {"result": json.loads(answer)} if answer else failure)

    async def _run_in_worker(self, request: "Request") -> None:
        worker = self._worker
        base = js.URL.new("./", self.app.state.address).href
        start = json.dumps(
            {"id": request.id, "job": request.job, "args": request.args, "base": base}
        )
        self._in_worker.add(request.id)
        answer = await worker.call(start, request.attachment)
        # Without an answer the worker has failed, and `_worker_changed` starts the job afresh.
        while answer:
            reply = json.loads(answer)
            if "result" in reply:
                reply["result"]["engine"] = "fast"
            self._deliver(request, reply)
            if "progress" not in reply:
                break
            if not self._wanted(request):
                await worker.call(json.dumps({"id": request.id, "cancel": True}))
                break
            answer = await worker.call(json.dumps({"id": request.id}))
        if answer:
            self._in_worker.discard(request.id)
