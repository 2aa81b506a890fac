"""`jiugong solve`."""

import json
from collections.abc import Sequence

import solver
from solver.cli.errors import complain
from solver.cli.inputs import is_file, read_input
from solver.messages import Message, PuzzleError
from solver.outcome import Outcome, Status
from solver.puzzle import to_line

_UNIQUE, _NOT_UNIQUE, _UNREADABLE = range(3)
_BORDER = "+-------+-------+-------+"
_ROW = "| {} {} {} | {} {} {} | {} {} {} |"
_GRID = "\n".join([_BORDER, _ROW, _ROW, _ROW] * 3 + [_BORDER])


def solve_inputs(inputs: Sequence[str], time_limit: float, language: str, *, as_json: bool) -> int:
    """Solve each input in turn, and return the exit status. A bad input costs only itself."""
    status = _UNIQUE
    for index, argument in enumerate(inputs):
        try:
            puzzle = read_input(argument, language)
        except PuzzleError as error:
            status = _UNREADABLE
            if as_json:
                print(json.dumps(_unreadable_record(error.message.text(language))))
            complain(error.message, language)
            continue
        outcome = solver.solve(puzzle, time_limit=time_limit)
        if outcome.status is not Status.UNIQUE:
            status = max(status, _NOT_UNIQUE)
        if as_json:
            print(json.dumps(_record(outcome)))
            continue
        if index:
            print()
        if len(inputs) > 1:
            print(argument if is_file(argument) else puzzle)
        print(_report(outcome, language))
    return status


def _record(outcome: Outcome) -> dict[str, object]:
    return {
        "puzzle": str(outcome.puzzle),
        "status": outcome.status.value,
        "solutions": [str(solution) for solution in outcome.solutions],
    }


def _unreadable_record(reason: str) -> dict[str, object]:
    return {"puzzle": None, "status": "unreadable", "solutions": [], "error": reason}


def _report(outcome: Outcome, language: str) -> str:
    """The solutions, or the givens when there is none; then the verdict and the time."""
    grids = [solution.digits for solution in outcome.solutions] or [outcome.puzzle.givens]
    drawing = "\n\n".join(_GRID.format(*to_line(digits)) for digits in grids)
    return "\n".join([drawing, _verdict(outcome).text(language), _time(outcome).text(language)])


def _verdict(outcome: Outcome) -> Message:
    rules = outcome.puzzle.rules
    if outcome.status is Status.NONE and (cells := rules.clashes(outcome.puzzle.givens)):
        return Message("cli.clash", cells=[rules.cell_name(cell) for cell in sorted(cells)])
    if outcome.status is Status.UNFINISHED and outcome.solutions:
        return Message("cli.unfinished_with_solution")
    return Message(f"cli.{outcome.status.value}")


def _time(outcome: Outcome) -> Message:
    if outcome.seconds < 1:
        return Message("cli.milliseconds", time=outcome.seconds * 1000)
    return Message("cli.seconds", time=outcome.seconds)
