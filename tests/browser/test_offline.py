"""The real page after one visit: with the server stopped, and when a new release is out."""

import shutil

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.browser.conftest import Host
from tools.site import build_site, publish
from tools.site.files import read_files

EASY = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
HARD_SOLVED = "812753649943682175675491283154237896369845721287169534521974368438526917796318452"

BOARD = """() => [...document.querySelectorAll("[data-cell]")]
  .map((cell) => cell.dataset.value || ".").join("")"""


def expect_board(page, line):
    page.wait_for_function(f"(line) => ({BOARD})() === line", arg=line)


def solve_on_the_fast_engine(page, puzzle):
    """Press Solve, and return the solution after checking it against the rules."""
    page.get_by_role("button", name="Solve", exact=True).click()
    expect(page.locator('#status[data-engine="fast"]')).to_have_attribute("data-status", "unique")
    line = page.evaluate(BOARD)
    rows = [line[start : start + 9] for start in range(0, 81, 9)]
    boxes = ["".join(r[x : x + 3] for r in rows[y : y + 3]) for x in (0, 3, 6) for y in (0, 3, 6)]
    assert all(
        set(house) == set("123456789") for house in [*rows, *zip(*rows, strict=True), *boxes]
    )
    assert all(given in (".", digit) for given, digit in zip(puzzle, line, strict=True))
    return line


@pytest.fixture
def host(tmp_path):
    """A host of its own, because a test here publishes another release."""
    server = Host(tmp_path / "host")
    build_site(server.folder)
    yield server
    server.stop()
    shutil.rmtree(server.folder)


@pytest.fixture
def workbook(tmp_path):
    book = openpyxl.Workbook()
    for start in range(0, 81, 9):
        book.active.append([None if s == "." else int(s) for s in EASY[start : start + 9]])
    book.save(tmp_path / "sudoku.xlsx")
    return tmp_path / "sudoku.xlsx"


def test_everything_works_with_the_server_stopped(visit, host, workbook):
    page = visit(f"#p={EASY}", wait="offline")
    host.stop()
    page.reload()
    expect_board(page, EASY)

    page = page.context.new_page()
    page.goto(f"{host.url}?from=chat#p={HARD}")
    expect_board(page, HARD)
    visit.wait(page, "engine")
    assert solve_on_the_fast_engine(page, HARD) == HARD_SOLVED

    page.set_input_files("#file", workbook)
    expect_board(page, EASY)
    page.click("#open-share")
    expect(page.locator("#qr path")).to_be_visible()


def test_the_first_visit_needs_no_reload_to_go_offline(visit, host, workbook):
    # This worker started before the service worker did, and has yet to fetch its libraries.
    page = visit(wait="offline")
    host.stop()
    page.set_input_files("#file", workbook)
    expect_board(page, EASY)
    page.click("#open-share")
    expect(page.locator("#qr path")).to_be_visible()


def test_a_gbk_list_goes_to_a_workbook_offline(visit, host, tmp_path):
    (tmp_path / "list.csv").write_text(f"名称,题目\n甲,{EASY}\n乙,{HARD}\n", "gbk")
    page = visit(wait="offline")
    host.stop()
    page.set_input_files("#file", tmp_path / "list.csv")
    with page.expect_download() as download:
        page.click("#batch-xlsx")
    download.value.save_as(tmp_path / "results.xlsx")
    sheet = openpyxl.load_workbook(tmp_path / "results.xlsx").active
    assert [cell.value for cell in sheet["A"]] == ["Puzzle", EASY, HARD]


def test_an_outside_workbook_and_hard_puzzle_offline(outside_data, visit, host):
    answers = (outside_data / "formats" / "expected.tsv").read_text("utf-8").splitlines()
    [in_workbook] = [line.split("\t")[1] for line in answers if line.startswith("sudoku.xlsx\t")]
    hard = (outside_data / "puzzles" / "forum1106.txt").read_text("utf-8")[:81]
    page = visit(wait="offline")
    host.stop()
    page.reload()
    visit.wait(page, "engine")
    page.set_input_files("#file", outside_data / "formats" / "sudoku.xlsx")
    expect_board(page, in_workbook)
    solve_on_the_fast_engine(page, in_workbook)
    page.goto(f"{host.url}#p={hard}")
    expect_board(page, hard)
    solve_on_the_fast_engine(page, hard)


def test_an_update_is_offered_and_keeps_the_grid(visit, host):
    page = visit(wait="offline")
    expect(page.locator("#update")).to_be_hidden()
    page.click('[data-cell="0"]')
    page.keyboard.type("53007")
    typed = "53..7".ljust(81, ".")
    expect_board(page, typed)

    site = read_files(host.folder, ["**/*"])
    site["index.html"] = site["index.html"].replace(b"<body", b"<body data-newer")
    publish(site, host.folder)
    page.reload()
    expect(page.locator("#update")).to_be_visible(timeout=60_000)
    expect(page.locator("body[data-newer]")).to_have_count(0)

    host.stop()
    page.click("#update")
    page.wait_for_selector("body[data-newer]")
    visit.wait(page, "offline")
    expect_board(page, typed)
    expect(page.locator("#update")).to_be_hidden()


def test_the_browser_can_install_it(visit):
    page = visit(wait="offline")
    session = page.context.new_cdp_session(page)
    assert session.send("Page.getAppManifest")["errors"] == []
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
