"""The machine's own Chromium. Needs only the standard library, so it can run beside pip."""

import os
import shutil
import subprocess
from pathlib import Path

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


def find_system_chromium() -> str | None:
    """Find the Chromium that the setting names, else the first in a usual place."""
    if chosen := os.environ.get(SETTING):
        if path := shutil.which(chosen):
            return path
        raise SetupError(f"{SETTING} is {chosen!r}, which is not a program.")
    places = (*_COMMANDS, *map(os.path.expandvars, _LOCATIONS))
    return next(filter(None, map(shutil.which, places)), None)


def install_system_chromium() -> str | None:
    """Install Chromium if it is missing and apt may be used. Return its path, if there is one."""
    if not find_system_chromium() and _is_root_on_debian():
        environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for words in (["update"], ["install", "-y", "chromium"]):
            subprocess.run(["apt-get", *words], env=environment, check=False)
    return find_system_chromium()


def _is_root_on_debian() -> bool:
    # Ubuntu's `chromium` only points to a snap, which doesn't run in a container.
    release = Path("/etc/os-release")
    return release.exists() and "ID=debian" in release.read_text().split() and os.geteuid() == 0
