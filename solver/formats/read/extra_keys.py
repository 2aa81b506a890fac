"""A record's other keys: metadata is kept, and a possible rule is shown or refused."""

import re
from collections.abc import Mapping
from functools import lru_cache

from solver.formats.apps.metadata import Metadata
from solver.formats.read.titles import names_a_kind
from solver.formats.reading import Reading
from solver.messages import Message
from solver.model.graphics import unshown
from solver.model.position import Position
from solver.rules.validate import quote

# Lists, objects and switches that can't be rules, among them the keys of our own results.
_HARMLESS = re.compile(
    "size|shape|dim(ension)?s?|columns|index|schema|links|pagination|paging|errors|hints|moves"
    "|history|techniques|strategies|candidates|notes|pencilmarks|mask|steps|mistakes|doubtful"
    "|conflict(clues)?|repairs|slips|missed|open|additions|redundant|incomplete|countexact|assumed"
    "|solvable|completed?|finished|done|unique|valid|minimal|symmetric(al)?"
    "|.*(solution|solved|answer|答案|解答).*"
    "|success|ok|status|more|next|favou?rite|starred|public|published|active|daily|verified"
)
_METADATA = re.compile(
    "meta(data)?|info|source|author|user|difficulty|rating|stats|options|settings|id|date"
)
_CAPTIONS = re.compile("title|name|note|comments?|description|level|url|symmetry")
_CELL_NAME = re.compile(r"r\d+c\d+", re.IGNORECASE)
_MARKS = re.compile(r"\b(dots|lines|inequalit|xv)")
_FALSE_FRIENDS = re.compile("summ|event|evening|hyperlink")
_OFF = ("", "0", "false", "no", "off", "none", "null")
_WORD_GAP = re.compile("(?<=[a-z])(?=[A-Z])|_")
_LABELS = re.compile("tags|labels|categories|keywords|authors")
_STATING = re.compile("(puzzle|game|sudoku|grid)?(type|kind|mode|(variant|constraint|clue|rule)s?)")
_PLAIN = re.compile(
    r"(normal|standard|classic|regular|usual|ordinary|basic|default|vanilla|traditional|plain"
    r"|sudoku|puzzle|rules?|apply|\d|x(?=\d)|very|easy|medium|hard|expert|extreme|evil|daily"
    r"|标准|经典|普通|常规|数独|规则|简单|中等|困难)*+|false|no|off|none|null"
)


@lru_cache(256)
def bare(text: str) -> str:
    """Normalise a key, so that isGiven, is_given and GIVEN are equal."""
    return re.sub(r"^(is|has)(?=.{4})|[\W_]", "", text.lower())


@lru_cache(256)
def describes(key: str) -> bool:
    """Check whether a key is known metadata, and so holds no puzzle."""
    known = (_HARMLESS, _METADATA, _CAPTIONS, _LABELS, _STATING)
    return any(it.fullmatch(bare(key)) for it in known) or _names_a_rule(key)


@lru_cache(256)
def _names_a_rule(text: str) -> bool:
    words = _FALSE_FRIENDS.sub("", _WORD_GAP.sub("-", text).lower())
    return (
        names_a_kind(words) or names_a_kind(words.replace("-", " ")) or bool(_MARKS.search(words))
    )


def _may_be_a_rule(key: str, text: str) -> bool:
    """Tell whether a key names a kind of rule, or an unknown key's text a kind or a cell."""
    if _names_a_rule(key):
        return text.strip().lower() not in _OFF
    if describes(key.rpartition(".")[2]) or text.isdigit():
        return False
    return bool(_CELL_NAME.search(text)) or (len(text) < 30 and _names_a_rule(text))


class ExtraKeys:
    """A record's keys besides its puzzle, sorted by what becomes of them.

    `source` keeps the plain values, `unknown` keys refuse the puzzle, and `rules` and `remarks`
    are shown as unread.
    """

    def __init__(self, members: Mapping[str, object]) -> None:
        self.source: dict[str, str] = {}
        self.unknown: list[str] = []
        self.rules: list[str] = []
        self.remarks: list[str] = []
        for key, value in members.items():
            inside = value if isinstance(value, dict) else {}
            if key == "source" and inside and all(isinstance(it, str) for it in inside.values()):
                self.source |= inside  # A row's columns, as our own results carry them.
            elif inside and _METADATA.fullmatch(bare(key)):
                for inner, item in inside.items():
                    self._add(f"{key}.{inner}", bare(inner), item)
            else:
                self._add(key, bare(key), value)

    def _add(self, key: str, name: str, value: object) -> None:
        if isinstance(value, list) and _LABELS.fullmatch(name):
            self.remarks += [f"{key}: {it}" for it in value if names_a_kind(str(it))]
            value = ", ".join(map(str, value))
        is_nested = isinstance(value, (list, dict))
        text = "" if value is None or is_nested else str(value)
        if not is_nested:
            self.source[key] = text.lower() if isinstance(value, bool) else text
        is_on = bool(value) if is_nested else text.lower() in ("true", "yes", "on")
        if key.endswith(" (2)") or (is_on and not _HARMLESS.fullmatch(name)):
            self.unknown.append(key)
        elif name in ("rule", "rules") and not _PLAIN.fullmatch(bare(text)):
            self.rules.append(text)
        elif _may_be_a_rule(key, text) or (
            _STATING.fullmatch(name) and not _PLAIN.fullmatch(bare(text))
        ):
            self.remarks.append(f"{key}: {text}")

    def apply(self, reading: Reading) -> Reading:
        """Refuse the reading for an unknown key, or add the unread texts to it. Return it."""
        found = reading.found
        if isinstance(found, Position) and self.unknown:
            reading.text = str(found.puzzle)
            reading.found = Message("document.unknown_key", field=quote(self.unknown[0]))
        elif isinstance(found, Position) and (self.rules or self.remarks):
            about, old = Metadata(), found.puzzle.details
            about.add({"title": old.title, "author": old.author, "rules": old.rules_text})
            about.add({"remarks": [*old.remarks, *self.remarks], "drawings": [*unshown(old)]})
            for graphic in old.graphics:
                about.draw(graphic.form, graphic.text, graphic)
            about.add({"rules": self.rules, "solution": list(old.solution)})
            puzzle = found.puzzle.but(details=about.details(found.puzzle.size))
            reading.found = Position(puzzle, found.entries, found.notes)
        return reading
