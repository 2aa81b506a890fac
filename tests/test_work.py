from itertools import count

from solver.work import deadline_after, finish, quietly, reporting, until


def work():
    yield "first"
    yield "second"
    return "result"


def test_wrappers_keep_the_pauses_and_the_result():
    assert list(reporting(work(), count().__next__)) == [0, 1]
    assert list(quietly(work())) == [None, None]
    assert finish(quietly(work())) == "result"


def test_work_past_its_deadline_has_no_result():
    assert finish(until(deadline_after(None), work())) == "result"
    assert finish(until(deadline_after(0), work())) is None
