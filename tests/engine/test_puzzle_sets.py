"""Whole files of puzzles with known answers."""

import random

import solver
from solver.engine.layouts import layout_for
from solver.engine.verdict import search_for
from solver.model.puzzle import from_line, to_line
from solver.rules.ruleset import CLASSIC
from tests.checker import is_solution, shuffle

MAX_NODES = 5000
STATUSES = ["none", "unique", "multiple"]


def check_in_disguises(line, status, shuffles):
    rng = random.Random(line)
    for puzzle in [line] + [shuffle(line, rng) for _ in range(shuffles)]:
        outcome = solver.solve(puzzle, time_limit=None)
        assert outcome.status == status, puzzle
        assert len(set(outcome.solutions)) == STATUSES.index(status), puzzle
        assert all(is_solution(puzzle, solution) for solution in outcome.solutions), puzzle
        assert outcome.nodes <= MAX_NODES, puzzle


def read_counts(folder):
    rows = [row.split(":") for row in (folder / "counts.txt").read_text().split()]
    assert rows
    return [(row[0], int(row[1])) for row in rows]


def test_verdicts(puzzle_folder):
    _, *rows = (puzzle_folder / "verdicts.tsv").read_text().splitlines()
    assert rows
    for row in rows:
        line, status, _ = row.split("\t")
        check_in_disguises(line, status, shuffles=5)


def test_verdicts_of_counted_puzzles(puzzle_folder):
    for line, count in read_counts(puzzle_folder):
        check_in_disguises(line, STATUSES[min(count, 2)], shuffles=5)


def test_exact_counts(puzzle_folder):
    layout = layout_for(CLASSIC)
    for line, count in read_counts(puzzle_folder):
        search = search_for(layout, layout.load(from_line(line)), count + 1, restarts=False)
        assert search.advance(1_000_000)
        solutions = {to_line(layout.read(state)) for state in search.solutions}
        assert len(solutions) == count, line
        assert all(is_solution(line, solution) for solution in solutions)


def test_sets_with_one_solution_each(puzzle_folder):
    paths = [
        path for path in puzzle_folder.glob("*.txt") if path.stem not in ("counts", "hodoku-cases")
    ]
    assert len(paths) >= 3
    for path in paths:
        for line in path.read_text().split():
            check_in_disguises(line, "unique", shuffles=0)
