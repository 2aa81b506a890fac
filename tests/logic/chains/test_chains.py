"""Chains fire where they must, tell the truth, and give true reasons."""

import random
from itertools import islice

import pytest

import solver
from solver.logic import chains
from solver.logic.chains.ranking import rating_of
from solver.logic.path import walk
from solver.messages import LANGUAGES
from solver.model.puzzle import to_line
from solver.rules.ruleset import CLASSIC, rules_for
from tests.grids import BLANK
from tests.logic.chains.positions import POSITIONS, board_of, steps_of
from tests.logic.chains.replay import replay
from tests.rules.cases import differing

TECHNIQUES = [
    chains.cycles_and_chains,
    chains.nishio,
    chains.multiple_chains,
    chains.dynamic_chains,
    chains.dynamic_plus_chains,
]


def solution_of(position):
    return solver.solve(position.split()[0]).solutions[0].digits


def check(board, step, solution):
    assert all(solution[cell] == digit for cell, digit in step.place)
    assert all(solution[cell] != digit for cell, digit in step.remove)
    return replay(board.rules, board.candidates, step)


@pytest.mark.parametrize(
    ("name", "rung", "rating", "place", "remove"),
    [
        ("x_cycle", 0, 65, (), ((5, 4), (7, 4), (30, 4))),
        ("y_cycle", 0, 66, (), ((58, 5), (59, 9), (71, 2))),
        ("forcing_x_chain", 0, 66, (), ((17, 1),)),
        ("mixed_cycle", 0, 71, (), ((69, 2), (69, 5))),
        ("forcing_chain", 0, 71, ((66, 8),), ()),
        ("nishio", 1, 78, (), ((58, 4),)),
        ("cell_forcing_chains", 2, 83, (), ((52, 5),)),
        ("region_forcing_chains", 2, 82, (), ((38, 1),)),
        ("dynamic_chains", 3, 88, (), ((65, 7),)),
    ],
)
def test_a_technique_fires_where_the_easier_ones_do_not(name, rung, rating, place, remove):
    board = board_of(POSITIONS[name])
    for easier in TECHNIQUES[:rung]:
        assert not list(steps_of(easier, board))
    step = next(steps_of(TECHNIQUES[rung], board))
    assert (step.technique, step.rating, step.place, step.remove) == (name, rating, place, remove)
    check(board, step, solution_of(POSITIONS[name]))


@pytest.mark.parametrize("technique", TECHNIQUES)
def test_nothing_fires_when_every_candidate_is_in_some_solution(technique):
    assert not list(steps_of(technique, board_of(BLANK[:16], rules_for(4))))
    assert not list(steps_of(technique, board_of("..34" + "3412" + "..43" + "4321", rules_for(4))))


@pytest.mark.parametrize("technique", TECHNIQUES)
def test_all_steps_are_proved_and_come_easiest_first_and_once(technique):
    listed = 0
    for position in POSITIONS.values():
        board, solution = board_of(position), solution_of(position)
        steps = list(steps_of(technique, board))
        assert [step.rating for step in steps] == sorted(step.rating for step in steps)
        assert len({(step.place, step.remove) for step in steps}) == len(steps)
        for step in steps[::7]:
            check(board, step, solution)
        listed += len(steps)
    assert listed > 5


def test_plus_chains_use_every_pattern_and_speak_every_language():
    used = set()
    for name in ("nishio", "cell_forcing_chains"):
        board, solution = board_of(POSITIONS[name]), solution_of(POSITIONS[name])
        for step in steps_of(chains.dynamic_plus_chains, board):
            used |= check(board, step, solution)
            for frame in step.prove():
                assert len(set(frame.words.translations().values())) == len(LANGUAGES)
    assert used >= {"locked", "hidden_pair", "naked_pair", "x_wing"}


def test_a_proof_outlives_its_position():
    board = board_of(POSITIONS["dynamic_chains"])
    before, step = board.candidates[:], next(steps_of(chains.dynamic_chains, board))
    for cell, digit in enumerate(solution_of(POSITIONS["dynamic_chains"])):
        board.place(cell, digit)
    assert "last_digit" in replay(CLASSIC, before, step)


def test_chains_hold_at_another_size_with_cells_that_must_differ():
    rng = random.Random(1)
    solution = [(row * 3 + row // 2 + column) % 6 + 1 for row in range(6) for column in range(6)]
    used = set()
    for _ in range(8):
        pairs = [rng.sample(range(36), 2) for _ in range(40)]
        pairs = [(first, second) for first, second in pairs if solution[first] != solution[second]]
        rules = differing(6, pairs)
        line = to_line(bytes(digit if rng.random() < 0.25 else 0 for digit in solution))
        board = board_of(line, rules)
        for technique in TECHNIQUES:
            for step in islice(steps_of(technique, board), 15):
                used |= check(board, step, solution)
    assert "must_differ" in used


@pytest.mark.parametrize(
    ("length", "bonus"),
    [(4, 0), (6, 0), (7, 1), (8, 1), (9, 2), (10, 2), (11, 3), (14, 3), (15, 4), (66, 8), (67, 9)],
)
def test_the_length_bonus(length, bonus):
    assert rating_of(70, length) == 70 + bonus


@pytest.mark.parametrize("reference", ["6.6", "7.2", "7.8", "8.3", "8.8"])
def test_an_outside_puzzle_gets_its_reference_rating(outside_data, reference):
    rows = (outside_data / "puzzles" / "rated.tsv").read_text().splitlines()
    line = next(row.split()[0] for row in rows if row.endswith("\t" + reference))
    board = board_of(line)
    board.unique = True
    hardest = max(step.rating for step in walk(board) if step)
    assert (board.empty, hardest / 10) == (0, float(reference))
