"""Every screen, panel and dialog is reached by keyboard alone, and audited by axe-core."""

from playwright.sync_api import expect

import solver
from tests.browser.axe import audit
from tests.browser.page import CLIPBOARD, choose, follow, paste
from tests.drawn import draw, encoded
from tests.grids import EASY, FOUR_SOLUTIONS
from tools import ROOT

PHONE_SIZE, DESKTOP_SIZE = {"width": 360, "height": 640}, {"width": 1280, "height": 800}
AMBIGUOUS_SYMBOLS = "ABCDEFG".ljust(256, "0")
EMPTY_ROW_ABOVE_OR_BELOW = "\n".join(
    ",".join(("." * 18 + EASY)[start : start + 9]).replace(".", "") for start in range(0, 90, 9)
)
DRAWN_LINK = ROOT / "tests" / "data" / "stored" / "link-4.txt"
MOST_TABS = 40

_FOCUS_FAULT = """() => {
  const focused = document.activeElement, style = getComputedStyle(focused);
  if (focused === document.body) return "nothing has the focus";
  const box = focused.getBoundingClientRect();
  const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  if (!focused.contains(onTop)) return `${focused.outerHTML} is covered or off the screen`;
  if (focused.matches("h1, h2")) return ""; // only a place to read on from
  return style.outlineStyle !== "none" && parseFloat(style.outlineWidth) ? ""
    : `${focused.outerHTML} shows no focus`;
}"""


class Tour:
    """Presses keys, checks the focus after each, and gathers what is wrong."""

    def __init__(self, page):
        self.page = page
        self.audited = set()
        self.faults = []

    def press(self, key, lands_on=None):
        self.page.keyboard.press(key)
        if lands_on:
            expect(self.page.locator(lands_on)).to_be_focused()
        if fault := self.page.evaluate(_FOCUS_FAULT):
            self.faults.append(f"after {key}: {fault}")

    def reach(self, target):
        """Tab to a control, forwards or backwards as it lies."""
        place = "it => document.activeElement.compareDocumentPosition(document.querySelector(it))"
        for _ in range(MOST_TABS):
            position = self.page.evaluate(place, target)
            if not position:
                return
            self.press("Tab" if position & 4 else "Shift+Tab")
        raise AssertionError(f"Tab doesn't reach {target}")

    def use(self, target, lands_on=None):
        self.reach(target)
        self.press("Enter", lands_on)

    def menu(self, entry, lands_on=None):
        self.use("#menu")
        self.use(f'dialog :is([data-entry="{entry}"], [data-action="{entry}"])', lands_on)

    def audit(self, template, ready):
        """A desktop in the dark, then a phone in the light, to which the tour returns.

        The board's 81 cells are most of an audit's work, so they are left to the screens' audits.
        """
        expect(self.page.locator(ready)).to_be_visible()
        within = {"dialogs": "dialog", "panels": "#side"}.get(template.split("/")[0], "html")
        for size, scheme in ((DESKTOP_SIZE, "dark"), (PHONE_SIZE, "light")):
            self.page.set_viewport_size(size)
            self.page.emulate_media(color_scheme=scheme)
            expect(self.page.locator("html")).to_have_attribute("data-theme", scheme)
            self.faults += [f"{template}, {scheme}: {it}" for it in audit(self.page, within)]
        self.audited.add(template)


def tour_solving(tour):
    tour.audit("screens/solve", "#example")
    tour.use("#open")
    tour.audit("dialogs/open", "#pasted")
    tour.use('#dialog-open [data-arg="easy"]', lands_on="#cell-0")
    tour.use("#menu")
    tour.audit("dialogs/more", "#more-entries")
    tour.use('[data-entry="watch"]', lands_on="#watch-play")
    tour.press("Enter")
    tour.audit("panels/watch", "#watch-step")
    tour.reach("#watch-textbook")
    tour.menu("path", lands_on="#path-title")
    tour.audit("panels/path", "#path-slider")
    tour.use('#panel-path [data-action="close_panel"]', lands_on="#cell-0")
    tour.menu("print")
    tour.audit("dialogs/print", "#print-go")
    tour.reach("#print-go")
    tour.press("Escape", lands_on="#menu")
    tour.use("#share")
    tour.audit("dialogs/share", "#qr")
    tour.reach("#download")
    tour.press("Escape", lands_on="#share")


def tour_playing(tour):
    page = tour.page
    tour.use("#hint", lands_on="#hint-next")
    expect(page.locator("#hint-next")).to_be_enabled()
    for _ in range(2):
        tour.press("Enter", lands_on="#hint-next")
    tour.audit("panels/hint", "#hint-apply")
    tour.use("#hint-all", lands_on="#steps-title")
    tour.audit("panels/steps", "#steps-list-8")
    tour.reach("#steps-list-8")
    tour.use("#steps-list-0", lands_on="#hint-next")
    tour.press("Escape", lands_on="#cell-0")
    page.keyboard.type("w1z3")
    tour.press("ArrowRight")
    page.keyboard.type("w2x8v6z")
    tour.audit("screens/game", "#hint")
    tour.menu("ask_solution")
    tour.audit("dialogs/confirm", "#confirm-title")
    tour.press("Escape", lands_on="#menu")
    tour.use("#settings")
    tour.audit("dialogs/settings", "#theme-dark")
    tour.reach("#language-zh")
    tour.press("Escape", lands_on="#settings")

    solved = str(solver.solve(EASY).solutions[0])
    follow(page, f"#p=00{solved[2:]}&e={('0' + solved[1]).ljust(81, '0')}")
    page.keyboard.type(solved[0])
    tour.audit("panels/finish", "#next")
    tour.reach("#next")


def tour_learning(tour):
    tour.use("#tab-learn", lands_on="#heading")
    tour.audit("screens/learn", "#learn-next")
    tour.use("#learn-next")
    tour.use("#phases-2")
    tour.use('#lesson-lines [data-action="term"]')
    tour.audit("dialogs/term", "#term-words")
    tour.press("Escape")
    tour.press("?")
    expect(tour.page.locator("#lesson-words")).to_contain_text("Look at")
    tour.audit("screens/lesson", "#lesson-help")


def tour_screens(tour):
    tour_learning(tour)
    tour.use("#tab-play", lands_on="#heading")
    tour.audit("screens/play", "#waiting")
    tour.use('[data-action="new"]')
    tour.audit("dialogs/new", "#new-make")
    tour.reach("#new-make")
    tour.press("Escape", lands_on='[data-action="new"]')
    tour.use('#elsewhere [data-arg="/games"]', lands_on="#heading")
    expect(tour.page.locator("[data-game]")).to_have_count(2)
    tour.use("#games-0-delete", lands_on="#undelete")
    expect(tour.page.locator("[data-game]")).to_have_count(1)
    tour.audit("screens/games", "#undelete")
    tour.use("#games-0-rename", lands_on="#rename-name")
    tour.audit("dialogs/rename", "#rename-name")
    tour.press("Escape", lands_on="#games-0-rename")
    tour.use("#tab-make", lands_on="#cell-0")
    tour.audit("screens/make", "#tool-clues")
    tour.use("#size-and-rules")
    tour.audit("dialogs/rules", "#rules-size")
    tour.page.type("#rules-name", "Mine")  # Escape keeps it, and still closes the dialog
    tour.press("Escape", lands_on="#size-and-rules")
    tour.use("#kinds")
    tour.audit("dialogs/kinds", "[data-kind=thermo]")
    tour.use("[data-kind=thermo]", lands_on="#cell-0")
    for key in ("Shift+ArrowRight", "Shift+ArrowDown", "Enter"):
        tour.press(key)
    tour.use("#clue-list", lands_on="#clues-title")
    tour.audit("panels/clues", "#clues-list-0-words")
    tour.press("Escape", lands_on=".cursor")
    tour.use("#analyse", lands_on="#analysis-spread")
    tour.audit("panels/analysis", "#analysis-level")
    tour.use("#to-sheet", lands_on="#heading")
    tour.audit("screens/sheet", "#preview > svg:first-child")
    tour.use("#sheet-sections-0-edit")
    tour.audit("dialogs/section", "#section-done")
    tour.press("Escape", lands_on="#sheet-sections-0-edit")
    tour.use("#tab-solve")


def tour_opening(tour):
    page = tour.page
    paste(page, f"{FOUR_SOLUTIONS}\n{EASY}\n{EASY[:80]}")
    expect(page.locator("#batch-title")).to_be_focused()
    tour.audit("panels/batch", "#batch-rate")
    tour.use("#batch-rate", lands_on="#batch-title")  # the button goes, and hands the focus on
    tour.use("#solve", lands_on="#check-title")
    tour.audit("panels/check", "#check-offers-0")
    tour.use("#check-offers-0-words")
    tour.use("#check-offers-0-apply")
    tour.use('#panel-batch [data-action="close_list"]', lands_on=".cursor")
    paste(page, EMPTY_ROW_ABOVE_OR_BELOW)
    tour.audit("dialogs/choices", "#choices-list-1")
    tour.use("#choices-list-1", lands_on="#cell-0")
    paste(page, AMBIGUOUS_SYMBOLS)
    tour.audit("dialogs/symbols", "#symbols-choices-0")
    tour.press("Escape", lands_on="#cell-0")
    follow(page, "#" + DRAWN_LINK.read_text("utf-8").strip().partition("#")[2])
    tour.use("#interpret")
    tour.audit("dialogs/interpret", "#interpret-kind")
    tour.press("Escape", lands_on="#interpret")
    choose(page, "a.png", encoded(draw()))
    tour.audit("dialogs/picture", "#picture-confirm")
    tour.use("#picture-place", lands_on="#picture-handles-0")
    tour.audit("dialogs/picture", "#picture-read")


def test_every_part_is_reached_by_keyboard_and_passes_axe(visit):
    tour = Tour(visit(wait="engine", viewport=PHONE_SIZE, reduced_motion="reduce", **CLIPBOARD))
    for part in (tour_solving, tour_playing, tour_screens, tour_opening):
        part(tour)
    assert not tour.faults, "\n".join(tour.faults)
    templates = {f"{it.parent.name}/{it.stem}" for it in (ROOT / "static/ui").rglob("*.html")}
    assert templates <= tour.audited

    tour.page.locator("#picture-read").evaluate("button => { button.textContent = '' }")
    [fault] = audit(tour.page, "dialog")
    assert "#picture-read" in fault, "the audit misses a button without a name"
