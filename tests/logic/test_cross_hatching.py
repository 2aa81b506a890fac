"""The words and the cross-hatching of the basic techniques, under any rules."""

import re
from random import Random

import pytest

from solver.hints.stages import step_stages
from solver.logic.board import Board
from solver.logic.cross_hatching import confined
from solver.logic.house_layout import bits
from solver.logic.path import walk
from solver.logic.wording import located
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.render.proof import draw
from solver.rules.ruleset import CLASSIC, rules_for
from tests.hints.cases import NAKED_SINGLE, XY_WING
from tests.hints.test_variants import VARIANTS, filled, with_cages
from tests.logic.sketches import board_of


@pytest.mark.parametrize("name", VARIANTS)
def test_cross_hatching_gives_a_true_reason_for_every_closed_cell(name):
    random, solution = Random(name), filled(VARIANTS[name])
    rules = with_cages(VARIANTS[name], solution, random)
    givens = bytes(digit * (random.random() < 0.3) for digit in solution)
    notes = [1 << digit | random.getrandbits(rules.size) << 1 for digit in solution]
    board = Board(Position(Puzzle(givens, rules), notes=notes), unique=False)
    for area in board.layout.areas:
        for cell in bits(area.mask & board.empty)[:1]:
            digit = solution[cell]
            frame = confined(board, area, digit)[-1]
            crossed = sorted(cell for hatch in frame.hatching for cell in hatch.cells)
            assert crossed == bits(area.mask & board.empty & ~board.places[digit])
            assert ("hatch" in draw(frame, rules)) == bool(crossed)
            for source, cells, house in frame.hatching:
                for each in cells:
                    sources = [peer for peer in rules.peers[each] if givens[peer] == digit]
                    assert source in (sources or [None])
                    assert not house or {source, each} <= set(house.cells)


@pytest.mark.parametrize("line", [XY_WING, NAKED_SINGLE])
def test_a_stage_is_short_plain_and_new(line):
    for step in filter(None, walk(board_of(line), 44)):
        look, _idea, *proof = step_stages(step, CLASSIC)
        stages = [frame.words.text() for frame in (look, *proof)]
        assert max(map(len, stages)) <= 130
        assert len(set(stages)) == len(stages)
        assert not re.search("house|struck|mend", " ".join(stages))


@pytest.mark.parametrize(
    ("rules", "number", "where"),
    [
        (CLASSIC, 4, "on the left in the middle"),
        (CLASSIC, 8, "at the bottom in the middle"),
        (rules_for(6), 4, "on the right in the middle"),
        (rules_for(8), 3, "which starts at r3c1"),
        (rules_for(16), 2, "which starts at r1c5"),
        (VARIANTS["jigsaw"], 2, "which starts at r1c5"),
    ],
)
def test_a_box_is_located(rules, number, where):
    (box,) = (it for it in rules.houses if (it.kind, it.number) == ("box", number))
    assert located(box, rules).text() == f"box {number}, {where}"
