"""Values from text that arrives in pieces. `json` alone would hold a whole list in memory."""

import json
import re
from collections.abc import Iterable

from solver.formats.read import literals
from solver.messages import Message, PuzzleError

_LONGEST_VALUE = 50_000_000
_LONGEST_LITERAL = 1_000_000  # characters of a Python value, whose syntax tree takes much memory
_LOOKAHEAD = 2000
_SPACE = re.compile(r"(?:[\s\ufeff\x00\x1a]+|(?:#|//).*\n)++")
_REPR = re.compile(r"[\[{\s]*+['(]")
_DECODER = json.JSONDecoder(object_pairs_hook=literals.members_of)


class JsonStream:
    """A place in the text, on `line`, which moves forward only."""

    def __init__(self, chunks: Iterable[str]) -> None:
        self.line = 1
        self._chunks = iter(chunks)
        self._text, self._at = "", 0
        self._as_json = ""

    def peek(self) -> str:
        """Skip white space and comments, and return the next character, or "" at the end."""
        while True:
            if space := _SPACE.match(self._text, self._at):
                self._advance(space.end())
            if len(self._text) - self._at > _LOOKAHEAD or not self._read_more():
                return self._text[self._at : self._at + 1]

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Consume a short pattern if it comes next, and return its match."""
        self.peek()
        if match := pattern.match(self._text, self._at):
            self._advance(match.end())
        return match

    def take_until(self, pattern: re.Pattern[str]) -> str:
        """Consume and return the text before the pattern's group "stop", or all the rest."""
        while True:
            stops = (it.start() for it in pattern.finditer(self._text, self._at) if it["stop"])
            if (end := next(stops, None)) is not None or not self._read_more():
                return self._advance(len(self._text) if end is None else end)

    def value(self, longest: int = _LONGEST_VALUE + 1) -> object:
        """Consume and return the next value. On a fault, stay in place and return a `Message`."""
        self.peek()
        while True:
            fault = self._at
            try:
                try:
                    value, end = self._decode()
                except json.JSONDecodeError as error:
                    fault = error.pos
                    is_cut = "Unterminated" in error.msg or len(self._text) - fault < _LOOKAHEAD
                    if is_cut and self._may_grow(longest):
                        continue
                    if is_cut and len(self._text) - self._at >= longest:
                        raise  # It is merely long, and `ast` would take a while to say so.
                    value, end = literals.parse(self._text, self._at)
            except RecursionError:
                return Message("read.too_deep", line=self.line, limit=literals.DEEPEST)
            except (EOFError, SyntaxError, ValueError, MemoryError) as error:
                if isinstance(error, EOFError) and self._may_grow(min(longest, _LONGEST_LITERAL)):
                    continue
                line = self.line + self._text.count("\n", self._at, fault)
                return Message("document.damaged", line=line)
            self._advance(end)
            return value

    def _decode(self) -> tuple[object, int]:
        if not _REPR.match(self._text, self._at):
            return _DECODER.raw_decode(self._text, self._at)
        self._as_json = self._as_json or literals.as_json(self._text)
        value, end = _DECODER.raw_decode(self._as_json, self._at)
        text, respelled = self._text[self._at : end], self._as_json[self._at : end]
        if "\\" in text or text.split("'")[1::2] != respelled.split('"')[1::2]:
            return literals.parse(self._text, self._at)  # Respelling changed a string.
        return value, end

    def _may_grow(self, longest: int) -> bool:
        return len(self._text) - self._at < longest and self._read_more()

    def _advance(self, end: int) -> str:
        passed, self._at = self._text[self._at : end], end
        self.line += passed.count("\n")
        return passed

    def _read_more(self) -> bool:
        """Double what is held, so that retrying a long value takes linear time."""
        held = len(self._text) - self._at
        if held > _LONGEST_VALUE:
            raise PuzzleError(Message("read.document_too_long", limit=_LONGEST_VALUE))
        pieces, added = [], 0
        while added <= held and (chunk := next(self._chunks, None)) is not None:
            pieces.append(chunk)
            added += len(chunk)
        if added:
            self._text, self._at = self._text[self._at :] + "".join(pieces), 0
            self._as_json = ""
        return bool(added)
