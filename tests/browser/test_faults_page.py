"""Storage, tabs, Back and Forward, errors in the page, and markup in the user's text."""

from playwright.sync_api import expect

from tests.browser.page import expect_grid, expect_status, hold
from tests.grids import EASY, HARD

MARKUP = "<img src=x onerror=alert(1)><b>"
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })"""
FILL_STORAGE = """() => {
  localStorage.clear();
  for (let size = 1 << 23, text = ""; size; size >>= 1) {
    try { localStorage.filler = text + "x".repeat(size); text = localStorage.filler } catch {}
  }
}"""
PRESS = """([action, arg]) => {
  const button = document.body.appendChild(document.createElement("button"));
  Object.assign(button.dataset, { action, arg });
  button.click();
}"""


def without_engine(page):
    """These faults don't involve it, and it is slow to load."""
    hold(page, "**/pyscript.toml")


def typed(digits):
    return digits.ljust(81, ".")


def test_blocked_storage_is_announced_and_the_page_works(visit):
    page = visit(
        "#p=" + EASY,
        wait="engine",
        locale="zh-CN",
        before=lambda page: page.add_init_script(BLOCK_STORAGE),
    )
    expect(page.locator("#unsaved")).to_contain_text("无法保存", use_inner_text=True)
    expect(page.locator("#unsaved")).to_be_visible()
    page.click("#solve")
    expect_status(page, "unique")


def test_full_or_corrupt_storage_is_announced_and_nothing_is_overwritten(visit):
    page = visit(before=without_engine)
    page.evaluate(FILL_STORAGE)
    page.keyboard.type("12")
    expect(page.locator("#unsaved")).to_be_visible()
    page.evaluate("localStorage.filler = localStorage.filler.slice(200)")  # no room for history
    page.keyboard.type("3")
    expect(page.locator("#unsaved")).to_be_hidden()

    page.evaluate("delete localStorage.filler; sessionStorage.jiugong = '{'")
    page.reload()
    expect_grid(page, typed("123"))
    page.evaluate("localStorage.jiugong = sessionStorage.jiugong = '[1'")
    page.reload()
    expect(page.locator("#status")).to_contain_text("saved grid is damaged")
    page.keyboard.type("4")
    expect_grid(page, typed("4"))
    assert page.evaluate("localStorage['jiugong.unreadable']") == "[1"


def test_two_tabs_keep_their_own_grids_and_neither_is_lost(visit, host):
    first = visit(before=without_engine)
    second = first.context.new_page()
    second.goto(host.url)
    visit.wait(second)
    first.keyboard.type("1")
    second.wait_for_function("localStorage.jiugong")
    second.keyboard.type("2")
    expect(second.locator("#status")).to_contain_text("Another tab")
    first.reload()
    expect_grid(first, typed("1"))
    first.close()
    second.click("#undo")
    second.click("#undo")
    expect_grid(second, typed("1"))


def test_back_forward_reload_and_a_cut_link_keep_the_work(visit, host):
    page = visit(before=without_engine)
    page.keyboard.type("12")
    page.goto(f"{host.url}#p={EASY}")
    expect_grid(page, EASY)
    page.click("#play")
    page.reload()
    expect(page.locator("#review")).to_be_visible()
    blank = EASY.index(".")
    page.click(f'[data-cell="{blank}"]')
    page.keyboard.type("6")
    played = EASY.replace(".", "6", 1)

    page.goto(f"{host.url}#p={HARD}")
    expect_grid(page, HARD)
    page.go_back()
    expect_grid(page, played)
    expect(page.locator("#review")).to_be_visible()
    page.go_forward()
    expect_grid(page, HARD)
    page.go_back()
    expect_grid(page, played)

    page.goto("about:blank")
    page.goto(f"{host.url}#p={EASY}")
    expect_grid(page, played)
    page.goto(f"{host.url}#p={HARD[:50]}")
    expect(page.locator("#status")).to_contain_text("cut short")
    expect_grid(page, played)


def test_an_error_in_update_or_view_is_told_plainly_and_the_page_goes_on(visit):
    visit.allow("Traceback|File |Error")
    page = visit("#p=" + EASY, before=without_engine)
    for action in (["no_such_action", ""], ["panel", "batch"]):  # there is no batch to show
        page.evaluate(PRESS, action)
        expect(page.locator("#status")).to_contain_text("Your grid is safe")
        page.click("#solve")
        expect_status(page, "unique")


def test_markup_stays_text_and_the_policy_stops_any_that_did_not(visit):
    visit.allow("Content Security Policy")
    page = visit(wait="engine", before=lambda page: page.add_init_script("print = () => {}"))
    for content, place in (("nothing", "#status"), (f"{EASY}\n{HARD}", "#batch-title")):
        file = {"name": MARKUP + ".txt", "mimeType": "text/plain", "buffer": content.encode()}
        page.set_input_files("#file", file)
        expect(page.locator(place)).to_contain_text(MARKUP)
    page.evaluate(PRESS, ["dialog", "print"])
    page.fill("#print-heading", MARKUP)
    page.click("#print-go")
    expect(page.locator("#print")).to_contain_text(MARKUP)
    expect(page.locator("img[onerror]")).to_have_count(0)

    directive = page.evaluate("""() => new Promise((resolve) => {
      document.onsecuritypolicyviolation = (event) => resolve(event.effectiveDirective);
      document.head.append(Object.assign(document.createElement("script"), { text: "ran = 1" }));
    })""")
    assert (directive, page.evaluate("window.ran")) == ("script-src-elem", None)
