"""Many puzzles: order, bad rows, `--jobs`, pipes and signals."""

import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from threading import Timer

import pytest

from solver.cli import progress
from solver.cli.errors import CommandError
from solver.cli.feed import Feed
from solver.cli.processes import parallel_map
from tests.engine.grids import EASY, HARD

MIXED = [*EASY * 8, EASY[0][:80], "." * 81, "11" + "." * 79, HARD[0]]
posix = pytest.mark.skipif(os.name == "nt", reason="Windows has other signals and pipes")
each_jobs = pytest.mark.parametrize("jobs", ["1", "2"])


@pytest.fixture
def mixed(tmp_path):
    path = tmp_path / "mixed.txt"
    path.write_text("\n".join(MIXED))
    return path


@contextmanager
def waiting_for_more(*words):
    """The command, once it has answered the first puzzle of a pipe that stays open."""
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    words = [sys.executable, "-m", "solver", "solve", "-", "--json", *words]
    with subprocess.Popen(words, bufsize=0, start_new_session=True, **pipes) as command:
        watchdog = Timer(8, command.kill)
        watchdog.start()
        try:
            command.stdin.write(f"{EASY[0]}\n".encode())
            assert json.loads(command.stdout.readline())["puzzle"] == EASY[0]
            yield command
        finally:
            watchdog.cancel()
            command.kill()


@each_jobs
def test_every_row_is_answered_in_order(jiugong, mixed, jobs):
    result = jiugong("solve", mixed, "--json", "--jobs", jobs)
    records = [json.loads(line) for line in result.out.splitlines()]
    assert [record["puzzle"] for record in records] == [*MIXED[:400], None, *MIXED[401:]]
    statuses = [record["status"] for record in records]
    assert statuses == ["unique"] * 400 + ["unreadable", "multiple", "none", "unique"]
    assert "401" in records[400]["error"]
    assert result.status == 2


def test_people_get_a_line_each_and_a_summary(jiugong, mixed):
    result = jiugong("solve", mixed)
    *lines, summary = result.out.splitlines()
    assert (len(lines), lines[-2]) == (403, f"{MIXED[-2]}  no solution")
    assert summary.startswith("404 puzzles in ")
    assert summary.endswith("1 with no solution and 1 unreadable.")
    assert "401" in result.err


def test_a_terminal_gets_a_bar(jiugong, mixed, monkeypatch):
    monkeypatch.setattr(progress, "_DELAY", 0)
    assert "puzzles/s" not in jiugong("solve", mixed, "--json").err
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "puzzles/s" in jiugong("solve", mixed, "--json").err


def test_a_fault_in_the_reading_thread_is_not_lost():
    feed = Feed((1 // number for number in (1, 0)), may_stall=True)
    assert not feed.ended
    with pytest.raises(ZeroDivisionError):  # noqa: PT012
        while not feed.ended:
            feed.take(5)


def test_a_process_that_dies_is_reported():
    with pytest.raises(CommandError, match="--jobs"):
        list(parallel_map(sys.exit, Feed([1, 2]), 2))


@posix
@pytest.mark.parametrize(("name", "jobs"), [("SIGINT", "1"), ("SIGINT", "2"), ("SIGHUP", "1")])
def test_ctrl_c_or_a_hang_up_is_quiet_and_spares_the_old_file(tmp_path, name, jobs):
    out = tmp_path / "out.csv"
    out.write_text("old")
    with waiting_for_more("--jobs", jobs, "--out", out) as command:
        os.killpg(command.pid, signal.Signals[name])
        assert (command.wait(), command.stderr.read()) == (128 + signal.Signals[name], b"")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"out.csv": "old"}


@posix
@each_jobs
def test_a_pipe_closed_midway_is_quiet(jobs):
    with waiting_for_more("--jobs", jobs) as command:
        command.stdout.close()
        with suppress(BrokenPipeError):
            command.stdin.write("\n".join(EASY).encode())
        assert (command.wait(), command.stderr.read()) == (141, b"")
