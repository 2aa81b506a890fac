"""The rules of a puzzle: its clues, their kinds, and the constraints that they come down to."""
