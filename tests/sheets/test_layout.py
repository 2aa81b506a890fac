from itertools import combinations

import pytest

from solver.render.sheets.layout import ARRANGEMENTS, CAPTION, MARGIN, PAPERS, Box, places

TOP = 30


def overlap(a, b):
    across = min(a.x + a.width, b.x + b.width) - max(a.x, b.x)
    return across > 0 and min(a.y + a.height, b.y + b.height) - max(a.y, b.y) > 0


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("per_page", ARRANGEMENTS)
@pytest.mark.parametrize(("size", "modules"), [(4, 29), (9, 41), (9, 73), (16, 61), (25, 89)])
def test_all_is_inside_the_margins_and_quiet_zones_are_clear(paper, per_page, size, modules):
    found = places(paper, TOP, per_page, size, modules + 8)
    assert len(found) == per_page
    width, height = PAPERS[paper]
    boxes = []
    for grid, x, y, module in found:
        assert module >= 0.4
        side, quiet = modules * module, 4 * module
        for box in (grid, Box(x, y, side, side)):
            assert MARGIN <= round(box.x, 3) < round(box.x + box.width, 3) <= width - MARGIN
            assert TOP < box.y < round(box.y + box.height, 3) <= height - MARGIN
        boxes.append(Box(grid.x, grid.y - CAPTION, grid.width, grid.height + CAPTION))
        boxes.append(Box(x - quiet, y - quiet, side + 2 * quiet, side + 2 * quiet))
    assert not any(overlap(a, b) for a, b in combinations(boxes, 2))
