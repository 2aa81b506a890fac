"""Where the search with filters guesses: in the fields that have caused the most failures."""

from collections.abc import Iterable

from solver.engine.bit_layout import BitLayout

#: Each failure counts this much more than the one before, so that old ones fade.
_GROWTH = 1.001
_HEAVIEST = 1e100
#: The share of a failure's weight for the guess before it, and for each cell of a failed filter.
_GUESS_SHARE, _FILTER_SHARE = 0.5, 0.5
#: A digit with two places in a house competes with this share of the weight of one of them.
_HOUSE_SHARE = 0.4
_FAILURES_PER_SORT = 8


class Weights:
    """A weight for each field, by its number from the lowest."""

    def __init__(self, layout: BitLayout) -> None:
        self._layout = layout
        self._first_cell = layout.cells_start // layout.width
        self._weights = [0.5] * self._first_cell + [1.0] * layout.rules.cell_count
        #: The fields, roughly from the heaviest down.
        self._order = list(range(len(self._weights)))
        self._increment = 1.0
        self._failures = 0

    def favour(self, scopes: Iterable[list[int]]) -> None:
        """Add weight to the cells of some filters, since a guess there has the most effect."""
        for cells in scopes:
            for cell in cells:
                self._weights[self._first_cell + cell] += 1
        self._sort()

    def blame(self, guessed: int, emptied: int, cells: list[int]) -> None:
        """Record a failure: the open flags of the fields that ran empty, or a filter's cells."""
        weights = self._weights
        self._increment = increment = self._increment * _GROWTH
        weights[guessed] += increment * _GUESS_SHARE
        for cell in cells:
            weights[self._first_cell + cell] += increment * _FILTER_SHARE
        share, width = increment / (emptied.bit_count() or 1), self._layout.width
        while emptied:
            position = emptied.bit_length()
            weights[position // width - 1] += share
            emptied ^= 1 << position - 1
        if increment > _HEAVIEST:
            weights[:] = [weight / increment + 1e-9 for weight in weights]
            self._increment = 1.0
        self._failures += 1
        if not self._failures % _FAILURES_PER_SORT:
            self._sort()

    def choose(self, state: int, pairs: int) -> tuple[int, int]:
        """Return the field with the most weight per candidate, and the position of one to try.

        `pairs` is the candidates of the fields that have two.
        """
        layout, weights, first_cell = self._layout, self._weights, self._first_cell
        width, every = layout.width, (1 << layout.slots) - 1
        best, chosen, position = 0.0, 0, 0
        for field in self._order:
            weight = weights[field]
            if weight <= 2 * best:  # An open field has two candidates or more.
                break
            mask = state >> field * width & every
            count = mask.bit_count()
            may_pair = pairs and count > 2 and field >= first_cell and weight * _HOUSE_SHARE > best
            if may_pair and (paired := pairs & layout.cell_copies[field - first_cell]):
                best, chosen, position = weight * _HOUSE_SHARE, field, paired.bit_length()
            elif count > 1 and weight > best * count:
                best, chosen, position = weight / count, field, field * width + mask.bit_length()
        return chosen, position

    def _sort(self) -> None:
        self._order.sort(key=self._weights.__getitem__, reverse=True)
