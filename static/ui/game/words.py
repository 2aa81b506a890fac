"""A game in a few words: its name, its progress, its date and its time."""

import time

from solver.generator.variants import CLUE_VARIANTS, variants_among
from solver.messages import read_topic
from ui.board.clue_words import kind_label

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app.state import Json, State

_LETTERS_IN_BAR = 15


def clock(milliseconds: int) -> str:
    """Format a time, as in 4:07 or 1:02:30."""
    minutes, seconds = divmod(milliseconds // 1000, 60)
    if minutes < 60:
        return f"{minutes}:{seconds:02}"
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"


def date(state: "State", day: int) -> str:
    """Format a day counted from 1970-01-01, with its year unless that is this one."""
    year, month, number = time.gmtime(day * 86400)[:3]
    key = "play.date" if year == time.gmtime(state.today * 86400)[0] else "play.date_year"
    return state.say(key, year=year, month=state.say("play.months").split()[month - 1], day=number)


def variant_name(state: "State", variant: str) -> str:
    """Return a variant's usual name."""
    if variant in CLUE_VARIANTS:
        return state.say(f"recipe.{variant}")
    return state.say("rule_diagonals" if variant == "diagonal" else f"rule_{variant}")


def usual_names(state: "State", kinds: "list[str]") -> "list[str]":
    """Name the variants that these kinds make up, and then the other kinds."""
    variants, others = variants_among(kinds)
    known = read_topic(state.language, "kind")  # a later release may have stored other kinds
    return [variant_name(state, variant) for variant in variants] + [
        kind_label(kind, state.language) for kind in others if kind in known
    ]


def title(state: "State", row: "Json") -> str:
    """Name a stored game: by the player's name, the setter's title, its day, or else its kind."""
    if row["name"] or row["title"]:
        return str(row["name"] or row["title"])
    if row["day"]:
        return state.say("play.daily_of", date=date(state, row["day"]))
    return " · ".join(_description(state, row)) or state.say("rule_classic")


def _description(state: "State", row: "Json") -> "list[str]":
    size = round(len(row["givens"]) ** 0.5)
    return ([] if size == 9 else [f"{size}×{size}"]) + usual_names(state, row["kinds"])


def is_long(heading: str) -> bool:
    """Tell whether a heading needs two lines on a phone. A Chinese character counts as two."""
    return len(heading) + sum(1 for it in heading if it >= "\u2e80") > _LETTERS_IN_BAR


def progress(state: "State", row: "Json") -> str:
    """Word a stored game's level and progress, after its kind unless the title says that."""
    parts = _description(state, row) if row["name"] or row["title"] else []
    parts += [state.say("level_" + row["level"])] if row["level"] else []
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
