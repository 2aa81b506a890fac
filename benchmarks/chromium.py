"""puzzles a second in Chromium; the JavaScript solver stops at its first solution"""

from statistics import geometric_mean

from playwright.sync_api import Page

import solver
from benchmarks.harness import open_worker
from benchmarks.puzzles import Sets, samples
from benchmarks.race import WARM_UP_SECONDS, race
from benchmarks.report import print_table, print_target

TARGET = 35
TARGET_TO_JAVASCRIPT = 0.6
JAVASCRIPT = "@algorithm.ts/sudoku"

_RACE_JAVASCRIPT = """async ([library, lines, warmUpSeconds]) => {
  const { SudokuSolver } = await import(library);
  const solver = new SudokuSolver({ childMatrixWidth: 3 });
  const boards = lines.map((line) => [...line].map((symbol) => (Number(symbol) || 0) - 1));
  const answers = boards.map(() => new Array(81).fill(0));
  const rate = (milliseconds) => {
    const started = performance.now();
    let solved = 0;
    while (performance.now() - started < milliseconds) {
      boards.forEach((board, index) => solver.solve(board, answers[index]));
      solved += boards.length;
    }
    return (1000 * solved) / (performance.now() - started);
  };
  rate(1000 * warmUpSeconds);
  return [rate(400), answers.map((answer) => answer.map((digit) => digit + 1).join(""))];
}"""


def race_javascript(page: Page, lines: list[str]) -> tuple[float, list[str]]:
    """Time the JavaScript solver, and return its puzzles a second and its answers."""
    rate, answers = page.evaluate(_RACE_JAVASCRIPT, [JAVASCRIPT, lines, WARM_UP_SECONDS])
    return rate, answers


def run(sets: Sets) -> None:
    """Print each set's rates, and the mean ratios."""
    rows, to_python, to_javascript = [], [], []
    with open_worker() as worker:
        for name, lines in samples(sets).items():
            ours, python = worker.call(race, lines)
            javascript, answers = race_javascript(worker.page, lines)
            if answers != [str(solver.solve(line).solutions[0]) for line in lines]:
                raise AssertionError(f"{JAVASCRIPT} disagrees on {name}")
            to_python.append(ours / python)
            to_javascript.append(ours / javascript)
            rows.append(
                [
                    *(name, f"{ours:,.0f}"),
                    *(f"{python:,.1f}", f"{to_python[-1]:.0f}×"),
                    *(f"{javascript:,.0f}", f"{to_javascript[-1]:.2f}×"),
                ]
            )
    print_table(["Set", "Jiugong", "sudokutools", "Ratio", JAVASCRIPT, "Ratio"], rows)
    mean = geometric_mean(to_python)
    print_target(f"Geometric mean: {mean:.0f}× sudokutools", f"at least {TARGET}×", mean >= TARGET)
    mean, target = geometric_mean(to_javascript), TARGET_TO_JAVASCRIPT
    print_target(f"Geometric mean: {mean:.2f}× {JAVASCRIPT}", f"at least {target}×", mean >= target)
