"""What there is to write about one puzzle, and the words that go with it in every form."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import chain, islice
from typing import IO

from solver.messages import Message
from solver.model.link import write_fragment
from solver.model.position import Position
from solver.model.puzzle import Grid, Puzzle
from solver.model.unread import quote_texts
from solver.rules.geometry import SIZES
from solver.rules.ruleset import CLASSIC, Rules

# XML can't hold most of these, and UTF-8 can't hold the surrogates of an undecodable file name.
_UNWRITABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
# What our readers would take for a link, a tag, a literal or a row of cells.
_PUZZLE_LIKE = re.compile(r"[!-~]*(?:://|#\w+=|\.app/)[!-~]*|[!-~]{24,}|[0-9][0-9., ]{15,}|[<\[{]")
# Our readers straighten these, which would end a quoted CSV field early.
_QUOTE_MARK = re.compile("[“”„\uff02]")
# Within Excel's 32,767 UTF-16 units a cell, whatever the characters.
_LONGEST_TEXT = 16_000
_SPOOL_IN_MEMORY = 1 << 22


@dataclass(slots=True)
class Result:
    """One row of a batch. `status` is a `Status`, or "unreadable" when there is no puzzle.

    A rated row has a `level`, and a `rating` unless it is off the ladder.
    """

    puzzle: Puzzle | None
    status: str
    solution: Grid | None = None
    place: Message | None = None
    error: Message | None = None
    rating: float | None = None
    level: str | None = None
    #: These three are as in a `Reading`.
    source: dict[str, str] | None = None
    text: str = ""
    assumed: tuple[Message, ...] = ()

    def record(self) -> "Record":
        """Convert the result to a `Record`, for the forms that aren't tables."""
        position = Position(self.puzzle) if self.puzzle else None
        return Record(position, self.solution, self, self.source, self.text, self.assumed)

    def fields(self, language: str) -> tuple[str, str, str, str, str]:
        """Return the text of the puzzle, verdict, solution, place and error columns."""
        place, error = self.place_and_error(language)
        return (
            line_or_link(self.puzzle) if self.puzzle else "",
            self.with_unread(label(self.status, language), language),
            str(self.solution or ""),
            place,
            _without_puzzles(error) if self.puzzle and error else error,
        )

    def place_and_error(self, language: str) -> tuple[str, str]:
        """Return the place and the error as one line each, with "" for one that is missing."""
        return one_line(self.place, language), one_line(self.error, language)

    def with_unread(self, verdict: str, language: str) -> str:
        """Add the unread rules to a verdict, unless there is an error, which quotes them itself."""
        if not self.puzzle or self.error or not (unread := self.puzzle.details.unread):
            return verdict
        words = Message("write.unread", unread=quote_texts(unread))
        line = one_line(Message("write.with_error", verdict=verdict, error=words), language)
        return _without_puzzles(line)

    def rated_fields(self, language: str) -> tuple[str, str]:
        """Return the text of the rating and level columns."""
        return (
            "" if self.rating is None else f"{self.rating:.1f}",
            Message(f"hint.level_{self.level}").text(language) if self.level else "",
        )


@dataclass(slots=True)
class Record:
    """A position, with its solution and its result if any. An unreadable row has no position."""

    position: Position | None
    solution: Grid | None = None
    result: Result | None = None
    source: dict[str, str] | None = None
    text: str = ""
    assumed: tuple[Message, ...] = ()


def is_plain(rules: Rules) -> bool:
    """Check whether the digits alone imply these rules."""
    return rules is CLASSIC or (rules.is_plain and rules.size in SIZES)


def line_or_link(puzzle: Puzzle) -> str:
    """Return the givens as a line, or as our link if a line would lose any rule."""
    is_bare = is_plain(puzzle.rules) and not puzzle.details.unread
    return str(puzzle) if is_bare else as_link(Position(puzzle))


def as_link(position: Position) -> str:
    """Write the position as a link without an address. "jiugong" keeps "#" from being a comment."""
    return f"jiugong#{write_fragment(position)}"


@cache
def label(name: str, language: str) -> str:
    """Translate a heading or a verdict, by its key in the `write` locale file."""
    return Message(f"write.{name}").text(language)


def verdict(result: Result, language: str) -> str:
    """Write the verdict on one line, with any rating, error and assumptions."""
    words = label(result.status, language)
    if result.level:
        rating = " ".join(reversed(result.rated_fields(language))).strip()
        words = Message("write.with_rating", verdict=words, rating=rating).text(language)
    *_, error = result.fields(language)
    for remark in filter(None, [error, *(one_line(it, language) for it in result.assumed)]):
        words = Message("write.with_error", verdict=words, error=remark).text(language)
    return result.with_unread(words, language)


def titled(records: Iterable[Record], language: str) -> Iterator[tuple[str, Record]]:
    """Pair each record with a title such as "Puzzle 3". A lone one without a result gets ""."""
    records = iter(records)
    first = list(islice(records, 2))
    for number, record in enumerate(chain(first, records), 1):
        title = Message("write.numbered", number=number)
        if record.result:
            title = Message("write.judged", title=title, verdict=verdict(record.result, language))
        yield (title.text(language) if record.result or len(first) > 1 else ""), record


def _without_puzzles(words: str) -> str:
    """Replace the parts of a setter's words that would be read back as a puzzle with "…"."""
    return _PUZZLE_LIKE.sub("…", _QUOTE_MARK.sub('"', words))


def one_line(message: Message | None, language: str) -> str:
    """Put a message on one line. It may quote a user's text, with any characters."""
    if message is None:
        return ""
    words = writable(message.text(language)).replace("\n", " ").replace("\t", " ")
    return words if len(words) <= _LONGEST_TEXT else words[: _LONGEST_TEXT - 1] + "…"


def writable(text: str) -> str:
    """Replace the characters that XML or UTF-8 can't hold. Tabs and line feeds stay."""
    return _UNWRITABLE.sub(lambda match: " " if match[0].isspace() else "\ufffd", text)


def spool() -> IO[bytes]:
    """Open a buffer for rows, which moves from memory to a temporary file when it grows large."""
    from tempfile import SpooledTemporaryFile

    return SpooledTemporaryFile(_SPOOL_IN_MEMORY)
