"""Checks a backup of the page's games, which the job "read" has been given."""

import json
from typing import Any

from solver.jobs.job import Job, JobError, Json, NeedAddress
from solver.messages import Message, PuzzleError
from solver.model.game_json import STORED_LEVELS, read_game, write_game

VERSION = 1
_GAME_RECORD, _DRILL_RECORD = 1, 2  # versions
_KEY = "jiugong_backup"
_RECORD = {
    "version": int,
    "id": str,
    "level": str,
    "day": int,
    "ranked": bool,
    "milliseconds": int,
    "hints": int,
    "finished_on": int,
}


def is_backup(data: bytes) -> bool:
    """Recognise a backup by its key, in any encoding that JSON allows."""
    return any(f'"{_KEY}"'.encode(name) in data for name in ("utf-8", "utf-16-le", "utf-16-be"))


def check_backup(data: bytes) -> Job:
    """Return {"backup": {"url"}} for the undamaged games and records.

    One damaged game must not cost the others, so it is named in "left_out" instead.
    """
    try:
        backup = json.loads(data)
        if backup[_KEY] > VERSION:
            raise JobError(Message("job.backup_newer"))
        stored, records = backup["games"], backup["records"]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise JobError(Message("job.backup_damaged")) from None
    if not (isinstance(stored, list) and isinstance(records, list)):
        raise JobError(Message("job.backup_damaged"))
    games: dict[str, Json] = {}
    faults = []
    for number, item in enumerate(stored, 1):
        yield {"count": number}
        try:
            game = read_game(item)
        except PuzzleError as error:
            faults.append(Message("job.backup_game", number=number, reason=error.message))
            continue
        name = game.id or f"restored-{game.changed}"
        while name in games:  # the store would keep only one of them
            name += f"-{number}"
        games[name] = write_game(game.but(id=name))
    damaged = [number for number, record in enumerate(records, 1) if not _is_record(record)]
    faults += [Message("job.backup_record", number=number) for number in damaged]
    text = json.dumps({"games": list(games.values()), "records": [*filter(_is_record, records)]})
    backup = {"url": (yield NeedAddress(text.encode(), "application/json"))}
    if faults:
        left_out = Message("job.backup_left_out", count=len(faults), first=faults[0])
        backup["left_out"] = left_out.translations()
    return {"backup": backup}


def _is_record(record: Any) -> bool:
    return (
        isinstance(record, dict)
        and all(type(record.get(name)) is kind for name, kind in _RECORD.items())
        and record["version"] == (_DRILL_RECORD if "lesson" in record else _GAME_RECORD)
        and isinstance(record.get("lesson", ""), str)
        and record["level"] in STORED_LEVELS
        and min(record["milliseconds"], record["hints"]) >= 0
    )
