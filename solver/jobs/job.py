"""What a job is: a generator that yields its progress or a need, and returns its result."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Any

from solver.messages import Message
from solver.model.link import read_fragment
from solver.model.position import Position

Json = dict[str, Any]


@dataclass(frozen=True)
class NeedLibrary:
    """Yielded before a job imports a library that the worker loads on first use."""

    name: str


@dataclass(frozen=True)
class NeedAttachment:
    """Yielded to be sent the bytes of a file that came with the request."""

    name: str
    index: int = 0


@dataclass(frozen=True)
class NeedAddress:
    """Yielded to be sent a URL from which the page can fetch these bytes."""

    data: bytes
    media_type: str


Job = Generator[Json | NeedLibrary | NeedAttachment | NeedAddress, Any, Json]


class JobError(Exception):
    """A job can't continue, for a reason other than its puzzle."""

    def __init__(self, message: Message) -> None:
        super().__init__(message.text())
        self.message = message


def position_of(args: Json) -> Position:
    """Read the position in a request, where it travels as a link's fragment."""
    position = read_fragment(args["position"])
    if position is None:
        raise JobError(Message("job.bad_request"))
    return position
