"""The language of this computer's user."""

import locale
import os
import sys

from solver.messages import choose_language


def system_language() -> str:
    """Return the system's language if it is supported, or else English."""
    return choose_language([_system_locale().split(".")[0]])


def _system_locale() -> str:
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return value
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return locale.getlocale()[0] or ""
