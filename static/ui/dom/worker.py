"""The Pyodide worker: starting it, calling it, and noticing its end."""

import asyncio

import js
from pyscript import create_named_worker

from ui.dom.release import STAMP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# Silence is counted in ticks, so that the time for which a phone slept doesn't count.
TICK_SECONDS = 5
SILENT_TICKS = 18

# The build packs pyscript.toml. If PyScript fetched it and failed, it would turn to a CDN.
with open("pyscript.json") as _file:
    _CONFIG = _file.read()


class Worker:
    """A worker, which reports "ready" and "failed". A slow one may be ready after it has failed."""

    def __init__(self) -> None:
        self.condition = "loading"
        self.is_of_another_release = False
        self._report: Callable[[str], None] = lambda _: None
        # It also names a lock, which all tabs share.
        self._name = f"jiugong-worker-{js.Math.random()}"
        self._exports: Any = None
        self._timer = None
        self._stopped = False
        self._unanswered = 0
        self._silence = 0

    def report_to(self, report: "Callable[[str], None]") -> None:
        """Call `report` at every change of condition, and at once if loading has ended."""
        self._report = report
        if self.condition != "loading":
            report(self.condition)

    def start(self) -> None:
        """Begin to load Pyodide and the fast engine."""
        asyncio.create_task(self._load())

    async def _load(self) -> None:
        self._timer = js.setInterval(self._tick, TICK_SECONDS * 1000)
        js.window.onunhandledrejection = self._rejected
        # Not `PyWorker`, which ignores the config's `interpreter` and would fetch from a CDN.
        try:
            exports = await create_named_worker("./static/worker.py", self._name, _CONFIG)
            self.is_of_another_release = await exports.stamp() != STAMP
            if self.is_of_another_release:
                await js.refetchRelease()
                self._fail()
                return
            if await exports.hold_lock(self._name):
                # Granted only once the worker has gone, of which a browser gives no other sign.
                js.navigator.locks.request(self._name, lambda _: self._fail())
        except Exception:
            self._fail()
            return
        self._exports = exports
        self._set_condition("ready")

    def stop(self) -> None:
        """End the worker, which reports nothing more."""
        if not self._stopped:
            self._stopped = True
            js.clearInterval(self._timer)
            script = js.document.querySelector(f'script[name="{self._name}"]')
            if script:
                if hasattr(script, "xworker"):
                    script.xworker.terminate()
                script.remove()

    async def call(self, request: str, attachment: object = None) -> "str | None":
        """Return the reply, or None if the worker has failed. A dead one may never answer."""
        self._unanswered += 1
        try:
            call = self._exports.call
            reply = await (call(request, attachment) if attachment else call(request))
        except Exception:  # it answers every request, so it has broken down
            self._fail()
        self._unanswered -= 1
        self._silence = 0
        return None if self._stopped else str(reply)

    def _tick(self) -> None:
        waiting = self._unanswered or self.condition == "loading"
        self._silence = self._silence + 1 if waiting else 0
        if self._silence == SILENT_TICKS:
            if self.condition == "loading":
                self._set_condition("failed")  # left running: the connection may only be slow
            else:
                self._fail()

    def _rejected(self, _: "Any") -> None:
        """Take a rejection while loading as a failure: PyScript gives no other sign of one."""
        if self.condition == "loading":
            self._set_condition("failed")

    def _fail(self) -> None:
        self._set_condition("failed")
        self.stop()

    def _set_condition(self, condition: str) -> None:
        if not self._stopped:
            self.condition, self._silence = condition, 0
            self._report(condition)
