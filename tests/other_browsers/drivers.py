"""Starts each browser with a fresh profile."""

import os
import warnings

from selenium import webdriver

from tools.other_browsers import find_programs

# Selenium must neither download a driver nor send statistics.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")


def start_firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = find_programs()["Firefox"]
    options.set_preference("intl.accept_languages", "en-US")
    # With no names and no proxy, Firefox can't call home.
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.proxy.type", 0)
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(home))
    service = webdriver.FirefoxService(find_programs()["geckodriver"], env=_environment(home))
    return webdriver.Firefox(options, service)


def start_webkit(home):
    """The driver starts the MiniBrowser that it was built with."""
    # A virtual screen has no GPU, and imitating one is slow.
    drawing = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
    driver = find_programs()["WebKitWebDriver"]
    service = webdriver.WebKitGTKService(driver, env=_environment(home) | drawing)
    # Selenium's class for WebKit calls a part of Selenium that it has deprecated.
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        return webdriver.WebKitGTK(service=service)


def _environment(home):
    """Keeps the browser in English, on the virtual screen, and out of the developer's folders."""
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("XDG_", "WAYLAND_"))}
    return kept | {"HOME": str(home), "LC_ALL": "C.UTF-8", "LANGUAGE": "en_US"}
