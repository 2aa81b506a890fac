import pytest

import solver
from solver.jobs import sheet
from solver.jobs.job import NeedLibrary
from solver.model.details import Details
from solver.model.puzzle import Puzzle, from_line
from solver.render.sheets.code import draw_code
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
    request,
    words_on,
)
from tests.variant_cases import Variant, rules_of

GIVENS = "p=" + EASY.replace(".", "0")
SMALL = {"size": 4, "variant": "classic", "level": "easy", "symmetry": "rotational"}


def test_the_current_puzzle_and_its_key_have_a_page_each():
    puzzle, key = pages_of(ask(position=GIVENS, answers=True))
    assert (grids_on(puzzle), grids_on(key)) == ([EASY], [str(SOLUTION)])
    assert words_on(puzzle) == ["Sudoku", "No. 1", "Easy", "1 / 2"]
    assert words_on(key) == ["Answers: Sudoku", "No. 1", "Easy", "2 / 2"]


def test_progress_is_printed_but_the_code_opens_the_puzzle_as_set():
    cell = EASY.index(".")
    entries = ("0" * cell + "4").ljust(81, "0")
    (page,) = pages_of(ask(position=f"{GIVENS}&e={entries}", address=ADDRESS + "#p=old"))
    assert grids_on(page) == [EASY.replace(".", "4", 1)]
    assert codes_on(page) == [draw_code(f"{ADDRESS}#{GIVENS}", "l").path]


def test_a_variant_has_its_rules_in_words_and_in_its_code():
    (page,) = pages_of(ask(position=fragment(KILLER), language="zh"))
    assert words_on(page)[0] == "杀手数独"
    assert "虚线框" in "".join(words_on(page))
    assert codes_on(page) == [draw_code(f"{ADDRESS}#{fragment(KILLER)}", "l").path]


def test_new_puzzles_go_by_their_variants_name():
    recipe = SMALL | {"variant": "thermo"}
    assert words_on(pages_of(ask(recipe=recipe, seed=1, count=1))[0])[0] == "Thermometer Sudoku"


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
    (page,) = pages_of(ask(position=GIVENS, address=ADDRESS + "x" * 3000))
    assert not codes_on(page)
    assert "too long for a QR code" in words_on(page)[-1]


def test_impossible_rules_are_refused():
    puzzle = Puzzle(bytes(81), rules_of(Variant(cages=[((0, 1), 40)])))
    assert "can't total 40" in ask(position=fragment(puzzle))["error"]["en"]


@pytest.mark.parametrize("wrong", [{"paper": "a3"}, {"per_page": 3}, {"language": "fr"}])
def test_unknown_settings_are_refused(wrong):
    assert "didn't understand" in ask(position=GIVENS, **wrong)["error"]["en"]


@pytest.mark.parametrize(
    ("per_page", "counts"), [(1, [1] * 7), (2, [2, 2, 2, 1]), (4, [4, 3]), (6, [6, 1])]
)
def test_new_puzzles_are_numbered_and_the_key_solves_them_in_order(per_page, counts):
    pages = pages_of(ask(recipe=SMALL, seed=1, count=7, per_page=per_page, answers=True))
    assert [len(grids_on(page, 4)) for page in pages] == [*counts, 6, 1]
    grids = [grid for page in pages for grid in grids_on(page, 4)]
    puzzles = [Puzzle(from_line(line), rules_of(Variant(4))) for line in grids[:7]]
    assert [str(solver.solve(puzzle).solutions[0]) for puzzle in puzzles] == grids[7:]
    assert [code for page in pages for code in codes_on(page)] == [
        draw_code(f"{ADDRESS}#{fragment(puzzle)}", "l").path for puzzle in puzzles
    ]
    numbers = [words for page in pages for words in words_on(page) if words.startswith("No.")]
    assert numbers == [f"No. {number}" for number in range(1, 8)] * 2


def test_no_puzzle_comes_twice(monkeypatch):
    make = sheet.make
    monkeypatch.setattr(sheet, "make", lambda recipe, seed, index: make(recipe, seed, index // 2))
    (page,) = pages_of(ask(recipe=SMALL, seed=1, count=4, per_page=4))
    assert len(set(grids_on(page, 4))) == 4


def test_progress_counts_the_puzzles():
    steps = sheet.sheet(request(recipe=SMALL, seed=1, count=2))
    assert next(steps) == NeedLibrary("segno")
    counts = {(step["done"], step["total"]) for step in steps if isinstance(step, dict)}
    assert counts == {(0, 2), (1, 2), (2, 2)}


@pytest.mark.parametrize("count", [0, 61, "4"])
def test_the_count_is_limited(count):
    assert "1 to 60" in ask(recipe=SMALL, seed=1, count=count)["error"]["en"]


def test_a_setters_long_words_run_on_to_further_pages_and_stay_text():
    words = [f"<w{number}>&" for number in range(1500)]
    details = Details("Bulbs <i>", "A & B", " ".join(words), drawings=["3 circles"])
    pages = pages_of(ask(position=fragment(KILLER.but(details=details)), answers=True))
    assert [len(grids_on(page)) for page in pages] == [1, *[0] * (len(pages) - 2), 1]
    assert words_on(pages[0])[:2] == ["Bulbs <i>", "By A & B"]
    printed = " ".join(line for page in pages for line in words_on(page))
    assert [word for word in printed.split() if word.startswith("<w")] == words
    assert "3 circles" in printed
    assert max(float(text.get("y")) for page in pages for text in page.findall("{*}text")) < 284
