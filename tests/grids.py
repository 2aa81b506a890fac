"""Grids that several tests share."""

from ui.app.opening import EXAMPLES

EASY = EXAMPLES["easy"]
HARD = EXAMPLES["hard"]
BLANK = "." * 81
FOUR_SOLUTIONS = "895.....7..79...6...65..3.....34.6.9.....81...2.....4..7...5.....8......9..6....5"
# No solution; the plain search is still going after 400,000 steps.
DEFEATS_THE_PLAIN_SEARCH = (
    "..2...5..3...4...............45..8..8..7..9......6.3...893.5..........2.........."
)
