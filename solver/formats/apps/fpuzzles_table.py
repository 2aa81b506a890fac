"""Our kinds of clue in f-puzzles' JSON, and the sentences that go with them in our exports."""

from typing import NamedTuple

from solver.messages import Message
from solver.rules.registry import kind_names
from solver.rules.ruleset import Rules
from solver.rules.words import basic_sentence, rule_sentences

APP = "f-puzzles"


class Entry(NamedTuple):
    """A kind's key, and the layout of the items under it.

    A user script adds the keys that have a `look`. The sites draw nothing for those, so an export
    draws them itself.
    """

    key: str
    layout: str
    look: str = ""


ENTRIES = {
    "diagonal_down": Entry("diagonal-", "flag"),
    "diagonal_up": Entry("diagonal+", "flag"),
    "disjoint": Entry("disjointgroups", "flag"),
    "anti_knight": Entry("antiknight", "flag"),
    "anti_king": Entry("antiking", "flag"),
    "non_consecutive": Entry("nonconsecutive", "flag"),
    "non_ratio": Entry("ratio", "negative"),
    "non_xv": Entry("xv", "negative"),
    "odd": Entry("odd", "cell"),
    "even": Entry("even", "cell"),
    "minimum": Entry("minimum", "cell"),
    "maximum": Entry("maximum", "cell"),
    "row_index": Entry("rowindexer", "cells", "green"),
    "column_index": Entry("columnindexer", "cells", "red"),
    "different": Entry("extraregion", "cells"),
    "cage": Entry("killercage", "cells"),
    "white_dot": Entry("difference", "cells"),
    "black_dot": Entry("ratio", "cells"),
    "x": Entry("xv", "letter"),
    "v": Entry("xv", "letter"),
    "quadruple": Entry("quadruple", "digits"),
    "clone": Entry("clone", "halves"),
    "arrow": Entry("arrow", "arrow"),
    "thermo": Entry("thermometer", "lines"),
    "palindrome": Entry("palindrome", "lines"),
    "between": Entry("betweenline", "lines"),
    "slow_thermo": Entry("slowthermometer", "lines", "navy"),
    "whisper": Entry("whispers", "lines", "green"),
    "renban": Entry("renban", "lines", "purple"),
    "region_sum": Entry("regionsumline", "lines", "blue"),
    "entropic": Entry("entropicline", "lines", "orange"),
    "modular": Entry("modularline", "lines", "teal"),
    "nabner": Entry("nabner", "lines", "yellow"),
    "double_arrow": Entry("doublearrow", "lines", "red"),
    "zipper": Entry("zipperline", "lines", "pink"),
    "lockout": Entry("lockout", "lines", "brown"),
    "little_killer": Entry("littlekillersum", "diagonal"),
    "sandwich": Entry("sandwichsum", "outside"),
    "x_sum": Entry("xsum", "outside", "circle"),
    "skyscraper": Entry("skyscraper", "outside", "rectangle"),
}
#: A little killer's steps, down and across.
DIRECTIONS = {"DR": (1, 1), "DL": (1, -1), "UR": (-1, 1), "UL": (-1, -1)}

_FIRST_RELEASE = {
    "diagonal_down": "diagonal",
    "diagonal_up": "antidiagonal",
    "disjoint": "disjoint",
    "anti_knight": "antiknight",
    "anti_king": "antiking",
    "windoku": "extras",
    "different": "extras",
    "cage": "cages",
}


def write_sentences(rules: Rules, language: str) -> str:
    """The rules in our words, one a line, whatever the order of the clues."""
    order, lines = kind_names(), []
    for clue, sentence in rule_sentences(rules):
        if clue.kind in ENTRIES and (look := ENTRIES[clue.kind].look):
            sentence = Message("apps.with_look", rule=sentence, look=Message(f"apps.look_{look}"))
        lines.append((order.index(clue.kind), sentence.text(language)))
    return "\n".join([basic_sentence(rules).text(language), *(text for _, text in sorted(lines))])


def first_release_sentences(rules: Rules, language: str) -> str:
    """The words that the first release exported with these rules."""
    kinds = {clue.kind for clue in rules.clues}
    names = ["boxes" if rules.has_usual_boxes else "jigsaw"]
    names += dict.fromkeys(name for kind, name in _FIRST_RELEASE.items() if kind in kinds)
    names += ["totals"] * bool(rules.totals)
    return "\n".join(Message(f"apps.say_{it}", size=rules.size).text(language) for it in names)
