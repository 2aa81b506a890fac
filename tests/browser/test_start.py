"""The page while it loads, and when it can't."""

import pytest
from playwright.sync_api import expect

from tests.browser.page import expect_grid, expect_status, grid, hold
from tests.checker import is_solution
from tests.grids import DEFEATS_THE_PLAIN_SEARCH, EASY


def visit_holding(visit, pattern, fragment="", **options):
    releases = []
    page = visit(fragment, before=lambda page: releases.append(hold(page, pattern)), **options)
    return page, releases[0]


def test_what_is_typed_and_clicked_before_python_is_up_is_kept(visit):
    page, release = visit_holding(visit, "**/micropython.wasm", wait=None)
    page.keyboard.type("9")
    page.click("#board", position={"x": 9, "y": 9})
    page.keyboard.type(EASY)
    page.get_by_role("button", name="Solve").click()
    assert page.locator("html[data-ready]").count() == 0
    release()
    expect_status(page, "unique")
    assert is_solution(EASY, grid(page))


def test_long_work_shows_progress_can_be_cancelled_and_passes_to_the_fast_engine(visit):
    page, release = visit_holding(
        visit, "**/pyodide.asm.wasm", "#p=" + DEFEATS_THE_PLAIN_SEARCH, worker=True
    )
    expect(page.locator("html")).to_have_attribute("data-engine", "loading")
    page.click("#solve")
    expect(page.locator("#progress")).to_contain_text("branches")
    page.click("#cancel")
    expect_status(page, "unfinished")
    expect_grid(page, DEFEATS_THE_PLAIN_SEARCH)

    page.click("#solve")
    expect(page.locator("#progress")).to_be_visible()
    page.keyboard.type("9")  # an edit ends the search of the grid before
    expect(page.locator("#cancel")).to_be_hidden()
    expect_status(page, "")
    expect_grid(page, "9" + DEFEATS_THE_PLAIN_SEARCH[1:])

    page.click("#undo")
    page.click("#solve")
    release()
    visit.wait(page, "engine")
    expect_status(page, "none")
    expect(page.locator("#status")).to_have_attribute("data-engine", "fast")


def abort(route):
    route.abort()


@pytest.mark.parametrize("missing", ["core.js", "micropython.wasm", "page.json", "main.py"])
def test_a_failed_start_is_explained(visit, missing):
    visit.allow("")
    page = visit(wait=None, before=lambda page: page.route(f"**/{missing}", abort))
    expect(page.locator("#problem")).to_contain_text("could not start", use_inner_text=True)
    expect(page.locator(".py-error")).to_have_count(0)


def test_an_old_browser_is_told_so(visit):
    visit.allow("")
    page = visit(wait=None, before=lambda page: page.add_init_script("delete window.WebAssembly"))
    expect(page.locator("#problem")).to_contain_text("too old", use_inner_text=True)


def test_a_file_on_disk_is_explained(visit, host):
    visit.allow("")
    page = visit(wait=None, locale="zh-CN")
    page.goto((host.folder / "index.html").as_uri())
    expect(page.locator("#problem")).to_contain_text("本地文件", use_inner_text=True)
