"""A limit on text that holds no puzzle, since a reader can't be interrupted until it finds one."""

from collections.abc import Callable, Iterable, Iterator

from solver.formats.reading import Reading
from solver.formats.text.runs import has_run
from solver.messages import Message, PuzzleError

LONGEST_GAP = 1_000_000
_LINE_COST = 20


def read_within_limit(
    read: Callable[[Iterable[str]], Iterator[Reading]], lines: Iterable[str]
) -> Iterator[Reading]:
    """What `read` finds in the lines. Raises `PuzzleError` once it has gone too far without."""
    gap = 0

    def counted() -> Iterator[str]:
        nonlocal gap
        for number, line in enumerate(lines, 1):
            if gap > LONGEST_GAP:
                raise PuzzleError(Message("read.long_gap", line=number, limit=LONGEST_GAP))
            # A list of solutions gives no reading, but is no gap.
            if gap > LONGEST_GAP // 2 and has_run(line):
                gap = 0
            gap += min(max(len(line), _LINE_COST), LONGEST_GAP // 4)
            yield line

    for reading in read(counted()):
        gap = 0
        yield reading
