"""One module for each kind of clue. docs/extending.md says what a module holds."""
