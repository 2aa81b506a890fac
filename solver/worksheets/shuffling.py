"""Make an equivalent puzzle: rotated, mirrored and, where its rules allow, shuffled."""

from solver.generator.seeded_random import SeededRandom
from solver.model.puzzle import Puzzle
from solver.rules.clue import Clue
from solver.rules.geometry import box_shape
from solver.rules.registry import kind_of
from solver.rules.ruleset import Rules, rules_for
from solver.worksheets.solving import Solved


def shuffle_puzzle(original: Solved, rng: SeededRandom) -> Solved:
    """Return a random equivalent puzzle. This works for the variants that we generate."""
    rules = original.puzzle.rules
    sources = _sources(rules, rng)
    labels = list(range(rules.size + 1))
    if not rules.relations:  # Rules that only keep cells apart hold under any labels.
        labels[1:] = rng.shuffled(labels[1:])

    def moved(digits: bytes) -> bytes:
        return bytes(labels[digits[source]] for source in sources)

    puzzle = Puzzle(moved(original.puzzle.givens), _moved_rules(rules, sources))
    return Solved(puzzle, moved(original.solution))


def _sources(rules: Rules, rng: SeededRandom) -> list[int]:
    """Choose a random rearrangement, and return for each cell the one that moves there."""
    size = rules.size
    height, width = box_shape(size)
    if rules.is_plain:
        rows, columns = _line_order(size, height, rng), _line_order(size, width, rng)
    else:
        rows, columns = (list(range(size))[:: rng.pick((1, -1))] for _ in range(2))
    can_transpose = height == width or not rules.has_usual_boxes
    down, across = (1, size) if can_transpose and rng.pick((True, False)) else (size, 1)
    return [row * down + column * across for row in rows for column in columns]


def _line_order(size: int, band: int, rng: SeededRandom) -> list[int]:
    """Shuffle rows or columns, keeping bands whole and the givens' half-turn symmetry."""
    bands = [list(range(start, start + band)) for start in range(0, size, band)]
    first: list[int] = []
    for index in rng.shuffled(range(len(bands) // 2)):
        first += rng.shuffled(bands[rng.pick((index, -1 - index))])
    first += [rng.pick((it, size - 1 - it)) for it in rng.shuffled(range(len(first), size // 2))]
    return first + [size // 2] * (size % 2) + [size - 1 - line for line in reversed(first)]


def _moved_rules(rules: Rules, sources: list[int]) -> Rules:
    targets = {source: cell for cell, source in enumerate(sources)}
    clues = []
    for clue in rules.clues:
        cells = [targets[cell] for cell in clue.cells]
        shape = kind_of(clue.kind).SHAPE
        if not shape.ordered and shape.name not in ("line", "outside"):
            cells.sort()
        clues.append(Clue(clue.kind, cells, clue.value, clue.digits, clue.head))
    regions = None if rules.has_usual_boxes else [rules.regions[it] for it in sources]
    return rules_for(rules.size, regions, clues)
