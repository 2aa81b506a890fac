from solver.diagnose.fix_order import likeliest_first
from solver.diagnose.probe import changed, given_cells
from solver.diagnose.repairs import find_fixes
from solver.rules.ruleset import rules_for
from tests.diagnose.cases import MINIMAL, run, status, typos


def test_the_true_digit_is_offered_and_every_fix_works():
    for givens, cell, digit in typos(60):
        fixes, complete = run(find_fixes, givens)
        assert complete
        assert ((cell, digit),) in fixes
        assert all(status(givens, fix) == "unique" for fix in fixes)


def test_the_repairs_are_those_that_trying_everything_finds():
    for givens, _, _ in typos(12):
        every = [((cell, digit),) for cell in given_cells(givens) for digit in range(10)]
        repairs = [fix for fix in run(find_fixes, givens).fixes if len(fix) == 1]
        assert sorted(repairs) == [fix for fix in every if status(givens, fix) == "unique"]


def test_a_slip_is_moved_back():
    givens = MINIMAL[0]
    moves = [(c, c + step) for c in given_cells(givens[:72]) for step in (1, 9) if c % 9 < 8]
    slips = [
        (c, to, changed(givens, [(c, 0), (to, givens[c])])) for c, to in moves if not givens[to]
    ]
    broken = [slip for slip in slips if status(slip[2]) != "unique"]
    assert len(broken) > 10
    for cell, to, slipped in broken:
        assert ((to, 0), (cell, givens[cell])) in run(find_fixes, slipped).fixes


def test_another_size():
    givens = bytes([1, 1, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1])
    assert run(find_fixes, givens, rules=rules_for(4)) == ([((1, 2),), ((1, 0),)], True)


def test_symmetry_comes_first_and_then_the_commoner_mistake():
    givens = changed(bytes(81), [(0, 1), (80, 2), (5, 3)])
    order = [((5, 0),), ((0, 7),), ((0, 0), (1, 1)), ((0, 9),), ((0, 0), (9, 1)), ((0, 0),)]
    assert likeliest_first(order[::-1], givens, 9) == order
