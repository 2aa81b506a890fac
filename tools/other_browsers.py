"""The programs that drive Firefox and WebKit. They are found, never installed."""

import os
import shutil

from tools import SetupError

# Each program's setting, and the commands to try without it.
_PROGRAMS = {
    "Firefox": ("JIUGONG_FIREFOX", ["firefox-esr", "firefox"]),
    "geckodriver": ("JIUGONG_GECKODRIVER", ["geckodriver"]),
    "WebKitWebDriver": ("JIUGONG_WEBKITDRIVER", ["WebKitWebDriver"]),
    "xvfb-run": ("JIUGONG_XVFB_RUN", ["xvfb-run"]),
}


def find_programs() -> dict[str, str]:
    """Return each program's path: the one that its setting names, else the one on PATH."""
    return {program: _find(program, *ways) for program, ways in _PROGRAMS.items()}


def _find(program: str, setting: str, commands: list[str]) -> str:
    if chosen := os.environ.get(setting):
        if path := shutil.which(chosen):
            return path
        raise SetupError(f"{setting} is {chosen!r}, which is not a program.")
    if path := next(filter(None, map(shutil.which, commands)), None):
        return path
    raise SetupError(
        f"{program} is not on PATH: install it, or set {setting}."
        " See docs/contributing/development.md."
    )
