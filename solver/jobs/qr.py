"""The job "qr": {"text"} gives {"size", "path"}, to fill in a viewBox of "0 0 size size"."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from solver.jobs.job import Job, JobError, Json, NeedLibrary
from solver.messages import Message

_QUIET_ZONE = 4


def qr(args: Json) -> Job:
    """Draw a QR code, one unit a module."""
    yield NeedLibrary("segno")
    import segno

    try:
        code = segno.make_qr(args["text"], error="m")
    except segno.DataOverflowError:
        raise JobError(Message("job.qr_too_long")) from None
    rows = list(code.matrix_iter(border=_QUIET_ZONE))
    path = "".join(
        f"M{x} {y}h{length}v1h-{length}z"
        for y, row in enumerate(rows)
        for x, length in _dark_runs(row)
    )
    return {"size": len(rows), "path": path}


def _dark_runs(row: Iterable[int]) -> Iterator[tuple[int, int]]:
    start = 0
    for is_dark, run in groupby(row):
        length = len(list(run))
        if is_dark:
            yield start, length
        start += length
