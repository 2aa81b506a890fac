import pytest

from tests.formats.samples import LATE_LINE, LINE, SOLUTION, table
from tests.formats.text.reading import read, rows


@pytest.mark.parametrize("line", [LINE, LATE_LINE])
@pytest.mark.parametrize("separator", ",;\t|，")
@pytest.mark.parametrize("top", ["", "Week 3, page 2\n", '"Two\nlines"\n', "sep={}\n"])
@pytest.mark.parametrize("blank", ["", "0", '""'])
def test_separators(line, separator, top, blank):
    assert read(top.format(separator) + table(separator, line, blank)) == [line]


def test_single_spaces_around_empty_fields():
    assert read(table(" ")) == [LINE]


@pytest.mark.parametrize("stray", ["", "  ", "# Exported 2024-05-01"])
@pytest.mark.parametrize("at", [1, 2, 8])
def test_a_stray_line_does_not_shift_the_grid(stray, at):
    lines = table("\t", LATE_LINE).splitlines()
    assert read("\n".join([*lines[:at], stray, *lines[at:]])) == [LATE_LINE]


def test_a_heading_names_the_column():
    assert read(f"id;solution;puzzle\n1;{SOLUTION};{LINE}\n") == [LINE]


def test_other_forms_beside_a_table():
    text = f"{table(',', blank=0)}\n{rows('{cells}', LATE_LINE)}\n{LINE} # again\n"
    assert sorted(read(text)) == sorted([LINE, LATE_LINE, LINE])


@pytest.mark.parametrize("value", ["19", '"9'])
def test_a_fault_names_its_line(value):
    (fault,) = read(table(",").replace("9", value))
    assert "ine 5" in fault


@pytest.mark.parametrize("line", [LINE, LATE_LINE])
@pytest.mark.parametrize("blank", ["", "&nbsp;", "<input>"])
def test_html(line, blank):
    body = rows("<tr><td>{cells}</td></tr>", line, "</td><td class=a>", blank)
    assert read(f"<h1>No. 12</h1><table>{body}</table><pre>{rows('{cells}')}</pre>") == [line, LINE]
