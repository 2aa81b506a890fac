"""A rating in words, for the command line and for notebooks."""

from solver.hints.results import Rating
from solver.messages import Message
from solver.model.outcome import Status


def describe_rating(found: Rating) -> Message:
    """Describe the rating, or why there is none, on one line."""
    if not found.mistakes:
        return _verdict(found)
    cells = found.puzzle.rules.cell_names(found.mistakes)
    return Message("hint.after_undoing", verdict=_verdict(found), cells=cells)


def _verdict(found: Rating) -> Message:
    if found.status is not Status.UNIQUE:
        return Message(f"hint.unrated_{found.status}")
    level = Message(f"hint.level_{found.level}")
    if found.technique is None:
        off_ladder = found.level == "extreme"
        return Message("hint.rated_off", level=level) if off_ladder else Message("hint.done")
    name = Message(f"technique.{found.technique}")
    if found.rating is None:
        return Message("hint.levelled", level=level, name=name)
    return Message("hint.rated", rating=found.rating, level=level, name=name)
