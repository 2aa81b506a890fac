"""The puzzle in words: its title, its author, each rule in a sentence, and the setter's own."""

from solver.rules.words import basic_sentence, kind_name, rule_sentences
from ui.drawing import sample
from ui.state import phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.model.puzzle import Puzzle
    from solver.rules.clue import Clue
    from solver.rules.ruleset import Rules
    from ui.state import Handlers, State, View

_LONGEST_UNFOLDED = 200
_MOST_LINES_UNFOLDED = 4

_last_worded: "list[tuple[Puzzle, str, View, list[Clue]]]" = []


def _fold(state: "State", _: None) -> None:
    state.keep_lasting("about", unfolded=not state.kept("about").get("unfolded"))


ACTIONS: "Handlers" = {
    "show": lambda state, _: state.cause("focus_on", "about"),
    "fold": _fold,
}


def _summary(rules: "Rules", language: str) -> str:
    """Such as "9×9 · Jigsaw · Thermometer"."""
    names = []
    if not rules.has_usual_boxes:
        names.append(phrase("rule_jigsaw" if rules.regions else "no_boxes").text(language))
    for clue in rules.clues:
        name = kind_name(clue.kind).text(language)
        name = name[0].upper() + name[1:]
        names += [] if name in names else [name]
    return " · ".join([f"{rules.size}×{rules.size}"] + names)


def _word(puzzle: "Puzzle", language: str) -> "tuple[View, list[Clue]]":
    rules, details = puzzle.rules, puzzle.details
    heading = details.title or _summary(rules, language)
    author = phrase("by", author=details.author).text(language) if details.author else ""
    sentences = rule_sentences(rules)
    elements: View = {
        "rules-named": {"text": heading + (" · " + author if author else "")},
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


def view(state: "State", flags: "dict[Clue, str]") -> "View":
    """The line under the board, and the whole text further down. A rule shares its clues' flags."""
    puzzle = state.puzzle
    last = _last_worded[0] if _last_worded else None
    if not (
        last
        and last[0].rules is puzzle.rules
        and (last[0].details, last[1]) == (puzzle.details, state.language)
    ):
        worded, clues = _word(puzzle, state.language)
        _last_worded[:] = [(puzzle, state.language, worded, clues)]
    elements = dict(_last_worded[0][2])
    by_kind = {clue.kind: flag for clue, flag in flags.items()}
    for index, clue in enumerate(_last_worded[0][3]):
        elements[f"about-rules-{index}"] = {"data-flag": by_kind.get(clue.kind)}
    text = "\n".join(puzzle.details.unread)
    long = len(text) > _LONGEST_UNFOLDED or text.count("\n") >= _MOST_LINES_UNFOLDED
    folded = long and not state.kept("about").get("unfolded")
    elements["about-text"] = {"text": text, "data-folded": "" if folded else None}
    elements["about-fold"] = {
        "hidden": not long,
        "text": state.say("unfold" if folded else "fold"),
        "aria-expanded": "false" if folded else "true",
    }
    return elements
