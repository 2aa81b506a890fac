"""A Chromium for the tests and benchmarks: found if there is one, installed if not."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

from tools import SetupError

SETTING = "JIUGONG_CHROMIUM"
_COMMANDS = ("chromium", "google-chrome", "google-chrome-stable", "chromium-browser", "chrome")
_LOCATIONS = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/opt/google/chrome/chrome",
    r"${ProgramFiles}\Google\Chrome\Application\chrome.exe",
    r"${LocalAppData}\Google\Chrome\Application\chrome.exe",
    r"${ProgramFiles(x86)}\Microsoft\Edge\Application\msedge.exe",
)


def launch_chromium(playwright: Playwright, *flags: str) -> Browser:
    """A headless Chromium. Playwright's own flags already keep it from calling home."""
    path = find_chromium(playwright) or _install_chromium(playwright)
    return playwright.chromium.launch(executable_path=path, args=["--disable-quic", *flags])


def find_chromium(playwright: Playwright) -> str | None:
    """The one named by the setting, else the system's, else one that Playwright installed."""
    if chosen := os.environ.get(SETTING):
        if path := shutil.which(chosen):
            return path
        raise SetupError(f"{SETTING} is {chosen!r}, which is not a program.")
    places = (*_COMMANDS, *map(os.path.expandvars, _LOCATIONS), playwright.chromium.executable_path)
    return next(filter(None, map(shutil.which, places)), None)


def _install_chromium(playwright: Playwright) -> str:
    ways = [[[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]]
    if _is_root_on_debian():
        ways.insert(0, [["apt-get", "update"], ["apt-get", "install", "-y", "chromium"]])
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    for commands in ways:
        for command in commands:
            subprocess.run(command, env=environment, check=False)
        if path := find_chromium(playwright):
            return path
    raise SetupError(f"No browser could be installed: install Chrome, or set {SETTING} to one.")


def _is_root_on_debian() -> bool:
    # Ubuntu's `chromium` only points to a snap, which doesn't run in a container.
    release = Path("/etc/os-release")
    return release.exists() and "ID=debian" in release.read_text().split() and os.geteuid() == 0


if __name__ == "__main__":
    try:
        with sync_playwright() as driver:
            print("Browser:", find_chromium(driver) or _install_chromium(driver))
    except SetupError as error:
        sys.exit(str(error))
