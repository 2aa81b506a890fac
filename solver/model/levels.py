"""The levels of difficulty. Also runs under MicroPython."""

#: Easiest first. The puzzles of the day depend on their number and their order.
LEVELS = ("easy", "medium", "hard", "expert", "extreme")
