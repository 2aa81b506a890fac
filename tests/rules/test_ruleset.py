import pytest

from solver.model.puzzle import from_line
from solver.rules.ruleset import CLASSIC, rules_for
from tests.formats.samples import SOLUTION
from tests.rules.cases import differing


@pytest.mark.parametrize("size", [4, 6, 9, 10, 12])
@pytest.mark.parametrize("kind", ["row", "column", "box"])
def test_the_houses_of_one_kind_tile_the_grid(size, kind):
    rules = rules_for(size)
    houses = [house for house in rules.houses if house.kind == kind]
    assert [house.number for house in houses] == list(range(1, rules.size + 1))
    assert sorted(cell for house in houses for cell in house.cells) == list(range(rules.cell_count))


def test_boxes_are_numbered_row_by_row():
    boxes = [house.cells for house in rules_for(6).houses if house.kind == "box"]
    assert boxes[1:3] == [(3, 4, 5, 9, 10, 11), (12, 13, 14, 18, 19, 20)]


def test_classic_peers():
    def houses(cell):
        return {("row", cell // 9), ("column", cell % 9), ("box", cell // 27, cell % 9 // 3)}

    for cell, peers in enumerate(CLASSIC.peers):
        assert list(peers) == [n for n in range(81) if n != cell and houses(n) & houses(cell)]


def test_pairs_add_peers():
    rules = differing(9, [(0, 80)])
    assert rules.clashes(from_line("1" + "." * 79 + "1")) == {0, 80}


def test_clashes():
    assert CLASSIC.clashes(bytes(81)) == CLASSIC.clashes(from_line(SOLUTION)) == set()
    assert CLASSIC.clashes(from_line("12......." + ".1......2" + "." * 63)) == {0, 10}


def test_cell_names():
    assert [CLASSIC.cell_name(cell) for cell in (0, 11, 80)] == ["r1c1", "r2c3", "r9c9"]
