"""A seed gives the same puzzles here and in the Pyodide that the site ships."""

import json
import subprocess

from tools import ROOT
from tools.node import OPTIMISE_LATE, find_node

SCRIPT = """
import json
import solver
from solver.model.link import write_fragment
from solver.generator.offers import VARIANTS
from solver.model.position import Position

changes = {"windoku": {"size": 9}, "xv_all": {"index": 2}}  # xv_all's first is slow to find
recipes = [{"variant": it, "size": 6, **changes.get(it, {})} for it in VARIANTS] + [
    {"level": "expert", "symmetry": "none"},
    {"size": 6, "level": "hard", "symmetry": "mirror"},
    {"size": 12, "level": "hard", "symmetry": "quarter"},
    {"technique": "two_string_kite", "index": 1},
]
made = [solver.generate(seed="九宫", **recipe) for recipe in recipes]
result = json.dumps([[write_fragment(Position(each.puzzle)), each.rating] for each in made])
"""
IN_PYODIDE = """
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const env = { PYTHONDONTWRITEBYTECODE: "1" };
const pyodide = await loadPyodide({ env });
pyodide.mountNodeFS("/checkout", process.cwd());
pyodide.FS.chdir("/checkout");
try {
  console.log(pyodide.runPython(readFileSync(0, "utf8") + "result"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
"""


def test_pyodide_makes_the_same_puzzles():
    command = [find_node(), OPTIMISE_LATE, "--input-type=module", "--eval", IN_PYODIDE]
    run = subprocess.run(
        command, input=SCRIPT, cwd=ROOT, capture_output=True, encoding="utf-8", check=False
    )
    assert run.returncode == 0, run.stderr
    here = {}
    exec(SCRIPT, here)
    assert json.loads(run.stdout) == json.loads(here["result"])
