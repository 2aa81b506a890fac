"""The worker's side of `benchmarks.harness`."""

import json
import sys
from importlib import import_module
from inspect import isawaitable
from pathlib import Path

import js

__export__ = ["install", "call"]


async def install(address: str) -> None:
    """Make `solver` and the modules in a zip importable."""
    archive = Path.cwd() / "benchmarks.zip"
    response = await js.fetch(address)
    archive.write_bytes((await response.arrayBuffer()).to_bytes())
    sys.path += [str(archive.with_name("solver.zip")), str(archive)]


async def call(request: str) -> str:
    """Run the function that the request names, and return its result as JSON."""
    module, name, arguments = json.loads(request)
    result = getattr(import_module(module), name)(*arguments)
    return json.dumps(await result if isawaitable(result) else result)
