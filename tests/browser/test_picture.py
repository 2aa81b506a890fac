from playwright.sync_api import expect

import solver
from tests.browser.page import PHONE, expect_grid, expect_status, grid
from tests.drawn import (
    MARGIN,
    PUZZLE,
    SIDE,
    blue_on_black,
    draw,
    encoded,
    huge_png,
    mirrored_jpeg,
    white_on_nothing,
)

READING = "cells => cells.map(cell => cell.textContent || '.').join('')"


def choose(page, data):
    page.set_input_files("#file", {"name": "scan", "mimeType": "", "buffer": data})


def reading(page):
    expect(page.locator("#picture-confirm")).to_be_visible()
    return page.locator("#picture-cells button").evaluate_all(READING)


def test_from_a_file_to_a_solved_grid_offline(visit, host):
    page = visit(wait="offline", **PHONE)
    host.stop()
    page.reload()
    visit.wait(page)
    page.tap("#cell-11")
    choose(page, mirrored_jpeg())
    assert reading(page) == PUZZLE
    assert grid(page) == "." * 81
    assert page.locator("#picture-straight").evaluate("image => image.decode().then(() => true)")
    expect(page.locator("#picture-confirm")).to_be_in_viewport(ratio=1)

    page.tap("#picture-cells-1")
    page.tap('#picture-keys [data-arg="7"]')
    assert reading(page) == ".7" + PUZZLE[2:]
    for key in ("Delete", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect_grid(page, PUZZLE)
    expect(page.locator("#cell-0")).to_be_focused()
    page.tap("#solve")
    expect_status(page, "unique")
    expect_grid(page, str(solver.solve(PUZZLE).solutions[0]))


def test_bad_pictures_are_refused_and_corners_can_be_placed(visit):
    page = visit(f"#p={PUZZLE[::-1]}", wait="engine")
    for data, words in ((huge_png(), "too large"), (encoded(draw())[:30], "can't be opened")):
        choose(page, data)
        expect(page.locator("#picture-note")).to_contain_text(words)
        page.click("#picture-cancel")

    choose(page, encoded(draw(paper=(0, 0, 0, 0))))
    assert reading(page) == PUZZLE
    page.click("#picture-place")
    frame, handle = (
        page.locator("#picture-frame").bounding_box(),
        page.locator("#picture-handles-0"),
    )

    def left():
        return handle.evaluate("handle => parseFloat(handle.style.left)") / 100

    for fraction in (0.4, MARGIN / SIDE):
        handle.hover()
        page.mouse.down()
        page.mouse.move(*[frame[a] + frame["width"] * fraction for a in "xy"], steps=2)
        page.mouse.up()
        assert abs(left() - fraction) < 0.01
    before = left()
    page.keyboard.press("ArrowLeft")
    assert left() < before
    page.click("#picture-read")
    assert reading(page) == PUZZLE
    page.click("#picture-cancel")
    assert grid(page) == PUZZLE[::-1]


PASTE = """(box, bytes) => {
  const clipboardData = new DataTransfer();
  clipboardData.items.add(new File([new Uint8Array(bytes)], "image.png"));
  box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


def test_odd_colours_pasted_into_the_text_box(visit):
    page = visit(wait="engine")
    for data in (blue_on_black(), white_on_nothing()):
        page.click("#open-open")
        page.locator("#pasted").evaluate(PASTE, list(data))
        assert reading(page) == PUZZLE
        page.click("#picture-cancel")
