import pytest

from solver import Clue, Puzzle, PuzzleError
from solver.messages import LANGUAGES
from solver.model.link import read_fragment, write_fragment
from solver.model.position import Position
from solver.rules.ruleset import rules_for
from solver.rules.validate import MOST_CLUES

ROW = [f"r1c{column}" for column in range(1, 10)]


@pytest.mark.parametrize(
    ("clue", "words"),
    [
        ({"kind": "fog"}, "of the kind “fog”"),
        ({"kind": ["thermo"]}, "which Jiugong doesn't know"),
        ({"cells": ROW}, "must be an object with a “kind”"),
        ({"kind": "thermo", "cells": ROW, "colour": "red"}, "takes no “colour”"),
        ({"kind": "thermo", "cells": "r1c1"}, "“cells” must be a list"),
        (Clue("thermo", ["r1c1", "r10c1"]), "r10c1 is off the 9×9 grid"),
        (Clue("thermo", ["r1c1", "r1c0"]), "r1c0 is off"),
        (Clue("thermo", [0, 81]), "81 is off"),
        (Clue("thermo", ["r1c1", "b2"]), "“b2” is not a cell"),
        (Clue("thermo", ["r1c1"]), "at least 2 cells"),
        (Clue("thermo", ROW, 3), "takes no “value”"),
        (Clue("thermo", ROW * 70), "at most 625"),
        (Clue("anti_king", ROW), "takes no “cells”"),
        (Clue("white_dot", "r1c9 r2c1"), "r1c9 and r2c1 are not neighbours"),
        (Clue("sandwich", ROW), "“value” is missing"),
        (Clue("sandwich", ROW[:8], 5), "a whole row or column"),
        (Clue("little_killer", "r2c2 r3c3", 5), "a whole diagonal"),
        (Clue("cage", "r1c1 r1c1"), "r1c1 is listed twice"),
        (Clue("cage", ROW, True), "not a whole number"),
        (Clue("cage", ROW, float("inf")), "not a whole number"),
        (Clue("cage", ROW, -3), "must be from 1"),
        (Clue("quadruple", "r1c9 r2c1 r2c9 r3c1", digits=[1]), "not a 2×2 square"),
        (Clue("quadruple", "r1c1 r1c2 r2c1 r2c2", digits=[10]), "10 is not a digit"),
        (Clue("candidates", "r1c1"), "“digits” is missing"),
        (Clue("arrow", "r1c1 r1c2", head=2), "“head” must be from 1 to 1"),
        (Clue("clone", ROW), "an even number of cells"),
    ],
)
def test_a_malformed_clue_is_named_with_its_fault(clue, words):
    with pytest.raises(PuzzleError, match="Clue 2") as raised:
        rules_for(9, None, [Clue("anti_knight"), clue])
    assert words in str(raised.value)
    assert len({raised.value.message.text(language) for language in LANGUAGES}) == len(LANGUAGES)


@pytest.mark.parametrize(
    ("size", "regions", "kind", "words"),
    [
        (3, "", "anti_king", "from 4 to 25"),
        (7, None, "anti_king", "no usual boxes"),
        (4, "0011", "anti_king", "has 4"),
        (4, "0011001122332234", "anti_king", "“4” for r4c4"),
        (6, None, "windoku", "no windows"),
        (8, None, "global_entropy", "thirds"),
        (6, "", "disjoint", "boxes or regions"),
    ],
)
def test_a_grid_that_does_not_suit_is_refused(size, regions, kind, words):
    with pytest.raises(PuzzleError, match=words):
        rules_for(size, regions, [Clue(kind)])


def test_an_endless_list_of_clues_is_refused():
    with pytest.raises(PuzzleError, match=f"at most {MOST_CLUES} clues"):
        rules_for(9, None, iter(lambda: Clue("anti_king"), None))


def test_clues_that_come_down_to_too_many_constraints_are_refused():
    cells = list(range(625))
    indexed = [Clue("row_index", cells), Clue("column_index", cells)]
    assert len(rules_for(25, None, indexed).constraints) == 31_250
    lines = [Clue("modular", cells[start:], 25) for start in range(32)]
    with pytest.raises(PuzzleError, match="at most 50000 conditions"):
        rules_for(25, None, lines)


def test_rules_that_say_the_same_are_equal():
    first = [Clue("odd", "r1c1 r2c2"), Clue("white_dot", "r1c1 r1c2", 1), Clue("thermo", [3, 4])]
    second = [
        Clue("thermo", [3, 4]),
        Clue("white_dot", [1, 0]),
        Clue("odd", [10]),
        Clue("odd", [0]),
    ]
    assert rules_for(9, None, first) == rules_for(9, None, second)
    assert rules_for(9, None, first) != rules_for(9, None, [*first[:2], Clue("thermo", [4, 3])])


def test_a_version_3_link_that_is_cut_anywhere_loses_nothing_unnoticed():
    puzzle = Puzzle([1] + [0] * 15, clues=[Clue("arrow", [0, 1, 2], head=1)], title="一")
    fragment = write_fragment(Position(puzzle, [0, 2] + [0] * 14, [6] * 16))
    for length in range(1, len(fragment)):
        with pytest.raises(PuzzleError):
            read_fragment(fragment[:length])
