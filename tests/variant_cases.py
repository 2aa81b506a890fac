"""Random variants, and a checker and a solver for them that share no code with the searches."""

from itertools import combinations, permutations
from random import Random

from solver.rules.clue import Clue
from solver.rules.geometry import box_shape, usual_regions
from solver.rules.ruleset import rules_for

FLAGS = ("diagonal_down", "diagonal_up", "disjoint", "anti_knight", "anti_king")


class Variant:
    """Regions, flags, extra regions and cages, described without the model under test."""

    def __init__(self, size=9, *, regions=(), flags=(), extras=(), cages=()):
        self.size, self.regions, self.flags = size, list(regions), list(flags)
        self.extras = [sorted(set(cells)) for cells in extras]
        self.cages = [(sorted(set(cells)), total) for cells, total in cages]


def rules_of(variant):
    clues = [*map(Clue, variant.flags), *(Clue("different", cells) for cells in variant.extras)]
    clues += [Clue("cage", cells, total or None) for cells, total in variant.cages]
    return rules_for(variant.size, variant.regions or None, clues)


def groups(variant):
    """Every set of cells whose digits must differ, worked out from coordinates."""
    size, (height, width) = variant.size, box_shape(variant.size)
    places = [divmod(cell, size) for cell in range(size * size)]
    keys = [[r for r, _ in places], [c for _, c in places]]
    keys.append(list(variant.regions) or [(r // height, c // width) for r, c in places])
    if "disjoint" in variant.flags:
        keys.append([keys[2][:cell].count(box) for cell, box in enumerate(keys[2])])
    found = [[n for n, each in enumerate(key) if each == one] for key in keys for one in set(key)]
    if "diagonal_down" in variant.flags:
        found.append([n for n, (r, c) in enumerate(places) if r == c])
    if "diagonal_up" in variant.flags:
        found.append([n for n, (r, c) in enumerate(places) if r + c == size - 1])
    apart = {n for flag, n in (("anti_king", 2), ("anti_knight", 5)) if flag in variant.flags}
    for (a, (r, c)), (b, (s, d)) in combinations(enumerate(places) if apart else (), 2):
        if (r - s) ** 2 + (c - d) ** 2 in apart:
            found.append([a, b])
    return [*found, *variant.extras, *(cells for cells, _ in variant.cages)]


def obeys(variant, givens, digits):
    return (
        all(1 <= d <= variant.size and g in (0, d) for g, d in zip(givens, digits, strict=True))
        and all(len({digits[cell] for cell in group}) == len(group) for group in groups(variant))
        and all(total in (0, sum(digits[c] for c in cells)) for cells, total in variant.cages)
    )


def _latin_squares():
    grids = [()]
    for _ in range(4):
        grids = [
            (*grid, *row)
            for grid in grids
            for row in permutations(range(1, 5))
            if all(digit != row[cell % 4] for cell, digit in enumerate(grid))
        ]
    return list(map(bytes, grids))


LATIN_SQUARES = _latin_squares()


def brute_force(variant, givens):
    """Every solution of a 4×4."""
    kept = [s for s in LATIN_SQUARES if all(g in (0, d) for g, d in zip(givens, s, strict=True))]
    return [square for square in kept if obeys(variant, givens, square)]


def pattern(size):
    height, width = box_shape(size)
    places = [divmod(cell, size) for cell in range(size * size)]
    return bytes((r * width + r // height + c) % size + 1 for r, c in places)


def cages_over(grid, size, rng, longest):
    """Connected cages that fill the grid and that it obeys."""
    left, cages = set(range(len(grid))), []
    for start in rng.sample(sorted(left), len(left)):
        if start not in left:
            continue
        cells = [start]
        left.remove(start)
        for _ in range(rng.randrange(1, longest)):
            near = {n for cell in cells for n in (cell - size, cell - 1, cell + 1, cell + size)}
            fits = [n for n in sorted(near & left) if all(grid[n] != grid[c] for c in cells)]
            if fits:
                cells.append(rng.choice(fits))
                left.remove(cells[-1])
        cages.append((cells, sum(grid[cell] for cell in cells)))
    return cages


def random_case(seed, size, share):
    """A variant, and about this share of a grid. They mostly fit, but anything may be wrong."""
    rng = Random(seed)
    labels = [0, *rng.sample(range(1, size + 1), size)]
    grid = bytes(labels[digit] for digit in pattern(size))
    cells = range(len(grid))
    regions = list(usual_regions(size))
    for _ in range(rng.choice([0, 0, 3])):
        a = rng.choice(cells)
        b = rng.choice([cell for cell in cells if grid[cell] == grid[a]])
        regions[a], regions[b] = regions[b], regions[a]
    if rng.random() < 0.03:
        regions[0] = regions[-1]
    cages = cages_over(grid, size, rng, rng.randint(2, size))
    kept = rng.choice([0, 0.5, 1, 1])
    cages = [(c, total * (rng.random() < 0.9)) for c, total in cages if rng.random() < kept]
    if rng.random() < 0.3:  # It overlaps the others, and its total may be off.
        extra = rng.sample(cells, rng.randint(1, 3))
        cages.append((extra, sum(grid[cell] for cell in extra) + rng.choice([0, 0, 1])))
    variant = Variant(
        size,
        regions=regions,
        flags=[flag for flag in FLAGS if rng.random() < 0.08],
        extras=[rng.sample(cells, rng.randint(2, size + 1)) for _ in range(rng.random() < 0.2)],
        cages=cages,
    )
    givens = bytearray(digit * (rng.random() < share) for digit in grid)
    if rng.random() < 0.15:
        givens[rng.choice(cells)] = rng.randint(1, size)
    return variant, bytes(givens)
