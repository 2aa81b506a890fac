"""One module for each kind of clue. docs/contributing/extending.md says what a module holds."""
