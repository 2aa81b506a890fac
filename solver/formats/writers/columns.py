"""Results as the rows of a table: our columns, then those that the rows brought with them."""

import marshal
from collections.abc import Generator, Iterable, Iterator

from solver.formats.writers.record import Result, label, one_line, spool, writable

OURS = ("puzzle", "verdict", "solution", "place", "error")
RATED = ("rating", "level")


def tabulate(results: Iterable[Result], language: str, rated: bool) -> Generator[list[str]]:
    """Yield an empty list for each result as it is read, then the headings, then the rows.

    The last result may bring a new heading, so the rows wait in a spool until then.
    """
    extras: dict[str, None] = {}
    theirs: dict[str, None] = {}
    count = 0
    with spool() as waiting:
        for result in results:
            fields = result.fields(language) + (result.rated_fields(language) if rated else ())
            assumed = " ".join(one_line(words, language) for words in result.assumed)
            extra = {"text": result.text, "assumed": assumed}
            extras |= dict.fromkeys(name for name in extra if extra[name])
            theirs |= dict.fromkeys(result.source or ())
            marshal.dump(marshal.dumps((fields, extra, result.source or {})), waiting)
            count += 1
            yield []
        names = [*OURS, *(RATED if rated else ()), *sorted(extras, reverse=True)]
        yield list(_distinct([label(name, language) for name in names] + [*map(writable, theirs)]))
        waiting.seek(0)
        for _ in range(count):
            fields, extra, source = marshal.loads(marshal.load(waiting))
            texts = [extra[name] for name in names[len(fields) :]]
            texts += [source.get(heading, "") for heading in theirs]
            yield [*fields, *map(writable, texts)]


def _distinct(headings: list[str]) -> Iterator[str]:
    """Number repeated headings, so that programs can tell the columns apart."""
    taken = set()
    for heading in headings:
        name, number = heading, 1
        while name.casefold() in taken:
            number += 1
            name = f"{heading} ({number})"
        taken.add(name.casefold())
        yield name
