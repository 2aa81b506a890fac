"""Proofs under clues: each frame is replayed against `holds`, and the common kinds have words."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from solver.diagnose.probe import Probe
from solver.hints.fillings import describe_fillings
from solver.hints.stages import step_stages
from solver.jobs.fillings import fillings
from solver.logic.board import Board
from solver.logic.clues.contradiction import contradictions
from solver.logic.clues.single_clue import clue_candidates, clue_digit, implied_total
from solver.logic.killer.cages import cage_combinations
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
        (Clue("sandwich", ROW, 35), {}, "35 beside r1c1, 1 and 9 must have exactly 7 cells"),
        (Clue("sandwich", ROW, 30), {}, "5 to 6 cells between them. With 1 in r1c4, r1c5 or r1c6,"),
        (Clue("sandwich", ROW, 0), {0: (1,), 8: (2, 3)}, "1 and 9 must be neighbours"),
        (
            Clue("thermo", (0, 1, 2)),
            {0: (4, 5)},
            "r1c1 is at least 4, and r1c3 comes 2 cells later",
        ),
        (Clue("thermo", (0, 1, 2)), {2: (7,)}, "r1c3 is 7, and r1c2 comes just before it"),
        (Clue("greater", (0, 1)), {1: (4, 7)}, "makes r1c1 greater, so r1c1 is at least 5."),
        (Clue("greater", (0, 1)), {0: (2, 6)}, "makes r1c2 smaller, so r1c2 is at most 5."),
        (Clue("renban", (0, 1, 2)), {0: (4, 5)}, "run of 3 digits, so none of them is above 7."),
        (Clue("renban", (0, 1, 2)), {0: (4, 5)}, "r1c1 is at least 4, and the renban line"),
        (Clue("sum", (0, 1, 2), 22), {}, "make at most 9+8 = 17, so r1c1 is at least 5."),
        (Clue("arrow", (0, 1, 2)), {0: (8, 9), 1: (1, 2)}, "at most 2, so r1c3 is at least 6."),
        (Clue("skyscraper", ROW, 1), {}, "must hide all the others: r1c1 is 9."),
        (
            Clue("skyscraper", ROW, 3),
            {},
            "2 higher digits must be seen behind r1c1, so r1c1 is at most 7",
        ),
        (Clue("black_dot", (0, 1)), {}, "double or half of it. So r1c1 can only be 1–4, 6 or 8."),
        (Clue("x", (0, 1)), {}, "while the two can't be equal. So r1c1 can only be 1–4 or 6–9."),
        (Clue("odd", (0,)), {}, "r1c1 is marked odd, so it is 1, 3, 5, 7 or 9."),
        (Clue("zipper", (0, 1, 2)), {}, "No way to satisfy the zipper line at r1c1 puts 9 in r1c1"),
    ],
)
def test_a_proof_names_the_clue_and_uses_the_digits(clue, notes, sentence):
    board = board_with([clue], notes)
    frames = step_stages(steps_on(board)[0], board.rules)
    assert any(sentence in frame.words.text() for frame in frames)
    assert all(clue in frame.clues for frame in frames)


def test_chinese_has_a_space_only_beside_latin():
    board = board_with([Clue("thermo", (0, 1))])
    said = [frame.words.text("zh") for frame in step_stages(steps_on(board)[0], board.rules)]
    assert "在 r1c1 处的温度计上，r1c1 后面还有 1 格，所以 r1c1 最大是 8。" in said


@pytest.mark.parametrize(
    ("clues", "working"),
    [
        (
            [Clue("arrow", (9, 0, 1, 2)), Clue("sum", (3, 4, 5, 6, 7), 33)],
            [
                (
                    "Add these up: row 1 adds up to 45; "
                    "the arrow at r2c1 gives r2c1 = r1c1 + r1c2 + r1c3."
                ),
                (
                    "Take away from that: the sum cage at r1c4 gives "
                    "r1c4 + r1c5 + r1c6 + r1c7 + r1c8 = 33."
                ),
                "That comes to r1c9 + r2c1 = 12.",
            ],
        ),
        (
            [Clue("sum", (0, 1), 4), Clue("sum", (2, 3), 6), Clue("sum", (4, 5), 12)],
            ["Start from this: row 1 adds up to 45."],
        ),
    ],
)
def test_an_implied_total_shows_its_working(clues, working):
    step = next(filter(None, implied_total(board_with(clues))))
    assert [frame.words.text() for frame in step.prove()][1 : 1 + len(working)] == working


def test_a_house_that_cancels_out_is_not_cited():
    board = board_with([Clue("sum", (0, 3), 4), Clue("sum", (6, 8), 6)])
    step = next(filter(None, implied_total(board)))
    assert "45" not in " ".join(frame.words.text() for frame in step.prove())


def test_a_contradiction_reads_from_the_supposition_to_the_dead_end():
    notes = {0: (2, 7), 1: (3, 6, 8), 4: (2, 3)}
    board = board_with([Clue("white_dot", (0, 1))], notes)
    step = next(filter(None, contradictions(board, short=True)))
    assert [frame.words.text() for frame in step.prove()] == [
        "Look at the candidate 2 in r1c1.",
        "Suppose r1c1 is 2.",
        "r1c1 is now 2, which rules 2 out of r1c5.",
        "Then, by the white dot between r1c1 and r1c2, r1c2 is 3.",
        "r1c5 is now 3, which rules 3 out of r1c2.",
        "That leaves no digit for r1c2.",
        "So what we supposed is wrong: r1c1 is not 2.",
    ]


def test_a_clue_written_the_other_way_round_is_still_known():
    for cells in ((0, 1), (1, 0)):
        puzzle = Puzzle("3" + "." * 80, clues=[Clue("white_dot", cells)])
        said = finish(describe_fillings(Position(puzzle), puzzle.clues[0], 1, 9))
        assert said.text() == "3-2 or 3-4"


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
