"""A sheet's words, and their lines. SVG doesn't wrap text, so widths are estimated here."""

import re
from unicodedata import category, east_asian_width

from solver.messages import Message, PuzzleError
from solver.rules.digits import SYMBOLS
from solver.rules.ruleset import CLASSIC, Rules
from solver.rules.variants import variant_of

LONGEST_TITLE = 100

# A line may break after a space or a Chinese character, but not before closing punctuation.
_PIECE = re.compile(r"(?:[^ \u2e80-\uffff]{1,20}|.)[\u3001\u3002\uff0c\uff1b\uff1a\uff09]* ?")


def clean_title(title: str) -> str:
    """The title on one line, without characters that a document can't hold."""
    title = "".join(" " if category(c) in ("Cc", "Cs") else c for c in title)
    title = " ".join(title.split())
    if len(title) > LONGEST_TITLE:
        raise PuzzleError(Message("sheet.long_title", count=len(title), limit=LONGEST_TITLE))
    return title


def rules_line(rules: Rules, language: str) -> str:
    """All the rules in words; "" for the classic puzzle, which needs none."""
    if rules is CLASSIC:
        return ""
    variant, size = variant_of(rules), rules.size
    digits = Message(
        "sheet.letters" if size > CLASSIC.size else "sheet.digits", last=SYMBOLS[size]
    ).text(language)
    names = ["jigsaw" if variant.regions else "boxes", *variant.flags]
    if "diagonal" in names and "antidiagonal" in names:
        names[1:3] = ["diagonals"]
    if variant.extras:
        names.append("extras")
    if variant.cages:
        names.append("cages")
    if any(total for _, total in variant.cages):
        names.append("totals")
    sentences = [Message(f"sheet.rule_{name}", digits=digits).text(language) for name in names]
    return Message("sheet.between_sentences").text(language).join(sentences)


def wrap(text: str, ems: float) -> list[str]:
    """Lines that are no wider than `ems`."""
    lines: list[str] = []
    for piece in _PIECE.findall(text):
        if lines and sum(map(_width, (lines[-1] + piece).rstrip())) <= ems:
            lines[-1] += piece
        else:
            lines.append(piece)
    return [line.rstrip() for line in lines]


def _width(character: str) -> float:
    """In ems: a little more than Helvetica needs."""
    if east_asian_width(character) in "WF" or character in "mwMW@%—…":
        return 1.05
    if character in " .,:;'ijlft":
        return 0.34
    return 0.6 if character.isascii() and not character.isupper() else 0.8
