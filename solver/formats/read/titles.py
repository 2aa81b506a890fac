"""Titles, and what they make of a grid: a puzzle, its progress or its solution."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from solver.formats.read.cells import respell
from solver.formats.read.puzzle_lines import is_full
from solver.formats.read.rows import Row, texts
from solver.formats.reading import Reading
from solver.messages import LANGUAGES, read_topic
from solver.model.details import Details
from solver.model.position import Position

PUZZLE, PROGRESS, SOLUTION = "puzzle", "progress", "solution"

Find = tuple[str, Reading]
"""A reading, with the role that its title gives it, or ""."""

_LONGEST_TITLE = 200
_MOST_WAITING = 10_000
_TITLES = re.compile(
    r"\W*(?:(?P<puzzle>(?:puzzle|grid|sudoku|no)\W*\d++(?!\W*solution)|第\s*\d+\s*[题題](?!.*答案)"
    r"|(?:puzzles?|quiz(?:zes)?|questions?|题目)\W*$)|(?P<progress>progress|进度)"
    r"|(?P<solution>(?:the )?(?:solution|solved|answer|key\W*$)"
    r"|.*(?:solutions?|answers?|答案|解答)[\W\d]*$))",
    re.IGNORECASE,
)
# The names that titles use, besides those of the kinds themselves.
_VARIANTS = (
    r"diagonal|killer|jigsaw|irregular|hyper|kropki|thermo|consecutive|whisper|renban|odd.even"
    r"|skyscraper|sudoku.?x\b|x.sudoku|xv\b|对角线|杀手|锯齿|不规则|黑白点|奇偶|连续|数比|摩天楼"
)


def role_of(title: str) -> str:
    """Return the role that a title gives the grid below it, or ""."""
    found = _TITLES.match(respell(title)) if len(title) <= _LONGEST_TITLE else None
    return found.lastgroup or "" if found else ""


def names_a_kind(title: str) -> bool:
    """Tell whether a title has the name of a variant in it."""
    return len(title) <= _LONGEST_TITLE and bool(_kind_names().search(title.lower()))


def is_title(text: str) -> bool:
    """Tell whether a comment says anything about the puzzles below it."""
    return bool(role_of(text)) or names_a_kind(text)


def with_remark(position: Position, remark: str) -> Position:
    """Add an unread text to the position, unless it has clues or details of its own."""
    if position.puzzle.clues or position.puzzle.details:
        return position
    puzzle = position.puzzle.but(details=Details(remarks=[remark]))
    return Position(puzzle, position.entries, position.notes)


class Titles:
    """Tracks the titles above the next puzzle. "Solutions" and a variant's name stay in force."""

    def __init__(self, title: str) -> None:
        self._role = self._remark = ""
        self.take([Row(0, [title])])

    def take(self, rows: list[Row], columns: range | None = None) -> None:
        """Note the rows above a puzzle. Of titles side by side, those over its columns count."""
        for row in rows:
            cells = [(at, cell) for at, cell in enumerate(texts(row)) if cell.strip()]
            if columns and len(cells) > 1:
                cells = [cell for cell in cells if cell[0] in columns]
            title = " ".join([cell for _, cell in cells])
            self._role = role_of(title) or self._role
            if names_a_kind(title):
                self._remark = title.strip("#/ \t")

    def expect_puzzles(self) -> None:
        """Forget any title's role, because a header says that the rows are puzzles."""
        self._role = ""

    def apply(self, reading: Reading, *, is_listed: bool) -> Find:
        """Pair the reading with its role. A list's row is a puzzle, unless it lists solutions."""
        role = self._role
        if role != SOLUTION:
            self._role, role = "", PUZZLE if is_listed else role
        if self._remark and isinstance(reading.found, Position):
            reading.found = with_remark(reading.found, self._remark)
        return role, reading


def attach_solutions(finds: Iterable[Find]) -> Iterator[Reading]:
    """Yield the readings, with each solution dropped and progress joined to its puzzle.

    A full grid is a solution if its title says so, or if it completes the puzzle next to it.
    Solutions without any puzzle are read as puzzles.
    """
    held: Find | None = None
    waiting: list[Reading] = []
    try:
        for role, reading in finds:
            if held and not role and _has_blanks(reading) and _has_blanks(held[1]):  # as usual
                yield held[1]
                held = role, reading
                continue
            if role == SOLUTION and not held and not _has_blanks(reading):
                waiting.append(reading)
                if len(waiting) == _MOST_WAITING:
                    yield from waiting
                    waiting = []
                continue
            if waiting:
                yield from (it for it in waiting if not is_full(it.found))
                waiting = []
            if held and _absorbs(held, (role, reading)):
                continue
            if role == SOLUTION and is_full(reading.found):
                continue
            if held and (role == PUZZLE or not _is_solution_of(held, reading)):
                yield held[1]
            held = role, reading
    except Exception:  # A limit or a damaged file costs nothing that came before it.
        yield from [held[1]] if held else waiting
        raise
    yield from [held[1]] if held else waiting


def _has_blanks(reading: Reading) -> bool:
    return isinstance(reading.found, Position) and 0 in reading.found.puzzle.givens


def _absorbs(held: Find, later: Find) -> bool:
    """Take the later grid as this puzzle's progress or solution, if it is one."""
    reading, (role, other) = held[1], later
    first, second = reading.found, other.found
    if role == PROGRESS and isinstance(first, Position) and isinstance(second, Position):
        if is_progress := extends(second, first):
            reading.found = Position(first.puzzle, second.digits, second.notes)
        return is_progress
    if not _is_solution_of(later, reading):
        return False
    if isinstance(first, Position) and isinstance(second, Position) and first.puzzle.details.unread:
        stated = first.puzzle.details
        details = Details(*stated.fields()[:5], second.puzzle.givens, stated.graphics)
        reading.found = Position(first.puzzle.but(details=details), first.entries, first.notes)
    return True


def _is_solution_of(find: Find, reading: Reading) -> bool:
    full, puzzle = find[1].found, reading.found
    if find[0] == PUZZLE or not isinstance(full, Position) or 0 in full.puzzle.givens:
        return False
    return isinstance(puzzle, Position) and not is_full(puzzle) and extends(full, puzzle)


def extends(later: Position, earlier: Position) -> bool:
    """Tell whether a grid keeps all the givens of another."""
    old, new = earlier.puzzle.givens, later.puzzle.givens
    return len(old) == len(new) and all(a in (0, b) for a, b in zip(old, new, strict=True))


@cache
def _kind_names() -> re.Pattern[str]:
    names = [name for language in LANGUAGES for name in read_topic(language, "kind").values()]
    listed = "|".join(re.escape(name.lower()) for name in names if len(name) > 1)
    return re.compile(f"(?<![a-z])(?:{_VARIANTS}|{listed})")
