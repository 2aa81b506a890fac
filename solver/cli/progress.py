"""A progress bar on standard error, when that is a terminal."""

import sys
from collections.abc import Callable, Generator, Iterable
from threading import RLock
from typing import TypeVar

from solver.cli.options import say

Item = TypeVar("Item")

_DELAY = 0.5


def with_progress(
    items: Iterable[Item],
    language: str,
    estimate_total: Callable[[], int | None],
    *,
    prints: bool,
) -> Generator[Item, None, None]:
    """Yield the items under a progress bar, unless output `prints` to a terminal."""
    if not sys.stderr.isatty() or (prints and sys.stdout.isatty()):
        yield from items
        return
    from tqdm import tqdm

    # Its default lock is a semaphore, which a second process would have to clean up.
    tqdm.set_lock(RLock())
    with tqdm(unit=say(language, "unit"), unit_scale=True, delay=_DELAY, leave=False) as bar:
        for item in items:
            bar.total = estimate_total()
            bar.update()
            yield item
