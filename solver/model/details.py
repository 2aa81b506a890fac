"""A puzzle's title, author, and any texts and drawings that weren't applied."""

from solver.messages import Message, PuzzleError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    Texts = tuple[str, ...]

LONGEST_NAME = 500
LONGEST_TEXT = 20_000


class Details:
    """A title, an author, the setter's words, and whatever else Jiugong read but didn't apply.

    `remarks` are other texts that may state a rule, and `drawings` name marks of unknown meaning.
    `solution` is the one that the file stored, kept only to check that nothing unread matters.
    `graphics` are the marks that can be shown: `graphics.py` sets them, and names them in
    `drawings`.
    """

    __slots__ = ("author", "drawings", "graphics", "remarks", "rules_text", "solution", "title")

    def __init__(
        self,
        title: str = "",
        author: str = "",
        rules_text: str = "",
        remarks: "Iterable[str]" = (),
        drawings: "Iterable[str]" = (),
        solution: bytes = b"",
        graphics: "Iterable[Any]" = (),
    ) -> None:
        self.title = " ".join(clean_text(title, "title", LONGEST_NAME).split("\n"))
        self.author = " ".join(clean_text(author, "author", LONGEST_NAME).split("\n"))
        self.rules_text = clean_text(rules_text, "rules", LONGEST_TEXT)
        self.remarks = _clean_all(remarks)
        self.graphics = tuple(graphics)
        self.drawings = _clean_all(drawings)
        self.solution = solution if self.unread else b""

    @property
    def unread(self) -> "tuple[str, ...]":
        """The texts that the input held but that weren't applied."""
        return ((self.rules_text,) if self.rules_text else ()) + self.remarks + self.drawings

    def fields(self) -> "tuple[str, str, str, Texts, Texts, bytes, tuple[Any, ...]]":
        """Return the constructor's arguments for these details, in order."""
        texts = (self.title, self.author, self.rules_text, self.remarks, self.drawings)
        return texts + (self.solution, self.graphics)

    def __bool__(self) -> bool:
        return any(self.fields())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Details) and self.fields() == other.fields()

    def __hash__(self) -> int:
        return hash(self.title)

    def __repr__(self) -> str:
        return f"Details{self.fields()!r}"


def _clean_all(texts: "Iterable[str]") -> "tuple[str, ...]":
    texts = tuple(texts)
    clean_text("".join(texts), "unread", LONGEST_TEXT)
    return tuple(filter(None, [clean_text(text, "unread", LONGEST_TEXT) for text in texts]))


def clean_text(text: object, key: str, limit: int) -> str:
    """Remove control characters, and those that a file can't hold."""
    if not isinstance(text, str):
        raise PuzzleError(Message("puzzle.not_text", field=key))
    if len(text) > limit:
        raise PuzzleError(Message("puzzle.long_text", field=key, count=len(text), limit=limit))
    lines = text.replace("\r\n", "\n").replace("\r", "\n")
    return "".join([it if _is_writable(ord(it)) else " " for it in lines]).strip()


def _is_writable(code: int) -> bool:
    is_control = (code < 0x20 and code != 0x0A) or 0x7F <= code < 0xA0
    return not (is_control or 0xD800 <= code <= 0xDFFF or code in (0xFFFE, 0xFFFF))


NO_DETAILS = Details()
