"""A user's own rule, against every 4×4 grid."""

import copy
import random
from itertools import permutations, product

import pytest

import jiugong
from jiugong import Puzzle, PuzzleError, Rule
from solver.formats import writers
from solver.model.link import write_fragment
from solver.model.position import Position

BLANK = "." * 16
BANDS = [
    top + low
    for top, low in product(permutations((1, 2, 3, 4)), repeat=2)
    if {*top[:2]} == {*low[2:]}
]
GRIDS = [
    bytes(grid)
    for grid in (upper + lower for upper, lower in product(BANDS, repeat=2))
    if all(len({*grid[column::4]}) == 4 for column in range(4))
]


def random_rule(rng):
    weights, modulus = (
        rng.choices(range(1, 7), k=rng.choice([1, 2, 2, 3, 3, 4, 6])),
        rng.choice([2, 3]),
    )

    def test(*digits):
        return sum(w * d * d + d for w, d in zip(weights, digits, strict=True)) % modulus == 0

    return Rule("mine", rng.sample(range(16), len(weights)), test)


def test_every_verdict_count_and_hint_is_true():
    rng, statuses = random.Random(1), set()
    assert len(GRIDS) == 288
    for _ in range(25):
        rules = [random_rule(rng) for _ in range(rng.randint(1, 3))]
        givens = bytes(digit * (rng.random() < 0.2) for digit in rng.choice(GRIDS))
        true = {
            grid
            for grid in GRIDS
            if all(given in (0, digit) for given, digit in zip(givens, grid, strict=True))
            and all(rule.predicate(*[grid[cell] for cell in rule.cells]) for rule in rules)
        }
        puzzle = Puzzle(givens, clues=rules)
        status = ("none", "unique", "multiple")[min(len(true), 2)]
        statuses.add(status)
        found, path = jiugong.check(puzzle), jiugong.explain(puzzle)
        for result in (jiugong.solve(puzzle), *jiugong.solve_many([puzzle]), found):
            assert (result.puzzle, result.status) == (puzzle, status)
            assert {grid.digits for grid in result.solutions} <= true
        assert (found.count, found.count_exact, path.status) == (len(true), True, status)
        assert found._repr_html_()
        for step, grid in product(path.steps, true):
            assert all(grid[cell] == digit for cell, digit in step.place)
            assert all(grid[cell] != digit for cell, digit in step.remove)
        for strategy in ("textbook", "smart"):
            *_, end = jiugong.trace(puzzle, strategy)
            assert end.grid.digits in true if true else end.kind == "none"
    assert len(statuses) == 3


def test_a_hint_names_the_rule():
    rule = Rule("double", "r1c1 r1c2", lambda a, b: a == 2 * b)
    steps = jiugong.explain(Puzzle("..43 3412 ..34 4321", clues=[rule])).steps
    assert any(
        "the rule “double”" in step.text() and "“double”" in step.text("zh") for step in steps
    )


def test_no_answer_is_remembered_from_one_call_to_the_next():
    wanted = {}
    puzzle = Puzzle(".234 .... .1.. ..2.", clues=[Rule("is", "r1c1", lambda a: a == wanted["a"])])
    for wanted["a"], is_solved in ((1, True), (2, False), (1, True)):
        assert bool(jiugong.solve(puzzle).solutions) == is_solved
        assert bool(next(jiugong.solve_many([puzzle])).solutions) == is_solved
        assert bool(jiugong.check(puzzle).count) == is_solved
        assert (jiugong.rate(puzzle).status != "none") == is_solved
        assert (list(jiugong.trace(puzzle))[-1].kind == "solved") == is_solved


def test_the_predicate_never_gets_a_repeat_within_a_house():
    rule = Rule("divides", "r1c1 r2c2", lambda a, b: 2 % (a - b) == 0)
    assert jiugong.solve(Puzzle(BLANK, clues=[rule])).status == "multiple"


@pytest.mark.parametrize(
    ("predicate", "error"),
    [(lambda a: None, TypeError), (lambda a, b: True, TypeError), (lambda a: [][a], IndexError)],
)
def test_a_faulty_predicate_gives_no_verdict(predicate, error):
    with pytest.raises(error, match="In the rule “mine”, with r1c2 = 1"):
        jiugong.solve(Puzzle(BLANK, clues=[Rule("mine", [1], predicate)]))


def test_a_rule_is_checked_and_compared():
    with pytest.raises(PuzzleError, match=r"Clue 1 \(mine\): cell r5c1 is off"):
        Puzzle(BLANK, clues=[Rule("mine", "r5c1", bool)])
    with pytest.raises(TypeError, match="a name, some cells, and a function"):
        Rule("mine", bool, "r1c1")
    with pytest.raises(TypeError, match="a list, not a set"):
        Rule("less", {"r1c1", "r1c2"}, lambda a, b: a < b)
    puzzle = Puzzle(BLANK, clues=[Rule("mine", "r1c1", bool)])
    assert puzzle == copy.deepcopy(puzzle) != Puzzle(BLANK, clues=[Rule("mine", "r1c1", callable)])
    assert repr(puzzle).endswith("clues=[Rule('mine', (0,), ...)])")


def test_code_is_never_written_or_read():
    puzzle = Puzzle(BLANK, clues=[Rule("mine", "r1c1", bool)])
    position, rows = Position(puzzle), [writers.Result(puzzle, "multiple")]
    writes = [puzzle.to_dict, lambda: write_fragment(position)]
    for form in writers.FORMS:
        writes.append(lambda form=form: writers.write_one(form, position, "en"))
        writes.append(lambda form=form: list(writers.write_results(form, rows, "en")))
    for write in writes:
        with pytest.raises(PuzzleError, match="“mine” is Python code"):
            write()
    record = jiugong.solve(puzzle).to_dict()
    assert (record["puzzle"], record["clues"]) == (None, "mine")
    with pytest.raises(PuzzleError, match="doesn't know"):
        jiugong.solve({"size": 4, "puzzle": BLANK, "clues": [{"kind": "own", "cells": ["r1c1"]}]})
