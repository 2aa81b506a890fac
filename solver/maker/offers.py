"""What can be made in a reasonable time. docs/generating.md says how that was measured."""

LEVELS = ("easy", "medium", "hard", "expert", "extreme")

#: By variant and size, the hardest level on offer. Every easier one is on offer too.
_HARDEST = {
    "classic": {4: "easy", 6: "hard", 8: "expert", 9: "extreme", 12: "hard", 16: "hard"},
    "diagonal": {6: "hard", 9: "expert"},
    "jigsaw": {6: "hard", 9: "expert"},
    "windoku": {9: "expert"},
    "disjoint": {9: "expert"},
    "killer": {6: "hard", 9: "hard"},
    "antiknight": {9: "expert"},
    "antiking": {9: "expert"},
}
VARIANTS = tuple(_HARDEST)

#: The levels on offer, by size and variant.
OFFERS = {
    (size, variant): LEVELS[: LEVELS.index(level) + 1]
    for variant, sizes in _HARDEST.items()
    for size, level in sizes.items()
}

#: The techniques to practise, each with the highest rating in tenths that its puzzle may have.
TECHNIQUES = {
    "hidden_single_box": 12,
    "hidden_single_line": 15,
    "naked_single": 23,
    "pointing": 26,
    "claiming": 28,
    "naked_pair": 30,
    "hidden_pair": 34,
    "xy_wing": 42,
}
