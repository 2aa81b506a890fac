"""Puzzles in text. The start of the text decides which reader gets it."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from operator import itemgetter

from solver.formats import apps
from solver.formats.reading import Reading
from solver.formats.sizes.symbols import Symbols
from solver.formats.table.places import Places
from solver.formats.table.sieve import Sieve
from solver.formats.text.decoding import split_lines
from solver.formats.text.delimited import find_separator, read_delimited
from solver.formats.text.grids import read_column
from solver.formats.text.literals import has_literal, read_literals
from solver.formats.text.patience import read_within_limit
from solver.formats.text.prose import read_prose
from solver.formats.text.sequels import fold_sequels
from solver.formats.text.sizes import split_line
from solver.messages import Message, PuzzleError

LONGEST_DOCUMENT = 50_000_000

_CHUNK = 1 << 16
_HEAD = 16_000
_HTML = re.compile(r"<(?:table|tr|!doctype html|html)[\s>]", re.IGNORECASE)


def read_text(text: str, *, symbols: str | None = None) -> Iterator[Reading]:
    """Every puzzle in the text. Raises `PuzzleError` if there is none."""
    return read_chunks((text[at : at + _CHUNK] for at in range(0, len(text), _CHUNK)), symbols)


def read_chunks(chunks: Iterator[str], symbols: str | None = None) -> Iterator[Reading]:
    """Like `read_text`, for text that arrives in pieces."""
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


def _route(head: str, chunks: Iterable[str], symbols: Symbols) -> Iterator[Reading]:
    if '"puzzle' in head or '"clues"' in head or '"jiugong"' in head:
        from solver.formats.text import document

        if document.claims(head):
            return document.read_document(
                chunks, lambda text: _route_other(text[:_HEAD], [text], symbols)
            )
    return _route_other(head, chunks, symbols)


def _route_other(head: str, chunks: Iterable[str], symbols: Symbols) -> Iterator[Reading]:
    if apps.claims(head):
        return apps.read_document(_whole(chunks))
    if _HTML.search(head):
        from solver.formats.text.markup import read_html

        return read_html(_whole(chunks), symbols)
    first_lines = list(split_lines([head]))
    if len(head) < _HEAD and (column := read_column(first_lines)):
        return iter([column])
    lines = split_lines(chunks)
    if has_literal("\n".join(first_lines)):
        return read_within_limit(lambda text: fold_sequels(read_literals(text, symbols)), lines)
    separator = find_separator(first_lines)

    def read_rest(numbered: Iterator[tuple[int, str]]) -> Iterator[Reading]:
        index, first = next(numbered)
        rest = chain([first], map(itemgetter(1), numbered))
        if separator:
            return read_delimited(rest, separator, symbols, index + 1)
        return fold_sequels(read_prose(rest, symbols, index + 1))

    sieve = Sieve(split_line, Places(None, 1), symbols)
    return read_within_limit(lambda text: sieve.read(enumerate(text), read_rest), lines)


def _whole(chunks: Iterable[str]) -> str:
    kept, length = [], 0
    for chunk in chunks:
        length += len(chunk)
        if length > LONGEST_DOCUMENT:
            raise PuzzleError(Message("read.document_too_long", limit=LONGEST_DOCUMENT))
        kept.append(chunk)
    return "".join(kept)
