"""The Pyodide worker: joins the page to `solver.jobs`, and fetches libraries on first use."""

import asyncio
import sys
import tempfile
import zipimport
from functools import partial
from pathlib import Path
from typing import Any

import js
from pyodide.ffi import create_once_callable, to_js

# Importing from the archive is far quicker than unpacking it.
sys.path.append(_SOLVER := str(Path.cwd() / "solver.zip"))

from solver import engine
from solver.jobs import Attachment, Runner
from solver.model.puzzle import Puzzle

__export__ = ["call", "hold_lock", "stamp"]

# Solved at the start, so that the first time shown leaves out building tables and warming code.
_WARM_UP = Puzzle([1] + [0] * 80)
_KEPT_FILES = 4  # a download may still be reading one when the next is made


def stamp() -> str:
    """Return the stamp of this worker's release, which the page compares with its own."""
    return _stamp_of(_SOLVER)


def _stamp_of(archive: str) -> str:
    return zipimport.zipimporter(archive).get_data("release.txt").decode()


async def _load_library(base: str, name: str) -> None:
    archive = Path(tempfile.gettempdir(), f"{name}.zip")
    if str(archive) in sys.path:
        return
    # The HTTP cache may hold an earlier release's.
    response = await js.fetch(f"{base}static/vendor/libs/{name}.zip", cache="no-cache")
    if not response.ok:
        raise OSError(f"HTTP status {response.status}")
    _install(archive, await _read_bytes(response))


def _install(archive: Path, data: bytes) -> None:
    archive.write_bytes(data)
    zipimport.zipimporter(str(archive))  # Raises if the host answered with a web page instead.
    if archive.stem == "picture" and _stamp_of(str(archive)) != stamp():
        raise OSError("the picture reader is of another release")
    sys.path.append(str(archive))


async def _read_bytes(body: Any) -> bytes:
    data: bytes = (await body.arrayBuffer()).to_bytes()
    return data


def _publish(data: bytes, media_type: str) -> str:
    options = to_js({"type": media_type}, dict_converter=js.Object.fromEntries)
    _published.append(js.URL.createObjectURL(js.Blob.new(to_js([to_js(data)]), options)))
    if len(_published) > _KEPT_FILES:
        js.URL.revokeObjectURL(_published.pop(0))
    return _published[-1]


_published: list[str] = []
_runner = Runner(_load_library, publish=_publish)
engine.solve(_WARM_UP, None)


async def hold_lock(name: str) -> bool:
    """Take a Web Lock until the worker ends, and return whether it was granted.

    The lock's release tells the page that the worker has died. Plain http has no locks.
    """
    if not hasattr(js.navigator, "locks"):
        return False
    held: asyncio.Future[bool] = asyncio.Future()

    def hold(_: object) -> Any:
        held.set_result(True)
        return js.Promise.race(to_js([]))  # never settles

    request = js.navigator.locks.request(name, create_once_callable(hold))
    request.catch(lambda _: held.set_result(False))  # refused where storage is blocked
    return await held


async def call(request: str, attachment: Any = None) -> str:
    """Return the reply to a request. `attachment` is a File, a Blob or an array of Files."""
    # An absent one may arrive as JavaScript's null.
    files = [attachment] if hasattr(attachment, "arrayBuffer") else attachment or []
    return await _runner.call(
        request, *(Attachment(file.size, partial(_read_bytes, file)) for file in files)
    )
