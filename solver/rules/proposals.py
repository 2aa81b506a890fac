"""Find clues that are true of a full grid. A kind's `propose` imports this when it runs.

Each function gives its clues with the best first, and at random where none is better.
"""

from solver.rules.clue import Clue
from solver.rules.registry import kind_of
from solver.rules.relations import along

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from solver.rules.geometry import Geometry
    from solver.rules.registry import RandomSource

_STRAIGHT = ((0, 1), (1, 0), (0, -1), (-1, 0))
_SLANTED = ((1, 1), (1, -1), (-1, 1), (-1, -1))
_MOVES = _STRAIGHT * 3 + _SLANTED  # A line that mostly runs straight is easier to follow.
_SHORTEST_LINE = 3
_WALKS_PER_CELL = 2


def true_marks(kind: str, solution: bytes, grid: "Geometry", rng: "RandomSource") -> "list[Clue]":
    """Return a clue for every cell of which the mark is true."""
    clues = [Clue(kind, [cell]) for cell in range(grid.cell_count)]
    return rng.shuffled(_true_clues(clues, solution, grid))


def true_edges(kind: str, solution: bytes, grid: "Geometry", rng: "RandomSource") -> "list[Clue]":
    """Return a clue for every two neighbours of which the mark is true."""
    pairs = grid.pairs(*(_STRAIGHT if kind_of(kind).SHAPE.ordered else _STRAIGHT[:2]))
    return rng.shuffled(_true_clues([Clue(kind, pair) for pair in pairs], solution, grid))


def true_lines(
    kind: str,
    solution: bytes,
    grid: "Geometry",
    rng: "RandomSource",
    longest: int,
    may_lead: "Callable[[list[int]], bool] | None" = None,
) -> "list[Clue]":
    """Return true lines of up to `longest` cells, found by random walks from each cell.

    `may_lead` says whether some digits could start a true line. Without it, a line has to be true
    at every step.
    """
    holds, found = kind_of(kind).holds, []

    def is_true(cells: "list[int]") -> bool:
        return holds(solution, Clue(kind, cells), grid)

    def fits(cells: "list[int]") -> bool:
        return may_lead(along(solution, cells)) if may_lead else is_true(cells)

    for start in rng.shuffled(list(range(grid.cell_count)) * _WALKS_PER_CELL):
        cells = [start]
        for _ in range(min(longest, grid.size - 1) - 1):
            longer = [cells + [cell] for cell in _next_cells(cells, grid) if fits(cells + [cell])]
            if not longer:
                break
            cells = rng.pick(longer)
        while len(cells) >= _SHORTEST_LINE and not is_true(cells):
            cells.pop()
        if len(cells) >= _SHORTEST_LINE:
            found.append(Clue(kind, cells))
    return _long_first(found, rng)


def mirrored_lines(
    kind: str, solution: bytes, grid: "Geometry", rng: "RandomSource", longest: int
) -> "list[Clue]":
    """Grow lines from their middles, by two cells that hold the same digit."""
    found = []
    for middle in rng.shuffled(list(range(grid.cell_count)) * _WALKS_PER_CELL):
        cells = [middle]
        while len(cells) + 2 <= min(longest, grid.size):
            longer = []
            for last in sorted(set(_next_cells(cells, grid))):
                turned = [last] + list(reversed(cells))
                ends = sorted(set(_next_cells(turned, grid)))
                longer += [turned + [end] for end in ends if solution[end] == solution[last]]
            if not longer:
                break
            cells = rng.pick(longer)
        if len(cells) >= _SHORTEST_LINE:
            found.append(Clue(kind, cells))
    return _long_first(found, rng)


def from_outside(grid: "Geometry", moves: "Iterable[tuple[int, int]]") -> "list[list[int]]":
    """List the cells that each of these moves passes, from every place on the grid's edge."""
    found = []
    for down, across in moves:
        for start in range(grid.cell_count):
            if grid.moved(start, -down, -across) is None:
                cells = [grid.moved(start, n * down, n * across) for n in range(grid.size)]
                found.append([cell for cell in cells if cell is not None])
    return found


def _true_clues(clues: "list[Clue]", solution: bytes, grid: "Geometry") -> "list[Clue]":
    return [clue for clue in clues if kind_of(clue.kind).holds(solution, clue, grid)]


def _long_first(lines: "list[Clue]", rng: "RandomSource") -> "list[Clue]":
    """Sort lines roughly by length. Long ones say more, but a mixture looks better."""
    return sorted(lines, key=lambda line: rng.pick((0, 1, 2)) - len(line.cells))


def _next_cells(cells: "list[int]", grid: "Geometry") -> "list[int]":
    """List the cells where a line may go next without turning sharply or touching itself."""
    size, last = grid.size, cells[-1]
    before = cells[-2] if len(cells) > 1 else last
    came = (last // size - before // size, last % size - before % size)
    places = [divmod(cell, size) for cell in cells[:-2]]
    found = []
    for down, across in _MOVES:
        row, column = last // size + down, last % size + across
        if (
            down * came[0] + across * came[1] >= 0
            and 0 <= row < size
            and 0 <= column < size
            and all(abs(row - r) > 1 or abs(column - c) > 1 for r, c in places)
        ):
            found.append(row * size + column)
    return found
