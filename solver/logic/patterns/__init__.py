"""Named patterns, which teach better than a general chain. They don't count for the rating."""

from collections.abc import Callable, Iterator
from functools import partial

from solver.logic.board import Board
from solver.logic.patterns.colouring import colourings
from solver.logic.patterns.finding import Findings, shortest_first
from solver.logic.patterns.finned_fish import finned_fish
from solver.logic.patterns.long_chains import remote_pairs, x_chains, xy_chains
from solver.logic.patterns.set_chains import als_xy_wings, als_xz, wxyz_wings
from solver.logic.patterns.short_chains import empty_rectangles, turbots, w_wings
from solver.logic.patterns.sue_de_coq import sue_de_coqs
from solver.logic.step import Step

__all__ = ["PATTERNS"]

_SEARCHES: dict[str, Callable[[Board], Findings]] = {
    "skyscraper": partial(turbots, "skyscraper"),
    "two_string_kite": partial(turbots, "two_string_kite"),
    "turbot_fish": partial(turbots, "turbot_fish"),
    "empty_rectangle": empty_rectangles,
    "w_wing": w_wings,
    "remote_pair": remote_pairs,
    "finned_x_wing": partial(finned_fish, 2, sashimi=False),
    "sashimi_x_wing": partial(finned_fish, 2, sashimi=True),
    "simple_colouring": colourings,
    "finned_swordfish": partial(finned_fish, 3, sashimi=False),
    "sashimi_swordfish": partial(finned_fish, 3, sashimi=True),
    "wxyz_wing": wxyz_wings,
    "x_chain": x_chains,
    "xy_chain": xy_chains,
    "finned_jellyfish": partial(finned_fish, 4, sashimi=False),
    "sashimi_jellyfish": partial(finned_fish, 4, sashimi=True),
    "sue_de_coq": sue_de_coqs,
    "als_xz": als_xz,
    "als_xy_wing": als_xy_wings,
}

PATTERNS: tuple[tuple[str, Callable[..., Iterator[Step | None]]], ...] = tuple(
    (technique, partial(shortest_first, technique, search))
    for technique, search in _SEARCHES.items()
)
"""Each technique's id and function, simplest first."""
