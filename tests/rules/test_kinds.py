"""What must be true of every kind. A new kind is tested here without a change."""

from functools import cache
from pathlib import Path
from random import Random

import pytest

from solver import Puzzle
from solver.diagnose.probe import Probe
from solver.engine.textbook import Run
from solver.messages import LANGUAGES
from solver.model.link import read_fragment, write_fragment
from solver.model.position import Position
from solver.model.puzzle import from_line
from solver.rules import kinds
from solver.rules.registry import kind_of
from solver.rules.ruleset import rules_for
from solver.rules.words import clue_name, clue_sentence, why_apart
from solver.work import finish
from tests.plain_search import find_solutions
from tests.rules.cases import EXAMPLES, KINDS, examples, obeys, obeys_clues, with_random_clues
from tests.variant_cases import LATIN_SQUARES, pattern

JIGSAW = "0001011122232333"
SIX = bytes(digit if cell % 7 == 0 or cell < 9 else 0 for cell, digit in enumerate(pattern(6)))
SIX_SOLUTIONS = find_solutions(Puzzle(SIX, rules_for(6)), 10_000)


def test_every_module_is_listed_and_has_examples():
    modules = {path.stem for path in Path(kinds.__file__).parent.glob("[a-z]*.py")}
    assert modules == set(KINDS) == {path.stem for path in EXAMPLES.iterdir()}


@pytest.mark.parametrize("kind", KINDS)
def test_the_definition_and_the_constraints_judge_the_examples_alike(kind):
    for example in examples(kind):
        rules = rules_for(example["size"], None, [example["clue"]])
        [clue] = rules.clues
        assert clue.kind == kind
        assert example["holds"]
        assert example["breaks"]
        for line in example["holds"] + example["breaks"]:
            digits = bytearray(rules.cell_count)
            cells = range(len(digits)) if len(line) == len(digits) else clue.cells
            for cell, digit in zip(cells, from_line(line), strict=True):
                digits[cell] = digit
            expected = line in example["holds"]
            assert kind_of(kind).holds(bytes(digits), clue, rules) == expected, line
            assert (not rules.broken(bytes(digits))) == expected, line


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_kind_has_words_of_its_own(language):
    names, sentences = set(), set()
    for kind in KINDS:
        example = examples(kind)[0]
        rules = rules_for(example["size"], None, [example["clue"]])
        names.add(clue_name(rules.clues[0], rules).text(language))
        sentences.add(clue_sentence(rules.clues[0], rules).text(language))
        assert all(why_apart(group, rules).text(language) for group in rules.groups)
    assert len(names) == len(sentences) == len(KINDS)


@cache
def small_puzzles(kind):
    """Puzzles with this kind, alone or mixed, each with all its solutions by the definitions."""
    rng, found = Random(kind), []
    for size, regions in [(4, None), (4, ""), (4, JIGSAW), (6, None)] * 4:
        plain = rules_for(size, regions)
        grids = plain_solutions(plain)
        chosen = [kind] * rng.randint(1, 3) + rng.sample(KINDS, rng.choice([0, 0, 2]))
        solution = rng.choice(grids) if rng.random() < 0.7 else None
        rules = with_random_clues(plain, chosen, rng, solution)
        if any(clue.kind == kind for clue in rules.clues):
            solutions = sorted(grid for grid in grids if obeys_clues(rules, grid))
            found.append((Puzzle(bytes(16) if size == 4 else SIX, rules), solutions))
    assert found
    return found


@cache
def plain_solutions(rules):
    return [g for g in (LATIN_SQUARES if rules.size == 4 else SIX_SOLUTIONS) if obeys(rules, g)]


@pytest.mark.parametrize("kind", KINDS)
def test_the_fast_search_finds_just_what_the_definition_accepts(kind, any_filter):
    for puzzle, expected in small_puzzles(kind):
        found = finish(Probe(puzzle.rules, None).find(puzzle.givens, 10_000))
        assert found.solutions == expected, puzzle.clues


@pytest.mark.parametrize("kind", KINDS)
def test_the_plain_searches_do_too_and_a_link_keeps_the_puzzle(kind):
    for puzzle, expected in small_puzzles(kind):
        shared = read_fragment(write_fragment(Position(puzzle))).puzzle
        assert shared == puzzle
        if puzzle.size == 4:
            assert sorted(find_solutions(shared, 1000)) == expected, puzzle.clues
            run = Run(shared, "textbook")
            run.advance(100_000)
            assert ([bytes(run.search.digits)] if run.end == "solved" else []) == expected[:1]
