import re
from itertools import combinations

import pytest

from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.render.captions import Paragraph
from solver.render.sheets.content import Item, Section, Sheet
from solver.render.sheets.page_layout import ARRANGEMENTS, CAPTION, MARGIN, PAPERS
from solver.render.sheets.pages import draw_pages
from solver.render.sheets.qr_code import Code
from solver.rules.ruleset import rules_for

PLACED = re.compile(r'<(g|path class="code") transform="translate\((\S+) (\S+)\) scale\((\S+)\)"')
EMPTY = Position(Puzzle(bytes(16), rules_for(4)))


def overlap(a, b):
    return all(min(a[n + 2], b[n + 2]) - max(a[n], b[n]) > 0.05 for n in (0, 1))


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("per_page", ARRANGEMENTS)
@pytest.mark.parametrize("modules", [0, 29, 53])
def test_all_is_inside_the_margins_and_nothing_overlaps(paper, per_page, modules):
    item = Item(EMPTY, None, "", Code(modules + 8, "") if modules else None)
    words = [Paragraph("A rule. " * 30)]
    sections = [Section([item] * count, "Heading", words) for count in (per_page, 1, 5)]
    sheet = Sheet("A long title " * 6, paper, "en", per_page, codes=bool(modules), name_line=True)
    width, height = PAPERS[paper]
    counts = []
    for page in draw_pages(sheet, [sections]):
        boxes = []
        for tag, *numbers in PLACED.findall(page):
            x, y, scale = map(float, numbers)
            side, quiet = (400 * scale, 0) if tag == "g" else ((modules + 8) * scale, 4 * scale)
            assert tag == "g" or scale >= 0.4
            assert min(x, y) + quiet > MARGIN - 0.05
            assert max(x - width, y - height) + side - quiet < 0.05 - MARGIN
            boxes.append((x, y - (CAPTION if tag == "g" else 0), x + side, y + side))
        assert not any(overlap(a, b) for a, b in combinations(boxes, 2))
        counts.append(len(boxes) // (2 if modules else 1))
    assert counts[0] >= per_page
    assert sum(counts) == per_page + 6
