"""What a command says of a puzzle's origin: its row's other columns, and what was assumed."""

from solver.cli.errors import complain
from solver.formats.reading import Reading
from solver.messages import Message
from solver.model.document import progress_to_dict
from solver.model.position import Position

_NAME_HEADINGS = ("id", "name", "title", "编号", "序号", "名称", "标题")
_MOST_COLUMNS = 3
_LONGEST_VALUE = 40


def json_members(reading: Reading, language: str) -> dict[str, object]:
    """Return the JSON members that every command adds from the reading. Often there are none."""
    found = reading.found
    members = progress_to_dict(found) if isinstance(found, Position) else {}
    if reading.source:
        members["source"] = reading.source
    if reading.text:
        members["text"] = reading.text
    if reading.assumed:
        members["assumed"] = [each.text(language) for each in reading.assumed]
    if reading.choices:
        members["choices"] = [
            {"meaning": meaning.text(language), "puzzle": str(it.puzzle), **progress_to_dict(it)}
            for meaning, it in reading.choices
        ]
    return members


def label(reading: Reading, language: str) -> str:
    """Name the row on one line by a few of its other columns, an id or a name first."""
    columns = [column for column in (reading.source or {}).items() if column[1]]
    columns.sort(key=lambda column: column[0].casefold() not in _NAME_HEADINGS)
    return " · ".join(
        Message("job.column", heading=_shorten(heading), value=_shorten(value)).text(language)
        for heading, value in columns[:_MOST_COLUMNS]
    )


def in_full(text: str, reading: Reading, language: str) -> str:
    """Put the row's name above an answer, and what was assumed below it."""
    answer = text.rstrip("\n")
    lines = [label(reading, language), answer, *(it.text(language) for it in reading.assumed)]
    return "\n".join(filter(None, lines)) + text[len(answer) :]


def in_brief(text: str, reading: Reading, language: str) -> str:
    """Add the row's name, and what was assumed, to an answer of one line."""
    parts = [text, label(reading, language), *(it.text(language) for it in reading.assumed)]
    return "  ".join(filter(None, parts))


def complain_of_row(cause: Message, reading: Reading, language: str) -> None:
    """Print an error on standard error, with the name of its row."""
    name = label(reading, language)
    complain(Message("cli.in_row", cause=cause, name=name) if name else cause, language)


def warn_of_assumptions(reading: Reading, language: str) -> None:
    """Print the reader's assumptions on standard error, for output that has no room for them."""
    for assumption in reading.assumed:
        complain_of_row(at(reading.place, assumption), reading, language)


def at(place: Message | None, cause: Message) -> Message:
    """Prefix a message with its place in the input, if that is known."""
    return Message("document.at", place=place, cause=cause) if place else cause


def _shorten(text: str) -> str:
    """Shorten the text and drop control characters, which a terminal would act on."""
    line = " ".join(text.split())
    short = line if len(line) <= _LONGEST_VALUE else line[: _LONGEST_VALUE - 1] + "…"
    return short if short.isprintable() else "".join(filter(str.isprintable, short))
