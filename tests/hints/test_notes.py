"""Notes count only when they are full lists, and a hint rests only on what the position has."""

from random import Random
from types import SimpleNamespace

import pytest

import solver
from solver.hints.moves import candidates_of
from solver.hints.notes import is_already_eliminated
from solver.jobs import hint
from solver.logic.board import Board
from solver.model.link import write_fragment
from solver.model.position import Position
from solver.rules.digits import digits_in
from solver.rules.ruleset import CLASSIC
from solver.work import finish
from tests.hints.cases import NAKED_SINGLE, X_CHAIN, XY_WING, played, solution_of

SINGLES = ("Last cell", "Hidden single", "Naked single")


def ask(job, position, **args):
    return finish(job({"position": write_fragment(position)} | args))


@pytest.mark.parametrize(("seed", "all_steps"), [(0, True), (1, False), (2, False)])
def test_reminders_change_nothing(seed, all_steps):
    random, solution = Random(seed), solution_of(XY_WING)
    empty = [cell for cell in range(81) if XY_WING[cell] == "."]
    right, wrong, _bare, *noted = random.sample(empty, len(empty))
    entries = {right: solution[right], wrong: solution[wrong] % 9 + 1}
    notes = {cell: 1 << random.randint(1, 9) for cell in noted[: 2 + 30 * seed]}
    found = solver.explain(played(XY_WING, entries, notes), all_steps=all_steps)
    plain = solver.explain(played(XY_WING, entries), all_steps=all_steps)
    assert (found.rating, found.mistakes) == (plain.rating, (wrong,))
    assert [step.text() for step in found.steps] == [step.text() for step in plain.steps]
    assert solver.rate(played(XY_WING, {}, notes)).rating == 4.2


def test_full_notes_are_premises_even_beside_a_wrong_entry():
    solution = solution_of(XY_WING)
    notes = {cell: 1 << digit for cell, digit in enumerate(solution)}
    found = solver.rate(played(XY_WING, {0: solution[1]}, notes))
    assert (found.level, found.mistakes) == ("easy", (0,))


def test_a_naked_single_is_hinted_first_and_rated_as_ever():
    position = played(NAKED_SINGLE)
    assert ask(hint.hint, position)["title"]["en"] == "Naked single"
    assert ask(hint.steps, position)["steps"][0]["title"]["en"] == "Naked single"
    assert "naked_single" in [s.technique for s in solver.explain(position, all_steps=True).steps]
    assert solver.explain(position).steps[0].technique == "direct_hidden_pair"


def real_candidates(position):
    """Worked out without the techniques' board."""
    digits = position.digits
    return {
        (cell, digit)
        for cell in range(81)
        for digit in digits_in(position.notes[cell] or 0x3FE)
        if not digits[cell] and digit not in [digits[peer] for peer in CLASSIC.peers[cell]]
    }


def singles_among(candidates):
    groups = [{(cell, digit) for digit in range(1, 10)} for cell in range(81)]
    groups += [{(c, d) for c in house.cells} for house in CLASSIC.houses for d in range(1, 10)]
    return {min(left) for group in groups if len(left := group & candidates) == 1}


def applied(position, found):
    """As a page does it: by the three lists, filling in only the notes that a removal needs."""
    entries, notes = list(position.entries), list(position.notes)
    for cell, digit in found["remove"]:
        notes[cell] = (notes[cell] or found["candidates"][cell]) & ~(1 << digit)
    for cell, digit in found["restore"]:
        notes[cell] |= 1 << digit
    for cell, digit in found["place"]:
        entries[cell] = digit
    return Position(position.puzzle, entries, notes)


def with_some_lists(line, random):
    """Full lists in some cells, a few with a digit struck, which may be the true one."""
    basic, solution = candidates_of(played(line)), solution_of(line)
    wrong, *noted = random.sample([cell for cell in range(81) if basic[cell]], 25)
    notes = {cell: basic[cell] for cell in noted}
    for cell in noted[:4]:
        notes[cell] &= ~(1 << random.choice(digits_in(basic[cell])))
    return played(line, {wrong: solution[wrong] % 9 + 1}, notes)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("line", [XY_WING, X_CHAIN])
def test_hint_after_hint_rests_on_the_real_candidates(line, seed, monkeypatch):
    told, tell = [], hint.stages.step_stages
    monkeypatch.setattr(hint.stages, "step_stages", lambda *it: told.append(it[0]) or tell(*it))
    position, solution = with_some_lists(line, Random(seed)), solution_of(line)
    while (found := ask(hint.hint, position))["kind"] != "done":
        if found["kind"] == "step":
            assert_step_holds(found, told[-1], position, solution)
        before, position = position, applied(position, found)
        assert position != before
    assert position.digits == solution


def assert_step_holds(found, step, position, solution):
    real = real_candidates(position)
    board = Board(position, unique=True)
    assert set(board.among(board.empty, 0x3FE)) == real
    assert {*found["place"], *found["remove"]} <= real
    assert all(solution[cell] == digit for cell, digit in found["place"])
    assert all(solution[cell] != digit for cell, digit in found["remove"])
    singles = singles_among(real)
    assert found["title"]["en"].startswith(SINGLES) == bool(singles)
    assert not singles or found["place"][0] in singles
    for frame in step.prove():
        assert {mark for marks in frame.candidates.values() for mark in marks} <= real
        if frame.words.key == "proof.confined_removed":
            digit, names = int(frame.words.args["digit"]), CLASSIC.cell_names(range(81))
            masks = [position.notes[names.index(name)] for name in frame.words.args["removed"]]
            assert all(mask and not mask >> digit & 1 for mask in masks)


def test_a_digit_that_its_box_never_notes_was_not_ruled_out():
    rules, solution = played(XY_WING).puzzle.rules, solution_of(XY_WING)
    removed, other = sorted(set(range(1, 10)) - {solution[0]})[:2]
    step = SimpleNamespace(place=(), remove=((0, removed),))
    notes = [1 << solution[0] | 1 << other] + [0] * 80
    notes[8] = 1 << removed
    assert not is_already_eliminated(step, rules, notes, solution)
    notes[10] = 1 << removed
    assert is_already_eliminated(step, rules, notes, solution)
