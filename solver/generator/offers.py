"""The sizes, variants, levels and techniques that can be generated in a reasonable time.

docs/reference/rules.md says how that was measured.
"""

import json
from pkgutil import get_data

from solver.generator.variants import CLUE_VARIANTS
from solver.model.levels import LEVELS

_USUAL = {6: "expert", 8: "expert", 9: "expert", 12: "expert", 16: "hard"}
#: By variant and size, the hardest level on offer. Every easier one is on offer too.
_HARDEST = {
    "classic": {4: "easy", **_USUAL, 9: "extreme", 16: "expert", 25: "medium"},
    "diagonal": {4: "easy", **_USUAL, 6: "hard"},
    "jigsaw": {4: "easy", **_USUAL},
    "windoku": {9: "expert", 16: "hard"},
    "disjoint": {4: "easy", **_USUAL},
    "killer": {4: "medium", 6: "hard", 8: "hard", 9: "hard", 12: "medium"},
    "antiknight": {4: "easy", **_USUAL, 6: "hard"},
    "antiking": _USUAL,
}
VARIANTS = (*_HARDEST, *CLUE_VARIANTS)

#: The levels on offer, by size and variant.
OFFERS = {
    (size, variant): LEVELS[: LEVELS.index(level) + 1]
    for variant, sizes in _HARDEST.items()
    for size, level in sizes.items()
}
# The variants with proposed clues, and their pairs, as `python -m tools.offers` measured them.
OFFERS |= {
    (int(size), variant): tuple(levels.split())
    for variant, sizes in json.loads(get_data(__name__, "offers.json") or b"").items()
    for size, levels in sizes.items()
}

#: The techniques to practise, each with the highest rating in tenths that its puzzle may have.
#: That is the technique's own rating, unless such puzzles are too rare.
TECHNIQUES = {
    "hidden_single_box": 12,
    "hidden_single_line": 15,
    "direct_pointing": 17,
    "direct_hidden_pair": 20,
    "naked_single": 23,
    "direct_hidden_triple": 25,
    "pointing": 26,
    "claiming": 28,
    "naked_pair": 30,
    "x_wing": 32,
    "hidden_pair": 34,
    "naked_triple": 36,
    "swordfish": 64,
    "hidden_triple": 74,
    "xy_wing": 42,
    "xyz_wing": 44,
    "unique_rectangle_1": 45,
    "unique_rectangle_2": 64,
    "unique_rectangle_3": 74,
    "unique_rectangle_4": 74,
    "bug_1": 56,
    "skyscraper": 74,
    "two_string_kite": 74,
    "turbot_fish": 74,
    "empty_rectangle": 74,
    "w_wing": 74,
    "finned_x_wing": 74,
    "simple_colouring": 74,
    "wxyz_wing": 74,
    "xy_chain": 74,
    "als_xz": 74,
    "als_xy_wing": 74,
}
