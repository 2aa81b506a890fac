from solver.diagnose.conflict import find_conflict
from solver.diagnose.probe import Probe
from solver.model.puzzle import from_line
from solver.rules.ruleset import CLASSIC
from solver.work import finish
from tests.diagnose.cases import MINIMAL, run, status, typos
from tests.engine.grids import BARREN


def only(givens, cells):
    return bytes(digit if cell in cells else 0 for cell, digit in enumerate(givens))


def test_a_conflict_is_unsolvable_and_irreducible():
    broken = [givens for givens, _, _ in typos(40) if status(givens) == "none"]
    assert len(broken) > 20
    for givens in [*broken, from_line(BARREN[0])]:
        cells, complete, *_ = run(find_conflict, givens)
        assert complete
        assert status(only(givens, cells)) == "none"
        assert all(status(only(givens, cells), [(cell, 0)]) == "multiple" for cell in cells)


def test_a_clash_is_two_cells():
    assert run(find_conflict, bytes([5] * 81)) == ((0, 1), True, False, ())


def test_a_solvable_puzzle_has_none():
    assert run(find_conflict, MINIMAL[0]) == ((), True, False, ())


def test_a_conflict_cut_short_is_still_a_conflict(monkeypatch):
    givens = next(g for g, _, _ in typos(10) if status(g) == "none" and not CLASSIC.clashes(g))
    work = find_conflict(Probe(CLASSIC, None), givens)
    for _ in range(8):
        next(work)
    monkeypatch.setattr(Probe, "out_of_time", True)
    cells, complete, *_ = finish(work)
    assert not complete
    assert status(only(givens, cells)) == "none"
