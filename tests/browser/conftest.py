"""A real Chromium, visiting the built site under a sub-path of a server that a test can stop.

Starting the worker costs several times as much as the rest of a visit. So a visit holds its
download unless told otherwise, and the tests that need it share a page for each module.
A visit costs more than most tests, so those that need no fresh profile share the `desktop` page.
"""

import re
import shutil
import threading

import pytest
from playwright.sync_api import expect, sync_playwright

from solver.cli.server import make_server
from tests.browser.page import CLIPBOARD, follow, settle
from tools.browser import launch_chromium
from tools.node import OPTIMISE_LATE
from tools.site import build_site

SUB_PATH = "some/sub-path"
PATIENCE_MS = 60_000  # only a failing test waits this long
READY = {
    "ready": "html[data-ready]",
    "engine": 'html[data-engine="ready"]',
    "offline": 'html[data-offline="ready"]',
}
_UNWANTED = (
    # The address bar's own pages, which every new window would load in a process of their own.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    # This list replaces Playwright's, so it repeats those that call home or disturb a test.
    "AimEnabled",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
    "Translate",
)
# Not by a route, which would turn the browser's cache off and slow every request.
_HOLD_WORKER = """{
  const fetchNow = fetch;
  window.fetch = (address, options) =>
    String(address).endsWith("worker.py") ? new Promise(() => {}) : fetchNow(address, options);
}"""
_FORGET_GAMES = """async () => {
  const { rows } = JSON.parse(await shelf.call("list", '{"start": 0, "count": 100}'));
  for (const { id } of rows) await shelf.call("remove", JSON.stringify({ id }));
}"""

expect.set_options(timeout=20_000)


class Host:
    """Serves `root` on loopback. The site is at `url`, and its files are in `folder`."""

    def __init__(self, root):
        self.folder = root / SUB_PATH
        self._server = make_server(root, port=0)
        self.origin = f"http://127.0.0.1:{self._server.server_address[1]}"
        self.url = f"{self.origin}/{SUB_PATH}/"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        """Close the port, as if the machine had gone."""
        self._server.shutdown()
        self._server.server_close()


class Visitor:
    """Opens the page in fresh browser profiles, and notes whatever goes wrong in them."""

    def __init__(self, browser, host):
        self._browser = browser
        self._host = host
        self._contexts = []
        self._allowed = []
        self.problems = []

    def __call__(self, fragment="", *, wait="ready", worker=False, before=None, **context_options):
        """The page at `fragment` ("#p=..."), once it is "ready", "engine", "offline" or None.

        The worker loads only if it is waited for, or with `worker`.
        `before(page)` runs ahead of the navigation, to add routes, listeners or init scripts.
        """
        options = {"service_workers": "allow" if wait == "offline" else "block", "locale": "en-US"}
        context = self._browser.new_context(**options | context_options)
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", self._note_console)
        context.on("weberror", lambda event: self.problems.append(f"page error: {event.error}"))
        context.on("request", self._note_request)
        page = context.new_page()
        if not worker and wait not in ("engine", "offline"):
            context.add_init_script(_HOLD_WORKER)
        if before:
            before(page)
        page.goto(self._host.url + fragment)
        if wait:
            self.wait(page, wait)
        return page

    def wait(self, page, state="ready"):
        """Wait for a state again, as after a reload."""
        page.wait_for_selector(READY[state], state="attached")

    def reload(self, page):
        page.reload()
        self.wait(page)

    def another_tab(self, context, fragment=""):
        """One more tab in a profile."""
        page = context.new_page()
        page.goto(self._host.url + fragment)
        self.wait(page)
        return page

    def allow(self, pattern):
        """Expect errors whose text or address matches this regular expression."""
        self._allowed.append(pattern)

    def forget_allowed(self):
        """Check, and expect no more errors from here on."""
        self.check()
        self._allowed = []

    def check(self):
        """Fail on the problems since the last check that weren't expected."""
        found, self.problems = self.problems, []
        unexpected = [p for p in found if not self._is_allowed(p)]
        assert not unexpected, "\n".join(unexpected)

    def close(self):
        """Close every profile, and check."""
        for context in self._contexts:
            context.close()
        self.check()

    def _is_allowed(self, problem):
        """An outside request is excused only by a pattern that says so."""
        patterns = self._allowed
        if problem.startswith("outside request"):
            patterns = [it for it in patterns if it.startswith("outside request")]
        return any(re.search(pattern, problem) for pattern in patterns)

    def _note_console(self, message):
        if message.type == "error":
            self.problems.append(f"console error: {message.text} ({message.location['url']})")

    def _note_request(self, request):
        if not request.url.startswith((f"{self._host.origin}/", "blob:", "data:", "file:")):
            self.problems.append(f"outside request: {request.url}")


@pytest.fixture(scope="session")
def site_root(tmp_path_factory):
    """A folder with the built site at SUB_PATH. Don't change it: it lasts for the whole run."""
    root = tmp_path_factory.mktemp("host")
    build_site(root / SUB_PATH)
    return root


# Not for the session: Playwright keeps an event loop running, which would break asyncio.run().
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        flags = ("--disable-features=" + ",".join(_UNWANTED), f"--js-flags={OPTIMISE_LATE}")
        chromium = launch_chromium(playwright, *flags)
        yield chromium
        chromium.close()


@pytest.fixture
def host(site_root):
    server = Host(site_root)
    yield server
    server.stop()


@pytest.fixture
def copied_host(site_root, tmp_path):
    """A host with its own copy of the site, which a test may damage or publish over."""
    server = Host(shutil.copytree(site_root, tmp_path / "host"))
    yield server
    server.stop()
    shutil.rmtree(server.folder)


@pytest.fixture
def visit(browser, host):
    """Opens the page. The test fails on any console error, page error or outside request."""
    visitor = Visitor(browser, host)
    yield visitor
    visitor.close()


@pytest.fixture(scope="module")
def module_host(site_root):
    server = Host(site_root)
    yield server
    server.stop()


@pytest.fixture(scope="module")
def module_visit(browser, module_host):
    """Like `visit`, for a page that a module's tests share."""
    visitor = Visitor(browser, module_host)
    yield visitor
    visitor.close()


def _start_afresh(page):
    follow(page, "#/games")
    page.evaluate(_FORGET_GAMES)
    follow(page, "#p=" + "0" * 81)
    if page.get_attribute("html", "lang") != "en":
        page.click("#language")
    settle(page)
    return page


@pytest.fixture
def page(shared_page, module_visit):
    """The module's `shared_page`, on an empty Solve screen, in English and with no games."""
    yield _start_afresh(shared_page)
    module_visit.check()


@pytest.fixture(scope="package")
def desktop_visit(browser, site_root):
    """The visitor of the `desktop` page."""
    server = Host(site_root)
    visitor = Visitor(browser, server)
    yield visitor
    visitor.close()
    server.stop()


@pytest.fixture(scope="package")
def shared_desktop(desktop_visit):
    return desktop_visit(**CLIPBOARD)


@pytest.fixture
def desktop(shared_desktop, desktop_visit):
    """Like `page`, but one for all modules, without the worker."""
    yield _start_afresh(shared_desktop)
    desktop_visit.check()
