"""The tints under the digits: on the cursor's peers, and on the notes of the chosen digit.

They are two paths and not classes, since a tap would otherwise redraw half of the cells.
"""

from solver.render.figure import note_grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.model.game import Game
    from ui.app.state import Json, View
    from ui.board.selection import Selection


def _notes(game: "Game", digit: int) -> str:
    """Return the path behind a digit's notes: its corner place, or the centre notes' band."""
    rules, centres = game.puzzle.rules, game.marks.centre
    across, down, span = note_grid(rules)
    width, height, edge = span / across, span / down, (1 - span) / 2
    x, y = edge + (digit - 1) % across * width, edge + (digit - 1) // across * height
    place = f"m{x:.2f} {y:.2f}h{width:.2f}v{height:.2f}h-{width:.2f}z"
    return "".join(
        [
            f"M{cell % rules.size} {cell // rules.size}"
            + ("m.06 .32h.88v.36h-.88z" if centres[cell] else place)
            for cell, mask in enumerate(game.position.notes)
            if mask >> digit & 1
        ]
    )


def view(game: "Game", selection: "Selection", overlay: "Json") -> "View":
    """Describe both washes. The overlay may ask for "peers", and name the "same" digit."""
    rules, digit = game.puzzle.rules, overlay.get("same", 0)
    peers = rules.peers[selection.cursor] if overlay.get("peers") and not selection.cells else ()
    squares = [f"M{cell % rules.size} {cell // rules.size}h1v1h-1z" for cell in peers]
    return {
        "wash-peers": {"d": "".join(squares)},
        "wash-notes": {"d": _notes(game, digit) if digit else ""},
    }
