"""Every step must hold in a known solution, whatever the rules."""

import json
from itertools import islice
from random import Random

import pytest

import solver
from solver.diagnose.probe import Probe
from solver.formats.apps.fpuzzles import read_fpuzzles
from solver.hints.telling import tell_step
from solver.logic.board import Board
from solver.logic.ladder import LADDER
from solver.logic.path import walk
from solver.logic.patterns import PATTERNS
from solver.logic.sight import with_sight
from solver.messages import Message
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.digits import SYMBOLS
from solver.rules.variants import Variant, rules_for, windows
from solver.work import finish

JIGSAW = [int(region) for region in "000011001111222233223333444455445555"]
VARIANTS = {
    "4x4": Variant(4),
    "8x8": Variant(8),
    "12x12": Variant(12),
    "jigsaw": Variant(6, regions=JIGSAW),
    "diagonals": Variant(flags=["diagonal", "antidiagonal"]),
    "windoku": Variant(extras=windows(9)),
    "disjoint": Variant(flags=["disjoint"]),
    "antiknight": Variant(6, flags=["antiknight"]),
    "antiking": Variant(flags=["antiking"]),
}


def filled(variant):
    return finish(Probe(rules_for(variant), None).find(bytes(variant.size**2), 1)).solutions[0]


def with_cages(variant, solution, random):
    """Cages along rows and columns. Some overlap, and some have no total."""
    size, cages, free = variant.size, [], set(range(len(solution)))
    while free:
        cells = [min(free)]
        for _ in range(random.randint(1, 3)):
            cell = cells[-1] + random.choice([1, size])
            wanted = cell in free or (cell < len(solution) and random.random() < 0.1)
            if wanted and solution[cell] not in [solution[other] for other in cells]:
                cells.append(cell)
        free -= set(cells)
        cages.append((cells, sum(solution[cell] for cell in cells) * (random.random() < 0.9)))
    return variant.but(cages=cages)


def assert_sound(step, solution, rules):
    assert step.place or step.remove
    assert all(solution[cell] == digit for cell, digit in step.place), step.technique
    assert all(solution[cell] != digit for cell, digit in step.remove), step.technique
    assert not step.technique.startswith(("unique", "bug"))
    assert all(frame.words.translations() for frame in tell_step(step, rules))


@pytest.mark.parametrize("killer", [False, True])
@pytest.mark.parametrize("name", VARIANTS)
def test_every_technique_is_sound(name, killer):
    random, variant = Random(name), VARIANTS[name]
    solution = filled(variant)
    rules = rules_for(with_cages(variant, solution, random) if killer else variant)
    givens = bytes(digit * (random.random() < 0.3) for digit in solution)
    notes = [1 << digit | 1 << random.randint(1, rules.size) for digit in solution]
    notes = [mask | 1 << random.randint(1, rules.size) for mask in notes]
    board = Board(Position(Puzzle(givens, rules), notes=notes), unique=True)
    found = [
        step
        for _, technique in (*LADDER, *PATTERNS)
        for step in islice(filter(None, islice(technique(board), 100)), 4)
    ]
    assert len(found) > 10
    for step in found:
        assert_sound(step, solution, rules)


def test_a_variant_has_a_level_and_no_number():
    solution = filled(VARIANTS["diagonals"])
    found = solver.explain(Puzzle(bytes(9) + solution[9:], rules_for(VARIANTS["diagonals"])))
    assert (found.rating, found.level) == (None, "easy")
    assert {step.rating for step in found.steps} == {None}


@pytest.mark.parametrize(
    ("variant", "pair", "reason"),
    [
        (Variant(flags=["antiknight", "antiking"]), (2, 13), "a knight's move"),
        (Variant(flags=["antiknight", "antiking"]), (12, 2), "touch at a corner"),
        (Variant(flags=["diagonal"]), (0, 80), "the diagonal from the top left"),
        (Variant(cages=[((2, 3, 12), 0)]), (2, 12), "both in the cage at r1c3"),
        (Variant(extras=[(2, 3, 12)]), (2, 12), "both in the extra region at r1c3"),
    ],
)
def test_an_unusual_peer_is_explained(variant, pair, reason):
    words, rules = Message("hint.done"), rules_for(variant)
    assert reason in with_sight(words, rules, [pair]).text()
    assert with_sight(words, rules, [(2, 3), (0, 10), (1, 79)]) == words


def test_paths_are_sound_on_outside_puzzles(outside_data):
    for line in (outside_data / "variants/solved.jsonl").read_text().splitlines():
        case = json.loads(line)
        position, solution = read_fpuzzles(case["puzzle"]), case["solution"]
        for step in filter(None, walk(Board(position, unique=True), 70)):
            assert_sound(step, [SYMBOLS.index(each) for each in solution], position.puzzle.rules)
