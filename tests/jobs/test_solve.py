import pytest

from solver.engine import verdict
from solver.jobs import Runner, runner
from tests.formats.samples import LINE, SOLUTION
from tests.jobs.client import finish, send


@pytest.fixture
def tiny_slices(monkeypatch):
    monkeypatch.setattr(runner, "SLICE_SECONDS", 0)
    monkeypatch.setattr(verdict, "SLICE_NODES", 1)


def solve(line):
    return finish(Runner().call, job="solve", args={"position": "p=" + line})["result"]


def test_the_result():
    result = solve(LINE)
    assert set(result) == {"status", "solutions", "seconds", "nodes"}
    assert (result["status"], result["solutions"]) == ("unique", [SOLUTION])


def test_the_other_verdicts():
    assert solve("11" + "." * 79)["status"] == "none"
    assert len(set(solve("." * 81)["solutions"])) == 2


def test_progress_counts_nodes(tiny_slices):
    call = Runner().call
    first = send(call, job="solve", args={"position": "p=" + "." * 81})["progress"]["nodes"]
    assert send(call)["progress"]["nodes"] > first
    assert finish(call)["result"]["status"] == "multiple"


def test_the_time_limit(tiny_slices, monkeypatch):
    monkeypatch.setattr("solver.jobs.solve.TIME_LIMIT", 0)
    assert solve("." * 81)["status"] == "unfinished"
