import pytest

from solver.jobs import Runner
from solver.messages import Message
from solver.model.link import write_fragment
from solver.model.position import Position
from tests.jobs.client import finish
from tests.logic.patterns.test_patterns import CASES, board_of, puzzle_of, spots

(CASE,) = (case for case in CASES if case[0] == "sashimi_x_wing")


def ask(job, marks):
    position = write_fragment(Position(puzzle_of(CASE), notes=board_of(CASE).candidates))
    args = {"lesson": "fish", "drill": "swordfish", "position": position, "marks": marks}
    return finish(Runner().call, job=job, args=args)


def test_help_follows_the_instance_that_the_marks_have_begun():
    marks = [list(spot) for spot in sorted(spots(CASE[3]))]
    assert marks[0] in ask("example", marks[:1])["result"]["remove"]


@pytest.mark.parametrize("marks", [[], [[81, 1]], [[-1, 1]], [[0, 0]], [[0, 10]]])
def test_a_verdict_needs_marks_that_are_on_the_board(marks):
    assert ask("verdict", marks)["error"] == Message("job.bad_request").translations()
