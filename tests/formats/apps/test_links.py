"""Links in and out."""

import contextlib
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import PuzzleError
from solver.formats.apps import read_line, read_link, write_links
from solver.model.link import write_fragment
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.digits import digits_in
from tests.formats.apps.samples import DIGITS, ENTRIES, LINE, START, found, sample
from tests.formats.samples import refusal

EXPECTED = dict(row.split("\t")[:2] for row in sample("expected.tsv").splitlines()[1:])
LINKS = [name for name in EXPECTED if name.startswith("link-") and EXPECTED[name]]
CODES = [*LINKS, "hodoku-library.txt", "sudokucoach-state.txt"]
WIKI = "https://www.sudokuwiki.org/sudoku.htm?bd="
WRAPPINGS = ["{}", "Try {}.", "({})", "<{}>", "[a]({}), thanks", "[{0}]({0})", "**{}**", "_{}_"]
WRAPPINGS += [
    "看这道题：{}。谢谢",
    '<a href="{}">x</a>',
    "[url={}]x[/url]",
    "7,{},hard",
    "{} is 12",
]
GRIDS = st.lists(st.sampled_from([0] * 20 + list(range(1, 10))), min_size=81, max_size=81)
NOTES = st.lists(st.integers(0, 510).map(lambda mask: mask << 1), min_size=81, max_size=81)


@pytest.mark.parametrize("name", CODES)
def test_a_code_is_read_whatever_surrounds_it(name):
    for wrapping in WRAPPINGS:
        if name in LINKS or wrapping != "_{}_":
            assert str(read_line(wrapping.format(sample(name))).puzzle) == EXPECTED[name], wrapping


@pytest.mark.parametrize("name", LINKS)
def test_a_link_survives_its_journey(name):
    link = sample(name)
    for text in [
        link.removeprefix("https://"),
        link.replace("+", " "),
        link.replace("&", "&amp;"),
        link[:40] + "\u200b" + link[40:],
        quote(link, safe=""),
        f"https://example.org/url?q={quote(link, safe='')}&from=mail",
    ]:
        assert str(read_link(text).puzzle) == EXPECTED[name], text


@pytest.mark.parametrize("name", [*LINKS, "sudokucoach-state.txt"])
def test_a_code_cut_short_says_so(name):
    assert "cut short" in refusal(read_link, sample(name)[:-12])


def test_a_full_stop_does_not_stand_in_for_a_lost_cell():
    assert "80 of the 81" in refusal(read_link, WIKI + DIGITS[:80] + ".")
    assert read_link(WIKI + LINE + ".") == START


def test_four_programs_agree_on_the_same_progress():
    position = read_link(sample("link-sudokuwiki-s9b.txt"))
    assert (position.entries, digits_in(position.notes[0])) == (ENTRIES, [3, 5, 6])
    assert read_line(sample("hodoku-library.txt")) == position
    assert found(sample("progress.sdx")) == [position]
    assert read_line(sample("sudokucoach-state.txt")).entries == ENTRIES


def test_sudokuwikis_older_form_flags_the_givens():
    position = read_link(WIKI + "11" + "20" + "0m" + "vu" * 78)
    assert position == Position(Puzzle([5] + [0] * 80), [0, 6] + [0] * 79, [0, 0, 22] + [0] * 78)


@pytest.mark.parametrize("link", sample("link-short-ids.txt").split())
def test_a_short_id_is_refused_unless_the_puzzle_is_beside_it(link):
    assert "short link holds no puzzle" in refusal(read_line, f"see {link}.")
    assert read_line(f"{DIGITS},{link}") is None


@pytest.mark.parametrize(
    ("page", "reason"),
    [
        ("KillerSudoku.htm?bd=", "“KillerSudoku”"),
        ("jigsaw.htm?shape=3&bd=", "“jigsaw”"),
        ("SudokuX.aspx?bd=", "“SudokuX”"),
        ("ColourSudoku.htm?bd=", "“ColourSudoku”"),
        ("sudoku.htm?bd=X9B", "“X9B”"),
        ("sudoku.htm?bd=S6B", "6×6"),
    ],
)
def test_sudokuwikis_variants_are_refused_by_name(page, reason):
    assert reason in refusal(read_link, f"sudokuwiki.org/{page}{DIGITS}")


@pytest.mark.parametrize(
    "link", ["https://example.org/t#p=12", "https://www.sudokuwiki.org/X_Wing", "www.example.org"]
)
def test_an_unrelated_link_is_prose_in_a_line_and_an_error_alone(link):
    assert read_line(link) is None
    assert "holds no puzzle" in refusal(read_link, link)


def test_plain_text_is_no_link():
    assert [read_link(text) for text in (LINE, "", "Time: 12:30:45", "# 3/4")] == [None] * 4


def test_two_links_on_a_line_must_be_one_puzzle():
    saved = sample("link-sudokuwiki-s9b.txt")
    assert read_line(f"{WIKI}{DIGITS} or {saved}").entries == ENTRIES
    assert "several" in refusal(read_line, f"{saved} {sample('link-sudokuwiki.txt')}")


@given(GRIDS, GRIDS, NOTES)
def test_links_out_read_back_unchanged(givens, entries, notes):
    position = Position(Puzzle(givens), entries, notes)
    start = Position(position.puzzle)
    assert [read_link(link) for link in write_links(start).values()] == [start] * 4
    read = {name: read_link(link) for name, link in write_links(position).items()}
    assert read.pop("fpuzzles") == position
    assert read == {"sudokuwiki": position, "sudokuexchange": start, "sudokupad": start}
    assert read_link(f"At https://example.org/#{write_fragment(position)}.") == position


@pytest.mark.parametrize("name", ["link-sudokuwiki.txt", "link-sudokupad-scf.txt"])
def test_links_out_are_spelled_as_the_site_spells_them(name):
    assert sample(name) in write_links(read_link(sample(name))).values()


@given(st.sampled_from(CODES), st.integers(0, 250), st.integers(0, 3), st.text(max_size=3))
def test_only_puzzle_errors_escape(name, start, length, text):
    code = sample(name)
    with contextlib.suppress(PuzzleError):
        assert isinstance(read_link(code[:start] + text + code[start + length :]), Position | None)
