"""Where the grids in a picture are. No digits are read here."""

from collections.abc import Generator, Iterable, Iterator
from functools import cached_property
from itertools import islice
from math import ceil, dist

from solver.picture.axis_aligned import UPRIGHT_SIZES, edge_image, snap, upright_squares
from solver.picture.boxes import drawn_box, is_misplaced, weigh_lines
from solver.picture.fitting import fit_lattices, lines_run_on
from solver.picture.grid_order import by_prominence
from solver.picture.image import Image
from solver.picture.lattice import SIZES, Lattice, even_lattice
from solver.picture.outline import SHORTEST_SIDE, outlines
from solver.picture.quads import Quad, area, centre, could_be_square, encloses, sides

_SEARCH_SIDE = 800
_INK_RATIOS = (0.96, 0.988, 0.88)
_NEAR_EDGE = bytes(grey < 253 for grey in range(256))
_SAME_PLACE = 4
_LIKELY = 0.8
_LEAST_SEEN = 0.3
_LEAST_SEEN_SMALL = 0.6
_MOST_UNCLEAR = 3


class Search:
    """Finds lattices in the picture's own pixels, all over it or near a person's `quad`."""

    def __init__(self, image: Image, quad: Quad | None) -> None:
        self._image, self._quad = image, quad
        self._factor = ceil(max(*(sides(quad) if quad else image[1:]), 1) / _SEARCH_SIDE)
        self._unclear: list[Lattice] = []
        self._offered: list[Lattice] = []
        self._tried: dict[tuple[Image, int], list[Quad]] = {}
        #: The clearly ruled grids that were found so far, of any size.
        self.grids: list[Lattice] = []

    def lattices(self) -> Iterator[Lattice | None]:
        """Yield the lattices worth reading, the likeliest first and none twice. None is a pause."""
        if min(self._image.width, self._image.height) < SHORTEST_SIDE * self._factor:
            return
        for step in self._search_near(self._quad) if self._quad else self._search_everywhere():
            if step is None:
                yield None
            else:
                yield from self._offer(step)
        yield from self._offer(_LEAST_SEEN)
        if self._quad and not self.grids:
            yield even_lattice(self._quad)

    @cached_property
    def _small(self) -> Image:
        return self._image.shrunk(self._factor)

    @cached_property
    def _edges(self) -> Image:
        return edge_image(self._small)

    def _polarities(self) -> Generator[None, None, list[tuple[Image, Image]]]:
        """Return the (lines, paper) images for dark ink and for light ink, the likelier first."""
        small = self._small
        yield None
        fine = small.blurred(3)
        yield None
        coarse = small.blurred(27)
        yield None
        shades = [(fine, coarse), (fine.inverted(), coarse.inverted())]
        # Ink is rarer than paper, so it lies further from the local mean.
        pairs = zip(fine.pixels[::37], coarse.pixels[::37], strict=True)
        return shades[::-1] if sum((a - b) ** 3 for a, b in pairs) > 0 else shades

    def _search_near(self, quad: Quad) -> Iterator[float | None]:
        """Search around the quad. After each round, yield the least `seen` worth reading now."""
        quad = [(x / self._factor, y / self._factor) for x, y in quad]
        for lines, _ in (yield from self._polarities()):
            yield from self._fit(lines, [quad])
            yield _LIKELY
        yield from self._fit_squares(even_lattice(quad, size) for size in UPRIGHT_SIZES)
        yield from self._fit(self._edges, [quad])

    def _search_everywhere(self) -> Iterator[float | None]:
        """Search at each threshold and polarity, and by edges. Yield as `_search_near` does."""
        shades = yield from self._polarities()
        squares = upright_squares(self._small)  # worked out once, when first needed
        for ratio in _INK_RATIOS:
            for lines, paper in shades:
                mask = lines.darker_than(paper, ratio)
                yield None
                for quads, looks_ruled in outlines(mask):
                    if self._has_sudoku:
                        yield from self._fit(lines, islice(quads, 2 if looks_ruled else 0))
                        continue
                    yield from self._fit(lines, quads)
                    if not self.grids:
                        yield from self._fit_squares(squares)
                yield _LIKELY
            yield from self._fit_squares(squares)
            yield _LIKELY
            if self._has_sudoku:
                return
        # Tiles both lighter and darker than the page join up only by their edges.
        spread = self._edges.blurred(9)
        mask = spread._replace(pixels=spread.pixels.translate(_NEAR_EDGE))
        for quads, _ in islice(outlines(mask), 1):
            yield from self._fit(self._edges, quads)

    @property
    def _has_sudoku(self) -> bool:
        return any(map(_is_surely_sudoku, self.grids))

    def _fit_squares(self, squares: Iterable[Lattice]) -> Iterator[None]:
        """Try even lattices against the picture's straight edges."""
        for even in squares:
            yield None
            lattice = even.scaled(self._factor)
            if self._is_taken(lattice.corners):
                continue
            if not (snapped := snap(self._image, lattice, rough=True)):
                continue
            square = snapped.scaled(1 / self._factor)
            if drawn_box(weigh_lines(self._image, snapped)):
                self._keep(snapped._replace(seen=1, partial=lines_run_on(self._edges, square)))
            else:
                yield from self._fit(self._edges, [square.corners], square.size)

    def _fit(self, lines: Image, quads: Iterable[Quad], size: int = 9) -> Iterator[None]:
        """Try rival outlines of one thing, until one is a whole grid."""
        tried = self._tried.setdefault((lines, size), [])
        for quad in quads:
            yield None
            if any(max(map(dist, quad, other)) < _SAME_PLACE for other in tried):
                continue
            tried.append(quad)
            if self._is_taken([(x * self._factor, y * self._factor) for x, y in quad]):
                return
            found = yield from fit_lattices(lines, quad, size)
            wholes = [self._keep(lattice.scaled(self._factor)) for lattice in found]
            if any(wholes):
                return

    def _is_taken(self, quad: Quad) -> bool:
        """Tell whether the quad lies inside, or roughly on, a whole grid that is already known."""
        return any(
            encloses(grid.corners, centre(quad)) and area(quad) < 1.5 * area(grid.corners)
            for grid in self.grids
            if _is_certain(grid)
        )

    def _keep(self, lattice: Lattice) -> bool:
        """Record the lattice if it is good enough, and tell whether it is a whole grid."""
        if lattice.seen < _LEAST_SEEN:
            return False
        if not all(could_be_square(lattice.cell(cell), 1) for cell in lattice.cells):
            return False
        snapped = snap(self._image, lattice)
        lattice = weigh_lines(self._image, snapped or lattice)
        if snapped and drawn_box(lattice):
            lattice = lattice._replace(seen=1)
        # A few lines are easily found by chance.
        likely = lattice.seen >= _LEAST_SEEN_SMALL and drawn_box(lattice)
        if lattice.size != 9 and not lattice.clear and not likely:
            return False
        kept = self.grids if lattice.clear else self._unclear
        if not any(lattice.matches(other) and other.seen >= lattice.seen for other in kept):
            kept[:] = [lattice, *(other for other in kept if not lattice.matches(other))]
        return lattice.clear and _is_certain(lattice)

    def _offer(self, least_seen: float) -> Iterator[Lattice]:
        unclear = [each for each in self._unclear if each.seen >= least_seen]
        unclear.sort(key=lambda each: -each.seen * each.mean_cell_side * each.size)
        # A small grid without boxes waits, in case it turns out to be part of something.
        ready = [
            grid
            for grid in self.grids
            if grid.size >= 9 or drawn_box(grid) or least_seen == _LEAST_SEEN
        ]
        for lattice in by_prominence(ready, self._image) + unclear:
            spent = sum(not each.clear for each in self._offered) >= _MOST_UNCLEAR
            if (spent and not lattice.clear) or not self._is_readable(lattice):
                continue
            if not any(map(lattice.matches, self._offered)):
                self._offered.append(lattice)
                yield lattice

    def _is_readable(self, lattice: Lattice) -> bool:
        if lattice.size not in SIZES or (lattice.size < 9 and not _is_whole(lattice)):
            return False
        if lattice.size == 9 and lattice.clear and drawn_box(lattice):
            return True  # even on squared paper or in a spreadsheet
        return not any(self._overrules(grid, lattice) for grid in self.grids)

    def _overrules(self, grid: Lattice, lattice: Lattice) -> bool:
        """Tell whether a clear grid shows that another lattice is not worth reading."""
        if not encloses(grid.corners, centre(lattice.corners)):
            # Beside a Sudoku, something no larger and without boxes is a table or a keypad.
            smaller = lattice.size < grid.size or area(lattice.corners) < area(grid.corners)
            return _is_surely_sudoku(grid) and smaller and not drawn_box(lattice)
        if _is_surely_sudoku(grid) and not _is_surely_sudoku(lattice):
            return True
        if lattice.seen >= _LIKELY and lattice.size > grid.size:
            # Most of a grid's rows and columns may be clearer than all of them.
            is_finer = lattice.mean_cell_side < 0.93 * grid.mean_cell_side
            return is_finer and not lattice.clear and _is_certain(grid)
        return grid.size > lattice.size or (not lattice.clear and _is_certain(grid))

    @property
    def unread_size(self) -> int | None:
        """The size of the largest whole grid found, if that size isn't read."""
        whole = [grid for grid in self.grids if _is_whole(grid)]
        largest = max(whole, key=lambda grid: area(grid.corners), default=None)
        return largest.size if largest and largest.size not in SIZES else None


def _is_surely_sudoku(lattice: Lattice) -> bool:
    return lattice.size in SIZES and bool(drawn_box(lattice)) and _is_whole(lattice)


def _is_certain(lattice: Lattice) -> bool:
    """Tell whether nothing better can be found in its place. A few lines may align by chance."""
    return _is_whole(lattice) and (lattice.size > 6 or bool(drawn_box(lattice)))


def _is_whole(lattice: Lattice) -> bool:
    # No part of a larger grid has a 6×6's oblong boxes.
    if lattice.size == 6 and drawn_box(lattice):
        return True
    return not lattice.partial and not is_misplaced(lattice)
