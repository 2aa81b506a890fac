import re
from xml.etree import ElementTree

import pytest

from solver.messages import PuzzleError
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.render.sheets.content import Item, Section, Sheet
from solver.render.sheets.page_layout import PAPERS
from solver.render.sheets.pages import draw_pages
from solver.render.sheets.qr_code import draw_code
from solver.rules.clue import Clue
from solver.rules.ruleset import rules_for
from tests.sheets.cases import ADDRESS, KILLER, SOLUTION, fragment
from tests.variant_cases import Variant, rules_of


def item(puzzle, solution=None):
    code = draw_code(f"{ADDRESS}#{fragment(puzzle)}", "l")
    return Item(Position(puzzle), solution, "easy", code)


def draw(items, paper, per_page, answers=False):
    sheet = Sheet("Title", paper, "en", per_page, answers, codes=True)
    return list(draw_pages(sheet, [[Section(items)]]))


@pytest.mark.parametrize(
    ("paper", "size", "most"), [("a4", 12, 6), ("letter", 16, 4), ("a4", 25, 2), ("letter", 25, 2)]
)
def test_cells_too_small_to_write_in_are_refused(paper, size, most):
    items = [item(Puzzle(bytes(size * size), rules_of(Variant(size))))] * most
    assert len(draw(items, paper, most)) == 1
    if most < 6:
        with pytest.raises(PuzzleError, match=f"at most {most} to a page"):
            draw(items, paper, 6)


@pytest.mark.parametrize("paper", PAPERS)
def test_six_killers_fit_and_need_no_inline_style(paper):
    pages = draw([item(KILLER, SOLUTION)] * 6, paper, 6, answers=True)
    assert len(pages) == 2
    assert not any(word in page for page in pages for word in (" style=", "<style", "<script"))


@pytest.mark.parametrize("paper", PAPERS)
def test_totals_are_at_least_six_points_at_six_to_a_page(paper):
    (page,) = draw([item(KILLER)] * 6, paper, 6)
    grid = ElementTree.fromstring(page).find("{*}g/{*}g/..")
    scale = float(re.search(r"scale\((.*)\)", grid.get("transform"))[1])
    size = float(grid.find(".//*[@data-clue='cage']/{*}text").get("font-size"))
    assert size * scale * 72 / 25.4 >= 6


def test_grids_are_drawn_alike_whichever_sides_have_clues():
    sides = [[], [Clue("skyscraper", (0, 1, 2, 3), 2)], [Clue("skyscraper", (12, 8, 4, 0), 2)]]
    items = [item(Puzzle(bytes(16), rules_for(4).with_clues(clues))) for clues in sides]
    pages = draw(items, "a4", 1)
    grids = [ElementTree.fromstring(page).find("{*}g/{*}g/..") for page in pages]
    assert (len(grids), len({grid.get("transform") for grid in grids})) == (3, 1)
