"""Our own JSON, which keeps everything: rules, details, progress, solutions and verdicts."""

import json
from collections.abc import Iterable, Iterator
from itertools import chain

from solver.formats.writers.record import Record, as_link, one_line, spool
from solver.model.document import progress_to_dict
from solver.model.link import link_version
from solver.rules.ruleset import CLASSIC

_OPENING = b'{"format": "jiugong", "version": %d, "puzzles": ['
_NEWEST_LINK_IN_VERSION_1 = 2


def write_json(records: Iterable[Record], language: str) -> Iterator[bytes]:
    """Write one document, with a line for each puzzle, in the earliest version that holds them.

    The version comes first in the file, so lines wait in a spool until a puzzle needs version 2 or
    there are no more. A line that differs between the versions waits as both, divided by a tab.
    """
    records, version = iter(records), 1
    with spool() as waiting:
        for record in records:
            puzzle = record.position.puzzle if record.position else None
            has_new_link = puzzle and link_version(puzzle) > _NEWEST_LINK_IN_VERSION_1
            if has_new_link or record.source or record.text or record.assumed:
                records, version = chain([record], records), 2
                break
            line = _line(record, language, 1)
            if puzzle and puzzle.rules is not CLASSIC:
                line += b"\t" + _line(record, language, 2)
            waiting.write(line + b"\n")
            yield b""
        waiting.seek(0)
        spooled = (line[:-1].split(b"\t")[0 if version == 1 else -1] for line in waiting)
        yield _OPENING % version
        separator = b"\n"
        for line in chain(spooled, (_line(record, language, 2) for record in records)):
            yield separator + line
            separator = b",\n"
    yield b"\n]}\n"


def _line(record: Record, language: str, version: int) -> bytes:
    members = _position_members(record, version)
    unread = record.position.puzzle.details.unread if record.position else ()
    if record.solution:
        members["solution"] = str(record.solution)
        if unread:  # Or the solution that we found would be read back as the setter's.
            members.setdefault("stored_solution", None)
    if record.result:
        members["status"] = record.result.status
        if unread:
            members["unread"] = unread
        if record.result.level:
            members |= {"rating": record.result.rating, "level": record.result.level}
        place, error = record.result.place_and_error(language)
        members |= {key: words for key, words in (("place", place), ("error", error)) if words}
    assumed = [one_line(words, language) for words in record.assumed]
    brought = {"source": record.source, "text": record.text, "assumed": assumed}
    members |= {key: value for key, value in brought.items() if value}
    return json.dumps(members, ensure_ascii=False).encode(errors="backslashreplace")


def _position_members(record: Record, version: int) -> dict[str, object]:
    position = record.position
    if position is None:
        return {"puzzle": None}
    puzzle = position.puzzle
    if puzzle.rules is CLASSIC and not puzzle.details:
        return {"puzzle": str(puzzle), **progress_to_dict(position)}
    if version == 1:
        # Under the one key that every reader takes, so that none can miss a rule or the size.
        return {"puzzle": as_link(position)}
    return puzzle.to_dict() | progress_to_dict(position)
