import pytest

from tests.formats.samples import LATE_LINE, LINE, SOLUTION, text_rows
from tests.formats.text.reading import PROGRESS, read


@pytest.mark.parametrize("blank", ".0")
@pytest.mark.parametrize("line", [LINE, LATE_LINE])
@pytest.mark.parametrize(
    "template",
    [
        *(
            "1. {}",
            "12) {}",
            "#3 {}",
            "1、{}",
            "7\t{}",
            "\t{}\t",
            "- {}",
            "> > {}",
            "`{}`",
            "**{}**",
        ),
        *('"{}",', "'{}'", "“{}”", "[code]{}[/code]", "{};easy;2.5", "Try {} (26 clues, SE 7.1)"),
        *("题目：{}（困难）", "这道题{}怎么做", 'solve("{}")', "puzzle: {}", "puzzle={}", "p={}"),
        *("| 1 | {} | hard |", "{} " + SOLUTION, SOLUTION + ",{}", "{}:" + SOLUTION),
        *("https://example.org/?a=b#p={}", "See https://example.org/#p={} please", "#p={}"),
        *("From https://example.org/today\n{}", "=" * 81 + "\n{}\n" + "-" * 81, '="{}"'),
        "<p>{}</p>",
    ],
)
def test_a_line_among_other_text(template, line, blank):
    assert read(template.format(line.replace(".", blank))) == [line]


@pytest.mark.parametrize("gap", [" ", ",", ", ", "/", "|", ";", "\t"])
@pytest.mark.parametrize("groups", [list(LINE), text_rows(), text_rows(LINE.replace(".", "0"))])
def test_cells_in_groups(gap, groups):
    assert read(gap.join(groups)) == [LINE]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        (LINE[:80], "this has 80"),
        (LINE[:45], "this has 45"),
        (LINE + "5", "this has 82"),
        (LINE[:40] + "a" + LINE[41:], "r5c5 holds “A”"),
        (LINE[:80] + "²", "“²”"),
        (" ".join(LINE[:79]), "this has 79"),
        ("3.0806E+80", "rounded"),
        (f"https://example.org/#p={LINE[:50]}", "cut short"),
    ],
)
def test_a_bad_line_costs_only_itself(line, reason):
    first, fault, last = read(f"{LINE}\n{line}\n{LATE_LINE}")
    assert (first, last) == (LINE, LATE_LINE)
    assert "line 2" in fault
    assert reason in fault


def test_similar_lines_are_separate_puzzles():
    assert read(f"{LINE}\n{LINE}\n{PROGRESS}\n{SOLUTION}") == [LINE, LINE, PROGRESS]


def test_two_puzzles_on_a_line():
    assert read(f"{LINE} {LATE_LINE}") == [LINE, LATE_LINE]
