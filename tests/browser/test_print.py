"""What Chromium puts on paper."""

import re

import pytest
from playwright.sync_api import expect

from solver.model.position import Position
from solver.render.sheets.content import Item, Section, Sheet
from solver.render.sheets.pages import draw_pages
from tests.grids import EASY
from tests.sheets.cases import KILLER, SOLUTION

ANTI_KNIGHT = "v=2&s=9&f=n&p=" + "0" * 81
POINTS = {"a4": (595, 842), "letter": (612, 792)}
COUNT_PRINTS = "window.prints = 0; window.print = () => { window.prints++ }"
PRINT = "async (args) => (await import('./static/print.js')).printSheet(...args)"
AS_BLOB = "text => URL.createObjectURL(new Blob([text]))"


def printed_sizes(page):
    pdf = page.pdf(prefer_css_page_size=True)
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    return [pytest.approx((float(width), float(height)), abs=1.5) for width, height in boxes]


def print_sheet(page, paper):
    items = [Item(Position(KILLER), SOLUTION, "easy", None)]
    pages = draw_pages(Sheet("Title", paper, "en", 1, answers=True), [[Section(items)]])
    page.evaluate(PRINT, [page.evaluate(AS_BLOB, "".join(pages)), paper, "Title"])


def test_a_sheet_is_printed_on_its_paper_until_the_next_key_or_tap(visit):
    page = visit(f"#p={EASY}", before=lambda page: page.add_init_script(COUNT_PRINTS))
    leave = {"a4": lambda: page.keyboard.press("Shift"), "letter": lambda: page.mouse.click(1, 1)}
    for paper, size in POINTS.items():
        print_sheet(page, paper)
        assert not page.locator("#print").is_visible()
        assert printed_sizes(page) == [size] * 2
        assert printed_sizes(page) == [size] * 2  # A phone draws the pages more than once.
        assert page.title() == "Title"
        leave[paper]()
        assert page.title().startswith("Jiugong")
        assert len(printed_sizes(page)) == 1
    assert page.evaluate("prints") == 2

    print_sheet(page, "a4")
    answers = page.locator("#print .solution").last
    expect(answers).to_have_css("font-weight", "700")  # not the board's style for a solution
    expect(answers).to_have_css("font-style", "normal")


def test_without_a_sheet_the_board_alone_is_printed_in_black(visit):
    page = visit(f"#p={EASY}", color_scheme="dark")
    page.emulate_media(media="print")
    given = page.locator("#grid .given").first
    assert given.is_visible()
    assert given.evaluate("cell => getComputedStyle(cell).color") == "rgb(0, 0, 0)"
    assert page.locator("button:visible, h1:visible").count() == 0
    assert len(printed_sizes(page)) == 1

    page.evaluate("hash => { location.hash = hash }", ANTI_KNIGHT)
    expect(page.locator("button:visible")).to_have_count(0)
    expect(page.locator("#about")).to_contain_text("a knight's move apart", use_inner_text=True)
    assert len(printed_sizes(page)) == 1
