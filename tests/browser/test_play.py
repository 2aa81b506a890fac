"""Playing, and going back and forth. None of it needs the worker."""

from playwright.sync_api import expect

import solver
from tests.browser.page import (
    PHONE,
    blanks,
    expect_games,
    expect_grid,
    expect_screen,
    follow,
    grid,
    menu,
    play,
    settle,
    typed,
    write,
)
from tests.grids import EASY, HARD

SOLVED = str(solver.solve(EASY).solutions[0])


def noted(page):
    return page.locator("[data-notes]").evaluate_all("all => all.map(it => +it.dataset.cell)")


def centre(page, cell):
    box = page.locator(f"#cell-{cell}").bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def test_playing_by_mouse_and_keyboard_survives_a_reload(desktop, desktop_visit):
    play(desktop, EASY)
    desktop.drag_and_drop("#cell-0", "#cell-1")
    desktop.keyboard.type("8")
    write(desktop, 4, 4)
    desktop.click("#pause")
    desktop_visit.reload(desktop)
    expect(desktop.locator("#grid")).to_be_hidden()
    desktop.click("#unpause")
    assert noted(desktop) == [0, 1]
    expect(desktop.locator("#cell-4")).to_have_attribute("data-role", "entry")
    write(desktop, 5, 9)
    desktop.click("#check")
    expect(desktop.locator("#cell-5")).to_contain_class("wrong")


def test_a_setting_leaves_those_that_another_tab_has_changed(desktop):
    desktop.click("#language")
    desktop.evaluate("""() => {
      const settings = JSON.parse(localStorage["jiugong.settings"]);
      localStorage["jiugong.settings"] = JSON.stringify({ ...settings, theme: "dark" });
    }""")
    desktop.click("#language")
    stored = desktop.evaluate("JSON.parse(localStorage['jiugong.settings'])")
    desktop.evaluate("localStorage.removeItem('jiugong.settings')")
    assert (stored["language"], stored["theme"]) == ("en", "dark")


def test_a_finger_drags_to_select_and_several_takes_only_the_tapped_cells(visit):
    page = visit(**PHONE)
    play(page, EASY)
    devtools = page.context.new_cdp_session(page)
    for kind, cells in (("Start", [4]), ("Move", [5]), ("Move", [6]), ("End", [])):
        points = [centre(page, cell) for cell in cells]
        if kind == "End":  # lifting in mid-move is a fling, after which Chromium may drop a tap
            page.wait_for_timeout(150)
        devtools.send("Input.dispatchTouchEvent", {"type": "touch" + kind, "touchPoints": points})
    page.tap("#keypad-6")
    assert noted(page) == [4, 5, 6]
    page.tap("#undo")
    for control in ("#several", "#cell-0", "#cell-1", "#keypad-7"):
        page.tap(control)
    assert noted(page) == [0, 1]


def test_the_solution_is_shown_only_on_request_and_the_game_goes_on_to_its_finish(desktop):
    play(desktop, EASY)
    menu(desktop, "ask_solution")
    assert grid(desktop) == EASY
    desktop.click('[data-action="show_solution"]')
    expect_grid(desktop, SOLVED)
    desktop.click("#hide")
    expect_grid(desktop, EASY)

    entries = "".join(
        "0" if given != "." else digit for given, digit in zip(EASY, SOLVED, strict=True)
    )
    follow(desktop, f"#p={EASY}&e=0{entries[1:]}")
    write(desktop, 0, SOLVED[0])
    expect(desktop.locator("#finish")).to_be_visible()
    desktop.click("#next")
    expect(desktop.locator("#finish")).to_be_hidden()
    assert blanks(grid(desktop))


def test_back_closes_a_dialog_or_a_panel_and_then_goes_through_the_screens(visit):
    page = visit("#p=" + EASY)
    page.click("#tab-play")
    page.click("#levels-0")
    expect_screen(page, "game")
    dealt = grid(page)

    page.click("#hint")
    page.click("#settings")
    for closed, remaining in (("dialog", 1), ("#panel-hint", 0)):
        expect(page.locator(closed)).to_be_visible()
        page.go_back()
        expect(page.locator(closed)).to_have_count(0)
        expect(page.locator("#panel-hint")).to_have_count(remaining)
    expect_screen(page, "game")

    page.click("#settings")
    page.keyboard.press("Escape")  # its entry in the history must not cost a Back
    expect(page.locator("dialog")).to_have_count(0)
    page.go_back()
    expect_screen(page, "play")
    page.go_back()
    expect_screen(page, "solve")
    expect(page.locator("#keypad button")).to_have_count(9)
    expect_grid(page, EASY)
    for screen in ("play", "game"):
        page.go_forward()
        expect_screen(page, screen)
    expect_grid(page, dealt)

    page.click("#menu")
    page.click('dialog [data-arg="/games"]')
    expect_screen(page, "games")
    page.go_back()
    expect_screen(page, "game")
    expect(page.locator("dialog")).to_have_count(0)


def test_back_forward_and_a_cut_link_keep_the_work(visit):
    page = visit()
    page.keyboard.type("12")
    play(page, EASY)
    write(page, 0, 6)
    played = "6" + EASY[1:]

    follow(page, "#p=" + HARD)
    expect_grid(page, HARD)
    for go, line in ((page.go_back, played), (page.go_forward, HARD), (page.go_back, played)):
        go()
        expect_grid(page, line)
    follow(page, "#p=" + HARD[:50])
    expect(page.locator("#status")).to_contain_text("cut short")
    expect_grid(page, played)
    visit.reload(page)
    expect_grid(page, played)
    play(page, EASY)
    expect_grid(page, played)
    expect_games(page, [typed("12"), EASY])


def test_a_typed_grid_gives_its_place_in_my_games_to_its_game(desktop):
    follow(desktop, "#p=" + EASY)
    desktop.keyboard.type("6")
    desktop.click("#play")
    expect_screen(desktop, "game")
    settle(desktop)
    expect_games(desktop, ["6" + EASY[1:]])
