"""`jiugong check`."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from functools import partial

from solver.cli import options
from solver.cli.answers import Answer, Style, find_objection, print_answers
from solver.cli.inputs import Inputs
from solver.diagnose import words
from solver.diagnose.diagnosis import Diagnosis, diagnose
from solver.diagnose.probe import Change
from solver.diagnose.report import count_key, findings, likeliest_fixes
from solver.formats import writers
from solver.messages import Message
from solver.model.outcome import Status
from solver.model.position import Position

_UNREADABLE_RECORD: dict[str, object] = {
    "conflict": [],
    "conflict_clues": [],
    "repairs": [],
    "slips": [],
    "missed": [],
    "count": None,
    "count_exact": False,
    "open": [],
    "candidates": {},
    "additions": [],
    "redundant": [],
    "incomplete": [],
}


def configure(parser: ArgumentParser, language: str) -> None:
    """Add the command's arguments to its parser."""
    options.add_inputs(parser, language)
    options.add_answer_options(parser, language)
    options.add_time_limit(parser, language)
    parser.set_defaults(run=_run)


def _run(args: Namespace) -> int:
    answerer = partial(_answer, args.time_limit, args.language)
    inputs = Inputs(args.inputs, args.language, args.symbols)
    return print_answers(args, inputs, answerer, unreadable_record=_UNREADABLE_RECORD)


def _answer(
    time_limit: float, language: str, positions: list[Position], style: Style
) -> Iterator[Answer]:
    for position in positions:
        found = diagnose(position.puzzle, time_limit)
        if style is Style.JSON:
            text = json.dumps(_record(found))
        elif style is Style.BRIEF:
            text = f"{found.puzzle}  {_brief(found).text(language)}"
        else:
            text = "\n".join(_report(found, language))
        objection = find_objection(found.puzzle, found.status, found.solutions)
        yield Answer(found.status.value, text, objection=objection)


def _record(found: Diagnosis) -> dict[str, object]:
    name, names = found.puzzle.rules.cell_name, found.puzzle.rules.cell_names

    def changes(pairs: Iterable[Change]) -> list[dict[str, object]]:
        return [{"cell": name(cell), "digit": digit} for cell, digit in pairs]

    return {
        "puzzle": str(found.puzzle),
        "status": found.status.value,
        "solutions": [str(solution) for solution in found.solutions],
        "conflict": names(found.conflict),
        "conflict_clues": found.conflict_clues,
        "repairs": changes(found.repairs),
        "slips": [
            {"from": name(cell), "to": name(to), "digit": found.puzzle.givens[cell]}
            for cell, to in found.slips
        ],
        "missed": changes(found.missed),
        "count": found.count,
        "count_exact": found.count_exact,
        "open": names(found.open),
        "candidates": {name(cell): digits for cell, digits in found.open.items()},
        "additions": changes(found.additions),
        "redundant": names(found.redundant),
        "incomplete": found.incomplete,
    }


def _brief(found: Diagnosis) -> Message:
    """Summarize a diagnosis on one line: the verdict and the likeliest fix."""
    if found.status is Status.UNFINISHED:
        return Message("cli.brief_unfinished")
    key = count_key(found) if found.status is Status.MULTIPLE else found.status
    verdict = Message(f"check.brief_{key}", count=found.count)
    if fixes := likeliest_fixes(found):
        fix = words.describe_fix(found.puzzle, fixes[0])
        verdict = Message("check.brief_fix", verdict=verdict, fix=fix)
    return Message("check.brief_incomplete", verdict=verdict) if found.incomplete else verdict


def _report(found: Diagnosis, language: str) -> Iterator[str]:
    rules = found.puzzle.rules
    yield writers.draw_grid(found.puzzle.givens, rules).rstrip()
    is_unfinished = found.status is Status.UNFINISHED
    for line in [Message("cli.unfinished")] if is_unfinished else findings(found):
        if isinstance(line, Message):
            yield line.text(language)
        else:
            yield writers.draw_grid(line.digits, rules).rstrip()
