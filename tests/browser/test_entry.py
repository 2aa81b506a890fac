from pathlib import Path

import pytest
from playwright.sync_api import expect

import solver
from tests.browser.page import CLIPBOARD, PHONE, expect_grid, expect_status, grid, paste
from tests.checker import is_solution
from tests.grids import EASY, HARD

WORKBOOK = Path(__file__).parents[1] / "data/formats/sudoku.xlsx"
IN_WORKBOOK = "3.8.6.....7.....5.5.2.8136...145..3......89..2863......5..2.67......741.........."


def test_type_solve_hide_and_reload(visit):
    page = visit()
    page.keyboard.type(EASY)
    page.get_by_role("button", name="Solve").click()
    expect_status(page, "unique")
    assert is_solution(EASY, grid(page))
    page.click("#hide")
    expect_grid(page, EASY)
    page.reload()
    expect_grid(page, EASY)


def test_the_grid_is_one_tab_stop_and_focus_follows_the_cursor(visit):
    page = visit()
    page.click('[data-cell="10"]')
    page.keyboard.press("ArrowDown")
    page.keyboard.type("4")
    expect(page.locator('[data-cell="20"]')).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.locator("#grid :focus")).to_have_count(0)


def test_an_input_method_enters_each_digit_once(visit):
    page = visit()
    page.click('[data-cell="0"]')
    page.keyboard.type("５。３")
    devtools = page.context.new_cdp_session(page)
    key = {"key": "Process", "code": "Digit7", "windowsVirtualKeyCode": 229}
    devtools.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", **key})
    devtools.send("Input.insertText", {"text": "7"})
    devtools.send("Input.dispatchKeyEvent", {"type": "keyUp", **key})
    devtools.send("Input.imeSetComposition", {"text": "８", "selectionStart": 1, "selectionEnd": 1})
    devtools.send("Input.insertText", {"text": "８"})
    expect_grid(page, "5.378".ljust(81, "."))


@pytest.mark.parametrize("locale", ["en-US", "zh-CN"])
def test_a_phone_has_board_verdict_and_keypad_without_scrolling(visit, locale):
    page = visit(locale=locale, **PHONE)
    page.tap('[data-cell="1"]')
    for key in ('[data-arg="7"]', "#blank", '[data-arg="2"]', '[data-arg="9"]', "#backspace"):
        page.tap("#keypad " + key)
    expect_grid(page, ".7.2".ljust(81, "."))
    page.tap("#solve")
    expect_status(page, "multiple")
    for part in ("#board", "#status", "#keypad", "#solve"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_paste_a_line_then_nine_rows_then_nonsense(visit):
    page = visit(**CLIPBOARD)
    paste(page, EASY)
    expect_grid(page, EASY)
    page.click('[data-cell="4"]')
    paste(page, "\n".join(HARD[row : row + 9] for row in range(0, 81, 9)))
    expect_grid(page, HARD)
    paste(page, "<b>no puzzle</b>")
    expect(page.locator("#status")).to_have_attribute("data-tone", "bad")
    expect_grid(page, HARD)


def test_the_open_dialog_takes_text_and_closes_on_escape(visit):
    page = visit()
    page.click("#open-open")
    page.keyboard.press("Escape")
    page.click("#open-open")
    page.fill("#pasted", HARD)
    page.click("#read")
    expect_grid(page, HARD)
    expect(page.locator("#dialog-open")).to_be_hidden()


def test_a_workbook_is_chosen_or_dropped(visit):
    page = visit()
    page.set_input_files("#file", WORKBOOK)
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


def test_keys_after_a_click_go_to_the_board(visit):
    page = visit("#p=" + EASY)
    page.click("#clear")
    page.keyboard.type("  35")
    expect_grid(page, "..35".ljust(81, "."))


def test_two_tabs_keep_their_own_grids(visit):
    first = visit()
    second = first.context.new_page()
    second.goto(first.url)
    visit.wait(second)
    second.keyboard.type("12")
    first.keyboard.type("7")
    second.reload()
    visit.wait(second)
    expect_grid(second, "12".ljust(81, "."))
    first.click("#undo")
    first.click("#undo")
    expect_grid(first, "12".ljust(81, "."))
