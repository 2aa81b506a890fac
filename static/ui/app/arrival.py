"""A puzzle on its way to a screen."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.model.position import Position
    from ui.app.state import Action, Json, Words


class Arrival:
    """A position, with what is known of where it came from and what should happen next."""

    def __init__(self, position: "Position", words: "Words | None" = None) -> None:
        self.position = position
        self.words = words  # what to say of it
        self.origin: Json = {}  # the row that it was read from, as the worker describes it
        self.then: Action | None = None
        # For a game: fields of `Game`, and the id of the draft that the game replaces.
        self.fields: Json = {}
        self.draft = ""
