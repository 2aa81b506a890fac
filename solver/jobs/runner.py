"""Runs jobs for a caller that pulls one slice at a time. Requests and replies are JSON strings.

    start     {"id", "job", "args"}
    continue  {"id"}
    cancel    {"id", "cancel": true}

A reply holds the "id" and one of "progress" (call again), "result", "error" (its text in each
language) or "cancelled". Nothing runs between calls, so jobs interleave and a cancel is immediate.
"""

import json
import logging
from base64 import b64encode
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from time import perf_counter

from solver.jobs.job import Job, JobError, Json, NeedAddress, NeedAttachment, NeedLibrary
from solver.messages import Message, PuzzleError

#: Each job is a function of that name, in this module of the package.
MODULE_OF_JOB = {
    "solve": "solve",
    "read": "read",
    "picture": "picture",
    "qr": "qr",
    "offers": "generate",
    "generate": "generate",
    "sheet": "sheet",
    "fill_sheet": "worksheet",
    "draw_sheet": "worksheet",
    "export": "export",
    "results": "export",
    "work": "batch",
    "rows": "batch",
    "rate_rows": "batch",
    "choose": "batch",
    "hint": "hint",
    "steps": "hint",
    "path": "hint",
    "level": "hint",
    "missed": "check",
    "race": "watch",
    "answer": "watch",
    "conflict": "check",
    "repairs": "check",
    "count": "check",
    "spread": "check",
    "solutions": "check",
    "additions": "check",
    "redundant": "check",
    "fillings": "fillings",
    "example": "learn",
    "verdict": "learn",
    "spare": "setting",
    "wrong_values": "setting",
}
SLICE_SECONDS = 0.025

_Id = int | str
_AWAITED = (NeedAttachment, NeedLibrary)


def _start(name: str, args: Json) -> Job:
    """Start a job. Its module is imported on first use, so that the worker starts quickly."""
    job: Job = getattr(import_module(f"solver.jobs.{MODULE_OF_JOB[name]}"), name)(args)
    return job


JOBS: Mapping[str, Callable[[Json], Job]] = {name: partial(_start, name) for name in MODULE_OF_JOB}


def _data_url(data: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"


@dataclass(frozen=True)
class Attachment:
    """A file whose size is known before it is read."""

    size: int
    read: Callable[[], Awaitable[bytes]]


@dataclass(frozen=True)
class _Task:
    job: Job
    base: str
    attachments: tuple[Attachment, ...]


class Runner:
    """The jobs under way.

    `load_library(base, name)` makes a library importable; `base` comes from the start request.
    Leave it out where the libraries are installed. `publish(data, media_type)` gives a file a URL.
    """

    def __init__(
        self,
        load_library: Callable[[str, str], Awaitable[None]] | None = None,
        jobs: Mapping[str, Callable[[Json], Job]] = JOBS,
        publish: Callable[[bytes, str], str] = _data_url,
    ) -> None:
        self._publish = publish
        self._load_library = load_library
        self._jobs = jobs
        self._tasks: dict[_Id, _Task] = {}

    async def call(self, request: str, *attachments: Attachment) -> str:
        """Answer one request. Every failure becomes a reply."""
        task_id = None
        try:
            fields = _parse(request)
            task_id = fields["id"]
            return _dump({"id": task_id, **await self._answer(task_id, fields, attachments)})
        except (PuzzleError, JobError) as error:
            reason = error.message
        except Exception as error:
            logging.getLogger(__name__).exception("Job %r failed", task_id)
            reason = Message("job.failed", kind=type(error).__name__)
        return _dump({"id": task_id, "error": reason.translations()})

    async def _answer(
        self, task_id: _Id, fields: Json, attachments: tuple[Attachment, ...]
    ) -> Json:
        if fields.get("cancel"):
            self._drop(task_id)
            return {"cancelled": True}
        if "job" in fields:
            self._drop(task_id)
            if fields["job"] not in self._jobs:
                raise JobError(Message("job.bad_request"))
            job = self._jobs[fields["job"]](fields.get("args", {}))
            self._tasks[task_id] = _Task(job, fields.get("base", ""), attachments)
        task = self._tasks.get(task_id)
        if task is None:
            raise JobError(Message("job.not_running"))
        reply: Json = {}
        try:
            reply = await self._run_slice(task_id, task)
        finally:
            if "progress" not in reply and self._tasks.get(task_id) is task:
                self._drop(task_id)
        return reply

    async def _run_slice(self, task_id: _Id, task: _Task) -> Json:
        deadline = perf_counter() + SLICE_SECONDS
        supplied: object = None
        failure: Exception | None = None
        # A cancel can arrive while a need is awaited.
        while self._tasks.get(task_id) is task:
            try:
                step = task.job.throw(failure) if failure else task.job.send(supplied)
            except StopIteration as end:
                return {"result": end.value}
            supplied = failure = None
            if isinstance(step, _AWAITED):
                try:
                    supplied = await self._supply(task, step)
                except (PuzzleError, JobError) as error:
                    failure = error  # The job may go on without it.
            elif isinstance(step, NeedAddress):
                supplied = self._publish(step.data, step.media_type)
            elif perf_counter() >= deadline:
                return {"progress": step}
        return {"cancelled": True}

    async def _supply(self, task: _Task, need: NeedAttachment | NeedLibrary) -> bytes | None:
        if isinstance(need, NeedAttachment):
            return await _read(task.attachments, need)
        await self._load(task.base, need.name)
        return None

    async def _load(self, base: str, name: str) -> None:
        if self._load_library is None:
            return
        try:
            await self._load_library(base, name)
        except Exception as error:
            raise JobError(Message("job.download", library=name)) from error

    def _drop(self, task_id: _Id) -> None:
        if task := self._tasks.pop(task_id, None):
            task.job.close()


def _dump(reply: Json) -> str:
    return json.dumps(reply, ensure_ascii=False)  # MicroPython doesn't join escaped surrogates.


def _parse(request: str) -> Json:
    try:
        fields = json.loads(request)
    except (TypeError, ValueError):
        fields = None
    if not isinstance(fields, dict) or not isinstance(fields.get("id"), _Id):
        raise JobError(Message("job.bad_request"))
    return fields


async def _read(attachments: tuple[Attachment, ...], need: NeedAttachment) -> bytes:
    from solver.formats.files import check_size  # Brings in every reader.

    if need.index >= len(attachments):
        raise JobError(Message("job.bad_request"))
    attachment = attachments[need.index]
    check_size(attachment.size, need.name)
    try:
        return await attachment.read()
    except Exception as error:
        raise JobError(Message("job.unreadable_file")) from error
