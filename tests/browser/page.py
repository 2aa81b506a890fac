"""What a user does on the page, and what they see."""

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
_GRID = "[...document.querySelectorAll('[data-cell]')].map(c => c.dataset.value || '.').join('')"


def grid(page):
    return page.evaluate(_GRID)


def expect_grid(page, line):
    for cell, (shown, wanted) in enumerate(zip(grid(page).ljust(len(line)), line, strict=False)):
        if shown != wanted:
            element = page.locator(f'[data-cell="{cell}"]')
            expect(element).to_have_attribute("data-value", wanted.strip("."))
    assert grid(page) == line


def expect_status(page, status):
    expect(page.locator("#status")).to_have_attribute("data-status", status)


def paste(page, text):
    """Through the real clipboard; the visit needs CLIPBOARD."""
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+v")


def hold(page, pattern):
    """Keep matching requests waiting; the function returned lets them through."""
    held = []
    page.context.route(pattern, lambda route: held.append(route))  # noqa: PLW0108 (no builtins)

    def release():
        for route in held:
            route.continue_()
        page.context.unroute(pattern)

    return release
