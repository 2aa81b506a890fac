"""`jiugong convert`."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import chain

from solver.cli import options, origin
from solver.cli.errors import CommandError
from solver.cli.hosting import DEFAULT_PORT
from solver.cli.inputs import Inputs
from solver.cli.outfile import write_file
from solver.cli.pictures import warn_of_doubts
from solver.cli.progress import with_progress
from solver.formats import writers
from solver.formats.reading import Reading
from solver.messages import Message, PuzzleError
from solver.model.details import Details
from solver.model.link import write_fragment
from solver.model.position import Position
from solver.model.unread import quote_texts

_LINKS = ("link", "sudokuwiki", "sudokuexchange", "sudokupad", "fpuzzles-link")
_LOCAL_PAGE = f"http://127.0.0.1:{DEFAULT_PORT}/"


def configure(parser: ArgumentParser, language: str) -> None:
    """Add the command's arguments to its parser."""
    options.add_inputs(parser, language)
    forms = [*writers.FORMS, *_LINKS]
    summary = options.say(language, "help_to", forms=", ".join(forms))
    parser.add_argument("--to", required=True, choices=forms, metavar="FORM", help=summary)
    parser.add_argument("--out", metavar="FILE", help=options.say(language, "help_out"))
    summary = options.say(language, "help_drop_unread")
    parser.add_argument("--ignore-unread", action="store_true", help=summary)
    add_page(parser, language)
    parser.set_defaults(run=_run)


def add_page(parser: ArgumentParser, language: str) -> None:
    """Add `--page`, the address that links point to."""
    summary = options.say(language, "help_page", url=_LOCAL_PAGE)
    parser.add_argument("--page", default=_LOCAL_PAGE, metavar="URL", help=summary)


def own_link(position: Position, page: str) -> str:
    """Build a link that opens the position on the Jiugong page at this address."""
    return f"{page.partition('#')[0]}#{write_fragment(position)}"


def _run(args: Namespace) -> int:
    prints = args.out is None
    if prints and args.to == "xlsx" and sys.stdout.isatty():
        raise CommandError(Message("cli.binary_to_terminal"))
    inputs = Inputs(args.inputs, args.language, args.symbols)
    with closing(
        with_progress(inputs, args.language, inputs.estimate_total, prints=prints)
    ) as readings:
        chunks = _chunks(_records(readings, args.language), args)
        if prints:
            _print(chunks, promptly=inputs.may_stall or sys.stdout.isatty())
        else:
            write_file(args.out, chunks, inputs)
    return 2 if inputs.faults else 0


def _records(readings: Iterable[Reading], language: str) -> Iterator[writers.Record]:
    for reading in readings:
        if isinstance(reading.found, Message):
            origin.complain_of_row(reading.found, reading, language)
        else:
            warn_of_doubts(reading, language)
            origin.warn_of_assumptions(reading, language)
            yield writers.Record(reading.found, source=reading.source, assumed=reading.assumed)


def _chunks(records: Iterator[writers.Record], args: Namespace) -> Iterator[bytes]:
    """Yield the output in the form asked for. With no puzzle, yield nothing, not even a heading."""
    if (first := next(records, None)) is None:
        return
    records = chain([first], records)
    if args.ignore_unread:
        records = map(_without_unread, records)
    if args.to in _LINKS:
        for position in filter(None, (record.position for record in records)):
            yield f"{_link(position, args)}\n".encode(errors="surrogateescape")
    else:
        yield from writers.write_records(args.to, records, args.language)


def _without_unread(record: writers.Record) -> writers.Record:
    if position := record.position:
        puzzle = position.puzzle.but(details=Details(position.puzzle.title, position.puzzle.author))
        record.position = Position(puzzle, position.entries, position.notes)
    return record


def _link(position: Position, args: Namespace) -> str:
    if args.to == "link":
        return own_link(position, args.page)
    from solver.formats.apps import read_link, write_links

    links = write_links(position, args.language)
    if args.to in ("sudokupad", "fpuzzles-link") and args.to.removesuffix("-link") not in links:
        writers.write_one("fpuzzles", position, args.language)  # Its refusal names the clue.
    by_form = {form: links.get(form.removesuffix("-link")) for form in _LINKS}
    holds_rules, unread = bool(by_form[args.to]), position.puzzle.details.unread
    if unread:
        read_back = {form: read_link(link) for form, link in by_form.items() if link}
        by_form = {
            form: by_form[form] for form, it in read_back.items() if it and it.puzzle.details.unread
        }
    if link := by_form.get(args.to):
        return link
    forms = ["link", *filter(by_form.get, by_form)]
    if holds_rules:
        words = Message("write.loses_unread", form=args.to, unread=quote_texts(unread), forms=forms)
        raise PuzzleError(words)
    raise PuzzleError(Message("write.loses_rules", form=args.to, forms=forms))


def _print(chunks: Iterable[bytes], *, promptly: bool) -> None:
    for chunk in chunks:
        sys.stdout.buffer.write(chunk)
        if promptly:
            sys.stdout.buffer.flush()
