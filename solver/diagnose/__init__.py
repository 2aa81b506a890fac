"""Why a puzzle is broken, and how to fix it. docs/reference/diagnosis.md gives the methods."""
