"""Read the puzzles in text, choosing the reader by how the text starts."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from solver.formats import apps
from solver.formats.read.symbols import Symbols
from solver.formats.read.text import read_lines, split_lines
from solver.formats.reading import Reading
from solver.formats.worksheet import is_worksheet
from solver.messages import Message, PuzzleError

LONGEST_DOCUMENT = 50_000_000

_CHUNK = 1 << 16
_HEAD = 16_000
_HTML = re.compile(r"<(?:table|tr|!doctype html|html)[\s>]", re.IGNORECASE)


def read_text(text: str, *, symbols: str | None = None) -> Iterator[Reading]:
    """Yield a reading for each puzzle in the text. Raise `PuzzleError` if there is none."""
    return read_chunks((text[at : at + _CHUNK] for at in range(0, len(text), _CHUNK)), symbols)


def read_chunks(chunks: Iterator[str], symbols: str | None = None) -> Iterator[Reading]:
    """Yield the readings as `read_text` does, from text that arrives in pieces."""
    start = ""
    while len(start) < _HEAD and (chunk := next(chunks, None)) is not None:
        start += chunk
    start = start.lstrip("\ufeff")
    custom = Symbols(symbols)
    readings = custom.noted(_route(start[:_HEAD], chain([start], chunks), custom))
    first = next(readings, None)
    if first is None:
        apps.read_link(start)  # Says why, if the text is a link without a puzzle.
        raise PuzzleError(Message("read.no_puzzle" if start.strip() else "read.empty"))
    yield first
    yield from readings


def _route(head: str, chunks: Iterator[str], symbols: Symbols) -> Iterator[Reading]:
    if is_worksheet(head):
        raise PuzzleError(Message("worksheet.not_puzzles"))
    # Most text has no bracket, and need not wait for the readers of data to load.
    if re.search(r"[\[{(]", head):
        from solver.formats.read import data

        if data.claims(head):
            return data.read_data(chunks, symbols)
    if apps.claims(head):
        return apps.read_document(_join_within_limit(chunks))
    if _HTML.search(head):
        from solver.formats.read.html import read_html

        return read_html(chunks, symbols)
    return read_lines(split_lines(chunks), symbols)


def _join_within_limit(chunks: Iterable[str]) -> str:
    kept, length = [], 0
    for chunk in chunks:
        length += len(chunk)
        if length > LONGEST_DOCUMENT:
            raise PuzzleError(Message("read.document_too_long", limit=LONGEST_DOCUMENT))
        kept.append(chunk)
    return "".join(kept)
