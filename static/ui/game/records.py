"""Finished games' records, and the best times and the streak that they add up to."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.model.game import Game
    from ui.app.state import Json

VERSION = 1


def record_of(game: "Game", today: int) -> "Json":
    """Return the record of a finished game, which stays even if the game is deleted."""
    return {
        "version": VERSION,
        "id": game.id,
        "level": game.level,
        "day": game.day,
        "ranked": game.ranked,
        "milliseconds": game.milliseconds,
        "hints": game.hints,
        "finished_on": today,
    }


def best_times(records: "list[Json]") -> "dict[str, int]":
    """Return the fewest milliseconds at each level, among dealt games finished without hints."""
    best: dict[str, int] = {}
    for record in records:
        if record["ranked"] and not record["hints"]:
            level, time = str(record["level"]), int(record["milliseconds"])
            best[level] = min(best.get(level, time), time)
    return best


def streak(records: "list[Json]", today: int) -> int:
    """Count the days in a row with a finished game, ending today or yesterday."""
    days = {record["finished_on"] for record in records if "lesson" not in record}
    last = today if today in days else today - 1
    count = 0
    while last - count in days:
        count += 1
    return count
