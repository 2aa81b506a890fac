"""The baseline for variants: OR-Tools CP-SAT on one worker, given the same constraints."""

from collections.abc import Hashable
from itertools import product
from time import perf_counter

from ortools.sat.python import cp_model

from solver.model.puzzle import Puzzle, to_line
from solver.rules.constraints import Allowed, Automaton, Constraint, Distinct, Pair, Sum


def solve(puzzle: Puzzle, time_limit: float) -> tuple[str, list[str], float]:
    """Return CP-SAT's status, up to two solutions, and the seconds, building the model included.

    It finds a solution and then seeks another, because enumerating turns most of its presolve off.
    """
    started, size = perf_counter(), puzzle.size
    model = cp_model.CpModel()
    cells = [model.new_int_var(given or 1, given or size, "") for given in puzzle.givens]
    for house in puzzle.rules.houses:
        model.add_all_different([cells[cell] for cell in house.cells])
    for constraint in puzzle.rules.constraints:
        _add(model, constraint, [cells[cell] for cell in constraint.cells], range(1, size + 1))

    solutions: list[str] = []
    status = "multiple"
    while len(solutions) < 2:
        solver = cp_model.CpSolver()
        solver.parameters.num_workers = 1
        solver.parameters.max_time_in_seconds = max(time_limit - (perf_counter() - started), 0)
        result = solver.solve(model)
        if result not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
            proved = result == cp_model.INFEASIBLE
            status = ("none", "unique")[len(solutions)] if proved else "unfinished"
            break
        digits = [solver.value(cell) for cell in cells]
        solutions.append(to_line(bytes(digits)))
        model.add_forbidden_assignments(cells, [digits])
    return status, solutions, perf_counter() - started


def _add(
    model: cp_model.CpModel, constraint: Constraint, cells: list[cp_model.IntVar], digits: range
) -> None:
    match constraint:
        case Distinct():
            model.add_all_different(cells)
        case Allowed(mask=mask):
            model.add_allowed_assignments(cells, [[digit] for digit in digits if mask >> digit & 1])
        case Pair(test=test, args=args):
            pairs = [pair for pair in product(digits, repeat=2) if test(*pair, *args)]
            model.add_allowed_assignments(cells, pairs)
        case Sum(weights=weights, total=total):
            model.add(cp_model.LinearExpr.weighted_sum(cells, weights) == total)
        case Automaton():
            _add_automaton(model, constraint, cells, digits)


def _add_automaton(
    model: cp_model.CpModel, automaton: Automaton, cells: list[cp_model.IntVar], digits: range
) -> None:
    numbers: dict[tuple[int, Hashable], int] = {(0, automaton.start): 0}
    states, moves = [automaton.start], []
    for place in range(len(cells)):
        following: dict[Hashable, None] = {}
        for state, digit in product(states, digits):
            if (to := automaton.step(state, place, digit)) is not None:
                following[to] = None
                number = numbers.setdefault((place + 1, to), len(numbers))
                moves.append((numbers[place, state], digit, number))
        states = list(following)
    ends = [numbers[len(cells), state] for state in states if automaton.accept(state)]
    model.add_automaton(cells, 0, ends, moves)
