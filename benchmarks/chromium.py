"""puzzles a second in Chromium; the JavaScript solver stops at its first solution"""

from statistics import geometric_mean

from playwright.sync_api import Page

import solver
from benchmarks.harness import Worker, open_worker
from benchmarks.puzzles import Sets, samples
from benchmarks.race import WARM_UP_SECONDS, race, time_solve
from benchmarks.report import print_table, print_target

TARGET = 35
TARGET_TO_JAVASCRIPT = 0.6
JAVASCRIPT = "@algorithm.ts/sudoku"
_TURNS, _TURN_SECONDS = 15, 0.1

_RACE_JAVASCRIPT = """async ([library, lines, seconds]) => {
  const { SudokuSolver } = await import(library);
  const solver = new SudokuSolver({ childMatrixWidth: 3 });
  const boards = lines.map((line) => [...line].map((symbol) => (Number(symbol) || 0) - 1));
  const answers = boards.map(() => new Array(81).fill(0));
  const started = performance.now();
  let solved = 0;
  while (performance.now() - started < 1000 * seconds) {
    boards.forEach((board, index) => solver.solve(board, answers[index]));
    solved += boards.length;
  }
  const rate = (1000 * solved) / (performance.now() - started);
  return [rate, answers.map((answer) => answer.map((digit) => digit + 1).join(""))];
}"""


def time_javascript(page: Page, lines: list[str], seconds: float) -> tuple[float, list[str]]:
    """Run the JavaScript solver for a while, and return its puzzles a second and its answers."""
    rate, answers = page.evaluate(_RACE_JAVASCRIPT, [JAVASCRIPT, lines, seconds])
    return rate, answers


def _race_javascript(worker: Worker, lines: list[str]) -> tuple[float, float]:
    """Return our puzzles a second and the rival's, each from its best turn.

    They take short turns, because a shared machine's speed changes from one second to the next.
    """
    _, answers = time_javascript(worker.page, lines, WARM_UP_SECONDS)
    if answers != [str(solver.solve(line).solutions[0]) for line in lines]:
        raise AssertionError(f"{JAVASCRIPT} disagrees with solve")
    ours = theirs = 0.0
    for _ in range(_TURNS):
        ours = max(ours, worker.call(time_solve, lines, _TURN_SECONDS))
        theirs = max(theirs, time_javascript(worker.page, lines, _TURN_SECONDS)[0])
    return ours, theirs


def run(sets: Sets) -> None:
    """Print each set's rates, and the mean ratios."""
    rows, to_python, to_javascript = [], [], []
    with open_worker() as worker:
        for name, lines in samples(sets).items():
            ours, python = worker.call(race, lines)
            best, javascript = _race_javascript(worker, lines)
            to_python.append(ours / python)
            to_javascript.append(best / javascript)
            rows.append(
                [
                    *(name, f"{ours:,.0f}"),
                    *(f"{python:,.1f}", f"{to_python[-1]:.0f}×"),
                    *(f"{best:,.0f}", f"{javascript:,.0f}", f"{to_javascript[-1]:.2f}×"),
                ]
            )
    print_table(["Set", "Jiugong", "sudokutools", "Ratio", "Jiugong", JAVASCRIPT, "Ratio"], rows)
    mean = geometric_mean(to_python)
    print_target(f"Geometric mean: {mean:.0f}× sudokutools", f"at least {TARGET}×", mean >= TARGET)
    mean, target = geometric_mean(to_javascript), TARGET_TO_JAVASCRIPT
    print_target(f"Geometric mean: {mean:.2f}× {JAVASCRIPT}", f"at least {target}×", mean >= target)
