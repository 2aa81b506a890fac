"""`jiugong rate`."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from functools import partial

from solver import api
from solver.cli import options, result_files
from solver.cli.answers import Answer, Style, find_objection, print_answers
from solver.cli.inputs import Inputs
from solver.hints.report import describe_rating
from solver.hints.results import Rating
from solver.messages import Message
from solver.model.position import Position
from solver.work import LOGIC_TIME_LIMIT

UNREADABLE_RECORD: dict[str, object] = {
    "rating": None,
    "level": None,
    "technique": None,
    "mistakes": [],
}


def configure(parser: ArgumentParser, language: str) -> None:
    """Add the command's arguments to its parser."""
    options.add_inputs(parser, language)
    options.add_answer_options(parser, language)
    options.add_time_limit(parser, language, LOGIC_TIME_LIMIT)
    result_files.add_out(parser, language)
    parser.set_defaults(run=_run)


def record(found: Rating) -> dict[str, object]:
    """Convert a rating to the object that `--json` prints."""
    return {
        "puzzle": str(found.puzzle),
        "status": found.status.value,
        "rating": found.rating,
        "level": found.level,
        "technique": found.technique,
        "mistakes": found.puzzle.rules.cell_names(found.mistakes),
    }


def objection_to(found: Rating) -> Message | None:
    """Explain why unread rules make this rating unsafe, if they do."""
    return find_objection(found.puzzle, found.status, [found.solution] if found.solution else [])


def _run(args: Namespace) -> int:
    inputs = Inputs(args.inputs, args.language, args.symbols)
    answerer = partial(_answer, args.time_limit, args.language)
    save = result_files.sink_for(args, inputs, rated=True)
    return print_answers(args, inputs, answerer, save, UNREADABLE_RECORD)


def _answer(
    time_limit: float, language: str, positions: list[Position], style: Style
) -> Iterator[Answer]:
    for position in positions:
        found = api.rate(position, time_limit=time_limit, ignore_unread=True)
        if style is Style.JSON:
            text = json.dumps(record(found))
        elif style is Style.BRIEF:
            text = f"{found.puzzle}  {describe_rating(found).text(language)}"
        else:
            text = describe_rating(found).text(language) if style is Style.FULL else ""
        solution = found.solution.digits if found.solution else None
        yield Answer(
            found.status.value, text, solution, found.rating, found.level, objection_to(found)
        )
