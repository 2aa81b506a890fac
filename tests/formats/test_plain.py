import pytest

from solver.formats.plain import read_plain
from tests.formats.samples import LATE_LINE, LINE, table, text_rows

FULL_WIDTH = str.maketrans("123456789.", "１２３４５６７８９。")


@pytest.mark.parametrize("blank", ".0*_-xX?·。０．")
def test_a_line_with_any_usual_blank(blank):
    assert str(read_plain(f" {LINE.replace('.', blank)}\r\n")) == LINE


@pytest.mark.parametrize("line", [LINE, LATE_LINE])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\n\n"])
@pytest.mark.parametrize(
    ("separator", "blank"),
    [
        ("", "."),
        (" ", 0),
        ("\u3000", "。"),
        (",", ""),
        (", ", 0),
        ("，", ""),
        (";", ""),
        ("\t", ""),
    ],
)
def test_nine_rows(line, end, separator, blank):
    assert str(read_plain(table(separator, line, blank, end))) == line


@pytest.mark.parametrize(
    "text", [LINE.translate(FULL_WIDTH), "\ufeff" + LINE, " ".join(text_rows())]
)
def test_other_single_lines(text):
    assert str(read_plain(text)) == LINE


@pytest.mark.parametrize(
    "text",
    [
        "",
        LINE[:80],
        LINE + "1",
        LINE[:80] + "a",
        LINE.replace(".", " "),
        f"{LINE}\n{LINE}",
        "Grid 1\n" + table("", blank="."),
        table("\t", LATE_LINE).strip(),
        table(",").replace("3", "33"),
        table("", blank=".").replace("3.8.6....", "3 .8 .6...."),
        "\n".join([*text_rows()[:3], "-" * 9, *text_rows()[3:8]]),
    ],
)
def test_anything_doubtful_is_left_to_the_full_reader(text):
    assert read_plain(text) is None
