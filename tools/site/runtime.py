"""The files of PyScript, MicroPython and Pyodide that the page really loads."""

import json
import re

from tools import SetupError
from tools.node import MODULES
from tools.site.files import Files, read_files, under

# page.toml turns the plugins off for MicroPython only: PyScript still imports each for the "py"
# type. Their heavy parts (editor, terminal), the zip reader and the package graph are never needed.
_PYSCRIPT = (
    "core.js",
    "core-*.js",
    "toml-V*.js",
    "error-*.js",
    "deprecations-manager-*.js",
    "donkey-*.js",
    "py-editor-*.js",
    "py-game-*.js",
    "py-terminal-*.js",
)
_RUNTIMES = {
    "pyscript": ("@pyscript/core/dist", _PYSCRIPT),
    "micropython": (
        "@micropython/micropython-webassembly-pyscript",
        ("micropython.mjs", "micropython.wasm"),
    ),
    "pyodide": (
        "pyodide",
        ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"),
    ),
}
_SOURCE_MAP = re.compile(rb"\n//# sourceMappingURL=\S+\s*\Z")


def runtime_files() -> Files:
    """Return the runtimes' files by site path, except for Pyodide's standard library."""
    site: Files = {}
    for name, (package, patterns) in _RUNTIMES.items():
        files = read_files(MODULES / package, patterns)
        if len(files) != len(patterns):
            raise SetupError(f"{package} should have one each of {patterns}, not {list(files)}.")
        site |= under(f"static/vendor/{name}", {k: _trim(k, data) for k, data in files.items()})
    return site


def _trim(name: str, content: bytes) -> bytes:
    if name == "pyodide-lock.json":  # lists hundreds of packages, none of which is shipped
        return json.dumps(json.loads(content) | {"packages": {}}).encode()
    return _SOURCE_MAP.sub(b"\n", content) if name.endswith("js") else content
