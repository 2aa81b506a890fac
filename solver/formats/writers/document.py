"""Our own JSON, which keeps everything: givens, entries, notes, solutions and verdicts."""

import json
from collections.abc import Iterable, Iterator

from solver.formats.writers.record import Record, as_link
from solver.model.position import Position
from solver.model.puzzle import to_line
from solver.rules.digits import digits_in
from solver.rules.ruleset import CLASSIC

_OPENING = b'{"format": "jiugong", "version": 1, "puzzles": ['


def write_json(records: Iterable[Record], language: str) -> Iterator[bytes]:
    """One document, with a line for each puzzle."""
    yield _OPENING
    separator = "\n"
    for record in records:
        yield (separator + json.dumps(_members(record, language), ensure_ascii=False)).encode()
        separator = ",\n"
    yield b"\n]}\n"


def _members(record: Record, language: str) -> dict[str, object]:
    members: dict[str, object] = {"puzzle": None}
    if record.position:
        members = _position_members(record.position)
    if record.solution:
        members["solution"] = str(record.solution)
    if record.result:
        members["status"] = record.result.status
        if record.result.level:
            members |= {"rating": record.result.rating, "level": record.result.level}
        *_, place, error = record.result.fields(language)
        members |= {key: words for key, words in (("place", place), ("error", error)) if words}
    return members


def _position_members(position: Position) -> dict[str, object]:
    # Under the one key that every reader takes, so that none can miss a rule or mistake the size.
    if position.puzzle.rules is not CLASSIC:
        return {"puzzle": as_link(position)}
    members: dict[str, object] = {"puzzle": str(position.puzzle)}
    if any(position.entries):
        members["entries"] = to_line(position.entries)
    if any(position.notes):
        members["notes"] = {
            position.puzzle.rules.cell_name(cell): digits_in(mask)
            for cell, mask in enumerate(position.notes)
            if mask
        }
    return members
