"""Choose the layout for a puzzle, and keep those that the next puzzle can use."""

from functools import lru_cache

from solver.engine.bit_layout import LARGEST_SMALL, BitLayout
from solver.engine.classic_layout import ClassicLayout
from solver.rules.ruleset import CLASSIC, Rules


def _empty_layout(rules: Rules) -> BitLayout:
    return ClassicLayout(rules) if rules == CLASSIC else BitLayout(rules, bytes(rules.cell_count))


_small_layouts = lru_cache(maxsize=8)(_empty_layout)
_large_layouts = lru_cache(maxsize=1)(_empty_layout)  # Each may grow to 100 MB.


def layout_for(rules: Rules) -> BitLayout:
    """Return the empty grid's layout, into which any puzzle with these rules can `load`."""
    return (_small_layouts if rules.size <= LARGEST_SMALL else _large_layouts)(rules)


def lay_out(rules: Rules, givens: bytes) -> tuple[BitLayout, int]:
    """Build a layout and a state for one search. On a large grid, omit what givens settle."""
    if rules.size <= LARGEST_SMALL:
        layout = _small_layouts(rules)
        return layout, layout.load(givens)
    layout = BitLayout(rules, givens)
    return layout, layout.empty_grid
