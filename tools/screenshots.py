"""Take the pictures of the READMEs and the guide: `.venv/bin/python -m tools.screenshots`."""

import threading
from io import BytesIO

from PIL import Image
from playwright.sync_api import Page, expect, sync_playwright

import jiugong
from solver.cli.server import make_server
from solver.model.link import write_fragment
from solver.model.position import Position
from tools import ROOT
from tools.browser import launch_chromium
from tools.pictures.apps import make_screenshot
from tools.site import build_site

DOCS = ROOT / "docs"
LOCALES = {"en": "en-GB", "zh": "zh-CN"}
PUZZLE = "..35....9291....8..74..21..42..19...3.9.2.6.5...35..92..29..34..4....7261....49.."


def _follow(page: Page, fragment: str) -> None:
    page.evaluate("fragment => { location.hash = fragment }", fragment)


def _choose(page: Page, name: str, content: bytes) -> None:
    _follow(page, "/")
    page.set_input_files("#file", {"name": name, "mimeType": "", "buffer": content})


def _solved(page: Page) -> None:
    _follow(page, "p=" + PUZZLE)
    page.wait_for_selector("[data-role=given]")
    page.click("#solve")
    page.wait_for_selector("#status[data-status=unique]")


def _hint(page: Page) -> None:
    page.click("#hint")
    for _ in range(2):
        page.click("#hint-next")


def _make(page: Page) -> None:
    puzzle = jiugong.generate(size=6, variant="thermo", seed=1).puzzle
    _follow(page, write_fragment(Position(puzzle)))
    page.wait_for_selector("[data-clue=thermo]", state="attached")
    page.click("#menu")
    page.click("[data-entry=edit_rules]")
    page.wait_for_selector("#status[data-status=unique]")


def _sheet(page: Page) -> None:
    _follow(page, "/sheet")
    page.click("#sheet-presets-0")
    page.wait_for_selector("#preview svg")


def _list(page: Page) -> None:
    rows = [str(jiugong.generate(seed=1, index=index).puzzle) for index in range(4)]
    rows[1] = "." * 27 + rows[1][27:]
    rows[2] = "11" + rows[2][2:]
    table = "id,puzzle\n" + "".join(f"A{number},{row}\n" for number, row in enumerate(rows, 1))
    _choose(page, "puzzles.csv", table.encode())
    expect(page.locator("#batch-rate")).to_be_enabled()


def _picture(page: Page) -> None:
    _choose(page, "game.png", make_screenshot(6).data)
    page.wait_for_selector("#picture-confirm")


# Each scene starts from what the one before it left.
SCENES = {"hint": _hint, "make": _make, "sheet": _sheet, "list": _list, "picture": _picture}


def _save(page: Page, name: str) -> None:
    page.mouse.move(0, 0)
    page.wait_for_timeout(600)  # for what follows the element that a scene waits for
    picture = Image.open(BytesIO(page.screenshot(animations="disabled")))
    picture.save(DOCS / f"{name}.webp", quality=50, method=6)


def main() -> None:
    """Take each scene on a phone in each language, and one picture for each README."""
    server = make_server(build_site(), port=0)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        for language, locale in LOCALES.items():
            page = browser.new_page(
                viewport={"width": 900, "height": 540}, device_scale_factor=1.5, locale=locale
            )
            page.goto(f"http://127.0.0.1:{server.server_address[1]}/")
            page.wait_for_selector("html[data-engine=ready]")
            _solved(page)
            _save(page, f"images/solved-{language}")
            page.set_viewport_size({"width": 360, "height": 640})
            for name, scene in SCENES.items():
                scene(page)
                _save(page, f"guide/images/{name}-{language}")
            page.close()
    server.shutdown()


if __name__ == "__main__":
    main()
