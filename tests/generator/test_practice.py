import pytest

import solver
from solver.generator.practice import requires_technique
from solver.work import finish


@pytest.mark.parametrize("technique", ["naked_single", "pointing", "xy_wing", "two_string_kite"])
def test_the_path_has_the_technique(technique):
    made = solver.generate(technique=technique, seed=1)
    found = solver.explain(made.puzzle)
    assert technique in [step.technique for step in found.steps]
    assert (found.status, found.level, found.rating) == ("unique", made.level, made.rating)


def test_an_easy_puzzle_is_no_practice_for_a_wing():
    made = solver.generate(level="easy", seed=1)
    assert not finish(requires_technique("xy_wing", made.puzzle, made.solution.digits))
