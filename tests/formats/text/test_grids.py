import pytest

from solver.formats import to_position
from tests.formats.samples import DATA, LATE_LINE, LINE, SOLUTION, table, text_rows
from tests.formats.text.reading import PROGRESS, bordered, read, rows

BOTH = pytest.mark.parametrize("line", [LINE, LATE_LINE])
RULE = "|---" * 9 + "|\n"


@BOTH
@pytest.mark.parametrize("blank", ".0_-*x")
@pytest.mark.parametrize(
    ("bar", "border"),
    [
        (" | ", "------+-------+------"),
        ("  ", ""),
        ("│", "─────┼─────┼─────"),
        ("!", "=" * 17),
        (" | ", "- - - + - - - + - - -"),
        (" | ", "- - - - - - - - - - -"),
    ],
)
def test_borders(line, blank, bar, border):
    assert read(bordered(line.replace(".", blank), bar, border)) == [line]


@BOTH
@pytest.mark.parametrize(("gap", "blank"), [(" ", "."), ("", "."), ("", "0"), (", ", "0")])
@pytest.mark.parametrize(
    "template",
    [
        *("{cells}\n", "\t{cells}", "> {cells}", "{number} {cells}", "{number}. {cells}"),
        *("{number}: {cells}", "{number} | {cells} |", "{letter} | {cells} | {letter}"),
        *("Row {number}: {cells}", "第{number}行：{cells}", "r{number} {cells}", "[{cells}]"),
        *("{cells}  # row {number}", '"{cells}",', "{cells}<br>", "({cells})", "- [{cells}]"),
    ],
)
def test_rows_with_labels_and_marks(line, template, gap, blank):
    assert read(rows(template, line, gap, blank)) == [line]


@BOTH
@pytest.mark.parametrize(
    "title", ["2024-05-01", "No. 12", "1 2 3 4 5 6 7 8 9", "A B C D E F G H I", "1.", "Hi :( [1]"]
)
def test_titles(line, title):
    assert read(f"{title}\n{bordered(line)}\n{title}\n{rows('{cells}', LINE)}") == [line, LINE]


@BOTH
@pytest.mark.parametrize("heading", [" " * 9, "123456789", "ABCDEFGHI"])
def test_markdown(line, heading):
    body = rows("| {cells} |", line, " | ", " ").replace("5", "**5**")
    assert read(f"| {' | '.join(heading)} |\n{RULE}{body}") == [line]


@BOTH
def test_markdown_with_the_first_row_as_its_heading(line):
    assert read(rows("| {cells} |", line, " | ", " ").replace("\n", "\n" + RULE, 1)) == [line]


@BOTH
def test_spaces_as_blanks(line):
    assert read(bordered(line.replace(".", " "))) == [line]
    assert read(rows("| {cells} |\n" + "+---" * 9 + "+", line, " | ", " ")) == [line]


@pytest.mark.parametrize("gap", ["", " "])
def test_spaces_as_blanks_without_bars(gap):
    assert read(rows("{cells}", gap=gap, blank=" ")) == [LINE]


def test_a_solution_before_its_puzzle():
    assert read(f"Solution:\n{bordered(SOLUTION)}Puzzle:\n{bordered(LINE)}") == [LINE]


def test_a_wrapped_line():
    assert read(f"{LINE[:27]}\n{LINE[27:54]}\n{LINE[54:]}") == [LINE]


def test_grids_with_nothing_between():
    assert read(rows("{cells}") + rows("{cells}", LATE_LINE)) == [LINE, LATE_LINE]


@pytest.mark.parametrize(
    ("grid", "reason"),
    [
        ("\n".join(text_rows()[:8]), "line 11 is 8 high and 9 wide"),
        (table("", blank=".").replace("2863", "283"), "line 16 has 8 cells"),
        (table("", blank=".").replace("2863", "28a3"), "line 16, column 3, “a”"),
        (table(" ", blank=".").replace("9", "19"), "line 15, column 7, “19”"),
        ("1.7.\n..2.\n.1..\n4..2", "line 11, column 3, “7”"),
    ],
)
def test_a_bad_grid_costs_only_itself(grid, reason):
    first, fault, last = read(f"{rows('{cells}')}\n{grid}\n\n{rows('{cells}', LATE_LINE)}")
    assert (first, last) == (LINE, LATE_LINE)
    assert reason in fault


def test_progress_and_solution_belong_to_their_puzzle():
    position = to_position(f"{bordered(LINE)}Progress\n{bordered(PROGRESS)}\n{bordered(SOLUTION)}")
    assert (str(position.puzzle), position.entries) == (LINE, b"\0\1" + bytes(79))


def test_a_title_makes_a_new_puzzle():
    assert read(f"{bordered(LINE)}Puzzle 2\n{bordered(PROGRESS)}") == [LINE, PROGRESS]


def test_answers_at_the_end():
    text = f"{bordered(LINE)}\n{bordered(LATE_LINE)}Answers\n{bordered(SOLUTION)}"
    assert read(text) == [LINE, LATE_LINE]


def test_candidates_become_notes():
    sukaku = (DATA / "sukaku-729.txt").read_text()
    position = to_position(sukaku)
    assert position.notes[0] == 0b1101100
    assert to_position((DATA / "pencilmark-grid.txt").read_text()) == position
    assert to_position("\n".join(sukaku[n : n + 81] for n in range(0, 729, 81))) == position
