"""The puzzle in words: its title, its author, each rule in a sentence, and the setter's own."""

from solver.model.graphics import unshown
from solver.rules.words import basic_sentence, rule_sentences
from ui.app.state import Panel, phrase
from ui.board.clue_words import kind_label
from ui.board.drawing import sample

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.model.puzzle import Puzzle
    from solver.rules.clue import Clue
    from solver.rules.ruleset import Rules
    from ui.app.state import State, View

_last_view: "list[tuple[Puzzle, str, View, list[Clue]]]" = []


class AboutPanel(Panel):
    """The rules, in the keypad's place on a phone. A desktop always shows them."""

    name = "about"
    focus = "about-title"


def summary(rules: "Rules", language: str) -> str:
    """Name the size and the kinds of clue, as in "9×9 · Jigsaw · Thermometer"."""
    names = []
    if not rules.has_usual_boxes:
        names.append(phrase("rule_jigsaw" if rules.regions else "no_boxes").text(language))
    for clue in rules.clues:
        name = kind_label(clue.kind, language)
        names += [] if name in names else [name]
    return " · ".join([f"{rules.size}×{rules.size}"] + names)


def _build_view(puzzle: "Puzzle", language: str) -> "tuple[View, list[Clue]]":
    rules, details = puzzle.rules, puzzle.details
    heading = details.title or summary(rules, language)
    author = phrase("by", author=details.author).text(language) if details.author else ""
    sentences = rule_sentences(rules)
    unread = list(details.unread)
    if details.graphics:
        from ui.board.graphics import open_groups

        unread = [details.rules_text] + list(details.remarks + unshown(details))
        unread += open_groups(puzzle, language)
    offer = phrase("interpret.marks" if details.graphics else "interpret.rules").text(language)
    elements: View = {
        "about-text": {"text": "\n".join(unread).strip()},
        "about-interpret": {"hidden": not (details.unread or details.graphics), "text": offer},
        "about-title": {"text": heading},
        "about-author": {"hidden": not author, "text": author},
        "about-basic": {"text": basic_sentence(rules).text(language)},
        "about-rules": {"count": len(sentences), "hidden": not sentences},
        "about-setter": {"hidden": not details.unread},
    }
    for index, (clue, sentence) in enumerate(sentences):
        elements[f"about-rules-{index}-sample"] = sample(clue, rules)
        elements[f"about-rules-{index}-words"] = {"text": sentence.text(language)}
    return elements, [clue for clue, _ in sentences]


def view(state: "State", puzzle: "Puzzle", flags: "dict[Clue, str]") -> "View":
    """Describe the title, the rules and the setter's words. A rule shares its clues' flags."""
    last = _last_view[0] if _last_view else None
    if not (
        last
        and last[0].rules is puzzle.rules
        and (last[0].details, last[1]) == (puzzle.details, state.language)
    ):
        worded, clues = _build_view(puzzle, state.language)
        _last_view[:] = [(puzzle, state.language, worded, clues)]
    elements = dict(_last_view[0][2])
    by_kind = {clue.kind: flag for clue, flag in flags.items()}
    for index, clue in enumerate(_last_view[0][3]):
        elements[f"about-rules-{index}"] = {"data-flag": by_kind.get(clue.kind)}
    return elements
