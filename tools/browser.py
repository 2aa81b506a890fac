"""A Chromium for the tests and benchmarks: found if there is one, installed if not."""

import shutil
import subprocess
import sys

from playwright.sync_api import Browser, Playwright, sync_playwright

from tools import SetupError
from tools.system_chromium import SETTING, find_system_chromium, install_system_chromium


def launch_chromium(playwright: Playwright, *flags: str) -> Browser:
    """Launch a headless Chromium. Playwright's own flags already keep it from calling home."""
    path = find_chromium(playwright) or _install_chromium(playwright)
    return playwright.chromium.launch(executable_path=path, args=["--disable-quic", *flags])


def find_chromium(playwright: Playwright) -> str | None:
    """Find the Chromium that the setting names, else the system's, else Playwright's."""
    return find_system_chromium() or shutil.which(playwright.chromium.executable_path)


def _install_chromium(playwright: Playwright) -> str:
    if not install_system_chromium():
        command = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
        subprocess.run(command, check=False)
    if path := find_chromium(playwright):
        return path
    raise SetupError(f"No browser could be installed: install Chrome, or set {SETTING} to one.")


if __name__ == "__main__":
    try:
        with sync_playwright() as driver:
            print("Browser:", find_chromium(driver) or _install_chromium(driver))
    except SetupError as error:
        sys.exit(str(error))
