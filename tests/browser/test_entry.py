import pytest
from playwright.sync_api import expect

from tests.browser.page import PHONE, expect_grid, expect_status, follow, grid, paste
from tests.checker import is_solution
from tests.grids import EASY, HARD


def test_type_solve_reload_and_hide(visit):
    page = visit()
    page.keyboard.type(EASY)
    page.get_by_role("button", name="Solve").click()
    for _ in ("as solved", "as reloaded"):
        expect_status(page, "unique")
        expect(page.locator("#status")).to_have_attribute("role", "status")
        assert is_solution(EASY, grid(page))
        roles = page.locator("[data-cell]").evaluate_all("all => all.map(it => it.dataset.role)")
        assert roles == ["solution" if symbol == "." else "given" for symbol in EASY]
        visit.reload(page)
    page.click("#hide")
    expect_grid(page, EASY)
    expect(page.locator('[data-role=""]')).to_have_count(EASY.count("."))
    visit.reload(page)
    expect_grid(page, EASY)


def test_the_grid_is_one_tab_stop_and_focus_follows_the_cursor(desktop):
    desktop.click('[data-cell="10"]')
    desktop.keyboard.press("ArrowDown")
    desktop.keyboard.type("4")
    expect(desktop.locator('[data-cell="20"]')).to_be_focused()
    desktop.keyboard.press("Tab")
    expect(desktop.locator("#grid :focus")).to_have_count(0)


def test_an_input_method_enters_each_digit_once(desktop):
    desktop.click('[data-cell="0"]')
    desktop.keyboard.type("５。３")
    devtools = desktop.context.new_cdp_session(desktop)
    key = {"key": "Process", "code": "Digit7", "windowsVirtualKeyCode": 229}
    devtools.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", **key})
    devtools.send("Input.insertText", {"text": "7"})
    devtools.send("Input.dispatchKeyEvent", {"type": "keyUp", **key})
    devtools.send("Input.imeSetComposition", {"text": "８", "selectionStart": 1, "selectionEnd": 1})
    devtools.send("Input.insertText", {"text": "８"})
    expect_grid(desktop, "5.378".ljust(81, "."))


@pytest.mark.parametrize("locale", ["en-US", "zh-CN"])
def test_a_phone_has_board_verdict_and_keypad_without_scrolling(visit, locale):
    page = visit(locale=locale, **PHONE)
    page.tap('[data-cell="1"]')
    for key in ("#keypad-6", "#blank", "#keypad-1", "#keypad-8", "#backspace"):
        page.tap(key)
    expect_grid(page, ".7.2".ljust(81, "."))
    page.tap("#cell-3")
    for key in ("#blank", "#keypad-4"):
        page.tap(key)
    expect_grid(page, ".7..5".ljust(81, "."))
    page.tap("#solve")
    expect_status(page, "multiple")
    for part in ("#board", "#status", "#keypad", "#solve"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_paste_a_line_then_nine_rows(desktop):
    paste(desktop, EASY)
    expect_grid(desktop, EASY)
    desktop.click('[data-cell="4"]')
    paste(desktop, "\n".join(HARD[row : row + 9] for row in range(0, 81, 9)))
    expect_grid(desktop, HARD)


def test_the_open_dialog_takes_text_and_closes_on_escape(desktop):
    desktop.click("#open")
    desktop.keyboard.press("Escape")
    desktop.click("#open")
    desktop.fill("#pasted", HARD)
    desktop.click("#read")
    expect_grid(desktop, HARD)
    expect(desktop.locator("#dialog-open")).to_be_hidden()


def test_keys_after_a_click_go_to_the_board(desktop):
    follow(desktop, "#p=" + EASY)
    desktop.click("#clear")
    desktop.keyboard.type("  35")
    expect_grid(desktop, "..35".ljust(81, "."))
