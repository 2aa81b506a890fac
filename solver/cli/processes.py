"""`--jobs`: processes that work on one batch each, and never outlive the command.

`concurrent.futures` can't stop a busy process at Ctrl-C, and `multiprocessing.Pool` waits for ever
on one that was killed.
"""

import copyreg
import multiprocessing
import signal
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from multiprocessing.connection import Connection
from time import perf_counter
from typing import Any

from solver.cli.errors import CommandError
from solver.cli.feed import Feed, Item, Result, Work
from solver.engine import STREAM_BATCH
from solver.formats.reading import Reading
from solver.messages import Message
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.ruleset import CLASSIC

# Batches are sized to take this long, so that a few slow puzzles are shared out too.
_BATCH_SECONDS = 0.3
_MOST_GROWTH = 4


def parallel_map(
    work: Work[Item, Result], feed: Feed[Item], jobs: int
) -> Iterator[tuple[list[Item], list[Result]]]:
    """Run the work in other processes, and yield each batch with its results in order."""
    copyreg.pickle(Reading, _reduce_reading)
    copyreg.pickle(Puzzle, _reduce_puzzle)
    idle: list[Connection] = []
    busy: deque[tuple[Connection, list[Item]]] = deque()
    size = 1
    with ExitStack() as stack:
        while busy or not feed.ended:
            batch = feed.take(size)
            finished: list[tuple[list[Item], list[Result]]] = []
            # A short batch means that the source has stalled or ended: don't sit on results.
            while busy and (len(busy) == jobs or (len(batch) < size and not finished)):
                connection, sent = busy.popleft()
                results, seconds = _receive(connection)
                idle.append(connection)
                finished.append((sent, results))
                growth = min(_MOST_GROWTH, _BATCH_SECONDS / max(seconds, 1e-6))
                size = max(1, min(round(len(sent) * growth), STREAM_BATCH))
            if batch:
                connection = idle.pop() if idle else _start(work, stack)
                with suppress(OSError):  # `_receive` reports a process that has died.
                    connection.send(batch)
                busy.append((connection, batch))
            yield from finished


def _start(work: Work[Item, Result], stack: ExitStack) -> Connection:
    context = multiprocessing.get_context("spawn")  # Forking is unsafe beside threads.
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(work, theirs), daemon=True)
    # Ctrl-C reaches every process. The child inherits this, and so is quiet even while it starts.
    previous = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        process.start()
        for release in (ours.close, process.join, process.kill):
            stack.callback(release)
    except OSError as error:
        raise CommandError(Message("cli.job_failed")) from error
    finally:
        signal.signal(signal.SIGINT, previous)
    theirs.close()
    return ours


def _receive(connection: Connection) -> Any:
    try:
        return connection.recv()
    except (EOFError, OSError) as error:
        raise CommandError(Message("cli.job_failed")) from error


def _serve(work: Work[Item, Result], connection: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows doesn't inherit it.
    with suppress(EOFError, ConnectionError):
        while True:
            batch = connection.recv()
            started = perf_counter()
            results = list(work(batch))
            connection.send((results, perf_counter() - started))


def _reduce_reading(reading: Reading) -> tuple[Any, ...]:
    """Pickle only the fields that the work needs; all of them take longer than solving."""
    found = reading.found
    has_origin = reading.source or reading.assumed or reading.choices
    if isinstance(found, Position) and not (has_origin or found.has_progress):
        return _reading_of, (found.puzzle,)
    kept = {name: getattr(reading, name) for name in ("source", "text", "assumed", "choices")}
    return Reading, (found,), (None, kept)


def _reading_of(puzzle: Puzzle) -> Reading:
    return Reading(Position(puzzle))


def _reduce_puzzle(puzzle: Puzzle) -> tuple[Any, ...]:
    """Pickle a plain classic puzzle as only its givens, which is far faster."""
    if puzzle.rules is CLASSIC and not puzzle.details:
        return Puzzle, (puzzle.givens,)
    return Puzzle.but, (
        Puzzle(bytes(CLASSIC.cell_count)),
        puzzle.givens,
        puzzle.rules,
        puzzle.details,
    )
