"""Changing a worksheet's sections, and saying what they hold."""

from solver.model.levels import LEVELS
from ui.game.words import variant_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app.state import Json, State

#: The keys that decide which puzzles a section has.
RECIPE = ("size", "variant", "second", "level", "blanks", "symmetry", "technique")


def emptied(section: "Json") -> "Json":
    """Return the section without its puzzles, so that new ones are made."""
    return dict(section, puzzles=[], example="")


def edited(old: "Json", new: "Json") -> "Json":
    """Return the new section, with as many of the old one's puzzles as still suit it."""
    if any(old[key] != new[key] for key in RECIPE):
        return emptied(new)
    return dict(new, puzzles=old["puzzles"][: new["count"]], example=old["example"])


def with_versions(section: "Json", versions: int) -> "Json":
    """Drop the versions beyond this many."""
    return dict(section, puzzles=[row[:versions] for row in section["puzzles"]])


def inserted(sections: "list[Json]", new: "Json") -> "list[Json]":
    """Put a section after the last one that is no harder."""
    place = max([0] + [n + 1 for n, it in enumerate(sections) if _rank(it) <= _rank(new)])
    return sections[:place] + [new] + sections[place:]


def _rank(section: "Json") -> "tuple[int, int, int]":
    level = len(LEVELS) if section["technique"] else LEVELS.index(section["level"])
    return -1 if section["blanks"] else level, section["size"], section["blanks"]


def describe(state: "State", section: "Json", offers: "Json | None") -> "tuple[str, str]":
    """Word a section's kind of puzzle, and then its name and numbers."""
    size, level = section["size"], state.say("level_" + section["level"])
    if section["blanks"]:
        level = state.say("sheet.blanks", count=section["blanks"])
    elif section["technique"]:
        known = {
            it["id"]: it["title"][state.language] for it in (offers or {}).get("techniques", ())
        }
        level = known.get(section["technique"], state.say("field_technique"))
    variants = [it for it in (section["variant"], section["second"]) if it not in ("", "classic")]
    kind = [f"{size}×{size}", " + ".join([variant_name(state, it) for it in variants]), level]
    numbers = [section["name"], state.say("sheet.puzzles", count=section["count"])]
    if section["points"]:
        numbers.append(state.say("sheet.points_each", count=section["points"]))
    return " · ".join(filter(None, kind)), " · ".join(filter(None, numbers))
