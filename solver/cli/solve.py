"""`jiugong solve`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from functools import partial

from solver.cli import options, result_files
from solver.cli.answers import Answer, Style, find_objection, print_answers
from solver.cli.inputs import Inputs
from solver.engine import solve_batch
from solver.formats import writers
from solver.messages import Message
from solver.model.outcome import Outcome, Status
from solver.model.position import Position
from solver.model.puzzle import to_line


def configure(parser: ArgumentParser, language: str) -> None:
    """Add the command's arguments to its parser."""
    options.add_inputs(parser, language)
    options.add_answer_options(parser, language)
    options.add_time_limit(parser, language)
    result_files.add_out(parser, language)
    parser.set_defaults(run=_run)


def _run(args: Namespace) -> int:
    inputs = Inputs(args.inputs, args.language, args.symbols)
    answerer = partial(_answer, args.time_limit, args.language)
    return print_answers(args, inputs, answerer, result_files.sink_for(args, inputs))


def _answer(
    time_limit: float, language: str, positions: list[Position], style: Style
) -> Iterator[Answer]:
    verdicts = {status: options.say(language, f"brief_{status}") for status in Status}
    is_json = style is Style.JSON
    for outcome in filter(None, solve_batch([each.puzzle for each in positions], time_limit)):
        puzzle, status, solutions = outcome.puzzle, outcome.status, outcome.solutions
        if is_json:  # Nothing here needs escaping, and `json.dumps` takes as long as the search.
            listed = ", ".join([f'"{to_line(solution.digits)}"' for solution in solutions])
            line = to_line(puzzle.givens)
            text = f'{{"puzzle": "{line}", "status": "{status}", "solutions": [{listed}]}}'
        elif style is Style.BRIEF:
            text = f"{solutions[0] if status is Status.UNIQUE else puzzle}  {verdicts[status]}"
        else:
            text = _report(outcome, language) if style is Style.FULL else ""
        digits = solutions[0].digits if solutions and status is not Status.UNFINISHED else None
        yield Answer(status, text, digits, None, None, find_objection(puzzle, status, solutions))


def _report(outcome: Outcome, language: str) -> str:
    """Draw the solutions, or the givens if there is none, above the verdict and the time."""
    grids = [solution.digits for solution in outcome.solutions] or [outcome.puzzle.givens]
    drawing = "\n\n".join(writers.draw_grid(grid, outcome.puzzle.rules).rstrip() for grid in grids)
    return "\n".join([drawing, _verdict(outcome).text(language), _time(outcome).text(language)])


def _verdict(outcome: Outcome) -> Message:
    rules = outcome.puzzle.rules
    if outcome.status is Status.NONE:
        givens = outcome.puzzle.givens
        cells = [  # A cage's total may be broken with no digit repeated.
            rules.cell_name(cell)
            for cell in sorted(rules.clashes(givens))
            if any(givens[peer] == givens[cell] for peer in rules.peers[cell])
        ]
        if cells:
            return Message("cli.clash", cells=cells)
    if outcome.status is Status.UNFINISHED and outcome.solutions:
        return Message("cli.unfinished_with_solution")
    return Message(f"cli.{outcome.status.value}")


def _time(outcome: Outcome) -> Message:
    if outcome.seconds < 1:
        return Message("cli.milliseconds", time=outcome.seconds * 1000)
    return Message("cli.seconds", time=outcome.seconds)
