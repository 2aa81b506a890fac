"""A killer's cages, put together from walls and totals and checked by arithmetic."""

from collections.abc import Generator, Iterator
from itertools import product
from typing import NamedTuple

from solver.engine import solve_in_slices
from solver.model.outcome import Status
from solver.model.puzzle import Puzzle
from solver.picture.cage_totals import Total
from solver.picture.cage_walls import Walls
from solver.rules.clue import Clue
from solver.work import quietly

Area = tuple[int, ...]

_SURE = 0.9
_LEGIBLE = 0.3
_PLAUSIBLE = 0.002
_MOST_STRAYS = 3
_MOST_SEARCHES = 6
_SEARCH_SECONDS = 0.25


class Cages(NamedTuple):
    """`doubtful` holds every cell of the cages that are unsure, or that arithmetic chose."""

    clues: list[Clue]
    doubtful: set[int]


def assemble_cages(
    walls: Walls, totals: dict[int, Total], regions: bytes, size: int
) -> Generator[None, None, Cages | None]:
    """Pair the areas with their totals. Return None unless exactly one set of cages fits."""
    heads = {cell for cell, total in totals.items() if _chance(total) >= _PLAUSIBLE}
    readings = [
        cages
        for areas in _layouts(walls, heads)
        if (cages := _choose_totals(areas, totals, walls, size))
    ]
    if 1 < len(readings) <= _MOST_SEARCHES:
        solvable = []
        for cages in readings:
            puzzle = Puzzle(bytes(len(regions)), regions=regions, clues=cages.clues)
            yield None
            outcome = yield from quietly(solve_in_slices(puzzle, _SEARCH_SECONDS))
            if outcome.status is not Status.NONE:
                solvable.append(cages)
        readings = solvable
    return readings[0] if len(readings) == 1 else None


def legible_totals(totals: dict[int, Total]) -> dict[int, int]:
    """Return, by cell, the totals that were read with confidence."""
    return {
        cell: max(total.chances, key=total.chances.__getitem__)
        for cell, total in totals.items()
        if _chance(total) >= _SURE
    }


def _chance(total: Total) -> float:
    return max(total.chances.values(), default=0)


def _layouts(walls: Walls, heads: set[int]) -> Iterator[list[Area]]:
    """Yield each way to merge the areas that have no total into neighbours across weak edges."""
    strays = [area for area in walls.areas if area[0] not in heads]
    if len(strays) > _MOST_STRAYS:
        return
    area_of = {cell: area for area in walls.areas for cell in area}
    pairs = {
        (area_of[one], area_of[other])
        for first, second, _ in walls.weak
        for one, other in ((first, second), (second, first))
        if one in area_of and other in area_of and area_of[one] != area_of[other]
    }
    seen = set()
    for hosts in product(*(sorted(b for a, b in pairs if a == stray) for stray in strays)):
        joined = dict(area_of)
        for stray, host in zip(strays, hosts, strict=True):
            both = tuple(sorted({*joined[stray[0]], *joined[host[0]]}))
            joined.update(dict.fromkeys(both, both))
        areas = tuple(sorted(set(joined.values())))
        if areas not in seen and all(area[0] in heads for area in areas):
            seen.add(areas)
            yield list(areas)


def _choose_totals(
    areas: list[Area], totals: dict[int, Total], walls: Walls, size: int
) -> Cages | None:
    """Choose the likeliest totals that fit their cages and, if they cover it, the grid."""
    options = [_possible_totals(totals[area[0]], len(area), size) for area in areas]
    if not areas or not all(options):
        return None
    values = [max(each, key=each.__getitem__) for each in options]
    if sum(map(len, areas)) == size * size:
        likeliest, values = values, _likeliest_with_sum(size * size * (size + 1) // 2, options)
        if not values or sum(a != b for a, b in zip(values, likeliest, strict=True)) > 3:
            return None
    elif any(max(each.values()) < _LEGIBLE for each in options):
        return None
    doubtful: set[int] = set()
    for area, value in zip(areas, values, strict=True):
        is_sure = totals[area[0]].chances[value] >= max(_SURE, _chance(totals[area[0]]))
        if not is_sure or area not in walls.areas or walls.unsure.intersection(area):
            doubtful.update(area)
    clues = [Clue("cage", area, value) for area, value in zip(areas, values, strict=True)]
    return Cages(clues, doubtful)


def _possible_totals(total: Total, count: int, size: int) -> dict[int, float]:
    """Return the chance of each plausible total that `count` different digits can make."""
    least = count * (count + 1) // 2
    numbers = range(least, least + count * (size - count) + 1)
    return {n: total.chances[n] for n in numbers if total.chances.get(n, 0) >= _PLAUSIBLE}


def _likeliest_with_sum(wanted: int, options: list[dict[int, float]]) -> list[int]:
    """Choose the likeliest number from each so that they add up to `wanted`, or return []."""
    best: dict[int, tuple[float, list[int]]] = {0: (1.0, [])}
    for each in options:
        before, best = best, {}
        for (reached, (chance, chosen)), (number, odds) in product(before.items(), each.items()):
            if chance * odds > best.get(reached + number, (0, []))[0]:
                best[reached + number] = (chance * odds, [*chosen, number])
    return best.get(wanted, (0, []))[1]
