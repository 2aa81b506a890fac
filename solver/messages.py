"""Messages as keys and arguments, translated when shown. Also runs under MicroPython.

The key "read.too_few" names the entry "too_few" of `locales/<language>/read.json`. An entry is a
`str.format` template, or {"one": ..., "other": ...} chosen by the argument `count`.
"""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LANGUAGES = ("en", "zh")

_FIRST_CJK = "\u2e80"
_FIRST_HAN, _LAST_HAN = "\u4e00", "\u9fff"
_LOCALES = __file__[: __file__.rindex("messages.py")] + "locales"
_topics: "dict[tuple[str, str], dict[str, Any]]" = {}


class Message:
    """A key and its arguments: text, numbers, other messages, or lists of those."""

    __slots__ = ("args", "key")

    def __init__(self, key: str, **args: "Any") -> None:
        self.key = key
        self.args = args

    def text(self, language: str = "en") -> str:
        """Return the message's text in a language."""
        template = _entry(language, self.key)
        if isinstance(template, dict):
            template = template["one" if self.args["count"] == 1 else "other"]
        if not self.args:
            return str(template)
        words = {name: _format_argument(value, language) for name, value in self.args.items()}
        if language == "zh":
            for name, value in self.args.items():
                if isinstance(value, Message) and words[name]:
                    template = _space_slot(template, "{" + name + "}", words[name])
        return str(template.format(**words))

    def translations(self) -> "dict[str, str]":
        """Return the text in every language, so the page doesn't need the worker's locale files."""
        return {language: self.text(language) for language in LANGUAGES}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.key, self.args) == (other.key, other.args)

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"Message({self.key!r}, {self.args!r})"


class PuzzleError(ValueError):
    """Input that can't be read as a puzzle. `str()` names the cause and the place, in English."""

    @property
    def message(self) -> Message:
        """The reason, to be put in any language."""
        message: Message = self.args[0]
        return message

    def __str__(self) -> str:
        reason = self.args[0] if self.args else ""
        return reason.text() if isinstance(reason, Message) else str(reason)


def choose_language(tags: "list[str]") -> str:
    """Pick the first supported language from tags such as "zh-CN" or "zh_TW", or else English."""
    for tag in tags:
        language = tag.lower().replace("_", "-").split("-")[0]
        if language in LANGUAGES:
            return language
    return LANGUAGES[0]


def read_topic(language: str, topic: str) -> "dict[str, Any]":
    """Load the entries of one locale file, and cache them."""
    if (language, topic) not in _topics:
        _topics[language, topic] = json.loads(read_file(f"{_LOCALES}/{language}/{topic}.json"))
    return _topics[language, topic]


def topic_keys(language: str, topic: str) -> "list[str]":
    """List a locale file's keys in the file's order, which MicroPython's dicts don't keep."""
    text = read_file(f"{_LOCALES}/{language}/{topic}.json").decode()
    return sorted(read_topic(language, topic), key=lambda key: text.index(f'"{key}":'))


def _entry(language: str, key: str) -> "Any":
    topic, name = key.split(".", 1)
    return read_topic(language, topic)[name]


def read_file(path: str) -> bytes:
    """Read a data file of the package.

    In the worker it lies in a zip, which only the loader opens. MicroPython has no loader.
    """
    spec = globals().get("__spec__")
    if spec:
        return bytes(spec.loader.get_data(path))
    with open(path, "rb") as file:
        return file.read()


def _format_argument(value: "Any", language: str) -> "Any":
    if isinstance(value, Message):
        return value.text(language)
    if not isinstance(value, (list, tuple)):
        return value
    items = [str(_format_argument(item, language)) for item in value]
    if len(items) > 1:
        items[-2:] = [_join(items[-2], _entry(language, "puzzle.list_and"), items[-1])]
    return _entry(language, "puzzle.list_comma").join(items)


def _join(left: str, word: str, right: str) -> str:
    """Join two items with a word. A Chinese word keeps its spaces only beside ASCII text."""
    if max(word) >= _FIRST_CJK:
        word = word.lstrip() if left[-1:] > "~" else word
        word = word.rstrip() if right[:1] > "~" else word
    return left + word + right


def _space_slot(template: str, slot: str, words: str) -> str:
    """Space a slot in a Chinese template: one space between Chinese and ASCII, otherwise none."""
    before, found, after = template.partition(slot)
    if found and _FIRST_HAN <= before.rstrip()[-1:] <= _LAST_HAN:
        before = before.rstrip() + " " * (words[0] <= "~")
    if found and _FIRST_HAN <= after.lstrip()[:1] <= _LAST_HAN:
        after = " " * (words[-1] <= "~") + after.lstrip()
    return before + found + after
