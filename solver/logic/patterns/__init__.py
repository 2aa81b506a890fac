"""Named patterns, which teach better than a general chain. They don't count for the rating."""

from collections.abc import Callable, Iterator
from functools import partial

from solver.logic.patterns import rectangles
from solver.logic.patterns.alternating import aics, als_chains, loops
from solver.logic.patterns.avoidable import avoidable_1, avoidable_2
from solver.logic.patterns.blossom import death_blossoms
from solver.logic.patterns.colouring import colourings, medusas, multi_colourings
from solver.logic.patterns.finding import as_found, shortest_first
from solver.logic.patterns.finned_fish import finned_fish
from solver.logic.patterns.locked_sets import locked_sets
from solver.logic.patterns.long_chains import remote_pairs, x_chains, xy_chains
from solver.logic.patterns.overlay import overlays
from solver.logic.patterns.set_chains import als_xy_wings, als_xz, wxyz_wings
from solver.logic.patterns.short_chains import empty_rectangles, turbots, w_wings
from solver.logic.patterns.sue_de_coq import sue_de_coqs
from solver.logic.step import Step

__all__ = ["PATTERNS"]

# A technique, how its findings are put in order, and its search.
_SEARCHES = (
    ("locked_pair", as_found, partial(locked_sets, 2)),
    ("locked_triple", as_found, partial(locked_sets, 3)),
    ("unique_rectangle_3", as_found, rectangles.type_3),
    ("unique_rectangle_5", as_found, rectangles.type_5),
    ("skyscraper", shortest_first, partial(turbots, "skyscraper")),
    ("two_string_kite", shortest_first, partial(turbots, "two_string_kite")),
    ("turbot_fish", shortest_first, partial(turbots, "turbot_fish")),
    ("empty_rectangle", shortest_first, empty_rectangles),
    ("w_wing", shortest_first, w_wings),
    ("remote_pair", shortest_first, remote_pairs),
    ("finned_x_wing", shortest_first, partial(finned_fish, 2, sashimi=False)),
    ("sashimi_x_wing", shortest_first, partial(finned_fish, 2, sashimi=True)),
    ("simple_colouring", shortest_first, colourings),
    ("finned_swordfish", shortest_first, partial(finned_fish, 3, sashimi=False)),
    ("sashimi_swordfish", shortest_first, partial(finned_fish, 3, sashimi=True)),
    ("wxyz_wing", shortest_first, wxyz_wings),
    ("x_chain", shortest_first, x_chains),
    ("xy_chain", shortest_first, xy_chains),
    ("unique_rectangle_6", as_found, rectangles.type_6),
    ("hidden_rectangle", as_found, rectangles.hidden_rectangles),
    ("avoidable_rectangle_1", as_found, avoidable_1),
    ("avoidable_rectangle_2", as_found, avoidable_2),
    ("multi_colouring", shortest_first, multi_colourings),
    ("finned_jellyfish", shortest_first, partial(finned_fish, 4, sashimi=False)),
    ("sashimi_jellyfish", shortest_first, partial(finned_fish, 4, sashimi=True)),
    ("sue_de_coq", shortest_first, sue_de_coqs),
    ("als_xz", shortest_first, als_xz),
    ("als_xy_wing", shortest_first, als_xy_wings),
    ("medusa", shortest_first, medusas),
    ("continuous_loop", as_found, partial(loops, grouped=False)),
    ("aic", as_found, partial(aics, grouped=False)),
    ("grouped_loop", as_found, partial(loops, grouped=True)),
    ("grouped_aic", as_found, partial(aics, grouped=True)),
    ("als_chain", as_found, als_chains),
    ("death_blossom", shortest_first, death_blossoms),
    ("pattern_overlay", as_found, overlays),
)

PATTERNS: tuple[tuple[str, Callable[..., Iterator[Step | None]]], ...] = tuple(
    (technique, partial(order, technique, search)) for technique, order, search in _SEARCHES
)
"""Each technique's id and function, simplest first."""
