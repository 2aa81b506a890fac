"""Puzzles that setters have published, from the outside data."""

import json

from solver import Puzzle
from solver.engine import solve
from solver.model.puzzle import from_line
from tests.rules.cases import obeys

# The rest take seconds each, and are left to the benchmark.
_MOST_GUESSES = 2000


def test_published_variants_get_their_verdicts_in_few_nodes(outside_data):
    lines = (outside_data / "variants" / "clues.jsonl").read_text("utf-8").splitlines()
    for record in map(json.loads, lines):
        stated = dict(record["puzzle"])
        puzzle = Puzzle(stated.pop("puzzle"), **stated)
        if record["status"] == "unique":
            assert obeys(puzzle.rules, from_line(record["solution"]))
        if record["iss_guesses"] <= _MOST_GUESSES:
            outcome = solve(puzzle, None)
            assert (outcome.status, outcome.nodes <= 5000) == (record["status"], True), record[
                "name"
            ]
            assert all(obeys(puzzle.rules, grid.digits) for grid in outcome.solutions)
