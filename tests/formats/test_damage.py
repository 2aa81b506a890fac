"""Files saved in other ways read the same, and damaged ones never read as some other puzzle."""

import csv
import io
from collections import Counter
from random import Random

import pytest

from solver import PuzzleError
from solver.formats import read_file
from solver.messages import Message
from tests.checker import shuffle
from tests.formats.samples import LINE, SOLUTION, book_bytes, make_book, number_rows
from tests.grids import EASY, HARD

NAMES = [
    "Ann",
    "Sum",
    "Total",
    "Puzzle 7",
    "Solution",
    "puzzle",
    "答案",
    "#1 fan",
    "# x",
    "//",
    "7",
]
NAMES += ["", "N/A", 'O"Neil', "a,b;c", "two\nlines", "3/4", "r1c1", "1234", "sep=;", "[x]", "{y}"]


def as_csv(rows, rng):
    text = io.StringIO()
    end = rng.choice(["\n", "\r\n"])
    csv.writer(text, delimiter=rng.choice(",;\t"), lineterminator=end).writerows(rows)
    return text.getvalue().encode(rng.choice(["utf-8", "utf-8-sig", "utf-16", "gb18030"]))


def as_text(rows, rng):
    gap = rng.choice(["", " "])
    return "\n".join(gap.join(map(str, row)) for row in rows).encode()


def as_html(rows, _):
    cells = ("<tr>" + "".join(f"<td>{cell}" for cell in row) for row in rows)
    return f"<table>{''.join(cells)}</table>".encode()


def as_book(rows, _):
    return book_bytes(make_book([[None if cell == "" else cell for cell in row] for row in rows]))


FORMS = {
    "csv": (as_csv, ["", 0, "."]),
    "text": (as_text, [0, "."]),
    "html": (as_html, ["", 0]),
    "xlsx": (as_book, ["", 0]),
    "json": (lambda rows, _: str(rows).replace("'", '"').encode(), [0]),
}


def read(data):
    try:
        return list(read_file(data, ""))
    except PuzzleError as error:
        return [error]


def line_of(rows):
    """What rows of cells plainly show, with missing cells as blanks."""
    padded = [[*row, *[0] * 9][:9] for row in [*rows, *[[]] * 9][:9]]
    return "".join(str(cell or ".") for row in padded for cell in row)


def damaged(rows, rng, blank):
    rows, row, column = [list(row) for row in rows], rng.randrange(9), rng.randrange(9)
    match rng.randrange(7):
        case 0:
            del rows[row][column]
        case 1:
            rows[row].insert(column, rng.choice([blank, 5]))
        case 2:
            rows[row][column] = ""
        case 3:
            del rows[row]
        case 4:
            rows.insert(row, list(rng.choice(rows)))
        case 5:
            rows.insert(row, [""] * 9)
        case _:
            rows[row] = [""] * 9
    return rows


@pytest.mark.parametrize("form", FORMS)
def test_a_damaged_grid_is_itself_or_what_it_shows_or_an_error(form):
    rng, (save, blanks), kinds = Random(form), FORMS[form], Counter()
    for _ in range(60 if form == "xlsx" else 250):
        line, blank = shuffle(rng.choice([EASY, HARD, LINE]), rng), rng.choice(blanks)
        rows = damaged(number_rows(line, blank), rng, blank)
        title = rng.choice([[], [["Sudoku 12"]]]) if form != "json" else []
        [reading] = read(save(title + rows, rng))
        if isinstance(reading, PuzzleError) or isinstance(reading.found, Message):
            kinds["error"] += 1
            continue
        found = str(reading.found.puzzle)
        shown = [row for row in rows if any(cell != "" for cell in row)]
        if found != line:
            # No digit is lost, and only an empty edge may shift them, which is then said.
            digits = [cell for row in rows for cell in row if cell not in ("", ".", 0)]
            assert list(map(int, found.replace(".", ""))) == digits, rows
            assert found in (line_of(rows), line_of(shown)) or reading.assumed or blank == "", rows
            assert blank == "" or len(rows) == 9, rows
        kinds["intended" if found == line else "shown"] += 1
    assert kinds["error"] > 10


@pytest.mark.parametrize("form", ["csv", "html", "xlsx"])
def test_every_row_of_a_list_is_accounted_for(form):
    rng, (save, _) = Random(form), FORMS[form]
    for _ in range(25 if form == "xlsx" else 120):
        order = rng.sample(["id", "name", "puzzle", "level"], 4)
        records = []
        for number in range(rng.randint(1, 12)):
            line = shuffle(EASY, rng)
            text = rng.choice([line] * 4 + ["", "N/A", "oops", line[:80], line[:20], line + "1"])
            names = {key: rng.choice(NAMES) for key in ("name", "level")}
            records.append({"id": str(100 + number), "puzzle": text, **names})
        rows = [order, *([record[key] for key in order] for record in records)]
        rows.insert(rng.randint(1, len(rows)), [])
        readings = read(save(rng.choice([[], [["Our bank"], []]]) + rows, rng))
        assert [getattr(it, "source", it) for it in readings] == [
            {key: record[key] for key in order if key != "puzzle"} for record in records
        ], rows
        for reading, record in zip(readings, records, strict=True):
            is_good = len(record["puzzle"]) == 81
            assert (str(reading.found.puzzle) if is_good else reading.text) == record["puzzle"]


@pytest.mark.parametrize("form", ["csv", "text", "html", "xlsx"])
def test_whole_grids_read_the_same_however_they_are_saved(form):
    rng, (save, blanks) = Random(form), FORMS[form]
    for _ in range(15 if form == "xlsx" else 60):
        lines, blank = [shuffle(EASY, rng) for _ in range(rng.randint(1, 3))], rng.choice(blanks)
        between = rng.choice([[[]], [[], []], [["Next"]], [[], ["PUZZLE 2"]]])
        rows = [row for line in lines for row in [*between, *number_rows(line, blank)]]
        readings = read(save(rows, rng))
        assert [str(reading.found.puzzle) for reading in readings] == lines, rows
        assert not any(reading.assumed for reading in readings)


def test_a_limit_keeps_the_puzzles_before_it():
    readings = read_file(f"{LINE}\n{HARD}\n".encode() + b"and so on\n" * 60_000, "")
    assert [str(next(readings).found.puzzle) for _ in range(2)] == [LINE, HARD]
    with pytest.raises(PuzzleError, match="without a puzzle"):
        next(readings)


def test_a_full_grid_in_a_list_is_a_row_even_after_its_puzzle():
    assert len(read(f"id,puzzle\n1,{LINE}\n2,{SOLUTION}\n".encode())) == 2


def test_a_line_cut_very_short_is_an_error_among_lines():
    readings = read(f"{LINE}\n{HARD[:20]}\n{HARD}\n".encode())
    assert [reading.text for reading in readings if isinstance(reading.found, Message)] == [
        HARD[:20]
    ]
    assert len(readings) == 3


def test_a_rounded_line_keeps_its_row():
    [_, reading] = read(f"id,puzzle\n2,{LINE}\n3,3.08E+80\n".encode())
    assert (reading.source, reading.text) == ({"id": "3"}, "3.08E+80")


def test_json_far_into_a_text_is_refused_lest_its_rules_be_lost():
    late = f'{{"puzzle": "{LINE}", "cages": [[1, 2]]}}'
    readings = read_file((f"{LINE}\n" * 300 + late).encode(), "")
    assert all(str(next(readings).found.puzzle) == LINE for _ in range(300))
    with pytest.raises(PuzzleError, match="Line 301"):
        next(readings)


@pytest.mark.parametrize(
    ("name", "encoding"), [("Müller", "cp1252"), ("张三", "gb18030"), ("n° · ·", "utf-8")]
)
def test_names_keep_their_letters(name, encoding):
    [reading] = read(f"name,puzzle\n{name},{LINE}\n".encode(encoding))
    assert reading.source == {"name": name}


def test_a_big5_title_does_not_cost_the_puzzle():
    [reading] = read(f"數獨，第一題\n{LINE}\n".encode("big5"))
    assert str(reading.found.puzzle) == LINE
