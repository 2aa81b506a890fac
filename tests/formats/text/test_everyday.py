"""Slips and habits that must give the right puzzle or a named fault, never another puzzle."""

import json

import pytest

from solver.formats.files import read_file
from solver.formats.plain import read_plain
from solver.formats.read.dispatch import read_text
from solver.model.position import Position
from tests.formats.samples import book_bytes, make_book, number_rows, table, text_rows

ONE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
TWO = "..35....9291....8..74..21..42..19...3.9.2.6.5...35..92..29..34..4....7261....49.."
ZEROS = ONE.replace(".", "0")
WIKI = "https://www.sudokuwiki.org/sudoku.htm?bd="


def shown(readings):
    found = [reading.found for reading in readings]
    return [str(f.puzzle) if isinstance(f, Position) else f.text("en") for f in found]


def read(text):
    return shown(read_text(text))


def test_a_short_row_among_whole_ones_is_named():
    [fault] = read(table(",", ONE).replace(",9,8,", "9,8,"))
    assert "line 3" in fault
    [fault] = read(table("\t", TWO).strip())
    assert "line 1" in fault


@pytest.mark.parametrize("value", ["N/A", "#N/A", "#REF!", "nan", "None", "NULL", "<NA>"])
@pytest.mark.parametrize("at", range(3))
def test_a_missing_value_among_lines_is_a_bad_row(value, at):
    lines = [ONE, TWO]
    lines.insert(at, value)
    found = read("\n".join(["Easy ones", "# a comment", *lines]))
    fault = found.pop(at)
    assert found == [ONE, TWO]
    assert value in fault
    assert f"line {at + 3}" in fault


def test_trimmed_rows_are_read():
    assert read("\n".join(row.rstrip(",") for row in table(",", TWO).split())) == [TWO]
    assert read(table("\t", TWO).rstrip()) == [TWO]


@pytest.mark.parametrize("form", ["Can you solve {}?", "题目：{}。", "{}.", "{}?"])
def test_punctuation_is_no_cell(form):
    assert "has 80" in read(form.format(ZEROS[1:]))[0]
    assert read_plain(form.format(ZEROS[1:])) is None
    assert read(form.format(ZEROS)) == [ONE]


@pytest.mark.parametrize("form", ["Can you solve {}. Thanks", "题目：{}。"])
def test_a_full_stop_after_dots(form):
    assert read(form.format(ONE)) + read(form.format(TWO)) == [ONE, TWO]
    assert "full stop" in read(form.format(TWO[1:]))[0]


@pytest.mark.parametrize("mark", ["o", "O", "#", "—", "口", "\\_"])
@pytest.mark.parametrize("gap", ["", " "])
def test_one_unknown_mark_is_a_blank(mark, gap):
    second = "\n".join(gap.join(row).replace(".", mark) for row in text_rows(TWO))
    assert read("\n".join(text_rows(ONE)) + "\n\n" + second) == [ONE, TWO]


def test_minus_one_is_a_blank_unless_zero_is_used_too():
    text = json.dumps(number_rows(ONE, -1))
    assert read(text) == [ONE]
    assert "-1" in read(text.replace("5", "0", 1))[0]


def test_rules_that_are_off_are_ignored():
    off = {"type": "easy", "variant": "classic", "cages": [], "diagonal": False}
    assert read(json.dumps({"puzzle": ONE, "symmetry": "diagonal", **off})) == [ONE]


def test_each_link_in_a_table_is_a_puzzle():
    links = ["https://sudokupad.app/abc123", WIKI + ZEROS]
    links += [WIKI.replace("sudoku.htm", "sudokux.aspx") + ZEROS, WIKI + TWO.replace(".", "0")]
    rows = [["name", "link"], *(["a", link] for link in links)]
    book = shown(read_file(book_bytes(make_book(rows)), ""))
    for short, first, variant, second in (book, read("\n".join(map(",".join, rows)))):
        assert (first, second) == (ONE, TWO)
        assert "SudokuPad" in short
        assert "sudokux" in variant


@pytest.mark.parametrize("date", ["2024-1-15", "15.1.2024"])
def test_a_date_above_bare_rows(date):
    assert read("\n".join([date, *text_rows(ONE)])) == [ONE]


@pytest.mark.parametrize("gap", ["", " "])
def test_grids_side_by_side(gap):
    pairs = zip(text_rows(ONE), text_rows(TWO), strict=True)
    assert read("\n".join(f"{gap.join(a)}    {gap.join(b)}" for a, b in pairs)) == [ONE, TWO]


def test_a_nested_table_for_each_box():
    def html(cell):
        rows = ("".join(f"<td>{cell(r, c)}</td>" for c in range(3)) for r in range(3))
        return "<table><tr>" + "</tr><tr>".join(rows) + "</tr></table>"

    def box(band, stack):
        return html(lambda r, c: ONE[band * 27 + r * 9 + stack * 3 + c].strip("."))

    assert read(html(box)) == [ONE]


def test_html_that_ends_soon_after_an_ampersand():
    assert read(f"<html><p>{ONE}</p><p>{TWO} Q&A") == [ONE, TWO]


@pytest.mark.parametrize("key", ["grid", "board"])
def test_cells_marked_as_fixed(key):
    rows = [[{"value": d, "fixed": bool(d)} for d in row] for row in number_rows(ONE, None)]
    assert read(json.dumps({key: rows})) == [ONE]


@pytest.mark.parametrize("mark", ["o", -1])
@pytest.mark.parametrize("separator", [",", "\t", " "])
def test_an_unknown_mark_in_a_table(mark, separator):
    assert read(table(separator, ONE, 0) + "\n" + table(separator, TWO, mark)) == [ONE, TWO]
    assert shown(read_file(book_bytes(make_book(number_rows(TWO, mark))), "")) == [TWO]
