"""Firefox and WebKit, visiting the same host as Chromium does."""

import pytest

from tests.browser.conftest import copied_host, host, site_root  # noqa: F401 (fixtures)
from tests.other_browsers.drivers import start_firefox, start_webkit
from tests.other_browsers.tab import Tab


@pytest.fixture(scope="package", params=[start_firefox, start_webkit], ids=["firefox", "webkit"])
def browser(request, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    with request.param(home) as driver:
        driver.set_window_size(1200, 900)
        yield driver, home


@pytest.fixture
def tab(browser, host):  # noqa: F811
    """Each host has its own port, so each test starts with empty storage and no service worker."""
    driver, home = browser
    tab = Tab(driver, host, home)
    yield tab
    tab.leave()
