"""Takes the pictures that the docs show: `.venv/bin/python -m tools.screenshots`."""

import threading
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from solver.cli.server import make_server
from tools.browser import launch_chromium
from tools.site import build_site

IMAGES = Path(__file__).parents[1] / "docs" / "images"


def _solve_an_example(page: Page) -> None:
    page.wait_for_selector("html[data-offline=ready]")
    page.click("#example")
    page.click("#solve")
    page.wait_for_selector("#status[data-status=unique]")
    page.mouse.move(0, 0)


def main() -> None:
    """A light desktop in English, and a dark phone in Chinese."""
    server = make_server(build_site(), port=0)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        pages = {
            "desktop": browser.new_page(viewport={"width": 1040, "height": 620}, locale="en-GB"),
            "phone-zh": browser.new_page(
                viewport={"width": 360, "height": 640},
                device_scale_factor=1.5,
                has_touch=True,
                locale="zh-CN",
                color_scheme="dark",
            ),
        }
        for name, page in pages.items():
            page.goto(f"http://127.0.0.1:{server.server_address[1]}/")
            _solve_an_example(page)
            page.screenshot(path=IMAGES / f"{name}.png", animations="disabled")
    server.shutdown()


if __name__ == "__main__":
    main()
