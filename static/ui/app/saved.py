"""Saved settings and the Solve screen. docs/reference/stored.md describes both."""

import json

from solver.messages import LANGUAGES
from ui.app.state import THEMES, Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.screens.solve import Solve

VERSION = 2
SETTINGS_VERSION = 1


def write_settings(settings: Settings) -> str:
    """Return the settings as JSON."""
    return json.dumps(
        {
            "version": SETTINGS_VERSION,
            "language": settings.language,
            "theme": settings.theme,
            "digit_first": settings.digit_first,
            "mistakes": settings.mistakes,
            "clock": settings.clock,
            "counts": settings.counts,
        }
    )


def read_settings(text: str) -> Settings:
    """Return the settings in a text, or the defaults if it can't be read."""
    settings = Settings()
    try:
        data = json.loads(text)
        settings.language = data["language"] if data["language"] in LANGUAGES else ""
        settings.theme = data["theme"] if data["theme"] in THEMES else THEMES[0]
        settings.digit_first, settings.mistakes = bool(data["digit_first"]), bool(data["mistakes"])
        settings.clock, settings.counts = bool(data["clock"]), bool(data["counts"])
    except (ValueError, KeyError, TypeError):
        return Settings()
    return settings


def merge_settings(stored: str, before: str, after: str) -> str:
    """Apply only this tab's change to the stored settings, which another tab may have changed."""
    merged, old = json.loads(write_settings(read_settings(stored))), json.loads(before)
    merged.update({key: value for key, value in json.loads(after).items() if value != old[key]})
    return json.dumps(merged)


def write_home(home: "Solve") -> str:
    """Return the Solve screen as JSON: its grid, where that came from, and its verdict."""
    from solver.model.game_json import write_game

    verdict = home.verdict
    return json.dumps(
        {
            "version": VERSION,
            "game": write_game(home.game),
            "origin": {
                key: home.origin[key] for key in ("columns", "assumed") if key in home.origin
            },
            "outcome": verdict.outcome if verdict.is_told else None,
            "solution": verdict.number if verdict.is_showing else None,
        }
    )


def read_home(home: "Solve", text: str) -> bool:
    """Restore what `write_home` wrote. Return False if it is damaged, or from a later release."""
    from solver.model.game_json import read_game

    try:
        data = json.loads(text)
        if data["version"] != VERSION:
            return False
        game = read_game(data["game"])
        origin = {key: dict(words) for key, words in data["origin"].items()}
        outcome, number = data["outcome"], data["solution"]
    except (ValueError, KeyError, TypeError, AttributeError, RuntimeError):
        return False
    home.set_game(game)
    home.origin = origin
    home.verdict.restore(game.puzzle, outcome, number)
    return True
