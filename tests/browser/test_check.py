from playwright.sync_api import expect

from tests.browser.page import PHONE, expect_status, grid
from tests.grids import FOUR_SOLUTIONS, HARD


def test_a_typo_is_found_and_mended_by_touch_in_chinese(visit):
    page = visit("#p=" + FOUR_SOLUTIONS, wait="engine", locale="zh-CN", **PHONE)
    page.tap("#solve")
    expect(page.locator("#check-title")).to_have_text("共有 4 个解")
    page.tap("#check-offers-0")
    expect(page.locator(".changed").first).to_be_visible()
    page.tap("#check-offers-0")
    expect_status(page, "unique")


def test_the_textbook_search_runs_and_can_be_skipped(visit):
    page = visit("#p=" + HARD, wait="engine")
    page.click("#open-more")
    page.click("#more-watch")
    page.locator("#watch-speed").press("End")
    expect(page.locator("#watch-counts")).to_contain_text(",")
    page.click("#watch-skip")
    expect(page.locator("#watch-words")).to_contain_text("ends at this solution")
    assert "." not in grid(page)
