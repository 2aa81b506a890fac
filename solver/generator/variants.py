"""The variants by name, and the kinds of clue that each stands for. Also runs under MicroPython."""


class ClueVariant:
    """A variant whose clues are proposed by its `kinds`.

    A 9×9 draft starts with up to `most` clues. With `negative` rules, it has every true clue.
    """

    def __init__(
        self, kinds: "tuple[str, ...]", most: int = 0, negative: "tuple[str, ...]" = ()
    ) -> None:
        self.kinds = kinds
        self.most = most
        self.negative = negative


#: The variants that are a rule for the whole grid.
SWITCHES = {
    "diagonal": ("diagonal_down", "diagonal_up"),
    "windoku": ("windoku",),
    "disjoint": ("disjoint",),
    "antiknight": ("anti_knight",),
    "antiking": ("anti_king",),
}

_DOTS = ("white_dot", "black_dot")
#: The variants whose clues are drawn on the grid or beside it.
CLUE_VARIANTS = {
    "thermo": ClueVariant(("thermo",), 9),
    "arrow": ClueVariant(("arrow",), 10),
    "kropki": ClueVariant(_DOTS, 30),
    "kropki_all": ClueVariant(_DOTS, negative=("non_consecutive", "non_ratio")),
    "consecutive": ClueVariant(("white_dot",), negative=("non_consecutive",)),
    "xv": ClueVariant(("x", "v"), 22),
    "xv_all": ClueVariant(("x", "v"), negative=("non_xv",)),
    "greater": ClueVariant(("greater",), 48),
    "odd_even": ClueVariant(("odd", "even"), 64),
    "high_low": ClueVariant(("high", "low"), 64),
    "whisper": ClueVariant(("whisper",), 8),
    "renban": ClueVariant(("renban",), 9),
    "palindrome": ClueVariant(("palindrome",), 7),
    "sandwich": ClueVariant(("sandwich",), 12),
    "skyscraper": ClueVariant(("skyscraper",), 12),
    "little_killer": ClueVariant(("little_killer",), 14),
}
#: One kind out of a variant that has two. The page doesn't list these.
SINGLE_KIND_VARIANTS = {
    kind: ClueVariant((kind,), 24) for kind in _DOTS + ("x", "v", "odd", "even", "high", "low")
}
#: Every variant whose clues come from a kind's `propose`.
PROPOSED = dict(CLUE_VARIANTS, **SINGLE_KIND_VARIANTS)
#: The rules for the whole grid that may go with any of the marked variants.
WITH_ANY = ("diagonal", "antiknight")

#: By name, the kinds. No kind stands for a jigsaw's regions or for the classic rules.
KINDS: "dict[str, tuple[str, ...]]" = {"classic": (), "jigsaw": ("jigsaw",), "killer": ("cage",)}
KINDS.update(SWITCHES)
KINDS.update({name: each.kinds + each.negative for name, each in PROPOSED.items()})


def kinds_in(variant: str) -> "frozenset[str]":
    """Return the kinds that a list such as "thermo,kropki" or "x,v" stands for."""
    names = [name.strip() for name in variant.split(",")]
    return frozenset(kind for name in names for kind in KINDS.get(name, (name,)))


def variants_among(kinds: "list[str]") -> "tuple[list[str], list[str]]":
    """Return the variants that these kinds make up, and the kinds that are left over."""
    found, left = [], list(kinds)
    # The fullest name wins. Ties go backwards by name, so that both dots stay Kropki.
    for _, name in sorted([(len(KINDS[it]), it) for it in KINDS if it not in SINGLE_KIND_VARIANTS])[
        ::-1
    ]:
        if KINDS[name] and all(kind in left for kind in KINDS[name]):
            found.append(name)
            left = [kind for kind in left if kind not in KINDS[name]]
    return sorted(found), left


def why_not_combined(first: str, second: str) -> str:
    """Return a key for why two variants are never combined, or "" if they may be."""
    if first == second:
        return "same"
    if any(name not in CLUE_VARIANTS and name not in WITH_ANY for name in (first, second)):
        return "alone"
    marked = [CLUE_VARIANTS[name] for name in (first, second) if name in CLUE_VARIANTS]
    if len(marked) < 2:
        return "" if marked else "unmarked"
    # Two sets of marks that must all be shown could need the same edge.
    if (marked[0].negative and marked[1].negative) or set(marked[0].kinds) & set(marked[1].kinds):
        return "clash"
    return ""
