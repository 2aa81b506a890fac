"""Making the puzzles, versions and examples that a worksheet lacks. Those it has are kept."""

from collections.abc import Iterator
from itertools import chain, count
from typing import Any

from solver.generator.full_grids import Work
from solver.generator.generate import make
from solver.generator.offers import OFFERS
from solver.generator.practice import requires_technique
from solver.generator.recipe import Recipe, recipe_of
from solver.generator.seeded_random import SeededRandom
from solver.generator.symmetry import orbits_of
from solver.hints.solving_path import find_grade, find_level
from solver.messages import Message, PuzzleError
from solver.model.levels import LEVELS
from solver.model.link import write_fragment
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.words import rule_sentences
from solver.worksheets.shuffling import shuffle_puzzle
from solver.worksheets.solving import Solved, solve_stored

# A 4×4 has 288 solutions at most, so after this many tries two puzzles may share one.
_NEW_SOLUTION_TRIES, _MOST_TRIES = 20, 400
_SHUFFLE_TRIES, _EXAMPLE_TRIES = 30, 8


class Filler:
    """Fills one sheet. `done` counts the puzzles that it has made."""

    def __init__(self, seed: int | str) -> None:
        self.done = 0
        self._seed = seed
        self._indexes = count()
        self._rng = SeededRandom(f"versions {seed}")
        self._puzzles: set[Puzzle] = set()
        self._solutions: set[bytes] = set()

    def fill(self, sections: list[dict[str, Any]], versions: int) -> Work[list[dict[str, Any]]]:
        """Return the sections with all their puzzles. None occurs twice, even across versions."""
        for section in sections:
            for fragment in filter(None, chain([section["example"]], *section["puzzles"])):
                self._record((yield from solve_stored(fragment)))
        filled = []
        for section in sections:
            filled.append((yield from self._fill_section(section, versions)))  # noqa: PERF401
        return filled

    def _fill_section(self, section: dict[str, Any], versions: int) -> Work[dict[str, Any]]:
        rows, example = [list(row) for row in section["puzzles"]], section["example"]
        if sum(map(len, rows)) == section["count"] * versions:
            return section
        recipe = recipe_of(section)
        rated: list[tuple[tuple[int, int], int, str]] = []
        while len(rows) + len(rated) < section["count"]:
            made = yield from self._new(recipe)
            difficulty = yield from _difficulty(made.puzzle, recipe)
            rated.append((difficulty, made.puzzle.givens.count(0), self._record(made)))
            self.done += 1
        rows += [[fragment] for *_, fragment in sorted(rated, key=lambda it: it[:2])]
        for row in rows:
            while len(row) < versions:
                row.append(self._record((yield from self._new_version(row, recipe))))
                self.done += 1
        if recipe.variant != "classic" and not example:
            example = self._record((yield from self._new_example(rows, recipe)))
        return section | {"puzzles": rows, "example": example}

    def _record(self, made: Solved) -> str:
        """Mark the puzzle and its solution as used, and return its link's fragment."""
        self._puzzles.add(made.puzzle)
        self._solutions.add(made.solution)
        return write_fragment(Position(made.puzzle))

    def _is_new(self, made: Solved, tries: int) -> bool:
        is_repeat = made.solution in self._solutions and tries < _NEW_SOLUTION_TRIES
        return not is_repeat and made.puzzle not in self._puzzles

    def _make(self, recipe: Recipe) -> Work[Solved]:
        made = yield from make(recipe, self._seed, next(self._indexes))
        return Solved(made.puzzle, made.solution.digits)

    def _new(self, recipe: Recipe) -> Work[Solved]:
        for tries in range(_MOST_TRIES):
            if self._is_new(made := (yield from self._make(recipe)), tries):
                return made
        raise PuzzleError(Message("worksheet.too_few", size=recipe.size))

    def _new_version(self, row: list[str], recipe: Recipe) -> Work[Solved]:
        """Make a shuffle of the row's first puzzle or, failing that, one with the same rating."""
        others = []
        for fragment in row:
            others.append((yield from solve_stored(fragment)))  # noqa: PERF401
        wanted = yield from _difficulty(others[0].puzzle, recipe)
        for tries in range(_MOST_TRIES):
            if tries < _SHUFFLE_TRIES:
                made = shuffle_puzzle(others[0], self._rng)
            else:
                made = yield from self._make(recipe)
            yield None
            if (
                self._is_new(made, tries)
                and all(_differ(made.solution, other.solution) for other in others)
                and _is_symmetric(made.puzzle, recipe)
                # Ties between steps go by position, so even a shuffle may be rated differently.
                and (yield from _difficulty(made.puzzle, recipe)) == wanted
                and (
                    not recipe.technique or (yield from requires_technique(recipe.technique, *made))
                )
            ):
                return made
        raise PuzzleError(Message("worksheet.too_few", size=recipe.size))

    def _new_example(self, rows: list[list[str]], recipe: Recipe) -> Work[Solved]:
        """Make the smallest puzzle that shows the rules as they are worded for the section."""
        wanted = _sentences((yield from solve_stored(rows[0][0])).puzzle)
        for small in _example_recipes(recipe):
            made = yield from self._new(small)
            if wanted <= _sentences(made.puzzle):
                break
        return made


def _example_recipes(recipe: Recipe) -> Iterator[Recipe]:
    for size in sorted(size for size, variant in OFFERS if variant == recipe.variant):
        if size <= recipe.size:
            yield from [
                Recipe(size, recipe.variant, OFFERS[size, recipe.variant][0])
            ] * _EXAMPLE_TRIES


def _sentences(puzzle: Puzzle) -> set[str]:
    return {sentence.text() for _, sentence in rule_sentences(puzzle.rules)}


def _difficulty(puzzle: Puzzle, recipe: Recipe) -> Work[tuple[int, int]]:
    """Return the level's rank and the rating. An extreme one isn't rated: that takes minutes."""
    if recipe.level == "extreme":
        return LEVELS.index((yield from find_level(Position(puzzle)))), 0
    grade = yield from find_grade(Position(puzzle))
    return LEVELS.index(grade.level), grade.tenths or 0


def _differ(first: bytes, second: bytes) -> bool:
    """Tell whether two solutions differ in at least half their cells, so copying doesn't pay."""
    return 2 * sum(a != b for a, b in zip(first, second, strict=True)) >= len(first)


def _is_symmetric(puzzle: Puzzle, recipe: Recipe) -> bool:
    orbits = orbits_of(recipe.symmetry, puzzle.size)
    return all(len({not puzzle.givens[cell] for cell in orbit}) == 1 for orbit in orbits)
