from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import PuzzleError
from solver.formats import to_puzzle
from solver.formats.text import LONGEST_TEXT, read_text
from tests.formats.samples import LATE_LINE, LINE, refusal, table, text_rows


def bordered(line, bar, border):
    rows = [bar.join(" ".join(row[n : n + 3]) for n in (0, 3, 6)) for row in text_rows(line)]
    return "\n".join([*rows[:3], border, *rows[3:6], border, *rows[6:]])


@pytest.mark.parametrize("line", [LINE, LATE_LINE])
@pytest.mark.parametrize("blank", ".0_-")
@pytest.mark.parametrize(
    ("bar", "border"),
    [(" | ", "------+-------+------"), ("  ", ""), ("│", "─────┼─────┼─────"), ("!", "=" * 17)],
)
def test_borders(line, blank, bar, border):
    assert str(to_puzzle(bordered(line.replace(".", blank), bar, border))) == line


@pytest.mark.parametrize(
    "text",
    [
        f"https://example.org/sudoku/?from=chat#p={LINE}\n",
        f"example.org/#p={LINE}",
        f"#p={LINE}",
        f"p={LINE}",
        f"\t{LINE}\t",
        "".join(f"\t{row}\n" for row in text_rows()),
        table(",", blank='""').replace("3", '"3"'),
        table(",").replace("5", "5.0"),
    ],
)
def test_other_forms(text):
    assert str(to_puzzle(text)) == LINE


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (" \n", "empty"),
        (LINE[:80], "this has 80"),
        (LINE[:80] + "a", "Line 1, cell 81: “a”"),
        (LINE[:80] + "²", "“²”"),
        (LINE[:40] + "\u200b" + LINE[40:], "cell 41: “<U+200B>”"),
        (f"{LINE}\n{LINE}", "2 puzzles"),
        ("\n".join(text_rows()[:8]), "this has 8"),
        ("\n" + table("", blank=".").replace("2863", "283"), "Line 7 needs 9 cells, but it has 8"),
        (table(",").replace("9", "19"), "Line 5, cell 7: “19”"),
        (table(",").replace("9", '"9'), 'Line 5, cell 7: “"9”'),
        (table("\t", LATE_LINE).strip(), "Line 1 needs 9 cells"),
        (f"https://example.org/?bd={LINE}", "no Jiugong puzzle"),
        (f"https://example.org/#p={LINE[:50]}", "cut short"),
        pytest.param("1" * (LONGEST_TEXT + 1), "too long", id="too long"),
    ],
)
def test_refusals(text, reason):
    assert reason in refusal(to_puzzle, text)


@given(st.text(".0123456789", min_size=81, max_size=81))
def test_the_fast_path_agrees_with_the_full_reader(line):
    assert to_puzzle(line) == read_text(line)


@given(
    st.sampled_from([LINE, table(","), table("\t"), bordered(LINE, "|", "-----"), f"#p={LINE}"]),
    st.integers(0, 80),
    st.text() | st.text(',;"\t\n|-%&=#\0\ud800 '),
)
def test_noise_is_refused_or_costs_no_given(text, place, noise):
    with suppress(PuzzleError):
        puzzle = to_puzzle(text[:place] + noise + text[place:])
        assert str(puzzle).replace(".", "") == LINE.replace(".", "")
