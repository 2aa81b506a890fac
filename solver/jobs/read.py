"""The job "read": {"text"}, or {"name"} with the file attached, gives {"puzzle"}."""

from solver.formats import read_file, to_puzzle
from solver.formats.files import is_workbook
from solver.jobs.job import Job, Json, NeedAttachment, NeedLibrary


def read(args: Json) -> Job:
    """Read one puzzle."""
    if "text" in args:
        return {"puzzle": str(to_puzzle(args["text"]))}
    data = yield NeedAttachment(args["name"])
    if is_workbook(data):
        yield NeedLibrary("openpyxl")
    return {"puzzle": str(read_file(data, args["name"]))}
