"""Files that were once misread. Each has its right reading here."""

import pytest

from solver.formats import read_file
from solver.messages import Message
from tests.formats.samples import DATA

P = "..6.....2...13..4...2..618...8.1..39..3...2..72..8.4...856..9...9..23...3.....6.."
A = "..3..6..2.....9.1...2....8....1..7.9.1.2.5.4.7.6..4....3....9...4.3.....6..4..5.."
B = "..4....8.....1.9.392..6....5...2.8...9.3.7.4...6.4...5....8..192.7.9.....5....7.."
C = ".........8..4.265..1.7.5.4.5.3....147.......562....8.9.7.6.4.3..541.9..6........."


def read(name):
    return list(read_file((DATA.parent / "faults" / name).read_bytes(), ""))


def shown(reading):
    found = reading.found
    return found.text() if isinstance(found, Message) else str(found.puzzle)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("box-gaps.xlsx", [C]),
        ("extra-cell.csv", ["line 9 has 10 cells"]),
        ("forum-marks.txt", [P]),
        ("grid-in-one-cell.csv", [A, B]),
        ("hash-comment.txt", [A]),
        ("lost-cell-81-columns.csv", [A, "line 3", "..1.8..9..3."]),
        ("lost-cell-zeros.csv", ["Row 5"]),
        ("row-named-sum.csv", [A, "2.......7341", ".38..9..256."]),
        ("rows-as-numbers.xlsx", ["leading zeros"]),
        ("rows-named-puzzle.csv", [A, "line 3", "N/A", "has 30", "line 6", ".38..9..256."]),
        ("solution-sheet-first.xlsx", [A]),
        ("two-near-grids.txt", [A, "8" + A[1:]]),
        ("unknown-rule-key.json", ["“thermo”"]),
    ],
)
def test_the_right_reading(name, expected):
    found = list(map(shown, read(name)))
    assert len(found) == len(expected)
    assert all(part in whole for part, whole in zip(expected, found, strict=True)), found


def test_every_row_keeps_its_id_and_a_bad_one_its_text():
    rows = read("rows-named-puzzle.csv")
    assert [row.source["id"] for row in rows] == ["11", "12", "13", "14", "15", "16"]
    assert (rows[2].source["name"], rows[2].text) == ("Puzzle 3", "N/A")


def test_an_invented_row_is_owned_up_to():
    [reading] = read("eight-rows.csv")
    assert shown(reading) == A[:72] + "." * 9
    assert "an empty last row" in reading.assumed[0].text()


def test_a_variant_in_the_title_is_unread():
    [reading] = read("diagonal-title.txt")
    assert reading.found.puzzle.details.unread == ("Diagonal Sudoku (Sudoku X)",)
