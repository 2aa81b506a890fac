import json
import random
from pathlib import Path

import pytest

from solver.messages import PuzzleError
from solver.model.details import Details
from solver.model.game import COLOURS, Game, Marks
from solver.model.game_json import read_game, write_game
from solver.model.puzzle import Puzzle
from solver.rules.clue import Clue
from solver.rules.ruleset import rules_for

STORED = Path(__file__).parents[1] / "data" / "stored" / "game-1.json"
PUZZLES = [
    Puzzle(bytes(81)),
    Puzzle([1] + [0] * 15, clues=[Clue("cage", [0, 1], 3)]),
    Puzzle(bytes(36), rules_for(6), title="九 & co."),
]
ODD_VALUES = [None, True, -1, 0, 1, 7, 99, 2**41, 2**70, 1.5, "", "x", "p=1", [], [[]], [1], {}]


def reopened(game):
    return read_game(json.loads(json.dumps(write_game(game))))


def snapshot(game):
    return game.puzzle, game.puzzle.details, game.marks.layers(), game.position


def random_move(game, rng):
    puzzle, marks = game.puzzle, game.marks.copy()
    cell, size = rng.randrange(len(game.digits)), puzzle.size
    chance = rng.random()
    if chance < 0.1:
        puzzle = rng.choice(PUZZLES)
        marks = Marks(len(puzzle.givens))
    elif chance < 0.15:
        puzzle = puzzle.but(details=Details(title=str(cell)))
    elif chance < 0.3:
        puzzle = puzzle.but(puzzle.givens[:cell] + b"\1" + puzzle.givens[cell + 1 :])
    else:
        for name, layer in rng.sample(sorted(marks.layers().items()), 3):
            largest = {"entries": size, "colours": COLOURS, "filled": 2}.get(name)
            layer[cell] = rng.randint(0, largest) if largest else rng.getrandbits(size) << 1
    return game.edited(puzzle, marks, cell)


@pytest.mark.parametrize("seed", range(6))
def test_every_move_is_undone_and_redone_through_storage(seed):
    rng = random.Random(seed)
    games = [Game("make", PUZZLES[seed % 3])]
    while len(games) < 40:
        if (moved := random_move(games[-1], rng)) is not games[-1]:
            games.append(moved)
    game = games[-1]
    for earlier in reversed(games[:-1]):
        game, _ = reopened(game).undone()
        assert snapshot(game) == snapshot(earlier)
    assert not game.past
    for later in games[1:]:
        game, _ = reopened(game).redone()
        assert snapshot(game) == snapshot(later)
    assert not game.future


def damage(data, rng):
    """Drop or replace one value, at any depth."""
    key = rng.choice(list(data) if isinstance(data, dict) else range(len(data)))
    value = data[key]
    if value and isinstance(value, dict | list) and rng.random() < 0.85:
        damage(value, rng)
    elif rng.random() < 0.15:
        del data[key]
    elif value and isinstance(value, str) and rng.random() < 0.5:
        data[key] = value[: rng.randrange(len(value))]
    else:
        data[key] = rng.choice(ODD_VALUES)


def travel(game):
    """Every game that undo and redo lead to."""
    yield game
    while game.future:
        yield (game := game.redone()[0])
    while game.past:
        yield (game := game.undone()[0])


def test_damage_is_refused_or_leaves_a_sound_game():
    rng, text, refused = random.Random(0), STORED.read_text("utf-8"), 0
    for _ in range(1500):
        data = json.loads(text)
        part = data[rng.choice(("marks", "past", "future"))] if rng.random() < 0.6 else data
        damage(part, rng)
        try:
            games = list(travel(read_game(data)))
        except PuzzleError:
            refused += 1
        else:
            for game in (games[0], games[-1]):
                assert snapshot(reopened(game)) == snapshot(game)
                assert max(game.digits) <= game.puzzle.size
    assert 500 < refused < 1500


@pytest.mark.parametrize(
    ("change", "words"),
    [({"version": 2}, "newer"), ({"version": 0}, "damaged"), ({"day": 2**41}, "damaged")],
)
def test_a_refusal_gives_its_reason(change, words):
    with pytest.raises(PuzzleError, match=words):
        read_game(json.loads(STORED.read_bytes()) | change)


@pytest.mark.parametrize("data", ODD_VALUES)
def test_what_is_no_game_at_all_is_refused(data):
    with pytest.raises(PuzzleError):
        read_game(data)
