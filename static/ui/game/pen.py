"""What a key writes: a digit, a corner note, a centre note or a colour."""

from solver.model.game import COLOURS
from solver.rules.digits import SYMBOLS
from ui.app.state import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.model.game import Game
    from ui.app.state import State, View

PENS = ("digit", "corner", "centre", "colour")


class Pen(Record):
    """The chosen pen and, with digit first, the digit that a tap writes."""

    name = PENS[0]
    digit = 0
    is_centre = False  # which notes were used last

    def pick(self, name: str) -> None:
        """Choose a pen by its name."""
        self.name = name
        if name in ("corner", "centre"):
            self.is_centre = name == "centre"

    def switch(self) -> None:
        """Switch between digits and the kind of notes that was used last."""
        self.pick("digit" if self.name != "digit" else "centre" if self.is_centre else "corner")

    def keys_view(self, state: "State", game: "Game", held: int) -> "View":
        """Describe each key's colour, or how many of its digit are left to place."""
        size, elements = game.puzzle.size, {}
        is_colour, is_counted = self.name == "colour", state.settings.counts
        form = state.say("play.left")  # with its fields still to fill
        for digit in range(1, size + 1):
            left = max(size - game.digits.count(bytes([digit])), 0)
            label = SYMBOLS[digit]
            if is_colour:
                label = state.say("play.colour_number", number=digit)
            elif is_counted:
                label = form.format(digit=label, count=left)
            elements[f"keypad-{digit - 1}"] = {
                "aria-label": label,
                "aria-pressed": ("true" if digit == held else "false") if held else None,
                "data-colour": str(digit) if is_colour and digit <= COLOURS else None,
                "data-spent": "" if is_counted and not (left or is_colour) else None,
                "disabled": is_colour and digit > COLOURS,
            }
            text = str(left) if is_counted and left and not is_colour else ""
            elements[f"keypad-{digit - 1}-left"] = {"text": text}
        return elements
