from playwright.sync_api import expect

from tests.browser.page import CLIPBOARD, expect_grid, expect_status
from tests.grids import EASY, HARD


def test_a_link_never_destroys_the_grid_that_was_there(visit, host):
    page = visit("#p=" + EASY)
    expect_grid(page, EASY)
    expect_status(page, "")
    page.goto("about:blank")
    page.goto(f"{host.url}#p={HARD}")
    expect_grid(page, HARD)
    page.reload()
    page.click("#undo")
    expect_grid(page, EASY)


def test_edits_to_a_linked_puzzle_survive_a_reload(visit):
    page = visit("#p=" + EASY)
    page.keyboard.type("6")
    page.reload()
    expect_grid(page, "6" + EASY[1:])


def test_share_gives_a_link_a_share_sheet_and_a_qr_code(visit):
    fake_sheet = "navigator.share = async data => { window.shared = data.url }"
    page = visit("#p=" + EASY, before=lambda page: page.add_init_script(fake_sheet), **CLIPBOARD)
    page.click("#open-share")
    page.click("#copy")
    expect(page.locator("#share-note")).to_have_text("Copied.")
    page.click("#send")
    link = page.evaluate("navigator.clipboard.readText()")
    assert page.evaluate("window.shared") == link
    expect(page.locator("#qr")).to_be_visible()
    expect_grid(visit("#" + link.split("#")[1]), EASY)


def test_the_language_comes_from_the_browser_and_a_choice_lasts(visit):
    page = visit(locale="zh-TW")
    expect(page.locator("#solve")).to_have_text("求解")
    page.click("#language")
    page.reload()
    visit.wait(page)
    expect(page.locator("#solve")).to_have_text("Solve")
    expect(page.locator("html")).to_have_attribute("lang", "en")
