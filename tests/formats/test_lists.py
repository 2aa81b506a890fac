"""Lists of one puzzle a row: no row, column or rule is lost, and none is made up."""

import io

import pytest

from solver.formats import read_stream, read_text
from solver.formats.reading import Reading
from solver.formats.writers import Result, write_results
from solver.model.position import Position

P = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
Q = ".459........71.2.5.2...3..9..83.1.26.1.....5.36.8.51..2..1...3.8.1.57........951."
R = "....4.....2.6.9.1...63.87...5..9..2...8...3..93.....74.8.5.2.4..43...26.5.......3"
SP = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
SQ = "645982371983716245127543689598371426712694853364825197259168734831457962476239518"
SR = "817245639325679418496318752754193826268754391931826574689532147143987265572461983"
SMALL, SMALL_SOLUTION = "....1.4.312424..", "4213134231242431"
ZEROS = SMALL.replace(".", "0")
BAD = "an error"


def line_of(reading: Reading) -> str:
    return str(reading.found.puzzle) if isinstance(reading.found, Position) else BAD


def lines(text: str) -> list[str]:
    return [line_of(reading) for reading in read_text(text)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"{P},{Q}\n{R}", [P, Q, R]),
        (f"{SP},{SQ},{SR}", [SP, SQ, SR]),
        (f"{P},{SP}\ntbd,tbd", [P, BAD]),
        (f"Solutions\n{SP}\n{SQ}\n{SR}", [SP, SQ, SR]),
        (f"Solutions\n{SP}\n{SQ[:70]}\n{SR}", [SP, BAD, SR]),
        (f"Solutions\n{SP}\n{SQ}\nPuzzles\n{P}\n{Q}", [P, Q]),
        (f"Puzzles and answers\nid,puzzle\n1,{P}\n2,{SQ}\n3,{SR}", [P, SQ, SR]),
        (f"{P[:20]}\n{Q}\n{R}", [BAD, Q, R]),
        (f"id name puzzle\n1 a {P}\n2 b tbd\n3 c {Q}", [P, BAD, Q]),
        (f"2 puzzles\n1. tbd\n2. {Q}\n\n7 more tomorrow", [BAD, Q]),
        (f"id,name,puzzle\n1,Smith, John,{P}\n2,Bob,{Q}\n3,Al,tbd", [P, Q, BAD]),
        (f"{','.join(Q)}\n{P}", [Q, P]),
        (f"{P},easy\n\nThanks, Bob", [P]),
        (f"id,puzzle\n1,{P}\n\nSource: web", [P]),
        (f"name,puzzle\nAl,{P}\n\nBob Lee,tbd", [P, BAD]),
        (f"name, puzzle\nAl, {P}\n\nBob, tbd", [P, BAD]),
    ],
)
def test_every_row_counts_once(text: str, expected: list[str]) -> None:
    assert lines(text) == expected


@pytest.mark.parametrize("gap", [" ", ",", "; "])
def test_puzzles_on_one_line_are_not_each_others_columns(gap: str) -> None:
    readings = list(read_text(gap.join([P, Q] * 200)))
    assert [(line_of(it), it.source) for it in readings] == [(P, None), (Q, None)] * 200


def test_a_long_list_across_keeps_its_order() -> None:
    header = ",".join(f"r{row}c{column}" for row in range(1, 10) for column in range(1, 10))
    rows = [f"{number},{','.join(P)}" for number in range(1100)]
    readings = read_text("\n".join([f"id,{header}", *rows]))
    assert [it.source for it in readings] == [{"id": str(number)} for number in range(1100)]


@pytest.mark.parametrize(
    ("text", "unread"),
    [
        (f"puzzle,rules\n{P},Shaded cells are even", "Shaded cells are even"),
        (f"puzzle,variant\n{P},X", "X"),
        (f"puzzle,diagonal,cages\n{P},TRUE,r1c1r1c2=8", "diagonal: TRUE; cages: r1c1r1c2=8"),
        (f"puzzle,regions\n{P},{'000111222' * 9}", f"regions: {'000111222' * 9}"),
        (f"{P} diagonal", "diagonal"),
        (f"{P},diagonal", "diagonal"),
        (f"puzzle,variant,diagonal,cages,name\n{P},Classic,FALSE,,Killer Bob", ""),
    ],
)
def test_a_rule_beside_a_puzzle_is_shown(text: str, unread: str) -> None:
    [reading] = read_text(text)
    assert isinstance(reading.found, Position)
    assert "".join(reading.found.puzzle.details.unread) == unread


@pytest.mark.parametrize(
    ("rest", "source"),
    [
        (f"2,{Q},Bob", {"id": "2", "C": "Bob"}),
        (f"2,Smith,John,{Q}", {"id": "2", "name": "Smith", "C": "John"}),
        (f"\nnr,puzzle,who\n2,{Q},Bob", {"nr": "2", "who": "Bob"}),
    ],
)
def test_columns_survive_a_slip_or_a_new_header(rest: str, source: dict[str, str]) -> None:
    _, second = read_text(f"id,name,puzzle\n1,Al,{P}\n{rest}")
    assert (line_of(second), second.source) == (Q, source)


@pytest.mark.parametrize("line", [SMALL, ZEROS])
@pytest.mark.parametrize(
    "form",
    [
        "{line} 1.2",
        "{line} " + SMALL_SOLUTION,
        "{n}. {line}",
        "{n}|{line}|easy",
        "Puzzle {n}: {line}",
    ],
)
def test_small_lines_with_something_beside_them(form: str, line: str) -> None:
    assert lines("\n".join(form.format(n=n, line=line) for n in range(1, 6))) == [SMALL] * 5


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("form", ["csv", "xlsx"])
def test_our_results_reopen_as_the_list_they_came_from(form: str, language: str) -> None:
    before = list(read_text(f"id,puzzle,who\n001,{Q[:80]},Al\n002,{P},Bob\n003,tbd,Cy"))
    results = [
        Result(it.found.puzzle, "unique", None, it.place, source=it.source)
        if isinstance(it.found, Position)
        else Result(None, "unreadable", None, it.place, it.found, source=it.source, text=it.text)
        for it in before
    ]
    data = b"".join(write_results(form, results, language, rated=True))
    after = list(read_stream(io.BytesIO(data), f"results.{form}"))
    assert [(line_of(it), it.source, it.text) for it in after] == [
        (line_of(it), it.source, it.text) for it in before
    ]
