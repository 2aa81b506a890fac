"""The half of the heap benchmark that runs in the worker."""

import gc
import json
import tracemalloc
from importlib import import_module

from solver.jobs import Runner

_runner = Runner()


async def solve_as_job(job_id: int, line: str) -> str:
    """Solve a line through the job runner, as the page does, and return the status."""
    request = {"id": job_id, "job": "solve", "args": {"position": f"p={line}"}}
    while "progress" in (reply := json.loads(await _runner.call(json.dumps(request)))):
        request = {"id": job_id}
    return str(reply["result"]["status"])


def heap_bytes() -> tuple[int, int]:
    """Return the bytes of WebAssembly's memory, and those Python has kept since the first call."""
    gc.collect()
    # The interpreter's bounded cache of attribute names would pass for a slow leak.
    import_module("sys")._clear_internal_caches()
    if not tracemalloc.is_tracing():
        tracemalloc.start()
    return import_module("pyodide_js")._module.HEAP8.length, tracemalloc.get_traced_memory()[0]
