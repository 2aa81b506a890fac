"""Reads a pipe so that bare one-line puzzles are answered as they arrive.

The general reader looks ahead, to tell the form and whether a grid continues the one before.
"""

import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any, BinaryIO

from solver.formats import read_stream, to_puzzle
from solver.formats.reading import Reading
from solver.messages import Message
from solver.model.position import Position
from solver.rules.ruleset import CLASSIC

_BARE_LINE = re.compile(rb"[.0-9]{%d}\r?\n" % CLASSIC.cell_count)


def read_pipe(pipe: BinaryIO, name: str, *, symbols: str | None = None) -> Iterator[Reading]:
    """Yield one-line puzzles at once; pass the rest to `read_stream` at any other line."""
    count, last_line = 0, b""
    while _BARE_LINE.fullmatch(line := pipe.readline(CLASSIC.cell_count + 2)):
        puzzle = to_puzzle(line.decode().rstrip())
        if 0 not in puzzle.givens:  # It may be the solution of a line beside it.
            break
        count, last_line = count + 1, line
        yield Reading(Position(puzzle), Message("table.line", line=count))
    if line or not count:
        # Empty lines keep the numbering, and the last puzzle lets its solution be recognised.
        replay = _Replay(b"\n" * (count - 1) + last_line + line, pipe)
        yield from islice(
            read_stream(io.BufferedReader(replay), name, symbols=symbols), min(count, 1), None
        )


class _Replay(io.RawIOBase):
    """Some bytes, and then the rest of a pipe."""

    def __init__(self, start: bytes, pipe: BinaryIO) -> None:
        self._start = io.BytesIO(start)
        self._read = getattr(pipe, "read1", pipe.read)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._start.read(len(buffer)) or self._read(len(buffer))
        buffer[: len(data)] = data
        return len(data)
