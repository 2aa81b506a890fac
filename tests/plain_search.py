"""Solutions by the plain search, to compare with the fast one's."""

from solver.engine.plain import Search


def find_solutions(puzzle, limit=2):
    """Return up to `limit` solutions."""
    search = Search(puzzle)
    for _ in search.steps():
        if len(search.solutions) >= limit:
            break
    return search.solutions
