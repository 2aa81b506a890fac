"""What a user does in a browser that Selenium drives, and what they see."""

from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.conftest import READY
from tests.browser.page import _GRID

PATIENCE_SECONDS = 120  # longer than the page waits for its engine

# WebKit's driver has no console log, so the page keeps one.
_WATCH = """
window.problems = [];
addEventListener("error", (event) => problems.push(event.message));
addEventListener("unhandledrejection", (event) => problems.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) =>
  problems.push(`${event.violatedDirective} blocked ${event.blockedURI}`));
console.error = (...words) => problems.push(words.join(" "));
"""


class Tab:
    """The page in one browser. Every look waits for what it expects."""

    def __init__(self, driver, host, downloads):
        self.driver, self.host, self.downloads = driver, host, downloads

    def open(self, fragment="", wait="ready"):
        """Load the page afresh, even if only the fragment differs."""
        self.leave()
        self.driver.get(self.host.url + fragment)
        self.driver.execute_script(_WATCH)
        self.find(READY[wait])

    def reload(self):
        problems = self.problems()
        self.driver.refresh()
        self.driver.execute_script(_WATCH)
        self.find(READY["ready"])
        assert problems == []

    def back(self):
        self.driver.execute_script("history.back()")

    def leave(self):
        """Fail on any error that the page has met since it loaded."""
        problems = self.problems()
        self.driver.get("about:blank")
        assert problems == []

    def problems(self):
        return self.driver.execute_script("return window.problems || []")

    def until(self, condition, what):
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, poll_frequency=0.25)
        return wait.until(lambda _: condition(), f"waited for {what}")

    def find(self, selector):
        return self.until(lambda: self.all(selector), selector)[0]

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def visible(self, selector):
        element = self.find(selector)
        self.until(element.is_displayed, f"{selector} to show")
        return element

    def click(self, selector):
        element = self.visible(selector)
        self.until(element.is_enabled, f"{selector} to be enabled")
        element.click()

    def type(self, keys):
        ActionChains(self.driver).send_keys(keys).perform()

    def choose(self, path):
        self.find("#file").send_keys(str(path))

    def download(self, button):
        """The PNG that pressing `button` saves."""
        self.click(button)
        return self.until(
            lambda: [p for p in self.downloads.rglob("sudoku*.png") if p.stat().st_size], "a PNG"
        )[0]

    def grid(self):
        return self.driver.execute_script(f"return {_GRID}")

    def expect_grid(self, line):
        self.until(lambda: self.grid() == line, f"the grid {line}")
