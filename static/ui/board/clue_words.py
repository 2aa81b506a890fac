"""Clues in words: which a cell is in, and which are broken. Imported only for a variant."""

from solver.rules.constraints import Distinct
from solver.rules.digits import SYMBOLS
from solver.rules.registry import kind_of
from solver.rules.words import clue_name, kind_name
from ui.app.state import phrase
from ui.board.broken import broken

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.messages import Message
    from solver.rules.clue import Clue
    from solver.rules.ruleset import Rules

_MOST_NAMED = 2


def broken_clues(rules: "Rules", digits: bytes) -> "list[Clue]":
    """List the clues that these digits already break, each once."""
    found: list[Clue] = []
    for constraint in broken(rules, digits):
        if constraint.clue not in found[-1:]:  # a clue's constraints come together
            found.append(constraint.clue)
    return found


def broken_words(rules: "Rules", digits: bytes) -> "Message | None":
    """Say which clues are broken, if any are."""
    clues = broken_clues(rules, digits)
    names = [clue_name(clue, rules) for clue in clues[:_MOST_NAMED]]
    if len(clues) > _MOST_NAMED:
        names.append(phrase("more_clues", count=len(clues) - _MOST_NAMED))
    return phrase("breaks", clues=names) if clues else None


def cell_descriptions(rules: "Rules", language: str) -> "list[str]":
    """Describe the drawing in each cell, for a screen reader."""
    words = [""] * rules.cell_count
    for cell, region in enumerate(b"" if rules.has_usual_boxes else rules.regions):
        words[cell] = phrase("cell_region", number=region + 1).text(language)
    for group in rules.constraints:
        # A diagonal or a window is drawn, though its clue lists no cells.
        if isinstance(group, Distinct) and group.house and not group.clue.cells:
            name = _describe(group.clue, rules, language, alone=True)
            for cell in group.cells:
                words[cell] += name
    for clue in [clue for clue in rules.clues if clue.cells]:
        shape, count = kind_of(clue.kind).SHAPE, len(clue.cells)
        name = _describe(clue, rules, language, alone=shape.name == "marks")
        for place, cell in enumerate(clue.cells, 1):
            words[cell] += name
            if shape.ordered:
                words[cell] += phrase("cell_place", place=place, count=count).text(language)
    return words


def _describe(clue: "Clue", rules: "Rules", language: str, *, alone: bool) -> str:
    """Word a clue for a screen reader. With `alone`, name only its kind, not its first cell."""
    parts = [phrase("cell_clue", clue=kind_name(clue.kind) if alone else clue_name(clue, rules))]
    if clue.value is not None:
        parts.append(phrase("cell_marked", text=clue.value))
    if clue.digits:
        parts.append(phrase("cell_marked", text=" ".join([SYMBOLS[it] for it in clue.digits])))
    if (clue.head or 1) > 1:
        parts.append(phrase("cell_head", count=clue.head))
    return "".join([part.text(language) for part in parts])


def kind_label(kind: str, language: str) -> str:
    """Name a kind for a button or a heading, as in "Thermometer"."""
    return capitalised(kind_name(kind).text(language))


def capitalised(name: str) -> str:
    """Capitalise a name's first letter alone. `str.capitalize` would spoil "all-XV"."""
    return name[0].upper() + name[1:]
