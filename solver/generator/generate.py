"""Generate a puzzle: make drafts until one matches the recipe."""

from collections.abc import Callable

from solver.generator.beginners import beginner_puzzle
from solver.generator.clue_removal import ClueDraft
from solver.generator.draft import Draft
from solver.generator.full_grids import Work, filled_grid
from solver.generator.offers import TECHNIQUES
from solver.generator.practice import requires_technique
from solver.generator.recipe import Recipe
from solver.generator.result import NewPuzzle
from solver.generator.seeded_random import SeededRandom
from solver.generator.symmetry import orbits_of
from solver.generator.variants import PROPOSED
from solver.hints.solving_path import Grade, find_grade, find_level, is_classic
from solver.logic.path import level_of
from solver.messages import Message, PuzzleError
from solver.model.levels import LEVELS
from solver.model.position import Position
from solver.model.puzzle import Grid

MOST_TRIES = 20_000

#: Digging a large grid takes hundreds of long searches, so it starts from this percentage instead.
_START_PERCENT = {12: 30, 16: 35, 25: 44}
_HIGHEST_RATING = 120


def make(
    recipe: Recipe,
    seed: int | str,
    index: int = 0,
    on_try: Callable[[int], object] = lambda _: None,
) -> Work[NewPuzzle]:
    """Make puzzle number `index` of a seed. `on_try` is called with each draft's number."""
    rng = SeededRandom(f"{recipe.key} {index} {seed}")
    if recipe.blanks:
        return (yield from _for_beginners(recipe.size, recipe.blanks, rng, str(seed)))
    attempt = _attempt_with_clues if PROPOSED.keys() & recipe.names else _attempt
    for tries in range(1, MOST_TRIES + 1):
        on_try(tries)
        if made := (yield from attempt(recipe, rng, str(seed))):
            return made
    raise PuzzleError(Message("generate.gave_up", tries=MOST_TRIES))


def _for_beginners(size: int, blanks: int, rng: SeededRandom, seed: str) -> Work[NewPuzzle]:
    puzzle, solution = beginner_puzzle(size, blanks, rng.shuffled)
    grade = yield from find_grade(Position(puzzle))
    return NewPuzzle(puzzle, Grid(solution, puzzle), grade.level, grade.rating, seed)


def _attempt(recipe: Recipe, rng: SeededRandom, seed: str) -> Work[NewPuzzle | None]:
    if not (filled := (yield from filled_grid(recipe.size, recipe.variant, rng))):
        return None
    draft = Draft(*filled, rng.shuffled(orbits_of(recipe.symmetry, recipe.size)))
    grade = yield from _choose_givens(draft, recipe)
    if recipe.technique:
        fits = yield from requires_technique(recipe.technique, draft.puzzle, draft.solution)
    else:
        fits = grade.level == recipe.level
    if not fits:
        return None
    rating = grade.rating if is_classic(Position(draft.puzzle)) else None
    return NewPuzzle(draft.puzzle, Grid(draft.solution, draft.puzzle), grade.level, rating, seed)


def _attempt_with_clues(recipe: Recipe, rng: SeededRandom, seed: str) -> Work[NewPuzzle | None]:
    base = next((name for name in recipe.names if name not in PROPOSED), "classic")
    if not (filled := (yield from filled_grid(recipe.size, base, rng))):
        return None
    orbits = rng.shuffled(orbits_of(recipe.symmetry, recipe.size))
    variants = [PROPOSED[name] for name in recipe.names if name in PROPOSED]
    draft = ClueDraft(*filled, orbits, variants, rng)
    if not (yield from draft.drop_unneeded(_ceiling_of(recipe.level))):
        return None
    level = yield from find_level(Position(draft.puzzle))
    if level != recipe.level or not (yield from draft.needs_its_clues()):
        return None
    return NewPuzzle(draft.puzzle, Grid(draft.solution, draft.puzzle), level, None, seed)


def _choose_givens(draft: Draft, recipe: Recipe) -> Work[Grade]:
    """Choose the draft's givens so that it is unique and not too hard. Return its grade."""
    ceiling = TECHNIQUES[recipe.technique] if recipe.technique else _ceiling_of(recipe.level)
    if recipe.variant == "killer":
        yield from draft.make_unique()
    elif recipe.size in _START_PERCENT:
        draft.show_percentage(_START_PERCENT[recipe.size])
        yield from draft.add_givens_for_logic(ceiling, unique=False)
        yield from draft.make_unique()
    else:
        yield from draft.dig()
    while (grade := (yield from draft.add_givens_for_logic(ceiling, unique=True))) is None:
        pass
    if recipe.variant == "killer":  # Players expect a killer to have as few givens as possible.
        return (yield from draft.trim(grade, ceiling, None))
    if recipe.size in _START_PERCENT:
        return (yield from draft.trim(grade, ceiling, recipe.level))
    return grade


def _ceiling_of(level: str) -> int | None:
    """Return the highest rating of a level, in tenths. The hardest level has none."""
    if level == LEVELS[-1]:
        return None
    return max(tenths for tenths in range(_HIGHEST_RATING) if level_of(tenths) == level)
