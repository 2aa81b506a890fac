import pytest

from solver import Clue
from solver.engine.cover import Cover
from solver.engine.layouts import layout_for
from solver.engine.masks import compile_masks
from solver.rules.ruleset import CLASSIC, rules_for
from tests.rules.cases import differing

LAYOUT = layout_for(CLASSIC)


def candidates(layout, state):
    size = layout.rules.size
    return {
        (cell, digit)
        for cell in range(layout.rules.cell_count)
        for digit in range(1, size + 1)
        if state >> layout.cells_start + cell * layout.width + digit - 1 & 1
    }


def struck(layout, state):
    return candidates(layout, layout.empty_grid) - candidates(layout, state)


def test_the_classic_state_has_324_fields_of_10_bits():
    assert (LAYOUT.open_flags.bit_count(), LAYOUT.width) == (324, 10)
    assert LAYOUT.load(bytes(81)).bit_count() == 324 + 4 * 729


def test_a_given_closes_four_fields_and_strikes_its_rivals():
    state = LAYOUT.load(bytes(40) + b"\5" + bytes(40))
    assert (state & LAYOUT.open_flags).bit_count() == 320
    same_cell = {(40, digit) for digit in range(1, 10) if digit != 5}
    assert struck(LAYOUT, state) == same_cell | {(peer, 5) for peer in CLASSIC.peers[40]}


def test_cells_that_must_differ_are_rivals():
    layout = layout_for(differing(9, [(0, 80)]))
    givens = b"\3" + bytes(80)
    assert struck(layout, layout.load(givens)) - struck(LAYOUT, LAYOUT.load(givens)) == {(80, 3)}


def test_a_pair_in_a_box_points_along_its_line():
    # The lowest field is digit 1 in box 1, whose first positions are r1c1, r1c2, r1c3, r2c1, r2c2.
    outside_the_box = {(cell, 1) for cell in range(3, 9)}
    inside = {(cell, 1) for cell in (2, 9, 10, 11, 18, 19, 20)}
    assert struck(LAYOUT, LAYOUT.pair_masks[10][0b11]) == outside_the_box | inside
    assert not LAYOUT.pair_masks[10][0b10001]


@pytest.mark.parametrize("shape", [(2, 2), (2, 3), (3, 3), (2, 5)])
def test_a_full_grid_is_read_back(shape):
    height, width = shape
    size = height * width
    cells = [divmod(cell, size) for cell in range(size * size)]
    digits = bytes((row * width + row // height + column) % size + 1 for row, column in cells)
    layout = layout_for(rules_for(height * width))
    assert layout.read(layout.load(digits)) == digits


def test_masks_compiled_at_once_are_those_compiled_on_demand():
    clues = [Clue("anti_king"), Clue("diagonal_up"), Clue("thermo", [0, 1, 7])]
    cover = Cover(rules_for(6, None, clues), bytes(36))
    lists, memos = (compile_masks(cover, 8, lazily=lazily) for lazily in (False, True))
    positions = [8 * field + slot for field in range(len(cover.fields)) for slot in range(1, 7)]
    for listed, memo in zip(lists[1:], memos[1:], strict=True):
        assert [listed[at] for at in positions] == [memo[at] for at in positions]


def test_tables_are_compiled_once():
    assert layout_for(CLASSIC) is layout_for(CLASSIC)
