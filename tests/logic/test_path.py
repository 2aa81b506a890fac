import random

import pytest

from solver.engine import solve
from solver.logic.board import Board
from solver.logic.ladder import LADDER, all_steps
from solver.logic.path import level_of, walk
from solver.messages import LANGUAGES, Message
from solver.model.position import Position
from solver.model.puzzle import Puzzle, from_line
from tests.grids import BLANK, FOUR_SOLUTIONS
from tests.logic.sketches import board_of, effect, sketch, words
from tests.rules.cases import differing

WING = "...512.....53.....92..86.......7...4.5.9.1.67..2....3.......586.......715.3......"
PUZZLES = [
    WING,
    "....26....8......72.....834....69....7......9.4..7..25.....2...6.....19.42..5.3..",
    "..5.....71............14.3.53.6.....8.6.7...17....84........98..94....5.....25..6",
    "..96..4..4.............2..71........8...9..6.7...45..32...5.8...5632............5",
    "....57.......6.3..3......25..4....1.8...32.4..97....5...1..38...5...6....4.....9.",
    "2....4...3.456.8.....1..3.5..3.1..5..9.4...6....7....9....8...1..8...6.2..5......",
    "..3.6..2.1....87.9..5..21.3.1...6....5....4729...........6..5.7..9.2.......1.9.4.",
    "7............54....42....3....1..8.......36.59.5....12.9.....2..3.2.1.4...8.4..6.",
]


def path_of(board, ceiling=62):
    return [step for step in walk(board, ceiling) if step]


def check(step, solution):
    assert step.place or step.remove
    assert all(solution[cell] == digit for cell, digit in step.place)
    assert all(solution[cell] != digit for cell, digit in step.remove)


def test_the_ladder_climbs():
    floors = [rung.floor for rung in LADDER]
    assert floors == sorted(floors)


@pytest.mark.parametrize("line", PUZZLES)
def test_no_step_on_or_beside_the_path_contradicts_the_solution(line):
    solution = solve(Puzzle(from_line(line)), 10).solutions[0].digits
    board = board_of(line)
    for taken in filter(None, walk(board, 62)):
        steps = [taken] if taken.rating < 26 else list(filter(None, all_steps(board, 62)))
        assert effect(steps[0]) == effect(taken)
        assert len({frozenset(effect(step)) for step in steps}) == len(steps)
        for step in steps:
            check(step, solution)
            for language in LANGUAGES:
                assert words(step, language)
                assert Message(f"technique.{step.technique}").text(language)
                assert Message(f"idea.{step.technique}").text(language)
    assert board.digits == solution


def test_a_proof_is_the_same_after_the_board_has_moved_on():
    told = [(step, step.prove()) for step in walk(board_of(WING), 62) if step]
    assert all(step.prove() == frames for step, frames in told)


def test_a_ceiling_stops_the_walk_before_a_harder_step():
    stopped, solved = board_of(WING), board_of(WING)
    assert max(step.rating for step in path_of(stopped, 41)) < 42
    assert max(step.rating for step in path_of(solved, 42)) == 42
    assert stopped.empty
    assert not solved.empty


def test_a_ceiling_holds_within_a_technique():
    loop = "r1c14=12 r2c17=12 r3c4=12"
    for ceiling, expected in (45, False), (46, True):
        steps = filter(None, all_steps(sketch(loop), ceiling))
        assert ("unique_loop_1" in {step.technique for step in steps}) is expected


@pytest.mark.parametrize("line", [BLANK, FOUR_SOLUTIONS])
def test_several_solutions_leave_the_walk_stuck(line):
    board = board_of(line, unique=False)
    path_of(board)
    assert board.empty
    assert not board.is_broken()


@pytest.mark.parametrize(
    "text", ["r1c12:1", "r1c123456789-5", "r123456789c123456789=12", "r123456789c123456789=123"]
)
def test_a_contradiction_ends_the_walk(text):
    board = sketch(text)
    assert all(step.rating < 45 for step in path_of(board, None))
    assert board.empty
    assert board.is_broken()


def test_random_notes_never_crash_or_loop():
    chance = random.Random(1)
    for _ in range(30):
        notes = [chance.getrandbits(9) << 1 & chance.getrandbits(10) for _ in range(81)]
        board = Board(Position(Puzzle(bytes(81)), notes=notes), unique=True)
        for step in filter(None, walk(board, 62)):
            assert all(board.candidates[cell] >> d & 1 for cell, d in step.place + step.remove)
            assert words(step)


@pytest.mark.parametrize(("height", "width"), [(2, 2), (2, 3), (3, 3), (3, 4)])
def test_steps_are_sound_under_other_sizes_houses_and_pairs(height, width):
    chance, size = random.Random(2), height * width
    solution = [
        (row % height * width + row // height + column) % size + 1
        for row in range(size)
        for column in range(size)
    ]
    cells = range(size * size)
    extra = [chance.choice([c for c in cells if solution[c] == d + 1]) for d in range(size)]
    pairs = [chance.sample(cells, 2) for _ in range(size * 4)]
    pairs = [(a, b) for a, b in pairs if solution[a] != solution[b]]
    rules = differing(size, [extra, *pairs])
    steps = []
    for _ in range(4):
        notes = [
            1 << d | 2 << chance.randrange(size) | 2 << chance.randrange(size) for d in solution
        ]
        board = Board(Position(Puzzle(bytes(size * size), rules), notes=notes), unique=False)
        steps += filter(None, all_steps(board, 62))
    assert len({step.technique for step in steps}) >= 5
    for step in steps:
        check(step, solution)


@pytest.mark.parametrize(
    ("level", "ratings"),
    [
        ("easy", [10, 12]),
        ("medium", [15, 23]),
        ("hard", [25, 49]),
        ("expert", [50, 74]),
        ("extreme", [75, None]),
    ],
)
def test_levels(level, ratings):
    assert {level_of(rating) for rating in ratings} == {level}


def test_ratings_below_the_chains_equal_the_reference(outside_data):
    rows = (outside_data / "puzzles" / "rated.tsv").read_text().splitlines()[1:]
    known = {line: round(float(rating) * 10) for line, rating in map(str.split, rows)}
    known = {line: rating for line, rating in known.items() if rating <= 62}
    assert {line: max(s.rating for s in path_of(board_of(line))) for line in known} == known
