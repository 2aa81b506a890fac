from playwright.sync_api import expect

from tests.browser.page import (
    expect_games,
    expect_grid,
    expect_screen,
    expect_status,
    follow,
    resume,
)
from tests.grids import EASY, HARD


def test_the_language_comes_from_the_browser_and_a_choice_lasts(visit):
    page = visit(locale="zh-TW")
    expect(page.locator("#solve")).to_have_text("求解")
    page.click("#language")
    page.reload()
    visit.wait(page)
    expect(page.locator("#solve")).to_have_text("Solve")
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_a_link_never_destroys_the_grid_that_was_edited(visit, host):
    edited = "6" + EASY[1:]
    page = visit("#p=" + EASY)
    expect_grid(page, EASY)
    expect_status(page, "")
    page.keyboard.type("6")
    visit.reload(page)
    expect_grid(page, edited)
    page.goto("about:blank")
    page.goto(f"{host.url}#p={HARD}")
    expect_grid(page, HARD)
    expect_games(page, [edited])
    resume(page, edited)
    page.click("#undo")
    expect_grid(page, EASY)


def test_a_link_with_progress_opens_as_one_game_however_often_it_is_followed(visit):
    address = f"#p={EASY}&e={'6'.ljust(81, '0')}"
    page = visit(address)
    expect_screen(page, "game")
    assert "#/play/" in page.url
    expect(page.locator("#cell-0")).to_have_attribute("data-role", "entry")
    expect_games(page, [EASY])
    follow(page, address)
    expect_grid(page, "6" + EASY[1:])
    expect_games(page, [EASY])
