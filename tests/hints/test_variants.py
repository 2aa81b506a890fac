"""Every step must hold in a known solution, whatever the rules."""

import json
from itertools import islice
from random import Random

import pytest

import solver
from solver.diagnose.given_checks import find_additions
from solver.diagnose.probe import Probe, changed
from solver.formats.apps.fpuzzles import read_fpuzzles
from solver.hints.stages import step_stages
from solver.jobs import hint
from solver.logic.board import Board
from solver.logic.ladder import LADDER
from solver.logic.path import walk
from solver.logic.patterns import PATTERNS
from solver.logic.peer_reason import with_peer_reasons
from solver.messages import Message
from solver.model.link import write_fragment
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.clue import Clue
from solver.rules.digits import SYMBOLS
from solver.rules.ruleset import rules_for
from solver.work import finish
from tests.rules.cases import KINDS, obeys, with_random_clues


def switched(size, *kinds):
    return rules_for(size, None, [Clue(kind) for kind in kinds])


VARIANTS = {
    "4x4": rules_for(4),
    "5x5": rules_for(5, "0001100211322213324433444"),
    "7x7 without boxes": rules_for(7, ""),
    "8x8": rules_for(8),
    "9x9 without boxes": rules_for(9, ""),
    "12x12": rules_for(12),
    "jigsaw": rules_for(6, "000011001111222233223333444455445555"),
    "diagonals": switched(9, "diagonal_down", "diagonal_up"),
    "windoku": switched(9, "windoku"),
    "disjoint": switched(9, "disjoint"),
    "antiknight": switched(6, "anti_knight"),
    "antiking": switched(9, "anti_king"),
}
#: Only its thermometers settle it.
THERMOS = Puzzle(
    "................",
    clues=[Clue("thermo", cells) for cells in ((0, 1, 2, 3), (6, 7, 4, 5), (9, 8, 11, 10))],
    title="Three",
)


def filled(rules):
    return finish(Probe(rules, None).find(bytes(rules.cell_count), 1)).solutions[0]


def with_cages(rules, solution, random):
    """Cages along rows and columns. Some overlap, and some have no total."""
    size, cages, free = rules.size, [], set(range(len(solution)))
    while free:
        cells = [min(free)]
        for _ in range(random.randint(1, 3)):
            cell = cells[-1] + random.choice([1, size])
            wanted = cell in free or (cell < len(solution) and random.random() < 0.1)
            if wanted and solution[cell] not in [solution[other] for other in cells]:
                cells.append(cell)
        free -= set(cells)
        total = sum(solution[cell] for cell in cells) if random.random() < 0.9 else None
        cages.append(Clue("cage", cells, total))
    return rules.with_clues([*rules.clues, *cages])


def assert_sound(step, solution, rules):
    assert step.place or step.remove
    assert all(solution[cell] == digit for cell, digit in step.place), step.technique
    assert all(solution[cell] != digit for cell, digit in step.remove), step.technique
    assert not step.technique.startswith(("unique", "bug"))
    assert all(frame.words.translations() for frame in step_stages(step, rules))


@pytest.mark.parametrize("killer", [False, True])
@pytest.mark.parametrize("name", VARIANTS)
def test_every_technique_is_sound(name, killer):
    random, rules = Random(name), VARIANTS[name]
    solution = filled(rules)
    rules = with_cages(rules, solution, random) if killer else rules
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


def unique_puzzle(kind):
    """A puzzle with few givens and a clue of this kind, on the first grid that takes one."""
    random = Random(kind)
    grids = [rules_for(6), rules_for(6, ""), rules_for(5, ""), VARIANTS["5x5"], rules_for(4)]
    for grid in random.sample(grids, len(grids)):
        empty = bytes(grid.cell_count)
        rules = with_random_clues(grid, [kind], random, filled(grid))
        if not rules.clues:  # A rule for the whole grid needs a solution of its own.
            rules = with_random_clues(grid, [kind], random)
        found = finish(Probe(rules, None).find(empty, 1, nodes=500))
        if rules.clues and found.solutions:
            solution = found.solutions[0]
            rules = with_random_clues(rules, random.choices(KINDS, k=3), random, solution)
            added = finish(find_additions(Probe(rules, None), empty, solution))
            return Puzzle(changed(empty, added), rules), solution
    raise AssertionError(f"no grid takes {kind}")


def assert_path_is_sound(puzzle, solution):
    found, digits = solver.explain(puzzle), puzzle.givens
    for step in found.steps:
        assert all(solution[cell] == digit for cell, digit in step.place), step.technique
        assert all(solution[cell] != digit for cell, digit in step.remove), step.technique
        assert not step.technique.startswith(("unique", "bug"))
        assert step.text("zh") != step.text("en")
        digits = changed(digits, step.place)
    assert digits == solution
    assert found.level == solver.rate(puzzle).level


@pytest.mark.parametrize("kind", KINDS)
def test_a_path_is_sound_under_any_kind(kind):
    puzzle, solution = unique_puzzle(kind)
    assert obeys(puzzle.rules, solution)
    assert_path_is_sound(puzzle, solution)
    assert finish(hint.hint({"position": write_fragment(Position(puzzle))}))["stages"]


def test_clues_alone_explain_a_puzzle():
    found = solver.explain(THERMOS)
    assert (found.rating, found.level) == (None, "easy")
    assert "search" not in [step.technique for step in found.steps]
    stage = finish(hint.hint({"position": write_fragment(Position(THERMOS))}))["stages"][0]
    assert "the thermometer at r1c1" in stage["words"]["en"]
    assert stage["clues"] == [0]


def test_a_digit_that_only_a_clue_forbids_is_a_mistake():
    assert solver.rate(Position(THERMOS, [2] + [0] * 15)).mistakes == (0,)


def test_a_step_of_a_kept_path_has_the_title_that_was_sent():
    for title in ("One", "Two"):
        puzzle = Puzzle(THERMOS.givens, clues=THERMOS.clues, title=title)
        fragment = write_fragment(Position(puzzle))
        assert finish(hint.hint({"position": fragment, "step": 0}))["before"] == fragment


def test_a_variant_has_a_level_and_no_number():
    solution = filled(VARIANTS["diagonals"])
    found = solver.explain(Puzzle(bytes(9) + solution[9:], VARIANTS["diagonals"]))
    assert (found.rating, found.level) == (None, "easy")
    assert {step.rating for step in found.steps} == {None}


@pytest.mark.parametrize(
    ("rules", "pair", "reason"),
    [
        (switched(9, "anti_knight", "anti_king"), (2, 13), "a knight's move"),
        (switched(9, "anti_knight", "anti_king"), (12, 2), "touch at a corner"),
        (switched(9, "diagonal_down"), (0, 80), "the diagonal from the top left"),
        (rules_for(clues=[Clue("cage", (2, 3, 12))]), (2, 12), "both in the cage at r1c3"),
        (
            rules_for(clues=[Clue("different", (2, 3, 12))]),
            (2, 12),
            "both in the extra region at r1c3",
        ),
    ],
)
def test_an_unusual_peer_is_explained(rules, pair, reason):
    words = Message("hint.done")
    assert reason in with_peer_reasons(words, rules, [pair]).text()
    assert with_peer_reasons(words, rules, [(2, 3), (0, 10), (1, 79)]) == words


def test_paths_are_sound_on_outside_puzzles(outside_data):
    for line in (outside_data / "variants/solved.jsonl").read_text().splitlines():
        case = json.loads(line)
        position, solution = read_fpuzzles(case["puzzle"]), case["solution"]
        for step in filter(None, walk(Board(position, unique=True), 70)):
            assert_sound(step, [SYMBOLS.index(each) for each in solution], position.puzzle.rules)
