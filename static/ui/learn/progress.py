"""Solved drills. Each is a record on the shelf, and so is in every backup."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.learn.course import Lesson
    from ui.app.state import Json, State

VERSION = 2  # of a record: that of a game, with "lesson" added
_DRILLS_TO_FINISH = 3


def record_of(state: "State", lesson: "Lesson", hints: int) -> "Json":
    """Return the record of a solved drill. It has a game's keys too, which older releases read."""
    return {
        "version": VERSION,
        "id": f"drill-{state.now:x}-{state.next_seed():x}",
        "lesson": lesson.id,
        "level": "",
        "day": 0,
        "ranked": False,
        "milliseconds": 0,
        "hints": hints,
        "finished_on": state.today,
    }


def solved_in(records: "list[Json]", lesson: "Lesson") -> int:
    """Count the lesson's solved drills."""
    return len([record for record in records if record.get("lesson") == lesson.id])


def needed_for(lesson: "Lesson") -> int:
    """Return how many drills finish the lesson."""
    return 1 if lesson.task == "watch" else _DRILLS_TO_FINISH
