"""A game in a few words: its name, its progress, its date and its time."""

import time

from solver.messages import read_topic
from solver.rules.words import kind_name
from ui.board.clue_words import capitalised

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app.state import Json, State


def clock(milliseconds: int) -> str:
    """Such as 4:07 or 1:02:30."""
    minutes, seconds = divmod(milliseconds // 1000, 60)
    if minutes < 60:
        return f"{minutes}:{seconds:02}"
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"


def date(state: "State", day: int) -> str:
    """A day counted from 1970-01-01, with its year unless that is this one."""
    year, month, number = time.gmtime(day * 86400)[:3]
    key = "play.date" if year == time.gmtime(state.today * 86400)[0] else "play.date_year"
    return state.say(key, year=year, month=state.say("play.months").split()[month - 1], day=number)


def title(state: "State", row: "Json") -> str:
    """The name of a row of the shelf: the player's, the setter's, or else what kind it is."""
    if row["name"] or row["title"]:
        return str(row["name"] or row["title"])
    if row["day"]:
        return state.say("play.daily_of", date=date(state, row["day"]))
    size = round(len(row["givens"]) ** 0.5)
    names = [] if size == 9 else [f"{size}×{size}"]
    for kind in row["kinds"][:2]:
        if kind == "jigsaw":
            names.append(state.say("rule_jigsaw"))
        elif kind in read_topic(state.language, "kind"):
            names.append(capitalised(kind_name(kind).text(state.language)))
    return " · ".join(names) or state.say("rule_classic")


def progress(state: "State", row: "Json") -> str:
    """Its level, and how far it has come."""
    parts = [state.say("level_" + row["level"])] if row["level"] else []
    blanks, left = row["givens"].count("."), row["digits"].count(".")
    if row["mode"] != "play":
        parts.append(state.say("play.mode_" + row["mode"], count=len(row["givens"]) - blanks))
    elif row["finished"]:
        parts.append(state.say("play.finished"))
    else:
        parts.append(state.say("play.filled", done=blanks - left, total=blanks))
    if row["mode"] == "play" and state.settings.clock:
        parts.append(clock(row["milliseconds"]))
    return " · ".join(parts)
