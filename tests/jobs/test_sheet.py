import pytest

from solver.jobs import sheet
from solver.model.details import Details
from solver.model.puzzle import Puzzle
from solver.render.sheets.qr_code import draw_code
from tests.grids import EASY, FOUR_SOLUTIONS
from tests.sheets.cases import (
    ADDRESS,
    KILLER,
    SOLUTION,
    ask,
    codes_on,
    fragment,
    grids_on,
    pages_of,
    words_on,
)
from tests.variant_cases import Variant, rules_of

GIVENS = "p=" + EASY.replace(".", "0")


def test_the_current_puzzle_and_its_key_have_a_page_each():
    puzzle, key = pages_of(ask(position=GIVENS, answers=True))
    assert (grids_on(puzzle), grids_on(key)) == ([EASY], [str(SOLUTION)])
    assert words_on(puzzle) == ["Sudoku", "No. 1", "Easy"]
    assert not codes_on(puzzle)
    assert words_on(key) == ["Answers: Sudoku", "No. 1"]


def test_progress_is_printed_but_the_code_opens_the_puzzle_as_set():
    cell = EASY.index(".")
    entries = ("0" * cell + "4").ljust(81, "0")
    (page,) = pages_of(
        ask(position=f"{GIVENS}&e={entries}", address=ADDRESS + "#p=old", codes=True)
    )
    assert grids_on(page) == [EASY.replace(".", "4", 1)]
    assert codes_on(page) == [draw_code(f"{ADDRESS}#{GIVENS}", "l").path]


def test_a_variant_has_its_rules_in_words_and_in_its_code():
    (page,) = pages_of(ask(position=fragment(KILLER), language="zh", codes=True))
    assert words_on(page)[0] == "杀手数独"
    assert "虚线框" in "".join(words_on(page))
    assert codes_on(page) == [draw_code(f"{ADDRESS}#{fragment(KILLER)}", "l").path]


def test_a_title_stays_text():
    title = "<b>5 & 6</b> {x}"
    puzzle, key = pages_of(ask(position=GIVENS, title=title, answers=True))
    assert (words_on(puzzle)[0], words_on(key)[0]) == (title, f"Answers: {title}")


@pytest.mark.parametrize(
    ("line", "reason"), [(FOUR_SOLUTIONS, "more than one"), ("11" + "." * 79, "no solution")]
)
def test_a_broken_puzzle_has_no_level_and_no_key(line, reason):
    (page,) = pages_of(ask(position=f"p={line}"))
    assert words_on(page) == ["Sudoku", "No. 1"]
    assert reason in ask(position=f"p={line}", answers=True)["error"]["en"]


def test_a_slow_rating_is_left_out(monkeypatch):
    monkeypatch.setattr(sheet, "RATING_SECONDS", 0)
    assert words_on(pages_of(ask(position=GIVENS))[0]) == ["Sudoku", "No. 1"]


def test_a_link_too_long_for_a_code_is_said_to_be():
    (page,) = pages_of(ask(position=GIVENS, address=ADDRESS + "x" * 3000, codes=True))
    assert not codes_on(page)
    assert "too long for a QR code" in words_on(page)[-1]


def test_impossible_rules_are_refused():
    puzzle = Puzzle(bytes(81), rules_of(Variant(cages=[((0, 1), 40)])))
    assert "can't total 40" in ask(position=fragment(puzzle))["error"]["en"]


@pytest.mark.parametrize("wrong", [{"paper": "a3"}, {"language": "fr"}])
def test_unknown_settings_are_refused(wrong):
    assert "didn't understand" in ask(position=GIVENS, **wrong)["error"]["en"]


def test_a_setters_long_words_run_on_to_further_pages_and_stay_text():
    words = [f"<w{number}>&" for number in range(1500)]
    details = Details("Bulbs <i>", "A & B", " ".join(words), drawings=["3 circles"])
    pages = pages_of(ask(position=fragment(KILLER.but(details=details)), answers=True))
    assert [len(grids_on(page)) for page in pages] == [1, *[0] * (len(pages) - 2), 1]
    assert words_on(pages[0])[:3] == ["Bulbs <i>", "1 / 4", "By A & B"]
    printed = " ".join(line for page in pages for line in words_on(page))
    assert [word for word in printed.split() if word.startswith("<w")] == words
    assert "3 circles" in printed
    assert max(float(text.get("y")) for page in pages for text in page.findall("{*}text")) < 284
