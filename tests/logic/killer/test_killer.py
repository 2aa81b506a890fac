from itertools import permutations

import pytest

from solver.logic.killer import cages, innies_outies, totals
from solver.rules.clue import Clue
from solver.rules.digits import mask_of
from solver.rules.ruleset import rules_for
from tests.logic.sketches import effect, marks, sketch, words

MOST_OF_ROW = [(range(4), 10), (range(4, 8), 26)]


def caged(drawn):
    return rules_for(clues=[Clue("cage", cells, total) for cells, total in drawn])


def pair(board):
    return innies_outies.several_innies_outies(2, board)


@pytest.mark.parametrize(
    ("technique", "drawn", "text", "result", "said"),
    [
        (cages.last_in_cage, [((0, 1), 9)], "r1c1:2", "r1c2:7", "2 = 7"),
        (cages.last_in_cage, [((0,), 4)], "", "r1c1:4", "one cell"),
        (cages.cage_combinations, [((0, 1), 5)], "", "r1c12-56789", "1+4 or 2+3"),
        (cages.cage_candidates, [((0, 1), 5)], "r1c1=12 r1c2=234", "r1c2-2", "to be 3"),
        (cages.cage_digit, [((0, 1, 9), 8)], "", "r1c3-1 r2c23-1 r3c123-1", "1+2+5 or 1+3+4"),
        (innies_outies.single_innie_outie, MOST_OF_ROW, "", "r1c9:9", "10+26 = 36"),
        (
            innies_outies.single_innie_outie,
            [*MOST_OF_ROW[:1], ((4, 5, 6, 7, 8, 17), 38)],
            "",
            "r2c9:3",
            "45 = 3",
        ),
        (pair, [(range(7), 41)], "", "r1c89-2456789", "1+3 or 3+1"),
    ],
)
def test_a_technique_and_its_arithmetic(technique, drawn, text, result, said):
    step = next(filter(None, technique(sketch(text, rules=caged(drawn)))))
    assert effect(step) == set(marks(result))
    assert said in " ".join(words(step))
    assert words(step, "zh") != words(step)


def test_outies_that_are_not_peers_may_be_equal():
    rules = caged([((0, 1, 2, 3, 9), 20), ((4, 5, 6, 7, 8, 17, 26), 29)])
    assert not any(innies_outies.single_innie_outie(sketch("", rules=rules)))
    (step, *_) = filter(None, pair(sketch("r2c9:2", rules=rules)))
    assert effect(step) == set(marks("r2c1-3456789 r3c9-3456789"))


def test_sharing_out_agrees_with_trying_every_order():
    candidates = tuple(map(mask_of, ([1, 2], [1, 2, 3], [2, 3, 4], [3, 4])))
    for digits in ([1, 2, 3, 4], [1, 2, 3, 5]):
        ways = [
            way
            for way in permutations(digits)
            if all(mask >> digit & 1 for mask, digit in zip(candidates, way, strict=True))
        ]
        expected = tuple(map(mask_of, zip(*ways, strict=True)))
        assert totals.fitting(candidates, mask_of(digits)) == expected
