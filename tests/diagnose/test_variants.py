"""Every finding under any clues, held against the kinds' own definitions."""

from random import Random

import pytest

from solver.diagnose import probe as probe_module
from solver.diagnose.conflict import find_conflict
from solver.diagnose.diagnosis import diagnose
from solver.diagnose.probe import Probe, changed, given_cells
from solver.diagnose.words import describe_conflict
from solver.model.puzzle import Puzzle
from solver.rules.clue import Clue
from solver.rules.geometry import usual_regions
from solver.rules.ruleset import rules_for
from solver.work import finish
from tests.rules.cases import KINDS, obeys, with_random_clues
from tests.variant_cases import LATIN_SQUARES, cages_over, pattern

REGIONS = (None, None, "", "0001021122132333")


def only(givens, cells):
    return bytes(digit * (cell in cells) for cell, digit in enumerate(givens))


def agreeing(grids, givens):
    return [grid for grid in grids if all(grid[c] == givens[c] for c in given_cells(givens))]


def solutions_of(rules, givens):
    return [grid for grid in agreeing(LATIN_SQUARES, givens) if obeys(rules, grid)]


def random_puzzle(kind, seed):
    """A 4×4 that is sound, or has a mistyped given, or has clues that are drawn at random."""
    rng = Random(f"{kind} {seed}")
    rules = rules_for(4, rng.choice(REGIONS))
    grid = rng.choice(solutions_of(rules, bytes(16)))
    kinds = [kind, *rng.choices(KINDS, k=4), kind]
    rules = with_random_clues(rules, kinds, rng, grid if seed < 2 else None)
    givens = only(grid, rng.sample(range(16), rng.randint(0, 5)))
    if seed == 1:
        givens = changed(givens, [(rng.randrange(16), rng.randint(1, 4))])
    return Puzzle(givens, rules)


def assert_irreducible(puzzle, cells, indices):
    clues = [puzzle.clues[index] for index in indices]

    def holds(cells, clues):
        return bool(solutions_of(puzzle.rules.only(clues), only(puzzle.givens, cells)))

    assert not holds(cells, clues)
    assert all(holds(set(cells) - {cell}, clues) for cell in cells)
    assert all(holds(cells, clues[:n] + clues[n + 1 :]) for n in range(len(clues)))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("kind", KINDS)
def test_every_finding_agrees_with_brute_force(kind, seed):
    puzzle = random_puzzle(kind, seed)
    found, givens = diagnose(puzzle, None), puzzle.givens
    grids = solutions_of(puzzle.rules, bytes(16))
    solutions = agreeing(grids, givens)

    def count(changes):
        return len(agreeing(grids, changed(givens, changes)))

    assert (found.count, found.count_exact, found.incomplete) == (len(solutions), True, ())
    if len(solutions) == 1:
        assert list(found.redundant) == [c for c in given_cells(givens) if count([(c, 0)]) == 1]
        return
    trials = [(cell, digit) for cell in given_cells(givens) for digit in range(5)]
    assert sorted(found.repairs) == [change for change in trials if count([change]) == 1]
    if solutions:
        taken = [tuple(sorted(set(digits))) for digits in zip(*solutions, strict=True)]
        assert found.open == {cell: each for cell, each in enumerate(taken) if len(each) > 1}
        assert count(found.additions) == 1
    else:
        assert_irreducible(puzzle, found.conflict, found.conflict_clues)
        assert describe_conflict(puzzle, conflict_of(puzzle)).translations()


def conflict_of(puzzle):
    return finish(find_conflict(Probe(puzzle.rules, None), puzzle.givens))


@pytest.mark.parametrize(
    ("clues", "changes", "indices", "words"),
    [
        ([Clue("diagonal_down")], {0: 5, 80: 5}, (0,), "in the diagonal from the top left."),
        ([Clue("diagonal_up")], {8: 5, 72: 5}, (0,), "in the diagonal from the top right."),
        ([Clue("disjoint")], {0: 5, 30: 5}, (0,), "both are in disjoint group 1."),
        ([Clue("different", (0, 40))], {0: 5, 40: 5}, (0,), "both in the extra region at r1c1."),
        ([Clue("cage", (0, 40))], {0: 5, 40: 5}, (0,), "are both in the cage at r1c1."),
        ([Clue("anti_king")], {20: 5, 30: 5}, (0,), "they touch at a corner."),
        ([Clue("anti_knight")], {2: 5, 13: 5}, (0,), "they are a knight's move apart."),
        ([Clue("anti_king")], {0: 5, 10: 5}, (), "both are in box 1."),
        ([Clue("cage", (0, 1), 5)], {1: 9, 40: 2}, (0,), "r1c2 = 9, the cage at r1c1 can't total"),
        ([Clue("cage", (0, 1), 3)], {8: 1}, (0,), "With r1c9 = 1, the cage at r1c1 can't total 3"),
        (
            [Clue("odd", (80,)), Clue("thermo", (0, 1, 2))],
            {0: 8, 40: 1},
            (1,),
            "With r1c1 = 8, the thermometer at r1c1 can't be satisfied.",
        ),
        (
            [Clue("cage", (0, 1), 3), Clue("odd", (80,)), Clue("cage", (7, 8), 4)],
            {40: 1},
            (0, 2),
            "these 2 clues can't all be satisfied: the cage at r1c1 and the cage at r1c8.",
        ),
        ([Clue("odd", (80,)), Clue("cage", (0, 1), 18)], {}, (1,), "18"),
    ],
)
def test_a_conflict_names_its_clues(clues, changes, indices, words):
    puzzle = Puzzle(changed(bytes(81), changes.items()), clues=clues)
    conflict = conflict_of(puzzle)
    said = describe_conflict(puzzle, conflict)
    assert (conflict.clues, conflict.complete) == (indices, True)
    assert words in said.text("en")
    assert said.text("zh") != said.text("en")


@pytest.mark.parametrize(
    ("rules", "changes", "words"),
    [
        (rules_for(16), {0: 16, 15: 16}, "both hold G, and both are in row 1."),
        (rules_for(4, None, [Clue("anti_king")]), {}, "the anti-king rule can't be satisfied."),
        (rules_for(9, b"\1" + usual_regions(9)[1:]), {}, "Region 1 has 8 cells, but needs 9."),
    ],
)
def test_a_conflict_on_another_grid(rules, changes, words):
    puzzle = Puzzle(changed(bytes(rules.cell_count), changes.items()), rules)
    assert words in describe_conflict(puzzle, conflict_of(puzzle)).text()


def test_a_dropped_dot_does_not_make_the_negative_rule_stricter():
    clues = [Clue("non_consecutive"), Clue("white_dot", (0, 1)), Clue("odd", (1,))]
    conflict = conflict_of(Puzzle(changed(bytes(81), [(0, 1), (1, 2)]), clues=clues))
    assert (conflict.cells, conflict.clues) == ((1,), (2,))


def mistyped_killer(size, seed):
    rng = Random(seed)
    clues = [Clue("cage", *cage) for cage in cages_over(pattern(size), size, rng, 3)]
    wrong = rng.randrange(len(clues))
    clues[wrong].value += 1
    return Puzzle(bytes(size * size), clues=clues), wrong


@pytest.mark.parametrize("size", [4, 6, 9])
def test_a_mistyped_total_is_in_the_conflict(size):
    puzzle, wrong = mistyped_killer(size, size)
    found = diagnose(puzzle, None)
    assert (found.conflict, found.incomplete) == ((), ())
    assert wrong in found.conflict_clues
    assert len(found.conflict_clues) < len(puzzle.clues) / 2


@pytest.mark.parametrize("pauses", [0, 3])
def test_a_conflict_of_clues_says_when_it_was_cut_short(monkeypatch, pauses):
    puzzle, wrong = mistyped_killer(4, 4)
    work = find_conflict(Probe(puzzle.rules, None), puzzle.givens)
    for _ in range(pauses):
        next(work)
    monkeypatch.setattr(Probe, "out_of_time", True)
    conflict = finish(work)
    assert wrong in conflict.clues
    assert not conflict.complete
    assert "Time ran out" in describe_conflict(puzzle, conflict).text()


@pytest.mark.parametrize("shared_nodes", [0, 50])
def test_notes_narrow_a_large_grid_in_either_layout(monkeypatch, shared_nodes):
    monkeypatch.setattr(probe_module, "_SHARED_NODES", shared_nodes)
    grid, probe = pattern(12), Probe(rules_for(12), None)
    givens = bytes(digit * (digit > 2) for digit in grid)
    assert len(finish(probe.find(givens, 2)).solutions) == 2
    notes = [1 << digit for digit in grid]
    assert finish(probe.find(givens, 2, notes=notes)) == ([grid], True)
