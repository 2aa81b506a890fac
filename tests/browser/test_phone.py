"""One phone of 360×640, with the worker: nothing scrolls, or moves under the finger."""

import pytest
from playwright.sync_api import expect

import solver
from tests.browser.page import PHONE, expect_screen, expect_status, follow, grid, menu, play
from tests.grids import EASY, FOUR_SOLUTIONS, HARD

MISTYPED = EASY.replace("35", "36", 1)
# Notes every place in which each element is drawn, until it is called again.
WATCH = """(selector) => {
  const places = (window.places = {});
  const note = (name, value) => { places[name] = [...new Set([...(places[name] ?? []), value])] };
  const look = () => {
    const root = document.documentElement;
    note("page", [root.scrollWidth, root.scrollHeight, scrollY].join());
    for (const it of document.querySelectorAll(selector)) {
      const { x, y, width, height, bottom } = it.getBoundingClientRect();
      const name = it.id || `a button in ${it.closest("[id]").id}`;
      if (width) note(name, [x, y, width, height].map(Math.round).join());
      if (bottom > innerHeight + 0.5) note("page", `${it.id} is cut off`);
    }
  };
  window.watcher?.disconnect();
  window.watcher = new MutationObserver(look);
  watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
  look();
}"""
FIXED = "#grid, #tools button, .panel-foot button, #panel .sheet-head .icon, #check-offers-0-apply"


@pytest.fixture(scope="module")
def shared_page(module_visit):
    return module_visit(wait="engine", **PHONE)


@pytest.fixture(params=["en", "zh"])
def language(request, page):
    if request.param == "zh":
        page.tap("#language")
    return request.param


def expect_nothing_moved(page):
    places = page.evaluate("places")
    assert places.pop("page") == ["360,640,0"]
    assert "grid" in places
    assert {name: seen for name, seen in places.items() if len(seen) > 1} == {}


def unfold_hint(page):
    page.tap("#hint")
    expect(page.locator("#hint-apply")).to_be_enabled()
    while page.is_enabled("#hint-next"):
        page.tap("#hint-next")


@pytest.mark.usefixtures("language")
def test_nothing_moves_during_play_and_hints(page):
    play(page, HARD)
    page.evaluate(WATCH, FIXED)
    mistake = ("cell-1", "keypad-3", "check")
    marks = ("pen-corner", "cell-2", "keypad-0", "pen-colour", "keypad-1", "pen-digit")
    for control in (*mistake, *marks, "cell-0", "keypad-1"):  # the last is refused, on a given
        page.tap("#" + control)
    for _ in ("the mistake", "a step"):
        unfold_hint(page)
        page.tap("#hint-apply")
    expect(page.locator(".entry")).to_have_count(1)
    page.tap("#pause")
    page.tap("#unpause")
    expect_nothing_moved(page)


# The slider is still held, so there is no change event yet.
DRAG_TO_30 = "it => { it.value = 30; it.dispatchEvent(new Event('input', {bubbles: true})) }"
ROOM_OVER_LABELS = """() => {
    const box = it => it.getBoundingClientRect()
    const bottoms = [...document.querySelectorAll("#bar > *")].map(it => box(it).bottom)
    return box(document.querySelector("#labels .across")).top - Math.max(...bottoms)
}"""


def test_nothing_moves_along_the_path_and_a_proof(page, language):
    follow(page, "#p=" + HARD)
    page.evaluate(WATCH, "#grid, #path-previous, #path-next")
    menu(page, "path")
    expect(page.locator("#path-title")).to_contain_text("SE 式难度分" if language == "zh" else "SE")
    page.tap("#path-next")
    expect(page.locator("#path-explain")).to_be_visible()
    page.locator("#path-slider").evaluate(DRAG_TO_30)
    expect(page.locator("#path-number")).to_contain_text("30 /")
    assert page.evaluate(ROOM_OVER_LABELS) >= 0
    for _ in range(4):
        page.tap("#path-explain", force=True)
    expect_nothing_moved(page)


def test_a_diagnosis_leads_with_its_fix_and_nothing_moves(page, language):
    follow(page, "#p=" + MISTYPED)
    page.evaluate(WATCH, FIXED)
    page.tap("#solve")
    expect(page.locator("#check-offers-0-apply")).to_be_in_viewport(ratio=1)
    expect(page.locator("#check-busy")).to_be_hidden()
    expect(page.locator(".conflict")).to_have_count(0)
    for control in ("#check-explain", "#check-explain", "#check-offers-0-apply"):
        page.tap(control)
    expect_status(page, "unique")
    expect_nothing_moved(page)

    follow(page, "#p=" + FOUR_SOLUTIONS)
    page.evaluate(WATCH, FIXED)
    page.tap("#solve")
    expect(page.locator("#check-title")).to_contain_text("共有 4 个解" if language == "zh" else "4")
    for control in ("#check-next", "#check-spread", "#check-offers-0-words"):
        page.tap(control)
    expect(page.locator(".changed").first).to_be_visible()
    page.tap("#check-offers-0-apply")
    expect_status(page, "unique")
    expect_nothing_moved(page)


def test_a_conflict_beside_an_unread_rule_moves_no_key_on_make(page):
    follow(page, "#v=3&s=9&k=thermo.00010203-cage.0304.v3&u=WA&p=" + "0" * 81)
    page.tap("#menu")
    page.get_by_text("Change size or rules").tap()
    expect_screen(page, "make")
    page.evaluate(WATCH, FIXED)
    expect(page.locator("#status-detail")).to_contain_text("A typo?")
    expect(page.locator("#status-detail")).to_contain_text("In conflict")
    page.tap("#cell-80")
    page.tap("#keypad-0")
    expect_nothing_moved(page)


def test_a_double_tap_on_apply_applies_once(page):
    """Wherever the finger lands on the button, whatever key comes up beneath it."""
    play(page, EASY)
    devtools = page.context.new_cdp_session(page)
    solution = str(solver.solve(EASY).solutions[0])
    for count, across in enumerate((0.1, 0.5, 0.9), 1):
        unfold_hint(page)
        box = page.locator("#hint-apply").bounding_box()
        point = {"x": box["x"] + box["width"] * across, "y": box["y"] + box["height"] / 2}
        start = page.evaluate("Date.now() / 1000")
        for delay in (0, 0.15):  # the events bear these times, however slow the machine is
            for kind, points in (("touchStart", [point]), ("touchEnd", [])):
                event = {"type": kind, "touchPoints": points, "timestamp": start + delay}
                devtools.send("Input.dispatchTouchEvent", event)
        expect(page.locator(".entry")).to_have_count(count)
        expect(page.locator("#panel > *")).to_have_count(0)
        expect(page.locator("#status")).to_have_attribute("data-tone", "good")
    assert all(digit in (".", right) for digit, right in zip(grid(page), solution, strict=True))


def test_a_new_large_puzzle_is_zoomed_and_played(page):
    page.tap("#tab-play")
    page.tap('[data-action="new"]')
    page.select_option("#recipe-size", "16")
    page.tap("#new-make")
    page.tap("#zoom")
    expect_screen(page, "game")
    blank = page.locator('[data-value=""]').last
    assert blank.bounding_box()["width"] >= 39
    blank.tap()
    page.tap("#keypad-15")
    expect(page.locator(".entry")).to_have_text("G")


@pytest.mark.usefixtures("language")
def test_a_hints_title_takes_one_line_and_its_lesson_leads_back(page):
    play(page, HARD)
    unfold_hint(page)
    title = page.locator("#hint-title")
    assert title.inner_text() in ("Hidden single in a box", "宫排除")
    assert title.bounding_box()["height"] < 28
    page.tap("#hint-lesson")
    page.tap("#lesson-return")
    expect_screen(page, "game")
    assert grid(page) == HARD


def test_a_lesson_is_opened_from_the_list_and_its_drill_is_solved_by_touch(page):
    page.tap("#tab-learn")
    page.tap("#lessons-0-open")
    page.tap("#phases-2")
    expect(page.locator("#lesson")).to_have_attribute("data-phase", "drill")
    shown = grid(page)
    solution = str(solver.solve(shown).solutions[0])
    empty = {cell for cell in range(81) if shown[cell] == "."}
    houses = [empty & set(house.cells) for house in solver.Puzzle(bytes(81)).rules.houses]
    (cell,) = next(cells for cells in houses if len(cells) == 1)
    page.tap(f"#cell-{cell}")
    page.tap(f"#keypad-{int(solution[cell]) - 1}")
    expect(page.locator("#lesson")).to_have_attribute("data-tone", "good")
    page.tap("#tab-learn")
    expect(page.locator("#lessons-0-state")).to_contain_text("1")
