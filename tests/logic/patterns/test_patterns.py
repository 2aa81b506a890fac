"""Each pattern fires where it must, and only for a reason that can be replayed."""

import re
from dataclasses import replace
from itertools import count, islice
from pathlib import Path
from random import Random

import pytest

from solver.engine import solve
from solver.logic.board import Board
from solver.logic.house_layout import bits
from solver.logic.path import walk
from solver.logic.patterns import PATTERNS, finding
from solver.messages import LANGUAGES, Message
from solver.model.position import Position
from solver.model.puzzle import Puzzle, from_line
from solver.rules.ruleset import rules_for
from tests.logic.patterns.replay import Replay
from tests.rules.cases import differing

TECHNIQUES = dict(PATTERNS)
CASES = [
    line.split()
    for line in Path(__file__).with_name("cases.txt").read_text().splitlines()
    if not line.startswith("#")
]
RECTANGLES = [case for case in CASES if re.match("(unique|hidden|avoidable)_rectangle", case[0])]
each_case = pytest.mark.parametrize("case", CASES, ids=[case[0] for case in CASES])


def spots(text):
    """Read "123,456" as digit 3 in r1c2 and digit 6 in r4c5."""
    marks = text.split(",") if text != "-" else []
    return {(9 * int(row) + int(col) - 10, int(digit)) for row, col, digit in marks}


def puzzle_of(case):
    return Puzzle(from_line(re.sub("[a-i]", ".", case[1])))


def board_of(case, *, spoiled=False):
    _, line, struck, _, spoiler = case
    entries = ["abcdefghi".find(symbol) + 1 for symbol in line]
    givens = bytearray(puzzle_of(case).givens)
    for cell, digit in spots(spoiler) if spoiled else ():
        if entries[cell]:
            givens[cell] = digit
    board = Board(Position(Puzzle(bytes(givens)), entries), unique=True)
    for spot in spots(struck) - (spots(spoiler) if spoiled else set()):
        board.remove(*spot)
    return board


def replay_of(case, *, spoiled=False):
    givens = bytearray(puzzle_of(case).givens)
    board = board_of(case, spoiled=spoiled)
    for cell, _ in spots(case[4]) if spoiled else ():
        givens[cell] = board.digits[cell]
    return Replay(board, givens)


def steps(technique, board, most=None):
    return list(islice(filter(None, TECHNIQUES[technique](board)), most))


def check_all(board, solution, replay=None, most=None):
    """Check each technique's steps, or the first few, and return them."""
    replay = replay or Replay(board)
    found = [step for technique in TECHNIQUES for step in steps(technique, board, most)]
    for step in found:
        assert all(solution[cell] != digit for cell, digit in step.remove)
        assert all(solution[cell] == digit for cell, digit in step.place)
        replay.check(step)
    return found


def random_board(rng, height, width, *, variant):
    """Notes around a known solution. A variant has extra houses and pairs, placed at random."""
    rules, size = rules_for(height * width), height * width
    labels, cells = rng.sample(range(1, size + 1), size), range(size * size)
    rows = [divmod(cell, size) for cell in cells]
    solution = [labels[(row % height * width + row // height + col) % size] for row, col in rows]
    if variant:
        homes = [[cell for cell in cells if solution[cell] == digit] for digit in labels]
        extra = [tuple(map(rng.choice, homes)) for _ in range(3)]
        pairs = [tuple(map(rng.choice, rng.sample(homes, 2))) for _ in cells]
        rules = differing(size, extra + pairs)
    givens = [digit if rng.random() < 0.15 else 0 for digit in solution]
    notes = [
        sum({1 << digit for digit in (true, *rng.sample(labels, rng.choice((2, 3, 4))))})
        for true in solution
    ]
    return Board(Position(Puzzle(givens, rules), notes=notes), unique=False), solution


def test_every_pattern_has_a_case():
    assert {case[0] for case in CASES} == set(TECHNIQUES)


@each_case
def test_it_fires_and_its_proof_outlives_the_board(case):
    board = board_of(case)
    replay, before = replay_of(case), (board.candidates[:], board.places[:])
    (step,) = steps(case[0], board, 1)
    assert (board.candidates, board.places) == before
    assert (step.technique, step.rating) == (case[0], None)
    assert set(step.remove) == spots(case[3])
    for cell, digit in enumerate(solve(puzzle_of(case), None).solutions[0].digits):
        board.place(cell, digit)
    replay.check(step)


@each_case
def test_one_more_candidate_spoils_it(case):
    removed = {
        spot for step in steps(case[0], board_of(case, spoiled=True)) for spot in step.remove
    }
    assert not removed & spots(case[3])


@each_case
def test_the_replay_rejects_the_proof_once_it_is_spoiled(case):
    (step,) = steps(case[0], board_of(case), 1)
    with pytest.raises(AssertionError):
        replay_of(case, spoiled=True).check(step)


@pytest.mark.parametrize("case", RECTANGLES, ids=[case[0] for case in RECTANGLES])
def test_a_rectangle_needs_one_solution_and_the_classic_rules(case):
    board = board_of(case)
    board.unique = False
    assert not steps(case[0], board)
    board = board_of(case)
    board.rules = differing(9, [(0, 80)])
    assert not steps(case[0], board)


@pytest.mark.parametrize("technique", ["avoidable_rectangle_1", "avoidable_rectangle_2"])
def test_digits_placed_in_a_pencilmark_grid_may_not_swap(technique):
    (case,) = (case for case in CASES if case[0] == technique)
    played, puzzle = board_of(case), puzzle_of(case)
    full = [0 if given else 0x3FE for given in puzzle.givens]
    for notes, fires in (((), True), (full, False)):
        board = Board(Position(puzzle, (), notes), unique=True)
        for cell in bits(board.empty & ~played.empty):
            board.place(cell, played.digits[cell])
        for spot in spots(case[2]):
            board.remove(*spot)
        assert bool(steps(technique, board)) == fires


def test_the_replay_rejects_a_chain_with_links_missing():
    (case,) = (case for case in CASES if case[0] == "xy_chain")
    step = steps("xy_chain", board_of(case))[0]
    frames = step.prove()
    with pytest.raises(AssertionError):
        Replay(board_of(case)).check(replace(step, prove=lambda: frames[:-4] + frames[-2:]))


@each_case
def test_every_step_is_sound_and_can_be_told_in_every_language(case):
    solution = solve(puzzle_of(case), None).solutions[0].digits
    for step in check_all(board_of(case), solution, replay_of(case), most=1):
        assert all(Message("technique." + step.technique).translations().values())
        for message in [Message("idea." + step.technique), *(f.words for f in step.prove())]:
            assert len(set(message.translations().values())) == len(LANGUAGES)


@pytest.mark.parametrize(
    ("links", "shapes"),
    [
        ({"row 1": (1, 4), "row 5": (1, 5)}, ["skyscraper"]),
        ({"column 1": (1, 4), "column 5": (1, 5)}, ["skyscraper"]),
        ({"row 1": (2, 7), "column 1": (2, 7)}, ["two_string_kite"]),
        ({"box 1": (1, 5), "row 5": (1, 7)}, ["turbot_fish"]),
        ({"row 1": (1, 4), "row 5": (1, 4)}, []),
        ({"row 1": (1, 4), "row 5": (2, 5)}, []),
    ],
)
def test_two_strong_links_are_named_by_their_shape(links, shapes):
    board = Board(Position(Puzzle(bytes(81))), unique=False)
    for house in board.rules.houses:
        kept = links.get(f"{house.kind} {house.number}", range(1, 10))
        for place, cell in enumerate(house.cells, 1):
            if place not in kept:
                board.remove(cell, 1)
    family = ("skyscraper", "two_string_kite", "turbot_fish")
    assert [technique for technique in family if steps(technique, board)] == shapes


@pytest.mark.parametrize("variant", [False, True])
@pytest.mark.parametrize(("height", "width", "boards"), [(2, 3, 4), (3, 3, 1), (3, 4, 1)])
def test_steps_are_sound_under_other_rules(height, width, boards, variant):
    rng = Random(5)
    for _ in range(boards):
        assert check_all(*random_board(rng, height, width, variant=variant))


def test_the_shortest_chain_comes_first():
    board, _ = random_board(Random(1), 3, 3, variant=True)
    lengths = [len(step.prove()) for step in steps("xy_chain", board)]
    assert len(set(lengths)) > 1
    assert lengths == sorted(lengths)


@pytest.mark.parametrize("technique", TECHNIQUES)
def test_a_long_search_pauses(technique, monkeypatch):
    monkeypatch.setattr(finding, "perf_counter", count().__next__)
    assert next(TECHNIQUES[technique](board_of(CASES[0]))) is None


def test_steps_are_sound_on_outside_puzzles(outside_data):
    lines = (outside_data / "puzzles" / "rated.tsv").read_text().splitlines()[1:]
    hard = [line.split()[0] for line in lines if float(line.split()[1]) >= 6.5]
    found = []
    for line in hard[::60]:
        puzzle = Puzzle(from_line(line))
        board = Board(Position(puzzle), unique=True)
        list(walk(board, 44))
        found += check_all(board, solve(puzzle, None).solutions[0].digits)
    assert found
