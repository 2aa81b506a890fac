import asyncio
import itertools
import json

import pytest

from solver.jobs import Runner, runner
from solver.jobs.job import NeedLibrary
from tests.jobs.client import ask, finish, send


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Ten milliseconds pass at each look, so a slice is three steps."""
    ticks = itertools.count()
    monkeypatch.setattr(runner, "perf_counter", lambda: next(ticks) / 100)


@pytest.fixture
def ended():
    return []


@pytest.fixture
def jobs(ended):
    def count(args):
        try:
            yield NeedLibrary("abacus")
            for done in range(1, args["to"] + 1):
                yield {"done": done}
            return {"total": args["to"]}
        finally:
            ended.append(args["to"])

    return {"count": count}


def test_jobs_run_a_slice_a_call_and_interleave(jobs):
    call = Runner(jobs=jobs).call
    assert send(call, job="count", args={"to": 7}) == {"id": 1, "progress": {"done": 3}}
    assert finish(call, id="b", job="count", args={"to": 9}) == {"id": "b", "result": {"total": 9}}
    assert send(call) == {"id": 1, "progress": {"done": 6}}
    assert send(call) == {"id": 1, "result": {"total": 7}}
    assert "no longer running" in send(call)["error"]["en"]


def test_cancel_ends_the_job_and_may_be_repeated(jobs, ended):
    call = Runner(jobs=jobs).call
    send(call, job="count", args={"to": 99})
    assert send(call, cancel=True) == send(call, cancel=True) == {"id": 1, "cancelled": True}
    assert ended == [99]
    assert "error" in send(call)


def test_starting_again_under_one_id_replaces_the_job(jobs, ended):
    call = Runner(jobs=jobs).call
    send(call, job="count", args={"to": 99})
    assert finish(call, job="count", args={"to": 5})["result"] == {"total": 5}
    assert ended == [99, 5]


def test_cancel_while_a_library_loads(jobs):
    async def load(base, name):
        await ask(call, cancel=True)

    call = Runner(load, jobs).call
    assert send(call, job="count", args={"to": 1}) == {"id": 1, "cancelled": True}


def test_nothing_is_left_behind(jobs):
    pool = Runner(jobs=jobs)
    finish(pool.call, id=1, job="count", args={"to": 9})
    finish(pool.call, id=2, job="count", args={})
    send(pool.call, id=3, job="count", args={"to": 9})
    send(pool.call, id=3, cancel=True)
    assert pool._tasks == {}


def test_a_bug_becomes_a_plain_error(jobs):
    error = send(Runner(jobs=jobs).call, job="count", args={"to": "x"})["error"]
    assert "went wrong in the solver (TypeError)" in error["en"]
    assert "TypeError" in error["zh"]


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"id": []}', '{"id": 1, "job": "dance"}'])
def test_a_bad_request(text):
    assert "didn't understand" in json.loads(asyncio.run(Runner().call(text)))["error"]["en"]
