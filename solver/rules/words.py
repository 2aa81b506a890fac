"""Rules in words: a name for each clue, and a sentence for each rule."""

from solver.messages import Message
from solver.rules.clue import Rule
from solver.rules.digits import SYMBOLS
from solver.rules.registry import kind_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.rules.clue import Clue
    from solver.rules.constraints import Distinct
    from solver.rules.ruleset import Rules


def kind_name(kind: str) -> Message:
    """Name a kind, such as "thermometer"."""
    return Message("kind." + kind)


def clue_name(clue: "Clue", rules: "Rules") -> Message:
    """Name a clue, such as "the thermometer at r4c1" or "the anti-knight rule"."""
    if isinstance(clue, Rule):
        return Message("clue.name_own", name=clue.name)
    name, shape = kind_name(clue.kind), kind_of(clue.kind).SHAPE
    if not clue.cells:
        return Message("clue.name_rule", name=name)
    if shape.name == "edge":
        return Message("clue.name_edge", name=name, cells=rules.cell_names(clue.cells))
    first = clue.cells[0] if shape.ordered else min(clue.cells)
    if shape.name == "outside":
        return Message(
            "clue.name_outside", name=name, value=clue.value, cell=rules.cell_name(first)
        )
    return Message("clue.name_at", name=name, cell=rules.cell_name(first))


def why_apart(group: "Distinct", rules: "Rules") -> Message:
    """Say why two cells of a group differ, as in "they are both in the cage at r1c1"."""
    if not group.clue.cells and not group.house:
        return Message(f"rule.{group.clue.kind}_apart")
    return Message("clue.both_in", clue=clue_name(group.clue, rules))


def basic_sentence(rules: "Rules") -> Message:
    """State the rule for rows, columns and regions."""
    name = "boxes" if rules.has_usual_boxes else "regions" if rules.regions else "lines"
    key = "clue.letters" if rules.size > 9 else "clue.numbers"
    return Message(f"clue.basic_{name}", digits=Message(key, last=SYMBOLS[rules.size]))


def clue_sentence(clue: "Clue", rules: "Rules") -> Message:
    """State the rule of a clue's kind. It is the same for all the clues that are drawn alike."""
    if isinstance(clue, Rule):
        return Message("clue.own", name=clue.name, cells=rules.cell_names(clue.cells))
    shape, size = kind_of(clue.kind).SHAPE, rules.size
    default, value, third = shape.default(rules), shape.value_of(clue, rules), size // 3
    thirds = [f"{SYMBOLS[n * third + 1]}–{SYMBOLS[(n + 1) * third]}" for n in range(3)]
    ranges = {
        "thirds": thirds,
        "low": f"1–{SYMBOLS[size // 2]}",
        "high": f"{SYMBOLS[size // 2 + 1]}–{SYMBOLS[size]}",
    }
    words = Message(
        "rule." + clue.kind, value=value if default else 0, last=SYMBOLS[size], **ranges
    )
    if default and value != default:
        return Message("clue.where_marked", value=value, rule=words)
    return words


def rule_sentences(rules: "Rules") -> "list[tuple[Clue, Message]]":
    """List each different rule of the clues, as its first clue and its sentence."""
    found, seen = [], set()
    for clue in rules.clues:
        shape = kind_of(clue.kind).SHAPE
        key = (clue.kind, shape.default(rules) and shape.value_of(clue, rules))
        if key not in seen or isinstance(clue, Rule):
            seen.add(key)
            found.append((clue, clue_sentence(clue, rules)))
    return found
