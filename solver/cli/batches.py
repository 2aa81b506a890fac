"""Runs a command's work on batches of items, here or in other processes, and keeps the order."""

from collections.abc import Callable, Generator

from solver.cli.feed import Feed, Item, Result, Work
from solver.engine import LARGEST_BATCH


def run_batches(
    work: Work[Item, Result], feed: Feed[Item], jobs: int, after_batch: Callable[[], None]
) -> Generator[tuple[Item, Result], None, None]:
    """Yield each item with its result. `after_batch` lets the caller flush its output."""
    if jobs > 1 and not feed.is_single():
        from solver.cli.processes import parallel_map

        for batch, results in parallel_map(work, feed, jobs):
            yield from zip(batch, results, strict=True)
            after_batch()
        return
    while not feed.ended:
        if batch := feed.take(LARGEST_BATCH):
            yield from zip(batch, work(batch), strict=True)
            after_batch()
