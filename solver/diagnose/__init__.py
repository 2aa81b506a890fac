"""Why a puzzle is broken, and how to mend it. docs/diagnosis.md gives the methods."""
