from playwright.sync_api import expect

from solver.formats.apps import read_line
from solver.model.details import Details
from solver.model.puzzle import Puzzle
from solver.rules.clue import Clue
from tests.browser.axe import audit
from tests.browser.page import PHONE, expect_screen, expect_status, grid, link
from tests.formats.apps.drawn import GREEN, line, scl, text
from tests.grids import EASY

MARKUP = '<img src="x"><b>bold</b> &amp;'
SET = Puzzle(
    bytes(36),
    clues=[
        Clue("thermo", (0, 1, 2)),
        Clue("sandwich", range(6, 12), 5),
        Clue("whisper", (30, 31, 32), 2),  # its line and its value lie in different layers
        Clue("anti_king"),
    ],
).but(details=Details(MARKUP, MARKUP, MARKUP * 20, drawings=["a line"]))


def test_a_killer_is_entered_by_touch_shared_and_solved(visit):
    page = visit(locale="zh-CN", **PHONE)
    page.tap("#tab-make")
    page.tap("#size-and-rules")
    page.select_option("#rules-size", "4")
    page.tap("#dialog-rules .primary")
    page.tap("#tool-clues")
    for control in ("#cell-0", "#cell-1", "#keypad-6", "#cell-2", "#keypad-0", "#share"):
        page.tap(control)
    friend = visit("#" + page.input_value("#link").split("#")[1])
    expect(friend.locator('[data-clue="cage"] text')).to_have_text(["7", "1"])
    friend.click("#solve")
    expect_status(friend, "multiple")
    assert grid(friend)[:4] in ("3412", "4312")


def test_a_set_puzzle_is_shown_as_text_played_and_overruled_on_a_phone(visit):
    page = visit(link(SET), reduced_motion="reduce", **PHONE)
    expect(page.locator("#about-title")).to_have_text(MARKUP)
    expect(page.locator("#about-text")).to_contain_text(MARKUP)
    drawn = page.eval_on_selector_all("[data-clue]", "all => all.map(it => it.dataset.clue)")
    assert sorted(drawn) == ["sandwich", "thermo", "whisper"]
    page.tap("#solve")
    expect(page.locator("#status")).to_contain_text(MARKUP)
    expect_status(page, "")
    expect(page.locator("#solve")).to_be_in_viewport(ratio=1)
    page.tap("#overrule")
    expect_status(page, "multiple")
    expect(page.locator("main img, #about b, #status b")).to_have_count(0)

    page.tap("#panel-check [data-action=close_panel]")
    page.tap("#play")
    expect_screen(page, "game")
    for control in ("#cell-1", "#keypad-0"):
        page.tap(control)
    expect(page.locator('#flagged [data-flag="broken"]')).to_have_count(1)
    assert page.locator("#lines").bounding_box() == page.locator("#grid").bounding_box()
    page.tap("#to-rules")
    assert audit(page) == []
    page.evaluate("location.hash = '#/games'")
    expect(page.locator("[data-game]")).to_contain_text(MARKUP)

    drawn = read_line(scl(lines=[line("r1c1 r1c3", GREEN)], overlays=[text("r0c1", MARKUP)]))
    page.evaluate("fragment => location.hash = fragment", link(drawn.puzzle))
    expect(page.locator('#lines [data-graphic="text"]')).to_have_text(MARKUP)
    page.tap("#interpret")
    page.select_option("#interpret-kind", "whisper")
    expect(page.locator("#interpret-apply")).to_be_in_viewport(ratio=1)
    assert audit(page) == []
    page.tap("#interpret-apply")
    expect(page.locator('[data-clue="whisper"], [data-graphic]')).to_have_count(2)
    expect(page.locator('[data-clue="whisper"]')).to_have_count(1)
    expect(page.locator("main img")).to_have_count(0)


def test_only_a_variant_needs_the_later_bundle_and_a_failed_download_is_tried_again(visit):
    visit.allow("later.json")
    page = visit("#p=" + EASY, before=lambda it: it.route("**/later.json", lambda r: r.abort()))
    page.click("#solve")
    expect_status(page, "unique")
    page.evaluate("hash => location.hash = hash", link(SET))
    expect(page.locator("#status")).to_contain_text("did not load")
    page.unroute("**/later.json")
    page.evaluate("hash => location.hash = hash", link(SET.but(details=Details("Again"))))
    expect(page.locator("#about-title")).to_have_text("Again")
    page.goto(page.url.split("#")[0])  # from the saved state
    expect(page.locator("#about-title")).to_have_text("Again")
