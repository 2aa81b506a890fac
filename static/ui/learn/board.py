"""The board of a lesson."""

from ui.board import cells, keypad, lines, washes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from solver.model.game import Game
    from solver.model.position import Position
    from ui.app.state import Json, View
    from ui.board.selection import Selection


def placed(position: "Position", marks: "Sequence[tuple[int, int]]") -> "Json":
    """Return the part of an overlay that writes these digits in."""
    digits, entries = bytearray(position.digits), bytearray(position.entries)
    for cell, digit in marks:
        digits[cell] = entries[cell] = digit
    return {"digits": bytes(digits), "entries": bytes(entries)}


def view(game: "Game", selection: "Selection", overlay: "Json", language: str) -> "View":
    """Describe the cells, the clues and the keypad."""
    size = game.puzzle.size
    flags = {game.puzzle.clues[index]: "lit" for index in overlay.get("lit_clues", ())}
    elements = cells.view(game, selection, overlay, language)
    elements.update(washes.view(game, selection, overlay))
    elements.update(lines.view(game.puzzle, flags, False, True))
    elements.update(keypad.view(size))
    elements["grid"] = {"size": size}
    return elements
