"""New puzzles. docs/contributing/engine.md gives the method."""
