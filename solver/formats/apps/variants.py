"""The rules in other programs' data: those that we honour, and the refusal of the rest.

A reader passes on whatever it has not used and doesn't know to be decoration. To support a rule,
use its key in the reader; the key then no longer arrives here.
"""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence

from solver.formats.apps.wording import unusual_sentence
from solver.messages import Message, PuzzleError
from solver.rules.geometry import usual_regions
from solver.rules.ruleset import CLASSIC, Rules
from solver.rules.variants import Variant, checked, rules_for

# Within what our own link, and so the page, can hold.
_MOST_GROUPED = 3000
_PLAIN = Variant()
_MOST_NAMED = 8
_LONGEST_NAME = 40
_LONGEST_QUOTE = 120

# Our name for a rule, and a pattern for the programs' names. Any other is quoted as it stands.
_SUPPORTED = {
    "diagonal": r"diagonal.*|sudokux",
    "killer": r"killer.*|cages?",
    "jigsaw": r"jigsaw.*",
    "extra_regions": r"extraregions?|windoku",
    "disjoint": r"disjoint.*",
    "antiknight": r"anti-?knight",
    "antiking": r"anti-?king",
}
_RULES = _SUPPORTED | {
    "drawn_cage": r"drawncage",
    "repeats": r"repeats",
    "no_region": r"noregion",
    "thermometer": r"thermo(meter)?",
    "arrow": r"arrows?",
    "kropki": r"difference|ratio",
    "parity": r"odd|even|parity",
    "candidates": r"given(pencilmarks|.*candidates)",
    "drawing": r"lines|overlays|underlays",
}

# In data of unknown origin most keys are harmless, so only these words count as rules.
_VARIANT = re.compile(
    r"killer|cages?$|diagonal|^(sudokux|xsudoku|x)$|jigsaw|irregular|windoku|hyper(sudoku)?$"
    r"|extraregion|disjoint|antiknight|antiking|thermo|arrows?$|kropki|sandwich|consecutive"
    r"|whisper|renban|palindrome|oddeven|evenodd|greaterthan|inequalit|杀手|对角线|锯齿"
)
_OFF = {"", "0", "false", "no", "off", "null", "none", "nil"}


def rule_named(key: str, value: str) -> str:
    """The rule that a key and its value state in any program's data, or ""."""
    if not key or value.lower() in _OFF:
        return ""
    name = re.sub(r"^(is|has)|[\W_]", "", key.lower())
    if name != "x" and _VARIANT.match(name):
        return name
    if re.fullmatch("variants?|constraints?|rules?", name):
        return value if unusual_sentence(value, _PLAIN) else ""
    is_kind = name.endswith(("type", "kind", "mode"))
    return value if is_kind and _VARIANT.search(re.sub(r"[\W_]", "", value.lower())) else ""


def keys_in_force(data: Mapping[str, object], known: Collection[str]) -> list[str]:
    """The other keys that are switched on. We can't tell that they aren't rules."""
    return [key for key, value in data.items() if value and key not in known]


def is_on(value: object) -> bool:
    """Whether a rule's switch is on, however it is spelt."""
    return bool(value) and str(value).lower() not in _OFF


def check_size(size: int, app: str) -> None:
    """Refuse a grid of another size, from a program of which we read only classic puzzles."""
    if size != CLASSIC.size:
        raise PuzzleError(Message("apps.size", size=size, app=app))


def are_boxes(labels: Sequence[object], size: int) -> bool:
    """Whether these labels, one a cell, divide the grid into the usual boxes."""
    names = list(map(str, labels))
    pairs = set(zip(names, usual_regions(size), strict=False))
    return len(names) == size * size and None not in labels and len(pairs) == len({*names}) == size


def read_regions(labels: Sequence[object], size: int) -> list[int]:
    """Each cell's region from 0, by its label; nothing for the usual boxes."""
    if are_boxes(labels, size):
        return []
    if None in labels:
        refuse_rules(["noregion"])
    names = sorted(set(map(str, labels)), key=lambda name: (len(name), name))
    if len(names) > size:
        raise PuzzleError(Message("apps.regions", count=len(names), size=size))
    return [names.index(str(label)) for label in labels]


def cell_at(row: int, column: int, size: int) -> int:
    """A cell of a cage or a region, by its row and column from 0."""
    if not (0 <= row < size and 0 <= column < size):
        raise PuzzleError(Message("apps.outside", cell=f"r{row + 1}c{column + 1}", size=size))
    return row * size + column


def read_total(clue: object) -> int:
    """A cage's total, or 0 for none. Any other clue, such as "<10", is a rule of its own."""
    text = "" if clue is None else str(clue).strip()
    if not re.fullmatch("[0-9]{0,9}", text):
        raise PuzzleError(Message("apps.clue", clue=_excerpt(text, _LONGEST_NAME)))
    return int(text or 0)


def honoured(variant: Variant, written: str) -> Rules:
    """The variant's rules, unless they are impossible or those in words say more."""
    groups = [*variant.extras, *(cells for cells, _ in variant.cages)]
    if sum(map(len, groups)) > _MOST_GROUPED:
        raise PuzzleError(Message("apps.too_many_groups", limit=_MOST_GROUPED))
    check_written_rules(written, variant)
    return checked(rules_for(variant))


def refuse_rules(keys: Iterable[str]) -> None:
    """Refuse the puzzle if there are any `keys`, which are a program's names for rules."""
    names: list[Message] = []
    for key in dict.fromkeys(keys):
        if len(names) == _MOST_NAMED:
            break
        if (name := _name(key)) not in names:
            names.append(name)
    if not names:
        return
    refusal = Message("apps.rules", rules=names, count=len(names))
    if all(name.key.removeprefix("apps.rule_") in _SUPPORTED for name in names):
        refusal = Message("apps.elsewhere", refusal=refusal)
    raise PuzzleError(refusal)


def check_written_rules(text: str, variant: Variant = _PLAIN) -> None:
    """Refuse rules in words, unless they only restate the variant's."""
    if sentence := unusual_sentence(text, variant):
        quote = _excerpt(sentence, _LONGEST_QUOTE)
        raise PuzzleError(Message("apps.written_rules", quote=quote))


def _name(key: str) -> Message:
    key = _excerpt(key, _LONGEST_NAME)
    for name, pattern in _RULES.items():
        if re.fullmatch(pattern, key, re.IGNORECASE):
            return Message(f"apps.rule_{name}")
    return Message("apps.rule_other", name=key)


def _excerpt(text: str, length: int) -> str:
    """A stranger's text, fit for a terminal."""
    text = text.strip()
    shown = "".join(symbol if symbol.isprintable() else " " for symbol in text[:length])
    return shown + "…" * (len(text) > length)
