"""Errors in the page, and the policy that stops markup from running."""

from playwright.sync_api import expect

from tests.browser.page import expect_status
from tests.grids import EASY

PRESS = """([action, arg]) => {
  const button = document.body.appendChild(document.createElement("button"));
  Object.assign(button.dataset, { action, arg });
  button.click();
}"""


def test_an_error_in_update_or_view_is_told_plainly_and_the_page_goes_on(visit):
    visit.allow("Traceback|File |Error")
    page = visit("#p=" + EASY)
    for action in (["origin", "columns assumed"], ["key", "no number"]):  # in view, and in update
        page.evaluate(PRESS, action)
        expect(page.locator("#status")).to_contain_text("Your grid is safe")
        page.click("#solve")
        expect_status(page, "unique")


def test_the_policy_stops_a_script_in_the_markup(visit):
    visit.allow("Content Security Policy")
    page = visit(wait=None)
    directive = page.evaluate("""() => new Promise((resolve) => {
      document.onsecuritypolicyviolation = (event) => resolve(event.effectiveDirective);
      document.head.append(Object.assign(document.createElement("script"), { text: "ran = 1" }));
    })""")
    assert (directive, page.evaluate("window.ran")) == ("script-src-elem", None)
