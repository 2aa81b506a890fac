"""What the page shows of a puzzle's origin, in every language and short enough for its memory."""

from itertools import islice

from solver.formats.reading import Reading
from solver.jobs.job import Json
from solver.messages import LANGUAGES, Message
from solver.model.link import write_fragment

_MOST_COLUMNS = 12
_LONGEST_VALUE = 80
_LONGEST_TEXT = 200


def describe_origin(reading: Reading) -> Json:
    """Return the reading's "columns", "text", "assumed" and "choices", where it has any."""
    origin: Json = {}
    filled = (column for column in (reading.source or {}).items() if column[1])
    columns = [
        Message("job.column", heading=_shorten(heading), value=_shorten(value))
        for heading, value in islice(filled, _MOST_COLUMNS)
    ]
    if columns:
        origin["columns"] = _joined(columns, " · ")
    if reading.text:
        origin["text"] = _shorten(reading.text, _LONGEST_TEXT)
    if reading.assumed:
        origin["assumed"] = _joined(list(reading.assumed), " ")
    if reading.choices:
        origin["choices"] = [
            {
                "words": meaning.translations(),
                "position": write_fragment(position),
                "assumed": _joined([chosen(meaning)], " "),
            }
            for meaning, position in reading.choices
        ]
    return origin


def chosen(meaning: Message) -> Message:
    """Say that a puzzle is the one that the user picked among its input's meanings."""
    return Message("job.chosen", meaning=meaning)


def _joined(messages: list[Message], gap: str) -> dict[str, str]:
    return {language: gap.join(it.text(language) for it in messages) for language in LANGUAGES}


def _shorten(text: str, limit: int = _LONGEST_VALUE) -> str:
    line = " ".join(text.split())
    short = line if len(line) <= limit else line[: limit - 1] + "…"
    return short.encode(errors="replace").decode()  # JSON can hold half a surrogate pair.
