"""`jiugong explain`."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from functools import partial

from solver import api
from solver.cli import options, rate
from solver.cli.answers import Answer, Style, print_answers
from solver.cli.inputs import Inputs
from solver.formats import writers
from solver.hints.notes import has_full_notes
from solver.hints.report import describe_rating
from solver.hints.results import Explanation
from solver.messages import Message
from solver.model.position import Position
from solver.work import LOGIC_TIME_LIMIT


def configure(parser: ArgumentParser, language: str) -> None:
    """Add the command's arguments to its parser."""
    options.add_inputs(parser, language)
    parser.add_argument("--all", action="store_true", help=options.say(language, "help_all"))
    options.add_answer_options(parser, language)
    options.add_time_limit(parser, language, LOGIC_TIME_LIMIT)
    parser.set_defaults(run=_run)


def _run(args: Namespace) -> int:
    answerer = partial(_answer, args.all, args.time_limit, args.language)
    unreadable = rate.UNREADABLE_RECORD | {"steps": []}
    inputs = Inputs(args.inputs, args.language, args.symbols)
    return print_answers(args, inputs, answerer, unreadable_record=unreadable)


def _answer(
    all_steps: bool, time_limit: float, language: str, positions: list[Position], style: Style
) -> Iterator[Answer]:
    for position in positions:
        found = api.explain(
            position, all_steps=all_steps, time_limit=time_limit, ignore_unread=True
        )
        if style is Style.JSON:
            text = json.dumps(rate.record(found) | {"steps": _records(found, language)})
        else:
            text = "\n".join(_report(position, found, language))
        text += "\n" if style is Style.BRIEF else ""
        yield Answer(found.status.value, text, objection=rate.objection_to(found))


def _records(found: Explanation, language: str) -> list[dict[str, object]]:
    name = found.puzzle.rules.cell_name
    return [
        {
            "technique": step.technique,
            "rating": step.rating,
            "place": [[name(cell), digit] for cell, digit in step.place],
            "remove": [[name(cell), digit] for cell, digit in step.remove],
            "text": step.text(language),
        }
        for step in found.steps
    ]


def _report(position: Position, found: Explanation, language: str) -> Iterator[str]:
    yield writers.draw_grid(position.digits, found.puzzle.rules)
    yield describe_rating(found).text(language)
    if found.steps and any(position.notes) and not has_full_notes(position):
        yield Message("hint.reminders").text(language)
    for number, step in enumerate(found.steps, 1):
        rating = "" if step.rating is None else f"[{step.rating:.1f}] "
        yield f"\n{number:>3}. {rating}" + step.text(language).replace("\n", "\n     ")
