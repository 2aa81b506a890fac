"""The one drawing of a puzzle's rules, for the page, SVG, PNG and print. Runs under MicroPython.

A cell is 1 wide, and the grid's top left corner is at 0, 0. To show `figure_of(rules)`:

1. Leave `margins` round the grid, for the clues outside it.
2. Paint `under`, then the lines `thin` and `thick` and a frame, then `over`, then the digits.
3. Make one group for each `Drawn`, and one element for each of its marks. A mark has a `tag`
   ("path" or "text"), SVG `attributes` as strings, its `text`, and a `fill` and a `stroke`. Those
   two are "none" or a name in `palette.PALETTE`, which has a light and a dark value for each.

Nothing that knows about clues is imported for a puzzle without any.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.render.marks import Box, Mark
    from solver.rules.clue import Clue
    from solver.rules.ruleset import Rules

#: The font size of cages' totals and other text at the top of a cell.
LABEL_SIZE = 0.28

_last: "list[tuple[Rules, float, Figure]]" = []


class Drawn:
    """The marks of `rules.clues[index]`, from the bottom up.

    A line with a value written on it has two: the line in `under`, and the value in `over`.
    """

    def __init__(self, index: int, kind: str, marks: "list[Mark]") -> None:
        self.index, self.kind, self.marks = index, kind, marks


class Figure:
    """The lines and clues of one set of rules. `figure_of` caches it, so don't change it."""

    def __init__(self, rules: "Rules", label_size: float) -> None:
        size = rules.size
        #: Path data for the lines between cells, and for those between regions.
        self.thin = "".join([f"M{at} 0v{size}M0 {at}h{size}" for at in range(1, size)])
        self.thick = _walls(rules)
        #: The room needed at the left, top, right and bottom.
        self.margins: Box = (0, 0, 0, 0)
        #: The clues that lie under the grid's lines and those over them, from the bottom up.
        self.under: list[Drawn] = []
        self.over: list[Drawn] = []
        #: Whether some cells have text at the top, which notes must stay below.
        self.has_labels = False
        if rules.clues:
            from solver.render.clues import ClueLayout

            layout = ClueLayout(rules.clues, rules, label_size)
            self.margins, self.has_labels = layout.margins, layout.has_labels
            for index, is_under, marks in layout.stack():
                layer = self.under if is_under else self.over
                layer.append(Drawn(index, rules.clues[index].kind, marks))


def figure_of(rules: "Rules", label_size: float = LABEL_SIZE) -> Figure:
    """Return the drawing of some rules. The last one is cached."""
    if not _last or _last[0][0] is not rules or _last[0][1] != label_size:
        _last[:] = [(rules, label_size, Figure(rules, label_size))]
    return _last[0][2]


def legend_sample(clue: "Clue", rules: "Rules") -> "tuple[Box, list[Mark]] | None":
    """Draw a small picture to stand beside a clue's rule, and return its view box and marks.

    The box is x, y, width and height, and at most three times as wide as high. A rule for the
    whole grid has no sample.
    """
    from solver.render.clues import sample

    return sample(clue, rules.size, 0.4)


def note_grid(rules: "Rules") -> "tuple[int, int, float]":
    """Return how many notes fit across and down a cell, and the share of it that they span."""
    across = 1
    while across * across < rules.size:
        across += 1
    is_drawn = _last and _last[0][0] is rules
    has_labels = rules.clues and (_last[0][2] if is_drawn else figure_of(rules)).has_labels
    return across, (rules.size + across - 1) // across, 0.66 if has_labels else 0.945


def _walls(rules: "Rules") -> str:
    size, regions, walls = rules.size, rules.regions, []
    for cell, region in enumerate(regions):
        y, x = divmod(cell, size)
        if x + 1 < size and regions[cell + 1] != region:
            walls.append(f"M{x + 1} {y}v1")
        if y + 1 < size and regions[cell + size] != region:
            walls.append(f"M{x} {y + 1}h1")
    return "".join(walls)
