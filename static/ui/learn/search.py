"""The lesson on backtracking: the textbook search on the board, beside its code."""

from solver.engine.plain import BACK, SOLVED, TRY
from ui.panels.watch import Watch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app.state import State, View

#: A test runs this, and finds that it takes the very steps that the board shows.
CODE = """def solve(grid):
    if 0 not in grid:
        return True
    cell = grid.index(0)
    for digit in range(1, 10):
        if fits(grid, cell, digit):
            grid[cell] = digit
            if solve(grid):
                return True
            grid[cell] = 0
    return False"""
#: The line, from 0, that takes each kind of step.
LINE_OF = {"": 0, TRY: 6, BACK: 9, SOLVED: 2}


class CodeWatch(Watch):
    """The same run and counts as the panel's, in the lesson's own markup."""

    speed = 1

    def rewind(self, state: "State") -> None:
        """Stop, and go back to the start."""
        self.is_playing = False
        self._restart(state)

    def _skip(self, state: "State", _: None) -> None:
        """Skip to the end, unless the worker has failed: a lesson has no Solve to fall back on."""
        if state.engine != "failed":
            super()._skip(state, None)

    def view(self, state: "State") -> "View":
        lines, current = CODE.split("\n"), LINE_OF[self.run.last[0]]
        shown = super().view(state)
        elements = {
            name.replace("watch", "code"): shown[name]
            for name in shown
            if name.endswith(("words", "play", "step", "tries", "backtracks"))
        }
        elements["code-lines"] = {"count": len(lines)}
        for index, line in enumerate(lines):
            is_current = index == current
            elements[f"code-lines-{index}"] = {
                "text": line,
                "aria-current": "step" if is_current else None,
            }
        return elements
