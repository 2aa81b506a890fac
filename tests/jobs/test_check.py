import pytest

import solver
from solver.jobs import Runner, runner
from solver.model.link import write_fragment
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.clue import Clue
from tests.diagnose.cases import MISSED_SEVEN
from tests.grids import BLANK, EASY, FOUR_SOLUTIONS
from tests.jobs.client import finish, send

SOLUTION = str(solver.solve(FOUR_SOLUTIONS).solutions[0])


def ask(job, line, **args):
    reply = finish(Runner().call, job=job, args={"position": "p=" + line} | args)
    return reply.get("result", reply)


def test_a_clash_names_its_house():
    result = ask("conflict", "7" + "." * 9 + "7" + "." * 70)
    assert result["cells"] == [0, 10]
    assert result["words"]["en"] == "r1c1 and r2c2 both hold 7, and both are in box 1."


def test_a_conflict_lists_its_clues():
    clues = [Clue("odd", [0]), Clue("odd", [80]), Clue("even", [0])]
    position = write_fragment(Position(Puzzle(bytes(81), clues=clues)))
    result = ask("conflict", "", position=position)
    assert (result["cells"], result["clues"], result["complete"]) == ([], [0, 2], True)


def test_repairs_and_slips_share_a_list():
    repairs = ask("repairs", FOUR_SOLUTIONS)["repairs"]
    assert [each["changes"] for each in repairs[:3]] == [[[72, 3]], [[72, 4]], [[65, 0], [64, 8]]]
    assert repairs[0]["words"]["en"] == "Change r9c1 from 9 to 3"


@pytest.mark.parametrize(("job", "keys"), [("count", {"count"}), ("repairs", {"done", "total"})])
def test_progress(job, keys, monkeypatch):
    monkeypatch.setattr(runner, "SLICE_SECONDS", 0)
    assert set(send(Runner().call, job=job, args={"position": "p=" + BLANK})["progress"]) == keys


def test_pages_of_solutions_follow_one_order():
    first = [str(each) for each in solver.solve(BLANK).solutions][::-1]
    pages = {n: ask("solutions", BLANK, first=first, start=n)["solutions"] for n in (0, 25, 50)}
    assert pages[0][:2] == first
    assert len({*pages[0], *pages[50]}) == 100
    assert pages[25] == pages[0][25:] + pages[50][:25]


@pytest.mark.parametrize(
    "job", ["conflict", "repairs", "missed", "spread", "additions", "redundant"]
)
def test_a_job_out_of_time_says_so(job, monkeypatch):
    monkeypatch.setattr("solver.jobs.check.TIME_LIMIT", 0)
    assert ask(job, FOUR_SOLUTIONS, solution=SOLUTION)["complete"] is False


def test_requests_that_do_not_fit_the_puzzle_are_refused():
    assert "error" in ask("additions", EASY, solution=SOLUTION)
    assert "error" in ask("solutions", BLANK, start=-1)
    assert "error" in ask("redundant", FOUR_SOLUTIONS)


def test_a_missed_given_is_found_however_many_solutions_there_are():
    result = ask("missed", MISSED_SEVEN)
    [offer] = result["repairs"]
    assert (offer["changes"], offer["words"]["en"]) == ([[35, 7]], "Add the missed 7 in r4c9")
    assert result["complete"]
    assert ask("missed", BLANK) == {"repairs": [], "complete": True, "more": False}
