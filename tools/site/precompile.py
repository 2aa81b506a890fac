"""Bytecode made by the Pyodide that the site ships, so that the worker compiles nothing."""

import subprocess
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from tools import SetupError
from tools.node import OPTIMISE_LATE, find_node
from tools.site.files import Files, cached, pack, unpack


@dataclass(frozen=True)
class Bytecode:
    """What one run of Pyodide compiled."""

    beside: Files  # the sources as `name.pyc`, to stand in for them in a zip on sys.path
    stdlib: Files  # the standard modules that were imported while still uncompiled


def precompile(step: str, stdlib: bytes, sources: Files, imports: Iterable[str]) -> Bytecode:
    """Return Pyodide's bytecode for `sources` and for the standard modules that `imports` load.

    Pyodide starts with the zip `stdlib` as its standard library. `step` names the cache entry.
    """
    inputs = {"stdlib.zip": stdlib, "imports.txt": " ".join(imports).encode()}
    compiled = cached(step, inputs | sources, lambda: _run(inputs | {"sources.zip": pack(sources)}))
    parts: dict[str, Files] = {"beside": {}, "stdlib": {}}
    for path, content in compiled.items():
        part, _, name = path.partition("/")
        parts[part][name] = content
    return Bytecode(**parts)


def replace_sources(files: Files, bytecode: Files) -> Files:
    """Return the files with `name.pyc` in place of `name.py` wherever `bytecode` has one."""
    return {name: data for name, data in files.items() if f"{name}c" not in bytecode} | bytecode


def _run(inputs: Files) -> Files:
    with tempfile.TemporaryDirectory() as folder:
        for name, content in inputs.items():
            Path(folder, name).write_bytes(content)
        command = [find_node(), OPTIMISE_LATE, str(Path(__file__).with_suffix(".mjs")), folder]
        run = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
        if run.returncode:
            raise SetupError(f"The worker's Python doesn't load in Pyodide:\n{run.stderr}")
        return unpack(Path(folder, "compiled.zip").read_bytes())
