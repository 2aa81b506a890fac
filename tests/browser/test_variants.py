from playwright.sync_api import expect

from tests.browser.page import PHONE, expect_status, grid


def test_a_killer_is_entered_by_touch_shared_and_solved(visit):
    page = visit(locale="zh-CN", **PHONE)
    page.tap("#open-more")
    page.tap("#more-rules")
    page.select_option("#rules-size", "4")
    page.tap("#tool-cages")
    for control in ("#cell-0", "#cell-1", "#key-7", "#cell-2", "#key-1", "#open-share"):
        page.tap(control)
    friend = visit("#" + page.input_value("#link").split("#")[1])
    expect(friend.locator("#totals span")).to_have_text(["7", "1"])
    friend.click("#solve")
    expect_status(friend, "multiple")
    assert grid(friend)[:4] in ("3412", "4312")


def test_a_new_large_puzzle_is_zoomed_and_played(visit):
    page = visit(wait="engine", **PHONE)
    page.tap("#open-more")
    page.tap("#more-new")
    page.select_option("#new-size", "16")
    page.tap("#new-make")
    page.tap("#zoom")
    blank = page.locator('[data-value=""]').last
    assert blank.bounding_box()["width"] >= 39
    blank.tap()
    page.tap("#key-16")
    expect(page.locator(".entry")).to_have_text("G")
