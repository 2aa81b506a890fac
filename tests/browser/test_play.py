from playwright.sync_api import expect

from tests.browser.page import PHONE
from tests.grids import EASY, HARD


def test_playing_by_mouse_and_keyboard_survives_a_reload(visit):
    page = visit("#p=" + EASY)
    page.click("#play")
    page.drag_and_drop("#cell-0", "#cell-1")
    page.keyboard.type("8")
    page.click("#cell-4")
    page.keyboard.type("4")
    page.reload()
    visit.wait(page)
    expect(page.locator("[data-notes]")).to_have_count(2)
    expect(page.locator("#cell-4")).to_contain_class("entry")
    page.click("#review")
    expect(page.locator("#status")).to_contain_text("lack")


def test_a_hint_and_the_path_by_touch_in_chinese(visit):
    page = visit("#p=" + HARD, locale="zh-CN", **PHONE)
    page.tap("#hint")  # before the engine is up
    page.tap("#hint-next")
    page.tap("#hint-apply")
    expect(page.locator(".entry")).to_have_count(1)
    page.tap("#open-more")
    page.tap("#more-path")
    expect(page.locator("#path-title")).to_contain_text("SE 式难度分")
    page.tap("#path-next")
    expect(page.locator("#path-explain")).to_be_visible()
