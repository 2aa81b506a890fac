"""Split the input into batches, without waiting long on a source that has stalled."""

import time
from collections import deque
from collections.abc import Callable, Iterable
from itertools import islice
from threading import Thread
from typing import Generic, TypeVar

from solver.engine import LARGEST_BATCH

Item = TypeVar("Item")
Result = TypeVar("Result")

Work = Callable[[list[Item]], Iterable[Result]]
"""Gives one result for each item. It must pickle: a module's function, or a `partial` of one."""

_STALL_SECONDS = 0.2
_POLL_SECONDS = 0.01


class Feed(Generic[Item]):
    """Items in order. A source that `may_stall`, such as a pipe, is read by a thread."""

    def __init__(self, items: Iterable[Item], *, may_stall: bool = False) -> None:
        self._items = iter(items)
        self._ready: deque[Item] = deque()
        self._drained = False
        self._error: Exception | None = None
        self._threaded = may_stall
        if may_stall:
            Thread(target=self._read_ahead, daemon=True).start()

    @property
    def ended(self) -> bool:
        """Whether every item has been taken."""
        return self._drained and not self._ready and not self._error

    def is_single(self) -> bool:
        """Check whether there is just one item. A pipe that stays open after it counts as many."""
        while not self._ready and not self._drained:
            self._fill(2)
        self._fill(2)
        return self._drained and len(self._ready) == 1

    def take(self, size: int) -> list[Item]:
        """Take the next `size` items, or fewer at the end or when the source stalls."""
        self._fill(size)
        if self._error and not self._ready:
            raise self._error
        return [self._ready.popleft() for _ in range(min(size, len(self._ready)))]

    def _fill(self, size: int) -> None:
        if self._threaded:
            deadline = time.monotonic() + _STALL_SECONDS
            while len(self._ready) < size and not self._drained and time.monotonic() < deadline:
                time.sleep(_POLL_SECONDS)
        elif len(self._ready) < size:
            self._ready.extend(islice(self._items, size - len(self._ready)))
            self._drained = len(self._ready) < size

    def _read_ahead(self) -> None:
        try:
            for item in self._items:
                self._ready.append(item)
                while len(self._ready) >= 2 * LARGEST_BATCH:
                    time.sleep(_POLL_SECONDS)
        except Exception as error:  # noqa: BLE001 - `take` raises it in the main thread.
            self._error = error
        self._drained = True
