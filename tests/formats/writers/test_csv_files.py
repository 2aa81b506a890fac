import codecs
import csv
import io

import pytest

from solver.formats.writers import Result, write_one, write_results
from solver.model.outcome import Status
from solver.model.puzzle import Puzzle, from_line
from tests.formats.writers.samples import BARE, LINE, PUZZLE, SOLUTION, SOLVED, unreadable


def table(rows, language="en", delimiter=","):
    text = b"".join(write_results("csv", rows, language)).decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))


def test_a_lone_grid_is_nine_rows_of_numbers():
    rows = list(csv.reader(write_one("csv", BARE, "zh").decode("ascii").splitlines()))
    assert [len(row) for row in rows] == [9] * 9
    assert "".join(map("".join, rows)) == LINE.replace(".", "0")


def test_chinese_has_a_byte_order_mark():
    assert write_one("csv", BARE, "zh", SOLUTION).startswith(codecs.BOM_UTF8)
    assert b"".join(write_results("csv", [], "zh")).decode() == "\ufeff题目,结论,答案,位置,错误\r\n"


def test_only_a_line_that_would_pass_for_a_number_ends_with_a_tab():
    one_blank = SOLVED[:5] + "." + SOLVED[6:]
    rows = [Result(Puzzle(from_line(line)), "unique", SOLUTION) for line in (LINE, one_blank)]
    assert table(rows)[1:] == [
        [LINE, "unique", SOLVED + "\t", "", ""],
        [one_blank + "\t", "unique", SOLVED + "\t", "", ""],
    ]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_each_status_has_its_own_verdict(language):
    rows = [Result(PUZZLE, status) for status in Status] + [unreadable("a")]
    assert len({row[1] for row in table(rows, language)[1:]}) == len(rows)


@pytest.mark.parametrize("delimiter", ",;")
@pytest.mark.parametrize(
    "text", ["=1+1", "+1", "-1", "@A1", "\t=1", "\r=1", "＝1", "a;=1", 'a";=1', "a\n=1", 'a",=1']
)
def test_users_text_never_starts_a_formula(text, delimiter):
    _, row = table([unreadable(text)], delimiter=delimiter)
    assert not any(field.lstrip().startswith(tuple("=+-@＝")) for field in row)


def test_commas_and_quotes_survive():
    assert table([unreadable('a, "b"')])[1][3:] == ['a, "b": x'] * 2
