"""Runs Python under the page's MicroPython, on the bundle that the site ships."""

import io
import json
import subprocess
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path
from textwrap import dedent

from tools.node import find_node
from tools.site.bundle import page_bundles

_LOAD_VARIABLES = "globals().update(__import__('json').loads(open('variables.json').read()))"


@cache
def bundle(later=True):
    """page.json, parsed, with later.json unless that is left out."""
    first, rest = map(json.loads, page_bundles().values())
    return first | rest if later else first


def run_micropython(script, later=True, **variables):
    """What the script prints. Each variable, which must be JSON data, becomes a global."""
    script = f"{_LOAD_VARIABLES}\n{dedent(script)}"
    # MicroPython's json doesn't join escaped surrogate pairs, hence no escapes.
    files = bundle(later) | {"variables.json": json.dumps(variables, ensure_ascii=False)}
    run = subprocess.run(
        [find_node(), Path(__file__).with_name("run.mjs")],
        input=json.dumps({"files": files, "script": script}),
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        check=False,
    )
    assert run.returncode == 0, f"MicroPython failed:\n{run.stdout[-500:]}{run.stderr}"
    return run.stdout


def run_both(script, **variables):
    """The lines that the script prints, which must be the same in MicroPython and in CPython.

    Print text and numbers: the two differ in how they order a dict and `repr` non-ASCII text.
    """
    with redirect_stdout(io.StringIO()) as printed:
        exec(dedent(script), json.loads(json.dumps(variables)) | {"__name__": "__main__"})
    in_cpython = printed.getvalue().splitlines()
    assert in_cpython, "the script prints nothing to compare"
    in_micropython = run_micropython(script, **variables).splitlines()
    assert in_micropython == in_cpython
    return in_cpython
