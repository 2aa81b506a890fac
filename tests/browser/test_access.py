"""Every panel and dialog is reached by keyboard alone, and audited by axe-core in both themes."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.page import CLIPBOARD, paste
from tests.drawn import draw, encoded
from tests.grids import EASY, FOUR_SOLUTIONS
from ui.panels import DIALOGS, PANELS

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
AMBIGUOUS_SYMBOLS = "ABCDEFG".ljust(256, "0")
EMPTY_ROW_ABOVE_OR_BELOW = "\n".join(
    ",".join(("." * 18 + EASY)[start : start + 9]).replace(".", "") for start in range(0, 90, 9)
)
MOST_TABS = 40

_AUDIT = """async ([within, rules]) => {
  const options = {resultTypes: ["violations"], preload: false};
  if (rules) options.runOnly = rules;
  const {violations} = await axe.run(within, options);
  return violations.flatMap(({nodes}) => nodes.map(n => `${n.target}: ${n.failureSummary}`));
}"""
_FOCUS_FAULT = """() => {
  const focused = document.activeElement, style = getComputedStyle(focused);
  if (focused === document.body) return "nothing has the focus";
  const box = focused.getBoundingClientRect();
  const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  if (!focused.contains(onTop)) return `${focused.outerHTML} is covered or off the screen`;
  const ring = focused.matches("[data-cell]") ? style.boxShadow : style.outlineStyle;
  return ring !== "none" ? "" : `${focused.outerHTML} shows no focus`;
}"""


class Tour:
    """Presses keys, checks the focus after each, and gathers what is wrong."""

    def __init__(self, page):
        self.page = page
        self.audited = set()
        self.faults = []
        page.evaluate(AXE.read_text("utf-8"))  # unlike a script tag, this isn't subject to the CSP

    def press(self, key, lands_on=None):
        self.page.keyboard.press(key)
        if lands_on:
            expect(self.page.locator(lands_on)).to_be_focused()
        if fault := self.page.evaluate(_FOCUS_FAULT):
            self.faults.append(f"after {key}: {fault}")

    def reach(self, target):
        """Tab to a control, forwards or backwards as it lies."""
        place = "it => document.activeElement.compareDocumentPosition(it)"
        for _ in range(MOST_TABS):
            position = self.page.eval_on_selector(target, place)
            if not position:
                return
            self.press("Tab" if position & 4 else "Shift+Tab")
        raise AssertionError(f"Tab doesn't reach {target}")

    def use(self, target, lands_on=None):
        self.reach(target)
        self.press("Enter", lands_on)

    def menu(self, entry, lands_on=None):
        self.use("#open-more")
        self.use("#more-" + entry, lands_on)

    def audit(self, name="", ready="#solve"):
        """Only colours differ between the themes, so the dark one is checked for those."""
        expect(self.page.locator(ready)).to_be_visible()
        within = f"#dialog-{name}" if name in DIALOGS else "html"
        for scheme, rules in (("light", None), ("dark", ["color-contrast", "link-in-text-block"])):
            self.page.emulate_media(color_scheme=scheme)
            found = self.page.evaluate(_AUDIT, [within, rules])
            self.faults += [f"{name}, {scheme}: {fault}" for fault in found]
        self.audited.add(name)


def tour_hints(tour):
    tour.use("#open-open")
    tour.audit("open", "#pasted")
    tour.use('#dialog-open [data-arg="easy"]', lands_on="#cell-0")
    tour.use("#hint", lands_on="#hint-next")
    expect(tour.page.locator("#hint-next")).to_be_enabled()
    for _ in range(2):
        tour.press("Enter", lands_on="#hint-next")
    tour.audit("hint", "#hint-apply")
    tour.use("#hint-all", lands_on="#steps-title")
    tour.audit("steps", "#steps-list-0")
    tour.reach("#steps-list-8")
    tour.use("#steps-list-0", lands_on="#hint-next")
    tour.use("#hint-path", lands_on="#path-title")
    tour.audit("path", "#path-slider")
    tour.use('#panel-path .icon[data-action="panel"]', lands_on="#cell-0")


def tour_menu(tour):
    tour.use("#open-more")
    tour.audit("more", "#more-watch")
    tour.use("#more-watch", lands_on="#watch-play")
    tour.press("Enter")
    tour.audit("watch", "#watch-step")
    tour.reach("#solve")
    tour.reach("#watch-textbook")
    tour.menu("rules", lands_on="#tool-options")
    tour.audit("rules", "#rules-size")
    tour.press("Escape", lands_on="#cell-0")
    for name, last in (("new", "#new-make"), ("print", "#print-go")):
        tour.menu(name)
        tour.audit(name, last)
        tour.reach(last)
        tour.press("Escape", lands_on="#open-more")
    tour.use("#open-share")
    tour.audit("share", "#qr")
    tour.reach("#download")
    tour.press("Escape", lands_on="#open-share")


def tour_opening(tour):
    page = tour.page
    paste(page, f"{FOUR_SOLUTIONS}\n{EASY}\n{EASY[:80]}")
    expect(page.locator("#batch-title")).to_be_focused()
    tour.audit("batch", "#batch-rate")
    tour.use("#batch-rate", lands_on="#batch-title")  # the button goes, and hands the focus on
    tour.use("#solve", lands_on="#check-title")
    tour.audit("check", "#check-offers-0")
    tour.use("#check-offers-0")
    tour.press("Enter", lands_on="#batch-title")  # the list is back
    tour.press("Escape", lands_on="#cell-0")
    paste(page, EMPTY_ROW_ABOVE_OR_BELOW)
    tour.audit("choices", "#choices-list-1")
    tour.use("#choices-list-1", lands_on="#cell-0")
    paste(page, AMBIGUOUS_SYMBOLS)
    tour.audit("symbols", "#symbols-choices-0")
    tour.press("Escape", lands_on="#cell-0")
    page.set_input_files("#file", {"name": "a.png", "mimeType": "", "buffer": encoded(draw())})
    tour.audit("picture", "#picture-confirm")
    tour.use("#picture-place", lands_on="#picture-handles-0")
    tour.audit("picture", "#picture-read")


def test_every_part_is_reached_by_keyboard_and_passes_axe(visit):
    """A narrow window, where the board sticks to the top and the panels scroll beneath it."""
    window = {"viewport": {"width": 360, "height": 640}, "reduced_motion": "reduce"}
    tour = Tour(visit(wait="engine", **window, **CLIPBOARD))
    tour.audit()
    for part in (tour_hints, tour_menu, tour_opening):
        part(tour)
    assert not tour.faults, "\n".join(tour.faults)
    assert tour.audited == {"", *PANELS, *DIALOGS}

    tour.page.locator("#picture-read").evaluate("button => { button.textContent = '' }")
    tour.audit("picture", "#picture-read")
    assert "#picture-read" in tour.faults[0], "the audit misses a button without a name"
