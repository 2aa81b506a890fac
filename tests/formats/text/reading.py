"""Puzzles, layouts and a short view of what was read, for the tests of the text readers."""

from solver.formats import read_text
from solver.messages import Message
from tests.formats.samples import LINE, text_rows

PROGRESS = "31" + LINE[2:]


def read(text):
    """Each puzzle's givens, or its fault in English, which must exist in Chinese too."""
    found = [reading.found for reading in read_text(text)]
    assert all(item.text("zh") != item.text() for item in found if isinstance(item, Message))
    return [item.text() if isinstance(item, Message) else str(item.puzzle) for item in found]


def rows(template, line=LINE, gap=" ", blank="."):
    """The template for each row, with its `cells`, its `number` and its `letter`."""
    return "".join(
        template.format(
            cells=gap.join(row).replace(".", blank), number=n + 1, letter="ABCDEFGHI"[n]
        )
        + "\n"
        for n, row in enumerate(text_rows(line))
    )


def bordered(line, bar=" | ", border="------+-------+------"):
    parts = [bar.join(" ".join(row[n : n + 3]) for n in (0, 3, 6)) for row in text_rows(line)]
    return "\n".join([*parts[:3], border, *parts[3:6], border, *parts[6:]]) + "\n"
