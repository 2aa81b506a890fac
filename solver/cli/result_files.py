"""`--out`, for the commands whose answers can go to a file of results."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from solver.cli.answers import Answer, Sink
from solver.cli.errors import CommandError
from solver.cli.inputs import Inputs
from solver.cli.options import say
from solver.cli.outfile import write_file
from solver.formats import writers
from solver.formats.reading import Reading
from solver.messages import Message
from solver.model.puzzle import Grid

_EXTENSIONS = list(dict.fromkeys(form.extension for form in writers.FORMS.values()))


def add_out(parser: ArgumentParser, language: str) -> None:
    """Add `--out`, whose file's extension chooses the form."""
    summary = say(language, "help_results", extensions=_EXTENSIONS)
    parser.add_argument("--out", metavar="FILE", help=summary)


def sink_for(args: Namespace, inputs: Inputs, *, rated: bool = False) -> Sink | None:
    """Return the function that saves the answers, if a file is asked for."""
    if args.out is None:
        return None
    extension = Path(args.out).suffix.lower()
    form = next((name for name, kind in writers.FORMS.items() if kind.extension == extension), None)
    if form is None:
        raise CommandError(Message("cli.out_extension", name=args.out, extensions=_EXTENSIONS))

    def save(pairs: Iterator[tuple[Reading, Answer]]) -> None:
        rows = (_result(reading, answer) for reading, answer in pairs)
        write_file(args.out, writers.write_results(form, rows, args.language, rated=rated), inputs)

    return save


def _result(reading: Reading, answer: Answer) -> writers.Result:
    found = reading.found
    puzzle, error = (
        (None, found) if isinstance(found, Message) else (found.puzzle, answer.objection)
    )
    return writers.Result(
        puzzle,
        answer.status,
        Grid(answer.solution) if answer.solution else None,
        reading.place,
        error,
        answer.rating,
        answer.level,
        source=reading.source,
        text=reading.text,
        assumed=reading.assumed,
    )
