"""Where grids lie among rows of cells: past labels and spacers, and with empty edges."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from solver.formats.fit import count_repeats, is_proper
from solver.formats.sizes.evidence import LARGE, OTHER_SIZES, SMALLEST, in_classic, is_meant
from solver.formats.sizes.symbols import is_symbol, values_of
from solver.rules.geometry import box_shape
from solver.rules.ruleset import CLASSIC

Spot = tuple[int, int]
_Lines = list[list[int]]  # The rows, or the columns, of each grid along that axis.

_NINE = CLASSIC.size
_MOST_EMPTY_EDGES = 2


class Frame(NamedTuple):
    """A grid's first spot and its cells. `rival` is another start that would do as well."""

    start: Spot
    cells: list[str]
    rival: Spot | None = None


class _Tiling(NamedTuple):
    is_guess: bool
    repeats: int
    frames: list[Frame]


def find_frames(cells: dict[Spot, str], drawn: set[Spot], *, may_guess: bool) -> list[Frame]:
    """The grids that cover the filled cells, or none. `drawn` cells are ruled or written out."""
    tilings = []
    for kept in _without_labels(cells):
        frame = drawn.difference(cells.keys() - kept.keys())
        for size in reversed(_sizes(kept, frame)):
            tilings += [t for t in _tilings(kept, frame, size) if may_guess or not t.is_guess]
    if not tilings:
        return []
    tilings.sort(key=lambda tiling: (tiling.repeats, tiling.is_guess))
    best = tilings[0]
    if not best.is_guess:
        return best.frames
    tied = [tiling.frames for tiling in tilings if tiling.repeats == best.repeats]
    if len(tied) > 1 or len(best.frames[0].cells) < LARGE * LARGE:
        proper = [frames for frames in tied if is_proper(values_of(frames[0].cells))]
        if not proper and len(best.frames[0].cells) < LARGE * LARGE:
            return []
        tied = proper or tied
    rivals = [frames[0].start for frames in tied if frames[0].cells != tied[0][0].cells]
    return [frame._replace(rival=rivals[0]) for frame in tied[0]] if rivals else tied[0]


def _sizes(cells: dict[Spot, str], drawn: set[Spot]) -> list[int]:
    """The sizes that the symbols allow."""
    if not cells:
        return []
    values = values_of(list(cells.values()))
    top = max((value for value in values if value <= _NINE), default=0)
    high = sum(value > _NINE for value in values)
    # Letters along the edges alone are the labels of a smaller grid.
    rows, columns = ((min(lines), max(lines)) for lines in zip(*cells, strict=True))
    inner = [
        cell for (row, column), cell in cells.items() if row not in rows and column not in columns
    ]
    inner_high = sum(value > _NINE for value in values_of(inner))
    sizes = [size for size in OTHER_SIZES if top <= size < LARGE and high <= 1]
    # A ruled square that is filled beyond the reach of a labelled 9×9 needs no high digit.
    width = len({column for _, column in drawn})
    is_ruled = width >= LARGE and width in OTHER_SIZES and len(drawn) == width * width
    is_wide = min(rows[1] - rows[0], columns[1] - columns[0]) > _NINE
    is_ample = len(cells) >= LARGE * LARGE or (is_ruled and is_wide)
    # With only 1 to 4, 16 lines of 16 are so many 4×4s.
    is_large = inner_high > 1 or (is_ample and not 0 < max(values) <= SMALLEST)
    return sizes + [size for size in OTHER_SIZES if size >= LARGE and is_large]


def _without_labels(cells: dict[Spot, str]) -> Iterator[dict[Spot, str]]:
    """The cells that may be a grid's, with and without a first row or column that counts up."""
    rows = {row for (row, _), cell in cells.items() if is_symbol(cell)}
    columns = {column for (row, column), cell in cells.items() if is_symbol(cell)}
    cells = {spot: cell for spot, cell in cells.items() if spot[0] in rows and spot[1] in columns}
    if not cells:
        return
    top, left = min(rows), min(columns)
    header = _counts([cells[spot] for spot in sorted(cells) if spot[0] == top])
    index = _counts([cells[spot] for spot in sorted(cells) if spot[1] == left])
    for no_header, no_index in product({False, header}, {False, index}):
        yield {
            (row, column): cell
            for (row, column), cell in cells.items()
            if not (no_header and row == top) and not (no_index and column == left)
        }


def _counts(labels: Sequence[str]) -> bool:
    values = values_of(labels)
    return len(values) >= SMALLEST and all(b == a + 1 for a, b in pairwise(values[1:]))


def _tilings(cells: dict[Spot, str], drawn: set[Spot], size: int) -> Iterator[_Tiling]:
    height, width = box_shape(size)
    used_rows, used_columns = (sorted(set(lines)) for lines in zip(*cells, strict=True))
    drawn_rows, drawn_columns = (sorted({spot[axis] for spot in drawn}) for axis in (0, 1))
    # Where blanks are written, an empty edge is no part of the grid.
    is_dense = sum(cell in (".", "0") for cell in cells.values()) > size
    is_dense |= len(cells) == len(used_rows) * len(used_columns)
    if size < LARGE and not is_dense and len(drawn_columns) == _NINE <= len(drawn_rows):
        return
    for (tops, row_guess), (lefts, column_guess) in product(
        _axis(used_rows, drawn_rows, size, height, is_dense),
        _axis(used_columns, drawn_columns, size, width, is_dense),
    ):
        if any(one[-1] + 1 == other[0] for one, other in pairwise(lefts)):
            continue  # Without a gap, this is one wide row.
        frames = [
            Frame((rows[0], columns[0]), grid)
            for rows, columns in product(tops, lefts)
            if any(grid := [cells.get(spot, "") for spot in product(rows, columns)])
        ]
        grids = [values_of(frame.cells) for frame in frames]
        has_holes = is_dense and any("" in frame.cells for frame in frames) and not drawn
        if has_holes or not all(map(is_meant, grids)):
            continue
        # A 9×9 without a 9 may have an empty edge.
        if size == _NINE - 1 and not is_dense and any(map(is_proper, in_classic(grids[0]))):
            continue
        yield _Tiling(row_guess or column_guess, sum(map(count_repeats, grids)), frames)


def _axis(
    used: list[int], drawn: list[int], size: int, box: int, is_dense: bool
) -> list[tuple[_Lines, bool]]:
    """The ways to share one axis among grids, and whether each guesses at an empty edge."""
    for lines in (drawn, used):
        groups = [lines[at : at + size] for at in range(0, len(lines), size)]
        is_whole = lines and len(lines) % size == 0 and set(used) <= set(lines)
        if is_whole and (
            lines is drawn or is_dense or all(_breaks_at_boxes(g, box) for g in groups)
        ):
            return [(groups, False)]
    if is_dense:
        return []
    spans: list[list[int]] = []
    for line in used:
        if not spans or line >= spans[-1][0] + size:
            spans.append([line, line])
        spans[-1][1] = line
    slacks = [size - 1 - (last - first) for first, last in spans]
    if max(slacks) > _MOST_EMPTY_EDGES:
        return []
    options = []
    for shift in range(max(slacks) + 1):
        starts = [
            first - min(shift, slack) for (first, _), slack in zip(spans, slacks, strict=True)
        ]
        if starts[0] >= 0:
            options.append(([list(range(start, start + size)) for start in starts], any(slacks)))
    return options


def _breaks_at_boxes(lines: list[int], box: int) -> bool:
    """Whether the lines are together, or have a spacer after every box."""
    breaks = [at for at in range(1, len(lines)) if lines[at] != lines[at - 1] + 1]
    return breaks in ([], list(range(box, len(lines), box)))
