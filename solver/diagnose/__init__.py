"""Why a puzzle is broken, and how to mend it. docs/reference/diagnosis.md gives the methods."""
