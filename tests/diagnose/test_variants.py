import pytest

from solver.diagnose import probe as probe_module
from solver.diagnose.conflict import find_conflict
from solver.diagnose.diagnosis import diagnose
from solver.diagnose.probe import Probe, changed, given_cells
from solver.diagnose.words import describe_conflict
from solver.model.puzzle import Puzzle
from solver.rules.geometry import usual_regions
from solver.rules.variants import Variant, rules_for
from solver.work import finish
from tests.variant_cases import brute_force, pattern, random_case


def only(givens, cells):
    return bytes(digit * (cell in cells) for cell, digit in enumerate(givens))


@pytest.mark.parametrize("seed", range(40))
def test_every_finding_agrees_with_brute_force(seed):
    variant, givens = random_case(seed, 4, 0.25)
    found = diagnose(Puzzle(givens, rules_for(variant)), None)
    solutions = brute_force(variant, givens)

    def count(changes, digits=givens):
        return len(brute_force(variant, changed(digits, changes)))

    assert (found.count, found.count_exact, found.incomplete) == (len(solutions), True, ())
    if len(solutions) == 1:
        assert list(found.redundant) == [c for c in given_cells(givens) if count([(c, 0)]) == 1]
        return
    trials = [(cell, digit) for cell in given_cells(givens) for digit in range(5)]
    assert sorted(found.repairs) == [change for change in trials if count([change]) == 1]
    if solutions:
        assert count(found.additions) == 1
        return
    core = only(givens, found.conflict)
    assert count([], core) == 0
    if len(found.conflict) != 2:  # A clash stands, whatever else is wrong.
        assert all(count([(cell, 0)], core) for cell in found.conflict)


@pytest.mark.parametrize(
    ("variant", "changes", "words"),
    [
        (Variant(flags=["diagonal"]), [(0, 5), (80, 5)], "in the diagonal from the top left."),
        (Variant(flags=["antidiagonal"]), [(8, 5), (72, 5)], "in the diagonal from the top right."),
        (Variant(flags=["disjoint"]), [(0, 5), (30, 5)], "both are in disjoint group 1."),
        (Variant(extras=[(0, 40)]), [(0, 5), (40, 5)], "are both in the extra region at r1c1."),
        (Variant(cages=[((0, 40), 0)]), [(0, 5), (40, 5)], "are both in the cage at r1c1."),
        (Variant(flags=["antiking"]), [(20, 5), (30, 5)], "they touch at a corner."),
        (Variant(flags=["antiknight"]), [(2, 5), (13, 5)], "they are a knight's move apart."),
        (Variant(16), [(0, 16), (15, 16)], "both hold G, and both are in row 1."),
        (Variant(cages=[((0, 1), 5)]), [(1, 9), (40, 2)], "r1c2 = 9, the cage at r1c1 can't total"),
        (Variant(cages=[((0, 1), 3)]), [(8, 1)], "r1c9 can't be right under these rules. A region"),
        (Variant(cages=[((0, 1), 3), ((7, 8), 4)]), [(40, 1)], "No grid can meet these rules"),
        (Variant(4, flags=["antiking"]), [], "No grid can meet these rules"),
        (Variant(regions=b"\1" + usual_regions(9)[1:]), [], "Region 1 has 8 cells, but needs 9."),
    ],
)
def test_a_conflict_names_the_rule(variant, changes, words):
    puzzle = Puzzle(changed(bytes(variant.size**2), changes), rules_for(variant))
    said = describe_conflict(
        puzzle, finish(find_conflict(Probe(puzzle.rules, None), puzzle.givens))
    )
    assert words in said.text("en")
    assert said.text("zh") != said.text("en")


@pytest.mark.parametrize("shared_nodes", [0, 50])
def test_notes_narrow_a_large_grid_in_either_layout(monkeypatch, shared_nodes):
    monkeypatch.setattr(probe_module, "_SHARED_NODES", shared_nodes)
    grid, probe = pattern(12), Probe(rules_for(Variant(12)), None)
    givens = bytes(digit * (digit > 2) for digit in grid)
    assert len(finish(probe.find(givens, 2)).solutions) == 2
    notes = [1 << digit for digit in grid]
    assert finish(probe.find(givens, 2, notes=notes)) == ([grid], True)
