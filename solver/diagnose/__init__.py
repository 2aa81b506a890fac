"""Why a puzzle is broken, and how to fix it. docs/reference/hints.md gives the methods."""
