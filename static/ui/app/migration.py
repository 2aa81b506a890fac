"""Turns the saved state of version 1, which was one grid and its undo history, into games."""

import json

from solver.messages import LANGUAGES
from solver.model.game import game_at
from solver.model.link import read_fragment

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.model.game import Game
    from solver.model.position import Position


def read_version_1(text: str, now: int) -> "tuple[list[Game], str] | None":
    """Return the saved games, the one on the board last, and the language; None if unreadable."""
    try:
        data = json.loads(text)
        if data["version"] != 1:
            return None
        moments = [(str(fragment), bool(replaced)) for fragment, replaced in data["past"]]
        current, locked = read_fragment(str(data["position"])), bool(data["locked"])
        language = data["language"] if data["language"] in LANGUAGES else ""
    except (ValueError, KeyError, TypeError, RuntimeError):
        return None
    if current is None:
        return None
    games, run = [], []
    for fragment, replaced in moments:
        run += _positions(fragment)
        if replaced and run:
            games.append(_game(run, fragment, run[-1].has_progress))
            run = []
    games = [game for game in games if game.past or not game.is_blank]
    games.append(_game(run + [current], data["position"], locked or current.has_progress))
    # Each has a time of its own, so that the list keeps their order.
    return [it.but(changed=now - len(games) + n) for n, it in enumerate(games)], language


def _positions(fragment: str) -> "list[Position]":
    """Return the fragment's position in a list, which is empty if the fragment is damaged."""
    try:
        position = read_fragment(fragment)
    except ValueError:
        return []
    return [position] if position else []


def _game(run: "list[Position]", fragment: str, is_played: bool) -> "Game":
    """Build a game from one puzzle's positions. In a played game, typing the givens is no move."""
    while is_played and run[0].puzzle != run[-1].puzzle and not run[0].has_progress:
        run = run[1:]
    mode = "play" if is_played else "solve"
    game = game_at(mode, run[0])
    for position in run[1:]:
        game = game.edited(position.puzzle, game_at(mode, position).marks, 0)
    is_full = is_played and all(game.digits) and not game.puzzle.rules.clashes(game.digits)
    return game.but(id=_name(mode + fragment), finished=is_full)


def _name(text: str) -> str:
    """Derive an id from the text, so that two tabs that both migrate a grid make only one game."""
    digest = 0
    for byte in text.encode():
        digest = (digest * 257 + byte) % 1_000_000_000_000_000_003
    return f"v1-{digest:x}"
