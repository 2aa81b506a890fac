"""The real page after one visit: with the server stopped, and when a new release is out."""

import io

import openpyxl
import pytest
from playwright.sync_api import expect

import solver
from tests.browser.axe import audit
from tests.browser.page import (
    PHONE,
    choose,
    downloaded,
    expect_grid,
    expect_screen,
    expect_status,
    follow,
    grid,
    picture_reading,
    typed,
)
from tests.checker import is_solution
from tests.drawn import PUZZLE, mirrored_jpeg
from tests.grids import EASY, HARD
from tools.site import publish
from tools.site.files import read_files


def solve_on_the_fast_engine(page, puzzle):
    expect_grid(page, puzzle)
    page.get_by_role("button", name="Solve", exact=True).click()
    expect(page.locator('#status[data-engine="fast"]')).to_have_attribute("data-status", "unique")
    assert is_solution(puzzle, grid(page))


def open_a_workbook_and_share_it(page):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for start in range(0, 81, 9):
        book.active.append([None if s == "." else int(s) for s in EASY[start : start + 9]])
    book.save(file)
    choose(page, "sudoku.xlsx", file.getvalue())
    expect_grid(page, EASY)
    page.click("#share")
    expect(page.locator("#qr path")).to_be_visible()
    page.keyboard.press("Escape")


@pytest.fixture(scope="module")
def first_tab(module_visit, module_host):
    """Its worker started before the service worker did, and has yet to fetch its libraries."""
    page = module_visit(wait="offline", **PHONE)
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    module_host.stop()
    return page


@pytest.fixture(scope="module")
def shared_page(first_tab, module_visit):
    """A tab that was opened with the server stopped."""
    page = module_visit.another_tab(first_tab.context, f"?from=chat#p={HARD}")
    expect_grid(page, HARD)
    module_visit.wait(page, "engine")
    return page


def test_the_first_visit_can_be_installed_and_needs_no_reload_to_go_offline(first_tab):
    open_a_workbook_and_share_it(first_tab)
    choose(first_tab, "list.csv", f"名称,题目\n甲,{EASY}\n乙,{HARD}\n".encode("gbk"))
    sheet = openpyxl.load_workbook(io.BytesIO(downloaded(first_tab, "#batch-xlsx"))).active
    assert [cell.value for cell in sheet["A"]] == ["Puzzle", EASY, HARD]


def test_the_guide_opens_beside_the_page_in_its_language(first_tab, module_visit):
    module_visit.allow("guide/images/")
    for title, scheme in (("九宫使用指南", "dark"), ("How to use Jiugong", "light")):
        first_tab.click("#language")
        first_tab.click("#menu")
        with first_tab.expect_popup() as popup:
            first_tab.click("#more-guide")
        guide = popup.value
        guide.emulate_media(color_scheme=scheme)
        expect(guide.locator("h1")).to_have_text(title)
        expect(guide.locator("html")).to_have_css("color-scheme", scheme)
        assert guide.evaluate("document.documentElement.scrollWidth") == 360
        assert audit(guide) == []
        guide.close()
        first_tab.keyboard.press("Escape")


def test_solving_a_workbook_and_the_puzzle_of_the_day(page):
    follow(page, "#p=" + HARD)
    solve_on_the_fast_engine(page, HARD)
    open_a_workbook_and_share_it(page)
    page.tap("#tab-play")
    page.tap("#dailies-0")
    expect_screen(page, "game")
    assert solver.solve(grid(page)).status == "unique"


def test_an_outside_workbook_and_hard_puzzle(outside_data, page):
    answers = (outside_data / "formats" / "expected.tsv").read_text("utf-8").splitlines()
    [in_workbook] = [line.split("\t")[1] for line in answers if line.startswith("sudoku.xlsx\t")]
    hard = (outside_data / "puzzles" / "forum1106.txt").read_text("utf-8")[:81]
    page.set_input_files("#file", outside_data / "formats" / "sudoku.xlsx")
    solve_on_the_fast_engine(page, in_workbook)
    follow(page, "#p=" + hard)
    solve_on_the_fast_engine(page, hard)


def test_from_a_picture_to_a_solved_grid(page):
    page.tap("#cell-11")
    choose(page, "scan", mirrored_jpeg())
    assert picture_reading(page) == PUZZLE
    assert grid(page) == "." * 81
    assert page.locator("#picture-straight").evaluate("image => image.decode().then(() => true)")
    expect(page.locator("#picture-confirm")).to_be_in_viewport(ratio=1)

    page.tap("#picture-cells-1")
    page.tap('#picture-keys [data-arg="7"]')
    assert picture_reading(page) == ".7" + PUZZLE[2:]
    for key in ("Delete", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect_grid(page, PUZZLE)
    expect(page.locator("#cell-0")).to_be_focused()
    page.tap("#solve")
    expect_status(page, "unique")
    assert is_solution(PUZZLE, grid(page))


@pytest.fixture
def host(copied_host):
    return copied_host


def test_an_update_is_offered_and_keeps_the_grid_even_if_the_engine_never_loads(visit, host):
    site = read_files(host.folder, ["**/*"])
    site["static/vendor/pyodide/pyodide.asm.wasm"] = b""
    publish(site, host.folder)
    visit.allow("^(console|page) error: .*(wasm|WebAssembly|pyodide|MessageEvent)")
    page = visit(worker=True, service_workers="allow")
    page.evaluate("navigator.serviceWorker.register('./sw.js')")
    page.wait_for_function("navigator.serviceWorker.controller")
    visit.reload(page)
    visit.wait(page, "offline")
    expect(page.locator("#update")).to_be_hidden()
    page.keyboard.type("53007")
    expect_grid(page, typed("53..7"))

    site["index.html"] = site["index.html"].replace(b"<body", b"<body data-newer")
    publish(site, host.folder)
    page.reload()
    expect(page.locator("#update")).to_be_visible(timeout=60_000)
    expect(page.locator("body[data-newer]")).to_have_count(0)

    host.stop()
    page.click("#update")
    page.wait_for_selector("body[data-newer]")
    visit.wait(page, "offline")
    expect_grid(page, typed("53..7"))
    expect(page.locator("#update")).to_be_hidden()
