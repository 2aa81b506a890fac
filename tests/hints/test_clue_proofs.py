"""Proofs under clues: each frame is replayed against `holds`, and the common kinds have words."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from solver.diagnose.probe import Probe
from solver.hints.telling import tell_step
from solver.jobs.fillings import fillings
from solver.logic.board import Board
from solver.logic.clues.contradiction import contradictions
from solver.logic.clues.filters import clue_candidates, clue_digit, implied_total
from solver.logic.killer.cages import cage_combinations
from solver.logic.path import walk
from solver.model.link import write_fragment
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.clue import Clue
from solver.rules.reasons import reasons_against
from solver.rules.ruleset import rules_for
from solver.work import finish
from tests.hints.replay import replay, ways
from tests.rules.cases import KINDS, with_random_clues

TECHNIQUES = (
    lambda board: clue_candidates(board, few=True),
    lambda board: clue_candidates(board, few=False),
    clue_digit,
    implied_total,
    lambda board: contradictions(board, short=False),
)
ROW = tuple(range(9))


def board_with(clues, notes=None, size=9):
    masks = [sum(1 << d for d in (notes or {}).get(cell, ())) for cell in range(size * size)]
    return Board(Position(Puzzle(bytes(size * size), clues=clues), notes=masks), unique=False)


def steps_on(board):
    return [step for find in TECHNIQUES for step in islice(filter(None, find(board)), 2)]


@pytest.mark.parametrize("kind", KINDS)
def test_every_frame_follows_from_the_definition(kind):
    random, checked, is_relation = Random(kind), set(), False
    for grid in [rules_for(4), rules_for(6), rules_for(4, "")] * 8:
        rules = with_random_clues(grid, [kind], random)
        found = finish(Probe(rules, None).find(bytes(grid.cell_count), 1, nodes=500))
        if not found.solutions:
            continue
        solution = found.solutions[0]
        rules = with_random_clues(rules, [kind, "sum"], random, solution)
        is_relation |= any(each.clue.kind == kind for each in rules.relations)
        digits = range(1, grid.size + 1)
        notes = [sum(1 << d for d in {digit, *random.sample(digits, 2)}) for digit in solution]
        board = Board(Position(Puzzle(bytes(grid.cell_count), rules), notes=notes), unique=False)
        checked.update(*(replay(step, board) for step in steps_on(board)))
        if kind in checked or (checked and not is_relation):
            break
    assert kind in checked if is_relation else checked


def test_the_replay_notices_a_proof_from_the_wrong_clue():
    board = board_with([Clue("v", (0, 1))], size=6)
    step = steps_on(board)[0]
    assert replay(step, board) == {"v"}
    frames = [replace(frame, clues=[Clue("greater", (0, 1))]) for frame in step.prove()]
    with pytest.raises(AssertionError):
        replay(replace(step, prove=lambda: frames), board)


@pytest.mark.parametrize(
    "clue",
    [
        Clue("thermo", (0, 1, 7, 13)),
        Clue("arrow", (0, 1, 2, 9)),
        Clue("arrow", (2, 9)),
        Clue("little_killer", (2, 7, 12), 7),
        Clue("sum", (0, 1, 2), 13),
        Clue("renban", (0, 1, 2)),
        Clue("whisper", (0, 1, 2)),
        Clue("palindrome", (2, 9, 16)),
        Clue("greater", (0, 1)),
        Clue("black_dot", (0, 1)),
        Clue("x", (0, 1)),
        Clue("odd", (0,)),
        Clue("skyscraper", ROW[:6], 3),
        Clue("skyscraper", ROW[:6], 1),
        Clue("sandwich", ROW[:6], 9),
    ],
    ids=lambda clue: clue.kind,
)
def test_a_kinds_own_reason_rules_out_no_filling(clue):
    random, rules, checked = Random(clue.kind), rules_for(6, None, [clue]), 0
    for _ in range(25):
        masks = {cell: sum(1 << d for d in random.sample(range(1, 7), 3)) for cell in clue.cells}
        found = ways(rules, set(clue.cells), [clue], masks)
        for reason in reasons_against(clue, masks, rules) if found else ():
            assert all(reason.words.translations().values())
            for cell, digits in reason.ruled_out.items():
                assert not any(digits >> grid[cell] & 1 for grid in found), reason.words.text()
                checked += bool(digits & masks[cell])
    assert checked


@pytest.mark.parametrize(
    ("clue", "notes", "sentence"),
    [
        (
            Clue("thermo", (27, 19, 10, 11, 12, 13)),
            {},
            "There are 4 cells after r3c2 on the thermometer at r4c1, so r3c2 is at most 5.",
        ),
        (
            Clue("arrow", (0, 1, 2, 3)),
            {},
            "The digits along the arrow at r1c1 make at least 1+2+3 = 6, so its circle r1c1 is at",
        ),
        (
            Clue("white_dot", (0, 1)),
            {1: (3, 7)},
            "r1c2 is 3 or 7, and the white dot makes r1c1 differ from it by 1. So r1c1 can only be",
        ),
        (Clue("sandwich", ROW, 35), {}, "the sandwich 35 beside r1c1, 1 and 9 need exactly 7"),
        (Clue("zipper", (0, 1, 2)), {}, "No way to satisfy the zipper line at r1c1 puts 9 in r1c1"),
    ],
)
def test_a_proof_names_the_clue_and_uses_the_digits(clue, notes, sentence):
    board = board_with([clue], notes)
    frames = tell_step(next(filter(None, walk(board))), board.rules)
    assert any(sentence in frame.words.text() for frame in frames)
    assert all(clue in frame.clues for frame in frames)


def test_chinese_has_a_space_only_beside_latin():
    board = board_with([Clue("thermo", (0, 1))])
    said = [frame.words.text("zh") for frame in tell_step(steps_on(board)[0], board.rules)]
    assert "在 r1c1 处的温度计上，r1c1 后面还有 1 格，所以 r1c1 最大是 8。" in said


def test_an_implied_total_shows_its_working():
    clues = [Clue("sum", (0, 1, 2, 3), 24), Clue("x", (4, 5)), Clue("v", (6, 7))]
    board = board_with(clues)
    step = next(filter(None, implied_total(board)))
    said = " ".join(frame.words.text() for frame in step.prove())
    assert "row 1 add up to 45" in said
    assert "the X between r1c5 and r1c6 gives r1c5 + r1c6 = 10" in said
    assert "That leaves r1c9 = 6." in said


def test_a_cages_proof_lights_the_cage():
    cage = Clue("cage", (0, 1), 4)
    step = next(cage_combinations(board_with([Clue("cage", (5, 6), 10), cage])))
    assert all(frame.clues == [cage] for frame in step.prove())


def test_two_clues_of_one_kind_are_told_apart_in_a_short_line():
    puzzle = Puzzle("3" + "." * 80, clues=[Clue("white_dot", (0, 1)), Clue("white_dot", (1, 2))])
    found = finish(fillings({"position": write_fragment(Position(puzzle)), "cell": 1}))
    words = found["words"]["en"]
    assert words.startswith("White dot to r1c1: 3-2 or 3-4; white dot to r1c3: r1c2 ")
    assert len(words) < 80
