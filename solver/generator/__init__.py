"""New puzzles. docs/generating.md gives the method."""
