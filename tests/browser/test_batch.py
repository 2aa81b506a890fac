import io
from pathlib import Path

import openpyxl
from playwright.sync_api import expect

from tests.browser.page import CLIPBOARD, expect_grid, paste
from tests.grids import EASY, FOUR_SOLUTIONS, HARD

PROGRESS_FILE = Path(__file__).parents[1] / "data/formats/progress.sdx"


def test_a_pasted_list_is_solved_browsed_and_taken_away(visit):
    page = visit(wait="engine", **CLIPBOARD)
    paste(page, "\n".join([EASY, FOUR_SOLUTIONS, HARD[:80]] + [EASY] * 400))
    expect(page.locator("#batch-state")).to_have_text("All 403 checked")
    page.click("#batch-multiple")
    expect(page.locator("#batch-rows button:visible")).to_have_count(1)
    page.click("#batch-rows-0")
    expect_grid(page, FOUR_SOLUTIONS)
    with page.expect_download() as download:
        page.click("#batch-xlsx")
    book = openpyxl.load_workbook(io.BytesIO(download.value.path().read_bytes()))
    assert book.active.max_row == 404


def test_the_workers_job_is_cancelled_while_the_board_takes_keys(visit):
    page = visit(wait="engine")
    data = f"{HARD}\n".encode() * 100_000
    page.set_input_files("#file", {"name": "a.txt", "mimeType": "text/plain", "buffer": data})
    expect(page.locator("#batch-unique")).to_be_visible()
    page.click("#clear")
    page.keyboard.type("42")
    expect_grid(page, "42".ljust(81, "."))
    page.click("#batch-cancel")
    expect(page.locator("#batch-state")).to_contain_text("Stopped at")
    page.click("#batch-resume")
    expect(page.locator("#batch-state")).to_contain_text("Solving")


def test_progress_from_another_app_is_shown_apart_and_pictures_are_written(visit):
    page = visit(wait="engine", **CLIPBOARD)
    page.set_input_files("#file", PROGRESS_FILE)
    expect(page.locator(".entry")).to_have_count(2)
    assert page.locator("[data-notes]").count() > 40
    page.click("#open-share")
    page.select_option("#form", "png")
    with page.expect_download() as download:
        page.click("#download")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    page.select_option("#form", "grid")
    page.click("#copy-file")
    expect(page.locator("#share-note")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()").startswith("+---")


def test_several_files_make_a_list_that_asks_before_it_is_lost(visit):
    page = visit(wait="engine")
    texts = {"a.txt": f"{EASY}\n" * 60, "b.txt": "nothing"}
    files = [
        {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
        for name, text in texts.items()
    ]
    page.set_input_files("#file", files)
    expect(page.locator("#batch-state")).to_have_text("All 61 checked")
    page.click("#batch-rows-24")
    page.click("#batch-next")
    expect(page.locator("#batch-rows-0-words")).to_have_text("a.txt, line 26")
    expect(page.locator("#batch-rows")).to_have_js_property("scrollTop", 0)
    with page.expect_event("dialog") as asked:
        page.evaluate("setTimeout(() => location.reload())")
    asked.value.dismiss()
    page.click("#batch-unreadable")
    expect(page.locator("#batch-rows-0-words")).to_contain_text("b.txt")
