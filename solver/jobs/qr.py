"""The job "qr": {"text"} gives {"size", "path"}, to fill in a viewBox of "0 0 size size".

Text that is too long gives only a "refusal".
"""

from solver.jobs.job import Job, Json, NeedLibrary
from solver.messages import Message
from solver.render.sheets.qr_code import draw_code


def qr(args: Json) -> Job:
    """Draw a QR code, one unit a module."""
    yield NeedLibrary("segno")
    code = draw_code(args["text"], "m")
    if code is None:
        return {"refusal": Message("job.qr_too_long").translations()}
    return code._asdict()
