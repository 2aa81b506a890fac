"""What needs the worker, on one desktop page: files, lists, pictures, sharing and printing."""

import io
import json

import openpyxl
import pytest
from playwright.sync_api import expect

import solver
from tests.browser.page import (
    CLIPBOARD,
    choose,
    downloaded,
    expect_games,
    expect_grid,
    expect_screen,
    follow,
    grid,
    menu,
    paste,
    picture_reading,
    play,
    resume,
    write,
)
from tests.browser.test_print import COUNT_PRINTS, POINTS, printed_sizes
from tests.drawn import (
    MARGIN,
    PUZZLE,
    SIDE,
    blue_on_black,
    draw,
    encoded,
    half_played,
    huge_png,
    white_on_nothing,
)
from tests.grids import EASY, FOUR_SOLUTIONS, HARD
from tools import ROOT

PROGRESS_FILE = ROOT / "tests/data/formats/progress.sdx"
WORKBOOK = ROOT / "tests/data/formats/sudoku.xlsx"
IN_WORKBOOK = "3.8.6.....7.....5.5.2.8136...145..3......89..2863......5..2.67......741.........."
MARKUP = "<img src=x onerror=alert(1)><b>"
SHARE_SHEET = "navigator.share = async data => { window.shared = data.url }"


@pytest.fixture(scope="module")
def shared_page(module_visit):
    def prepare(page):
        page.add_init_script(f"{COUNT_PRINTS}; {SHARE_SHEET}")

    return module_visit(wait="engine", before=prepare, **CLIPBOARD)


def test_a_workbook_is_chosen_or_dropped_and_nonsense_changes_nothing(page):
    page.set_input_files("#file", WORKBOOK)
    expect_grid(page, IN_WORKBOOK)
    paste(page, "<b>no puzzle</b>")
    expect(page.locator("#status")).to_have_attribute("data-tone", "bad")
    expect_grid(page, IN_WORKBOOK)
    page.click("#clear")
    transfer = page.evaluate_handle(
        """bytes => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([new Uint8Array(bytes)], "<i>1</i>.xlsx"));
            return transfer;
        }""",
        list(WORKBOOK.read_bytes()),
    )
    page.dispatch_event("#board", "drop", {"dataTransfer": transfer})
    expect(page.locator("#status")).to_contain_text("<i>1</i>.xlsx")
    page.click("#solve")
    expect_grid(page, str(solver.solve(IN_WORKBOOK).solutions[0]))
    expect(page.locator("#status")).to_have_attribute("data-engine", "fast")


def test_share_gives_a_link_a_share_sheet_and_a_qr_code(page, visit):
    follow(page, "#p=" + EASY)
    page.click("#share")
    page.click("#copy")
    expect(page.locator("#share-note")).to_have_text("Copied.")
    page.click("#send")
    link = page.evaluate("navigator.clipboard.readText()")
    assert page.evaluate("window.shared") == link
    expect(page.locator("#qr")).to_be_visible()
    expect_grid(visit("#" + link.split("#")[1]), EASY)


def test_a_backup_brings_back_games_with_their_undo_and_only_once(page, desktop):
    lost = desktop
    for line in (EASY, HARD):
        play(lost, line)
        write(lost, 1, 8)
    follow(lost, "#/games")
    backup = downloaded(lost, "#back-up")

    choose(page, "backup.json", backup)
    expect(page.locator("#games-note")).to_have_text("Restored 2 games.")
    choose(page, "backup.json", backup)
    expect(page.locator("#games-note")).to_contain_text("Already here: 2")
    expect_games(page, [EASY, HARD])
    again = json.loads(downloaded(page, "#back-up"))["games"]
    assert [game for game in again if game["mode"] == "play"] == json.loads(backup)["games"]
    resume(page, EASY)
    expect_grid(page, ".8" + EASY[2:])
    page.click("#undo")
    expect_grid(page, EASY)

    for _ in range(2):  # the game has moved on, so the file's version comes beside it
        choose(page, "backup.json", backup)
        expect(page.locator("#games-note")).to_contain_text("Restored")
        expect_games(page, [EASY, EASY, HARD])


def test_a_hint_on_solve_starts_a_game_also_under_an_input_method(page):
    follow(page, "#p=" + EASY)
    devtools = page.context.new_cdp_session(page)
    key = {"key": "Process", "code": "Slash", "windowsVirtualKeyCode": 229, "modifiers": 8}
    devtools.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", **key})
    devtools.send("Input.insertText", {"text": "\uff1f"})
    devtools.send("Input.dispatchKeyEvent", {"type": "keyUp", **key})
    expect_screen(page, "game")
    expect(page.locator("#hint-place")).to_contain_text("1 /")
    write(page, 0, 6)
    expect(page.locator("#cell-0")).to_have_attribute("data-role", "entry")
    page.keyboard.press("Enter")
    expect_grid(page, "6" + EASY[1:])


def test_the_textbook_search_runs_and_can_be_skipped(page):
    follow(page, "#p=" + HARD)
    menu(page, "watch")
    page.locator("#watch-speed").press("End")
    expect(page.locator("#watch-counts")).to_contain_text(",")
    page.click("#watch-skip")
    expect(page.locator("#watch-words")).to_contain_text("ends at this solution")
    assert "." not in grid(page)


def test_markup_in_a_name_or_a_heading_stays_text(page):
    for content, place in (("nothing", "#status"), (f"{EASY}\n{HARD}", "#batch-title")):
        choose(page, MARKUP + ".txt", content)
        expect(page.locator(place)).to_contain_text(MARKUP)
    menu(page, "print")
    page.fill("#print-heading", MARKUP)
    page.click("#print-go")
    expect(page.locator("#print")).to_contain_text(MARKUP)
    expect(page.locator("img[onerror]")).to_have_count(0)


def test_a_worksheet_is_previewed_and_printed_under_its_title(page):
    follow(page, "#/sheet")
    page.select_option("#sheet-paper", "letter")
    page.fill("#sheet-title", MARKUP)
    page.click("#sheet-print")
    page.wait_for_selector("html[data-paper]")
    expect(page.locator("#preview > svg").first).to_contain_text(MARKUP)
    assert (page.title(), page.locator("img[onerror], #print .code").count()) == (MARKUP, 0)
    assert printed_sizes(page) == [POINTS["letter"]] * 2
    page.keyboard.press("Shift")
    assert printed_sizes(page) == [POINTS["letter"]] * 2  # by the browser's own command
    page.keyboard.press("Shift")
    saved = page.evaluate("JSON.parse(sessionStorage['jiugong.sheet'])")
    assert saved["sheet"]["title"] == MARKUP
    page.click("#sheet-sections-0-edit")
    page.fill("#section-points", "7")
    page.keyboard.press("Enter")
    expect(page.locator("#sheet-sections-0-numbers")).to_contain_text("7 points each")
    expect(page.locator("#sheet-unready")).to_be_hidden()
    page.emulate_media(media="print")
    shown = page.locator("#controls > :visible").evaluate_all("all => all.map(it => it.id)")
    page.emulate_media(media="null")
    assert shown == ["sheet-unready"]


def test_a_pasted_list_is_solved_browsed_and_taken_away(page):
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
    page.go_back()
    expect(page.locator("#panel-batch")).to_have_count(0)
    expect_grid(page, FOUR_SOLUTIONS)


def test_the_workers_job_is_cancelled_while_the_board_takes_keys(page):
    data = f"{HARD}\n".encode() * 100_000
    page.set_input_files("#file", {"name": "a.txt", "mimeType": "text/plain", "buffer": data})
    expect(page.locator("#batch-unique")).to_be_visible()
    write(page, 1, 92)
    expect_grid(page, "492" + HARD[3:])
    page.click("#batch-cancel")
    expect(page.locator("#batch-state")).to_contain_text("Stopped at")
    page.click("#batch-resume")
    expect(page.locator("#batch-state")).to_contain_text("Solving")
    page.click("#batch-cancel")


def test_progress_from_another_app_is_shown_apart_and_pictures_are_written(page):
    page.set_input_files("#file", PROGRESS_FILE)
    expect_screen(page, "game")
    expect(page.locator(".entry")).to_have_count(2)
    assert page.locator("[data-notes]").count() > 40
    menu(page, "share")
    page.select_option("#form", "png")
    with page.expect_download() as download:
        page.click("#download")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    page.select_option("#form", "grid")
    page.click("#copy-file")
    expect(page.locator("#share-note")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()").startswith("+---")


def test_several_files_make_a_list_that_asks_before_it_is_lost(page):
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


def test_bad_pictures_are_refused_and_corners_can_be_placed(page):
    follow(page, f"#p={PUZZLE[::-1]}")
    for data, words in ((huge_png(), "too large"), (encoded(draw())[:30], "can't be opened")):
        choose(page, "scan", data)
        expect(page.locator("#picture-note")).to_contain_text(words)
        page.click("#picture-cancel")

    choose(page, "scan", encoded(draw(paper=(0, 0, 0, 0))))
    assert picture_reading(page) == PUZZLE
    page.click("#picture-place")
    frame, handle = (
        page.locator("#picture-frame").bounding_box(),
        page.locator("#picture-handles-0"),
    )

    def left():
        return handle.evaluate("handle => parseFloat(handle.style.left)") / 100

    for fraction in (0.4, MARGIN / SIDE):
        handle.hover()
        page.mouse.down()
        page.mouse.move(*[frame[a] + frame["width"] * fraction for a in "xy"], steps=2)
        page.mouse.up()
        assert abs(left() - fraction) < 0.01
    before = left()
    page.keyboard.press("ArrowLeft")
    assert left() < before
    page.click("#picture-read")
    assert picture_reading(page) == PUZZLE
    page.click("#picture-cancel")
    assert grid(page) == PUZZLE[::-1]


def test_a_half_played_picture_is_corrected_and_answered(page):
    choose(page, "scan", encoded(half_played({0: "8", 1: "6", 4: "6"})))
    assert picture_reading(page) == "86356" + PUZZLE[5:]
    expect(page.locator('#picture-cells [data-role="entry"]')).to_have_count(3)
    page.click("#picture-cells-0")
    for key in ("Space", "Shift+Space"):
        page.keyboard.press(key)
    expect(page.locator('#picture-cells [data-role="entry"]')).to_have_count(0)
    expect(page.locator("#picture-note")).to_contain_text("clash")
    page.click("#picture-group")
    page.keyboard.press("Shift+Digit6")
    page.mouse.click(2, 2)
    wide = page.viewport_size
    for width, height in ((360, 640), (640, 360), (wide["width"], wide["height"])):
        page.set_viewport_size({"width": width, "height": height})
        for name in ("confirm", "paper", "view", "keys"):
            expect(page.locator(f"#picture-{name}")).to_be_in_viewport(ratio=1)
    page.click("#picture-confirm")
    expect(page.locator("#status")).to_contain_text("Your 6 in r1c5 is wrong")
    assert page.get_attribute("#cell-0", "data-notes").split() == ["6"]


PASTE = """(box, bytes) => {
  const clipboardData = new DataTransfer();
  clipboardData.items.add(new File([new Uint8Array(bytes)], "image.png"));
  box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


def test_odd_colours_pasted_into_the_text_box(page):
    for data in (blue_on_black(), white_on_nothing()):
        page.click("#open")
        page.locator("#pasted").evaluate(PASTE, list(data))
        assert picture_reading(page) == PUZZLE
        page.click("#picture-cancel")
