"""JSON values from text that arrives in pieces, so that a long list needs little memory."""

import json
import re
from collections.abc import Iterable
from typing import Any

from solver.messages import Message, PuzzleError

LONGEST_VALUE = 50_000_000

_LOOKAHEAD = 200
_SPACE = re.compile(r"[\s\ufeff\x00\x1a]*")


def _keep_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A repeated key would silently replace the first. Renamed, it is refused as unknown."""
    members: dict[str, Any] = {}
    for key, value in pairs:
        members[f"{key} (2)" if key in members else key] = value
    return members


_DECODER = json.JSONDecoder(object_pairs_hook=_keep_repeats)


class JsonStream:
    """A place in the text, on `line`, which moves forward only."""

    def __init__(self, chunks: Iterable[str]) -> None:
        self.line = 1
        self._chunks = iter(chunks)
        self._text = ""
        self._at = 0

    def peek(self) -> str:
        """Skip white space, and give the next character, or "" at the end."""
        while True:
            if space := _SPACE.match(self._text, self._at):
                self._advance(space.end())
            if self._at < len(self._text) or not self._read_more():
                return self._text[self._at : self._at + 1]

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Pass a short pattern, if it comes next."""
        self.peek()
        while len(self._text) - self._at < _LOOKAHEAD and self._read_more():
            pass
        if match := pattern.match(self._text, self._at):
            self._advance(match.end())
        return match

    def take_until(self, pattern: re.Pattern[str]) -> str:
        """Pass one character or more, up to the pattern or the end, and give them."""
        while not (match := pattern.search(self._text, self._at + 1)) and self._read_more():
            pass
        return self._advance(match.start() if match else len(self._text))

    def value(self) -> object:
        """Pass the next value and give it, or stay in place and give the `Message` of its fault."""
        self.peek()
        while True:
            try:
                value, end = _DECODER.raw_decode(self._text, self._at)
            except json.JSONDecodeError as error:
                # No token spans lines, so only a fault in the last one may be the piece's end.
                if self._text.find("\n", error.pos) < 0 and self._read_more():
                    continue
                line = self.line + self._text.count("\n", self._at, error.pos)
                return Message("document.damaged", line=line)
            except (RecursionError, ValueError):  # Too deep, or a number of thousands of digits.
                return Message("document.damaged", line=self.line)
            self._advance(end)
            return value

    def _advance(self, end: int) -> str:
        passed, self._at = self._text[self._at : end], end
        self.line += passed.count("\n")
        return passed

    def _read_more(self) -> bool:
        """Double what is held, so that retrying a long value takes linear time."""
        held = self._text[self._at :]
        if len(held) > LONGEST_VALUE:
            raise PuzzleError(Message("read.document_too_long", limit=LONGEST_VALUE))
        pieces, added = [held], 0
        while added <= len(held) and (chunk := next(self._chunks, None)) is not None:
            pieces.append(chunk)
            added += len(chunk)
        if added:
            self._text, self._at = "".join(pieces), 0
        return bool(added)
