import re

import pytest

import solver
from solver.logic import ladder
from solver.logic.patterns import PATTERNS
from tests.grids import FOUR_SOLUTIONS
from tests.hints.cases import CHAIN, X_CHAIN, XY_WING, as_pencilmarks, played, solution_of


def assert_solves(found, line):
    solution, digits = solution_of(line), bytearray(found.puzzle.givens)
    for step in found.steps:
        assert all(solution[cell] != digit for cell, digit in step.remove)
        for cell, digit in step.place:
            digits[cell] = digit
    assert digits == solution


def test_a_rating():
    found = solver.rate(XY_WING)
    assert (found.rating, found.level, found.technique) == (4.2, "hard", "xy_wing")


@pytest.mark.parametrize("line", [XY_WING, X_CHAIN, CHAIN])
def test_a_path_ends_in_the_solution_and_has_the_rating(line):
    found = solver.explain(line)
    assert_solves(found, line)
    assert found.rating == solver.rate(line).rating == max(step.rating for step in found.steps)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_step_ends_by_naming_every_cell_that_it_changes(language):
    found = solver.explain(CHAIN)
    for step in found.steps:
        result = step.text(language).splitlines()[-1]
        changed = {cell for cell, _ in step.place + step.remove}
        assert all(found.puzzle.rules.cell_name(cell) in result for cell in changed)


def test_a_chain_on_the_path_goes_by_its_name():
    found = solver.explain(X_CHAIN)
    hardest = max(found.steps, key=lambda step: step.rating)
    assert found.technique == hardest.technique
    assert hardest.technique in dict(PATTERNS)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_chain_is_also_written_in_eureka_notation(language):
    chain = next(it for it in solver.explain(CHAIN).steps if it.technique == "two_string_kite")
    notation = chain.text(language).splitlines()[-2]
    assert re.search(r"Eureka.*\(\d\)r\dc\d = .* => r\d+c\d+<>\d$", notation)


def test_off_the_ladder_there_is_no_rating_but_still_a_path(monkeypatch):
    monkeypatch.setattr(ladder, "LADDER", ladder.LADDER[:3])
    monkeypatch.setattr("solver.hints.step_choice.PATTERNS", ())
    found = solver.explain(CHAIN)
    assert (found.rating, found.level, found.technique) == (None, "extreme", None)
    assert solver.rate(CHAIN).rating is None
    assert_solves(found, CHAIN)
    searched = next(step for step in found.steps if step.technique == "search")
    assert searched.rating is None
    assert "search" in searched.text()


@pytest.mark.parametrize(
    ("line", "status"), [(FOUR_SOLUTIONS, "multiple"), ("11" + "." * 79, "none")]
)
def test_only_a_unique_puzzle_is_explained(line, status):
    found = solver.explain(line)
    assert (found.status, found.rating, found.level, found.steps) == (status, None, None, ())


def test_running_out_of_time_is_not_off_the_ladder(monkeypatch):
    ticks = iter(range(1000))
    monkeypatch.setattr("solver.work.perf_counter", lambda: next(ticks))
    monkeypatch.setattr("solver.diagnose.probe.deadline_after", lambda _: float("inf"))
    found = solver.rate(CHAIN, time_limit=5)
    assert found.solution, "the time must run out in the rating, not in the proof before it"
    assert (found.status, found.level) == ("unfinished", None)


def test_pencilmarks_can_be_the_puzzle():
    found = solver.explain(as_pencilmarks(CHAIN))
    assert found.status == "unique"
    assert_solves(found, CHAIN)


def test_mistakes_are_named_and_undone():
    solution = solution_of(XY_WING)
    notes = dict.fromkeys(range(81), 0x3FE) | {2: 0x3FE ^ 1 << solution[2]}
    found = solver.explain(played(XY_WING, {0: solution[1]}, notes))
    assert found.mistakes == (0, 2)
    assert_solves(found, XY_WING)


def test_all_steps_hold_in_the_position_itself():
    solution = solution_of(XY_WING)
    steps = solver.explain(XY_WING, all_steps=True).steps
    assert len({step.technique for step in steps}) > 3
    assert all(solution[cell] == digit for step in steps for cell, digit in step.place)
    assert all(solution[cell] != digit for step in steps for cell, digit in step.remove)
    ratings = [step.rating for step in steps if step.rating]
    assert ratings == sorted(ratings)


def test_guesses_do_not_make_a_puzzle_unique():
    guesses = dict(enumerate(solution_of(FOUR_SOLUTIONS)))
    assert solver.rate(played(FOUR_SOLUTIONS, guesses)).status == "multiple"
    del guesses[3], guesses[4]
    assert solver.rate(played(FOUR_SOLUTIONS, guesses, {3: 0x3FE})).status == "multiple"
    notes = {cell: 1 << solution_of(FOUR_SOLUTIONS)[cell] for cell in (3, 4)}
    assert solver.rate(played(FOUR_SOLUTIONS, guesses, notes)).status == "multiple"
