"""What goes beyond classic Sudoku, and its refusal.

A reader passes on whatever it has not used and doesn't know to be decoration. To support a rule,
use its key in the reader; the key then no longer arrives here.
"""

import re
import unicodedata
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence

from solver.messages import Message, PuzzleError
from solver.rules import CLASSIC

_MOST_NAMED = 8
_LONGEST_NAME = 40
_LONGEST_QUOTE = 120

# Our name for a rule, and a pattern for the programs' names. Any other is quoted as it stands.
_RULES = {
    "diagonal": r"diagonal.*|sudokux",
    "killer": r"killer.*|cages?",
    "jigsaw": r"jigsaw.*",
    "extra_regions": r"extraregions?|windoku",
    "disjoint": r"disjoint.*",
    "antiknight": r"anti-?knight",
    "antiking": r"anti-?king",
    "thermometer": r"thermo(meter)?",
    "arrow": r"arrows?",
    "kropki": r"difference|ratio",
    "parity": r"odd|even|parity",
    "candidates": r"given(pencilmarks|.*candidates)",
    "drawing": r"lines|overlays|underlays",
}

# A sentence states only the classic rules if nothing is left once these are taken out. Numbers,
# "not" and "repeat" count only within a phrase: apart, they could say something else.
_CLASSIC_WORDING = re.compile(
    r"""\b(?:
      (?:no|not|cannot|can.t|don.t|never|without|(?:may|can|do|does)\ not)
        (?:\ (?:a|any|be|is|are|digits?|numbers?|may|can))*\ (?:repe[at]\w*|duplicates?)
      |1\ ?(?:-|–|~|to|through)\ ?9|3\ ?(?:x|×|by)\ ?3|9\ ?(?:x|×|by)\ ?9
      |once\ and\ only\ once|(?:one|1)\ (?:time|of\ each)|good\ luck|have\ fun|enjoy
      |normal|standard|classic|regular|usual|ordinary|basic|default|vanilla|traditional|plain
      |sudoku|rules?|appl(?:y|ies)|just|only|this|is|a|an|the|puzzle|and|or|in|into|of|with|within
      |from|to|so|such|that|it|each|every|all|any|exactly|once|must|should|fill|place|put|enter
      |contains?|appears?|occurs?|digits?|numbers?|rows?|columns?|box(?:es)?|blocks?|regions?
      |grid|cells?|empty|per
    )\b
    |1\ ?[-–~到至]\ ?9|3[x×]3|9[x×]9|不[能得可]?重复|[标標][准準]|经典|普通|常规|[数數][独獨]
    |[规規][则則]|[适適]用|数字|填入|空格|一次|出现|恰好|使得?|每[一个]*|九宫格|[行列宫在将把和与及内中的都均各且]
    """,
    re.VERBOSE | re.ASCII,
)
_HOUSES = (r"\brows?\b|行", r"\bcolumns?\b|列", r"\b(box|block|region)|宫|3 ?(x|×|by) ?3")
_NARROWING = re.compile(r"\b(only|just)\b(?! (once|one|1))")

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
        return value if _unusual_sentence(value) else ""
    is_kind = name.endswith(("type", "kind", "mode"))
    return value if is_kind and _VARIANT.search(re.sub(r"[\W_]", "", value.lower())) else ""


def keys_in_force(data: Mapping[str, object], known: Collection[str]) -> list[str]:
    """The other keys that are switched on. We can't tell that they aren't rules."""
    return [key for key, value in data.items() if value and key not in known]


def check_size(size: int) -> None:
    """Refuse a grid of another size."""
    if size != CLASSIC.size:
        raise PuzzleError(Message("apps.size", size=size))


def are_boxes(regions: Sequence[Hashable]) -> bool:
    """Whether these labels, one a cell, divide the grid into the usual boxes."""
    groups: dict[Hashable, set[int]] = {}
    for cell, label in enumerate(regions):
        groups.setdefault(label, set()).add(cell)
    boxes = {frozenset(house.cells) for house in CLASSIC.houses if house.kind == "box"}
    return None not in groups and set(map(frozenset, groups.values())) == boxes


def refuse_rules(keys: Iterable[str]) -> None:
    """Refuse the puzzle if there are any `keys`, which are a program's names for rules."""
    names: list[Message] = []
    for key in dict.fromkeys(keys):
        if len(names) == _MOST_NAMED:
            break
        if (name := _name(key)) not in names:
            names.append(name)
    if names:
        raise PuzzleError(Message("apps.rules", rules=names, count=len(names)))


def check_written_rules(text: str) -> None:
    """Refuse rules in words, unless they say no more than the classic ones."""
    if sentence := _unusual_sentence(text):
        quote = _excerpt(sentence, _LONGEST_QUOTE)
        raise PuzzleError(Message("apps.written_rules", quote=quote))


def _unusual_sentence(text: str) -> str:
    names_all = all(re.search(house, text, re.IGNORECASE) for house in _HOUSES)
    names_sudoku = re.search("sudoku|[数數][独獨]", text, re.IGNORECASE)
    for sentence in re.split(r"[.!\n。\uff01]", text):
        plain = " ".join(unicodedata.normalize("NFKC", sentence).lower().split())
        if any(map(str.isalnum, _CLASSIC_WORDING.sub("", plain))):
            return sentence
        # The usual words can also leave a kind of house out.
        named = sum(bool(re.search(house, plain)) for house in _HOUSES)
        is_narrowed = _NARROWING.search(plain) or not (names_all or names_sudoku)
        if 0 < named < len(_HOUSES) and is_narrowed:
            return sentence
    return ""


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
