"""What a user does on the page, and what they see."""

from playwright.sync_api import expect

from solver.model.link import write_fragment
from solver.model.position import Position

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
_GRID = "[...document.querySelectorAll('[data-cell]')].map(c => c.dataset.value || '.').join('')"

# The store answers in turn, and the page takes up each answer on a timer.
_SETTLE = """async () => {
  if (/^#\\/./.test(location.hash)) await fetchBundle("./static/later.json");
  for (let round = 0; round < 4; round++) {
    await new Promise((resolve) => setTimeout(resolve, 2));
    await shelf.call("get", '{"id": ""}');
  }
}"""


def typed(digits):
    return digits.ljust(81, ".")


def blanks(line):
    return [cell for cell, symbol in enumerate(line) if symbol == "."]


def with_digit(line, cell, digit):
    return f"{line[:cell]}{digit}{line[cell + 1 :]}"


def link(puzzle):
    return "#" + write_fragment(Position(puzzle))


def settle(page):
    """Wait until the page has dealt with what it has asked of the store."""
    page.evaluate(_SETTLE)


def follow(page, fragment):
    """Follow a link within the page, as from the address bar."""
    page.evaluate("fragment => { location.hash = fragment }", fragment)
    settle(page)


def expect_screen(page, name):
    expect(page.locator("html")).to_have_attribute("data-screen", name)


def play(page, line):
    """Start a game of this puzzle, or go on with it."""
    follow(page, "#p=" + line)
    page.click("#play")
    expect_screen(page, "game")


def write(page, cell, keys):
    page.click(f"#cell-{cell}")
    page.keyboard.type(str(keys))


def menu(page, entry):
    page.click("#menu")
    page.click(f'#dialog-more :is([data-entry="{entry}"], [data-action="{entry}"])')


def expect_games(page, lines):
    """Go to My games, which lists the games with these givens, in any order."""
    follow(page, "#/games")
    expect_screen(page, "games")
    rows = page.locator("[data-game]")
    expect(rows).to_have_count(len(lines))
    assert sorted(rows.evaluate_all("all => all.map(it => it.dataset.game)")) == sorted(lines)


def resume(page, line, index=0):
    follow(page, "#/games")
    page.locator(f'[data-game="{line}"]').nth(index).click()
    expect(page.locator("html")).to_have_attribute("data-board", "")


def choose(page, name, content):
    data = content.encode() if isinstance(content, str) else content
    page.set_input_files("#file", {"name": name, "mimeType": "", "buffer": data})


def downloaded(page, button):
    with page.expect_download() as download:
        page.click(button)
    return download.value.path().read_bytes()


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


def picture_reading(page):
    expect(page.locator("#picture-confirm")).to_be_visible()
    return "".join(
        text or "." for text in page.locator("#picture-cells button").all_text_contents()
    )
