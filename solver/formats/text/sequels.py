"""A grid that follows a puzzle may be its solution or a player's progress, not a new puzzle."""

import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto

from solver.formats.reading import Reading
from solver.messages import Message
from solver.model.position import Position

# Any grid extends a nearly empty one by chance.
_FEWEST_GIVENS = 10


class Role(Enum):
    """What a grid's title or key, or else its form, says it is."""

    PUZZLE = auto()
    SOLUTION = auto()
    PROGRESS = auto()
    LINE = auto()  # Lists often hold puzzles that differ by a few givens.
    GRID = auto()


Find = tuple[Role, Reading]

_TITLES = {
    Role.PUZZLE: r"^\W*(?:(?:puzzle|grid|sudoku|no)\W*\d++(?!\W*solution)"
    r"|第\s*\d+\s*[题題](?!.*答案))",
    Role.SOLUTION: r"^\W*(?:the )?(?:solution|solved|answer)|(?:solutions?|answers?|答案|解答)\W*$",
    Role.PROGRESS: r"^\W*(?:progress|entries|state|current|进度|当前)",
}


def at_line(found: Position | Message, line: int) -> Reading:
    """A reading that starts on that line."""
    return Reading(found, Message("read.line", line=line))


def role_of(title: str, default: Role) -> Role:
    """The role that a title names."""
    title = title[:100].lower()
    return next((role for role, words in _TITLES.items() if re.search(words, title)), default)


def extends(later: bytes, earlier: bytes) -> bool:
    """Whether every digit of the earlier grid stands in the later one."""
    fewest = min(_FEWEST_GIVENS, len(earlier) // 4)
    return (
        len(later) == len(earlier)
        and len(earlier) - earlier.count(0) >= fewest
        and all(old == new for old, new in zip(earlier, later, strict=True) if old)
    )


def with_progress(start: Position, later: Position) -> Position:
    """The first position's givens, with the other's further digits as entries."""
    return Position(start.puzzle, later.digits, later.notes if any(later.notes) else start.notes)


def fold_sequels(finds: Iterable[Find]) -> Iterator[Reading]:
    """The readings without solutions, and with progress joined to its puzzle."""
    held, held_role = None, Role.GRID
    for role, reading in finds:
        if held is not None:
            if _absorb(held, role, reading):
                continue
            if held_role is not Role.SOLUTION or not _solves(held, reading):
                yield held
        held, held_role = reading, role
    if held is not None:
        yield held


def _solves(solution: Reading, puzzle: Reading) -> bool:
    full, start = solution.found, puzzle.found
    if isinstance(full, Message) or isinstance(start, Message):
        return False
    return 0 not in full.digits and extends(full.digits, start.digits)


def _absorb(held: Reading, role: Role, reading: Reading) -> bool:
    first, second = held.found, reading.found
    if role is Role.PUZZLE or not isinstance(second, Position):
        return False
    later = second.puzzle.givens
    is_full = 0 not in later
    if is_full and role is Role.SOLUTION:
        return True
    if not isinstance(first, Position) or (role is Role.LINE and not is_full):
        return False
    earlier = first.puzzle.givens
    if len(earlier) != len(later):
        return False
    if role is not Role.PROGRESS:
        if 0 not in earlier or not extends(later, earlier):
            return False
        if is_full:
            return True
        if later == earlier and (first.has_progress or not second.has_progress):
            return False  # The same puzzle twice.
    elif any(old and new and old != new for old, new in zip(earlier, later, strict=True)):
        return False
    held.found = with_progress(first, second)
    return True
