"""Clues of any kind: each kind's examples, and random ones made from its shape alone."""

import json
from pathlib import Path

from solver import PuzzleError
from solver.rules.clue import Clue
from solver.rules.registry import kind_names, kind_of
from solver.rules.ruleset import rules_for

KINDS = kind_names()
EXAMPLES = Path(__file__).parents[1] / "data" / "kinds"

_AROUND = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]


def examples(kind):
    """Each has a size, a clue, and digits for which it `holds` and which it `breaks`."""
    return [json.loads(line) for line in (EXAMPLES / f"{kind}.jsonl").read_text().splitlines()]


def differing(size, groups):
    """The plain grid, with these further groups of cells that must differ."""
    return rules_for(size, None, [Clue("different", cells) for cells in groups])


def obeys(rules, digits):
    """The oracle: it uses the kinds' definitions, and none of their constraints."""
    size = rules.size
    houses = [*map(rules.row, range(size)), *map(rules.column, range(size)), *rules.boxes()]
    return all(
        sorted(digits[c] for c in cells) == list(range(1, size + 1)) for cells in houses
    ) and obeys_clues(rules, digits)


def obeys_clues(rules, digits):
    """The oracle, for a grid whose houses are known to be right."""
    return all(kind_of(clue.kind).holds(digits, clue, rules) for clue in rules.clues)


def random_clue(kind, rules, rng, solution=None):
    """A valid clue, true of the solution if one is given. None if none turns up."""
    shape, size = kind_of(kind).SHAPE, rules.size
    for _ in range(1 if shape.name == "switch" else 300):
        value = rng.choice([None, rng.randint(0, size), rng.randint(0, size * (size + 1) // 2)])
        clue = Clue(
            kind,
            _random_cells(shape.name, rules, rng),
            value if shape.value else None,
            rng.choices(range(1, size + 1), k=rng.randint(1, 3)) if shape.digits else (),
            rng.choice([None, None, 1, 2]) if shape.head else None,
        )
        try:
            grid = rules.with_clues([*rules.clues, clue])
        except PuzzleError:
            continue
        if solution is None or obeys(grid, solution):
            return clue
    return None


def with_random_clues(rules, kinds, rng, solution=None):
    """The rules with a clue added for each of these kinds, where one can be found."""
    for kind in kinds:
        if clue := random_clue(kind, rules, rng, solution):
            rules = rules.with_clues([*rules.clues, clue])
    return rules


def _random_cells(shape, grid, rng):
    cells = [rng.randrange(grid.cell_count)]
    if shape == "switch":
        return []
    if shape == "edge":
        return [*cells, rng.choice(grid.neighbours(cells[0]))]
    if shape == "corner":
        return [cells[0] + step for step in (0, 1, grid.size, grid.size + 1)]
    if shape == "outside":
        down, across = rng.choice(_AROUND)
        while (cell := grid.moved(cells[0], -down, -across)) is not None:
            cells = [cell]
        while (cell := grid.moved(cells[-1], down, across)) is not None:
            cells.append(cell)
        return cells
    for _ in range(rng.randint(0, min(grid.size + 1, 7))):  # A walk, which may cross itself.
        cell = grid.moved(cells[-1], *rng.choice(_AROUND))
        if cell is not None and (cell not in cells or rng.random() < 0.2):
            cells.append(cell)
    return cells
