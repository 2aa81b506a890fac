"""Random jigsaw regions and killer cages."""

from functools import cache

from solver.generator.seeded_random import SeededRandom
from solver.rules.geometry import Geometry, usual_regions

_SWAPS_PER_CELL = 8
_CAGE_SIZES = (2, 2, 2, 2, 3, 3, 3, 4, 4, 5)


def jigsaw_regions(size: int, rng: SeededRandom) -> bytes:
    """Return each cell's region, after swapping cells between boxes that stay connected."""
    regions, beside = bytearray(usual_regions(size)), _neighbours(size)
    cells = range(size * size)
    for _ in range(_SWAPS_PER_CELL * len(cells)):
        leaving = rng.pick(cells)
        ours, theirs = regions[leaving], regions[rng.pick(beside[leaving])]
        if ours == theirs:
            continue
        members = [cell for cell in cells if regions[cell] == ours]
        joining = rng.pick([n for cell in members for n in beside[cell] if regions[n] == theirs])
        regions[leaving], regions[joining] = theirs, ours
        if not (_is_connected(regions, leaving, size) and _is_connected(regions, joining, size)):
            regions[leaving], regions[joining] = ours, theirs
    return bytes(regions)


def killer_cages(solution: bytes, size: int, rng: SeededRandom) -> list[tuple[list[int], int]]:
    """Return random cages that cover the grid, each as its cells and its total."""
    beside = _neighbours(size)
    cage_of: dict[int, list[int]] = {}
    cages = []
    for first in rng.shuffled(range(size * size)):
        if first in cage_of:
            continue
        cage = cage_of[first] = [first]
        for _ in range(min(rng.pick(_CAGE_SIZES), size - 1) - 1):
            digits = [solution[cell] for cell in cage]
            around = [n for cell in cage for n in beside[cell] if n not in cage_of]
            if free := [cell for cell in around if solution[cell] not in digits]:
                cage.append(rng.pick(free))
                cage_of[cage[-1]] = cage
        # A cage of one cell gives its digit away, so it joins a neighbour if it can.
        hosts = [cage_of[cell] for cell in beside[first] if len(cage) == 1 and cell in cage_of]
        hosts = [host for host in hosts if all(solution[c] != solution[first] for c in host)]
        if hosts:
            cage_of[first] = min(hosts, key=len)
            cage_of[first].append(first)
        else:
            cages.append(cage)
    return [(cage, sum(solution[cell] for cell in cage)) for cage in cages]


def _is_connected(regions: bytearray, start: int, size: int) -> bool:
    reached, beside = [start], _neighbours(size)
    for cell in reached:
        reached += [n for n in beside[cell] if regions[n] == regions[start] and n not in reached]
    return len(reached) == size


@cache
def _neighbours(size: int) -> list[list[int]]:
    """List each cell's neighbours."""
    grid = Geometry(size, b"")
    return [grid.neighbours(cell) for cell in range(grid.cell_count)]
