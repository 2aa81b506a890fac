import pytest

import solver
from solver.generator.random_regions import jigsaw_regions, killer_cages
from solver.generator.seeded_random import SeededRandom
from solver.rules.geometry import usual_regions


def in_one_piece(cells, size):
    left = {complex(*divmod(cell, size)) for cell in cells}
    reached = [left.pop()]
    for place in reached:
        beside = [other for other in left if abs(other - place) == 1]
        left.difference_update(beside)
        reached.extend(beside)
    return not left


@pytest.mark.parametrize("size", [6, 9, 12])
def test_jigsaw_regions_are_whole_and_irregular(size):
    regions = jigsaw_regions(size, SeededRandom("a"))
    assert regions != usual_regions(size)
    for region in range(size):
        cells = [cell for cell, own in enumerate(regions) if own == region]
        assert len(cells) == size
        assert in_one_piece(cells, size)


@pytest.mark.parametrize("seed", "abcdef")
def test_cages_tile_the_grid_and_fit_the_solution(seed):
    solution = solver.generate(level="easy", seed=seed).solution.digits
    cages = killer_cages(solution, 9, SeededRandom(seed))
    assert sorted(cell for cells, _ in cages for cell in cells) == list(range(81))
    for cells, total in cages:
        assert sum({solution[cell] for cell in cells}) == total
        assert in_one_piece(cells, 9)
