"""A list's header, and what each of its columns holds."""

import re
from collections.abc import Sequence

from solver.formats.read.block import order_of
from solver.formats.read.cells import code_of, count_repeats, symbol_of
from solver.formats.read.extra_keys import ExtraKeys
from solver.formats.read.rows import Row, texts
from solver.formats.read.symbols import strays, with_usual_marks
from solver.formats.read.titles import names_a_kind
from solver.messages import LANGUAGES, read_topic

PUZZLE_HEADING = re.compile(
    r"\s*(puzzles?|quiz(zes)?|questions?|grids?|boards?|givens|sudoku|题目|盘面|数独)\s*",
    re.IGNORECASE,
)
_KIND_HEADING = re.compile(
    r"\s*((puzzle|sudoku)?.?(type|kind)|(variant|rule|constraint)s?|类型|规则|变型)\s*",
    re.IGNORECASE,
)
_REGIONS_HEADING = re.compile(r"\s*(regions|区域)\s*", re.IGNORECASE)
_OFF = re.compile(r"\W*(0|false|no?|off|none|null|nan|n/a|否|无)?\W*", re.IGNORECASE)
_CELL_HEADING = re.compile(r"\s*r([1-9])c([1-9])\s*", re.IGNORECASE)
_MOST_COLUMNS_BEFORE = 20


def names_puzzles(row: Row) -> bool:
    """Tell whether the row is a header with a column of puzzles."""
    cells = [cell for cell in texts(row) if cell.strip()]
    return any(map(PUZZLE_HEADING.fullmatch, cells)) and not any(map(str.isdigit, cells))


def find_header(above: list[Row], row: Row, column: int) -> Row | None:
    """Find a list's header among the rows above its first puzzle. Titles have fewer cells."""
    width = sum(bool(cell.strip()) for cell in texts(row))
    fitting = [
        it
        for it in above
        if "".join(texts(it)[column : column + 1]).strip()
        and sum(bool(cell.strip()) for cell in texts(it)) >= min(width, 2)
    ]
    named = [it for it in fitting if names_puzzles(it)]
    worded = [it for it in fitting if width > 1 and not re.search(r"[0-9~a-p]", code_of(texts(it)))]
    widest = max(worded, key=lambda it: sum(map(bool, texts(it))), default=None)
    # The first row may have slipped past the header's end.
    short = [it for it in above if names_puzzles(it) and 1 < len(texts(it)) <= column]
    return named[0] if named else short[-1] if short else widest


def our_columns(header: list[str]) -> dict[str, int]:
    """Map names to columns if the header is that of our own results, or else return {}."""
    for language in LANGUAGES:
        words, names = read_topic(language, "write"), ["puzzle"]
        for group in ("verdict solution place error", "rating level", "text", "assumed"):
            longer = names + group.split()
            if header[: len(longer)] == [words[name] for name in longer]:
                names = longer
        if "verdict" in names:
            return {name: at for at, name in enumerate(names) if at}
    return {}


def find_across(header: Row | None, rows: Sequence[Row]) -> list[int]:
    """Find the 81 columns that hold each row's cells. Return [] if there are none."""
    headings = texts(header) if header else []
    named = {
        (m[1], m[2]): at
        for at, m in reversed([*enumerate(map(_CELL_HEADING.fullmatch, headings))])
        if m
    }
    if len(named) == 81:
        return [column for _, column in sorted(named.items())]
    starts = range(_MOST_COLUMNS_BEFORE)
    for start in starts:
        if len(headings) >= start + 81 and order_of(headings[start : start + 81]) == "up":
            return list(range(start, start + 81))

    def misfit(start: int) -> int:
        runs = [symbols_across(row, range(start, start + 81)) for row in rows]
        short = sum(bool(row.ruled and len(row.cells) < start + 81) for row in rows)
        return short * 2 + sum(len(strays(run)) * 3 + count_repeats(run) for run in runs)

    # The boxes show where the cells start. Grids that stand side by side fit nowhere.
    best, *others = sorted((misfit(start), start) for start in starts)
    return (
        list(range(best[1], best[1] + 81))
        if best[0] < others[0][0] and best[0] <= 2 * len(rows)
        else []
    )


def symbols_across(row: Row, columns: Sequence[int]) -> list[str]:
    """Return the symbols in these columns of a row."""
    return with_usual_marks(
        [symbol_of(row.cells[it]) if it < len(row.cells) else "" for it in columns]
    )


def rule_in(heading: str, value: str) -> str:
    """Return the rule that a cell states under a heading such as "diagonal", or "" if none."""
    if _OFF.fullmatch(value):
        return ""
    if not _KIND_HEADING.fullmatch(heading):
        return f"{heading}: {value}"
    extras = ExtraKeys({"rules": value})
    return value if extras.rules else f"{heading}: {value}" if extras.unknown else ""


def names_rules(heading: str) -> bool:
    """Tell whether a column with this heading may state a rule."""
    is_general = _KIND_HEADING.fullmatch(heading) or _REGIONS_HEADING.fullmatch(heading)
    return bool(is_general) or names_a_kind(heading)
