"""The variants by name, and the kinds of clue that each stands for."""

from typing import NamedTuple


class Marked(NamedTuple):
    """A variant whose clues its `kinds` propose.

    A draft of a 9×9 starts with `most` clues. With `negative` rules it shows all there are.
    """

    kinds: tuple[str, ...]
    most: int = 0
    negative: tuple[str, ...] = ()


#: The variants that are a rule for the whole grid.
SWITCHES = {
    "diagonal": ("diagonal_down", "diagonal_up"),
    "windoku": ("windoku",),
    "disjoint": ("disjoint",),
    "antiknight": ("anti_knight",),
    "antiking": ("anti_king",),
}

_DOTS = ("white_dot", "black_dot")
MARKED = {
    "thermo": Marked(("thermo",), 9),
    "arrow": Marked(("arrow",), 10),
    "kropki": Marked(_DOTS, 30),
    "kropki_all": Marked(_DOTS, negative=("non_consecutive", "non_ratio")),
    "consecutive": Marked(("white_dot",), negative=("non_consecutive",)),
    "xv": Marked(("x", "v"), 22),
    "xv_all": Marked(("x", "v"), negative=("non_xv",)),
    "greater": Marked(("greater",), 48),
    "odd_even": Marked(("odd", "even"), 64),
    "high_low": Marked(("high", "low"), 64),
    "whisper": Marked(("whisper",), 8),
    "renban": Marked(("renban",), 9),
    "palindrome": Marked(("palindrome",), 7),
    "sandwich": Marked(("sandwich",), 12),
    "skyscraper": Marked(("skyscraper",), 12),
    "little_killer": Marked(("little_killer",), 14),
}
#: One kind out of a variant that has two. The page doesn't list these.
HALVES = {kind: Marked((kind,), 24) for kind in (*_DOTS, "x", "v", "odd", "even", "high", "low")}
PROPOSED = MARKED | HALVES

#: By name, the kinds. No kind stands for a jigsaw's regions or for the classic rules.
KINDS = {
    "classic": (),
    "jigsaw": ("jigsaw",),
    "killer": ("cage",),
    **SWITCHES,
    **{name: each.kinds + each.negative for name, each in PROPOSED.items()},
}


def kinds_in(variant: str) -> frozenset[str]:
    """Give the kinds that a list such as "thermo,kropki" or "x,v" stands for."""
    names = [name.strip() for name in variant.split(",")]
    return frozenset(kind for name in names for kind in KINDS.get(name, (name,)))
