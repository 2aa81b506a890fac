"""The ways in which apps set givens apart: by ink, by the cell's shade, and by weight or size."""

from collections.abc import Callable, Collection, Iterable
from itertools import pairwise
from math import dist, log
from statistics import median
from typing import NamedTuple

from solver.picture.swatches import Colour, Swatch, brightness, chroma
from solver.rules.ruleset import Rules

Swatches = dict[int, Swatch]

_SAME_INK = 20  # distances between colours
_SAME_PAPER = 7
_PALER = 45
_TINTED = 35  # a theme may give its black this much colour
_STROKE_GAP = 0.11  # logarithms of ratios
_HEIGHT_GAP = 0.05


class Cue(NamedTuple):
    """Groups of cells that look alike, each with points for looking like the givens.

    A highlight covers the cue in the `hidden` groups, whose `suspects` look more like entries.
    """

    groups: list[tuple[set[int], float]]
    hidden: list[set[int]]
    suspects: set[int]

    @property
    def shown(self) -> set[int]:
        """The cells of all its groups."""
        return set().union(*(group for group, _ in self.groups))


def ink_cue(swatches: Swatches, digits: bytes, rules: Rules) -> Cue:
    """Group by ink. Givens tend to be greyer and darker; red or selected digits may be either."""
    main, *others = _group_by_ink(swatches, digits)
    usual = swatches[min(main)]
    plain, suspects = [main], set()
    hidden: list[set[int]] = []
    large = main.union(*(group for group in others if len(_digits_in(group, digits)) > 2))
    for group in others:
        swatch, values = swatches[min(group)], _digits_in(group, digits)
        is_selected = len(group) == 1 and all(
            dist(swatch.paper, swatches[cell].paper) > _SAME_PAPER for cell in large
        )
        is_reversed = swatch.contrast * usual.contrast < 0
        is_same_digit = len(values) == 1 and not values & _digits_in(large, digits)
        if len(values) > 2:
            is_lit = is_reversed and _highlight_sources(group, rules) and rules.size > 6
            (hidden if is_lit else plain).append(group)
        elif is_reversed or (is_same_digit and len(group) > 1 and not is_red(swatch.ink)):
            hidden.append(group)
        elif is_red(swatch.ink) or is_selected or is_same_digit or len(plain) > 1:
            hidden.append(group)
            if len(group) == 1 and chroma(swatch.ink) > chroma(usual.ink):
                suspects |= group
        else:
            plain.append(group)

    def points(group: set[int]) -> float:
        greyness = min(_TINTED - median(chroma(swatches[cell].ink) for cell in group), 0)
        strength = median(abs(swatches[cell].contrast) for cell in group)
        stroke = median(swatches[cell].stroke for cell in group)
        return max(greyness, -100) / 25 + strength / 80 + 3 * log(stroke)

    best = max(map(points, plain))
    return Cue([(group, max(points(group) - best, -5) + 1) for group in plain], hidden, suspects)


def _group_by_ink(swatches: Swatches, digits: bytes) -> list[set[int]]:
    """Group the cells by the colour of their ink, the commonest first."""

    def alike(a: Swatch, b: Swatch) -> bool:
        # A highlight may lie over the ink, or show through it.
        return a.ink_distance(b) <= _SAME_INK + min(dist(a.paper, b.paper) / 5, 15)

    groups: list[set[int]] = []
    for group in _clusters(swatches, lambda one, other: alike(swatches[one], swatches[other])):
        # How a thin stroke falls on the pixels can leave one digit paler than the rest.
        stray = swatches[min(group)]
        stray = stray._replace(slack=stray.slack + 0.15)
        homes = (home for home in groups if any(alike(stray, swatches[cell]) for cell in home))
        if len(_digits_in(group, digits)) == 1 and (home := next(homes, None)):
            home |= group
        else:
            groups.append(group)
    return groups


def odd_inks(swatches: Swatches, givens: set[int], digits: bytes) -> set[int]:
    """Find the givens that are far paler than a copy of their digit on the same paper.

    Thin strokes blur the step between two greys, but those of one digit blur alike.
    """
    cells = givens.intersection(swatches)
    return {
        cell
        for cell in cells
        for other in cells
        if digits[cell] == digits[other]
        and dist(swatches[cell].paper, swatches[other].paper) <= _SAME_PAPER
        and abs(swatches[other].contrast) - abs(swatches[cell].contrast) > _PALER
    }


def shade_cue(papers: dict[int, Colour], digits: bytes, rules: Rules) -> Cue | None:
    """Group by shade. The givens' is one that no empty cell has. `papers` covers every cell."""
    clusters = _clusters(papers, lambda a, b: dist(papers[a], papers[b]) <= _SAME_PAPER)
    missed = digits.count(0) // 8  # a digit or two may have been read as blanks
    filled = [
        g for g in clusters if sum(not digits[cell] for cell in g) <= min(len(g) // 12, missed)
    ]
    shades = [group for group in filled if len(_digits_in(group, digits)) > 2]
    if not shades or len(clusters) < 2:
        return None
    shaded = shades[0]
    if len(filled) == len(clusters):  # a finished game, whose bare paper is nearest white or black
        shaded = min(shades[:2], key=lambda group: abs(brightness(papers[min(group)]) - 128))
    rest = [group for group in clusters if group is not shaded]
    held = {cell for cell in papers if digits[cell]}
    # Where a theme's colours drift across the grid, two tones may match by chance.
    if max(dist(papers[a], papers[b]) for a in shaded for b in shaded) > 3 * _SAME_PAPER:
        return Cue([(shaded & held, 0.8)], [group & held for group in rest if group & held], set())
    bare = next((group for group in rest if group not in filled), rest[0])
    givens, entries = set(shaded), set(bare)
    rest.remove(bare)

    def depth(group: set[int]) -> float:
        """Score how far a tone lies from the bare paper towards the givens' shade."""
        base = brightness(papers[min(bare)])
        return (brightness(papers[min(group)]) - base) * (brightness(papers[min(shaded)]) - base)

    mixed = [
        (group, _highlight_sources(group, rules))
        for group in rest
        if len(_digits_in(group, digits)) > 1
    ]
    hidden = [group for group in rest if len(_digits_in(group, digits)) == 1]
    for group, sources in mixed:
        # A highlight that lets the shade through gives the lit houses two tones.
        twins = [other for other, more in mixed if other is not group and sources & more]
        if (
            not sources and len(_digits_in(group, digits) - {0}) == 1
        ):  # a digit and its notes are lit
            hidden.append(group)
        elif not sources:  # boxes are shaded in turn
            (givens if group in filled else entries).update(group)
        elif group in filled and any(o not in filled or depth(o) < depth(group) for o in twins):
            givens |= group
        elif any(other in filled for other in twins) or (
            group not in filled
            and all(shaded & _row_and_column(source, rules) for source in sources)
        ):
            entries |= group
        else:
            hidden.append(group)
    hidden = [group & held for group in hidden if group & held]

    # Such a highlight gives the copies of one digit two tones as well.
    suspects: set[int] = set()
    for value in _digits_in(held, digits):
        tones = sorted(
            (group for group in hidden if _digits_in(group, digits) == {value}), key=depth
        )
        if tones and (len(tones) > 2 or len(tones[-1]) > 1):
            suspects = suspects.union(*tones[:-1])
    groups = [(givens & held, 0.8), (entries & held, -3.2)]
    return Cue([each for each in groups if each[0]], hidden, suspects)


def shape_cues(swatches: Swatches, digits: bytes, cell_side: float) -> list[Cue]:
    """Group by weight and by height. Givens tend to be bolder or taller."""
    strokes = {cell: log(swatch.stroke) for cell, swatch in swatches.items()}
    heights = {cell: log(swatch.height) for cell, swatch in swatches.items()}
    # A height may be out by most of a pixel.
    pixel = 1 / (min(cell_side, 40) * median(swatch.height for swatch in swatches.values()))
    cues = (
        _split_fonts(strokes, digits, _STROKE_GAP),
        _split_fonts(heights, digits, max(_HEIGHT_GAP, 0.9 * pixel)),
    )
    return [cue for cue in cues if cue]


def small_digits(swatches: Swatches, digits: bytes) -> set[int]:
    """Find the cells whose digits are so short that they may be notes."""
    heights = sorted(swatch.height for swatch in swatches.values())
    least = 0.8 * heights[-1 - len(heights) // 8]
    small = {cell for cell, swatch in swatches.items() if swatch.height < least}
    # In old-style figures, every 1 and 2 is short.
    short = {1, 2} - _digits_in(swatches.keys() - small, digits)
    return {cell for cell in small if digits[cell] not in short}


def is_red(ink: Colour) -> bool:
    """Tell whether the ink is the red that apps use for mistakes."""
    red, green, blue = ink
    return red - max(green, blue) > 40 and abs(green - blue) < 0.6 * (red - min(green, blue))


def _split_fonts(sizes: dict[int, float], digits: bytes, least_gap: float) -> Cue | None:
    """Look for a second font, comparing only copies of the same digit."""
    lows, highs, alone = set(), set(), []
    for value in _digits_in(sizes, digits):
        cells = sorted((cell for cell in sizes if digits[cell] == value), key=sizes.__getitem__)
        gaps = [sizes[upper] - sizes[lower] for lower, upper in pairwise(cells)]
        if gaps and max(gaps) >= max(least_gap, 0.55 * sum(gaps)):
            cut = gaps.index(max(gaps)) + 1
            lows.update(cells[:cut])
            highs.update(cells[cut:])
        else:
            alone.append(set(cells))
    if not lows:
        return None
    low, high = (median(sizes[cell] for cell in kind) for kind in (lows, highs))
    if high - low < least_gap * (2 if len(_digits_in(lows, digits)) < 3 else 0.8):
        return None
    hidden, proved = [], len(lows)
    for group in alone:
        places = sorted((sizes[cell] - low) / (high - low) for cell in group)
        # A digit that is always of one kind is far more often a given.
        if places[-1] - places[0] > 0.6:
            hidden.append(group)
        elif places[-1] < 0.3:
            lows |= group
        elif places[0] > 0.45:
            highs |= group
        else:
            hidden.append(group)
    if len(lows) > 2 * proved + 1:  # a misread digit, more likely than a second font
        return None
    return Cue([(highs, -0.5), (lows, -4.0)], hidden, set())


def _clusters(cells: Iterable[int], alike: Callable[[int, int], bool]) -> list[set[int]]:
    """Cluster the cells by single linkage, and return the largest cluster first."""
    groups: list[set[int]] = []
    for cell in cells:
        near = [group for group in groups if any(alike(cell, other) for other in group)]
        groups = [group for group in groups if group not in near] + [{cell}.union(*near)]
    return sorted(groups, key=len, reverse=True)


def _digits_in(cells: Collection[int], digits: bytes) -> set[int]:
    return {digits[cell] for cell in cells}


def _highlight_sources(group: set[int], rules: Rules) -> set[int]:
    """Find the cells whose selection would highlight the whole group, as their peers."""
    return {cell for cell, peers in enumerate(rules.peers) if group <= {cell, *peers}}


def _row_and_column(cell: int, rules: Rules) -> set[int]:
    return {*rules.row(cell // rules.size), *rules.column(cell % rules.size)}
