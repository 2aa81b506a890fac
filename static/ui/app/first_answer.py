"""The solve job, done by the plain search on the page while the worker is not there."""

from solver.engine.plain import FORCE, NARROW, Search
from solver.model.puzzle import to_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from solver.model.puzzle import Puzzle
    from ui.app.state import Json

SLICE_SECONDS = 0.03
TIME_LIMIT_SECONDS = 60


def replies(puzzle: "Puzzle", clock: "Callable[[], float]") -> "Iterator[Json]":
    """Yield the progress after each slice, and then the result, in the worker's own form."""
    started, spent, nodes = clock(), 0.0, 0
    search = Search(puzzle)
    status = ""
    for kind, _, _ in search.steps():
        nodes += kind not in (FORCE, NARROW)
        if len(search.solutions) == 2:
            break
        if clock() - started >= SLICE_SECONDS:
            spent += clock() - started
            if spent >= TIME_LIMIT_SECONDS:
                status = "unfinished"
                started = clock()
                break
            yield {"progress": {"nodes": nodes}}
            started = clock()
    yield {
        "result": {
            "status": status or ("none", "unique", "multiple")[len(search.solutions)],
            "solutions": [to_line(solution) for solution in search.solutions],
            "seconds": spent + clock() - started,
            "engine": "plain",
        }
    }
