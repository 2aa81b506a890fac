"""Tell givens from the player's entries by colour, cell shade, weight or handwriting."""

from collections.abc import Generator
from itertools import pairwise
from math import dist
from statistics import median
from typing import NamedTuple

from solver.model.outcome import Status
from solver.picture.cues import (
    Swatches,
    ink_cue,
    is_red,
    odd_inks,
    shade_cue,
    shape_cues,
    small_digits,
)
from solver.picture.evidence import Evidence
from solver.picture.given_choice import choose_givens
from solver.picture.swatches import chroma, measure_digit, measure_paper
from solver.picture.view import GridView
from solver.rules.ruleset import Rules

_COLOURED = 60
_TINT_GAP = 0.05


class Split(NamedTuple):
    """`groups` hold the cells that look alike. A `doubtful` cell may belong to the other side."""

    entries: set[int]
    groups: list[list[int]]
    doubtful: set[int]


def split_digits(
    view: GridView, digits: bytes, rules: Rules, penned: set[int]
) -> Generator[None, None, Split]:
    """Decide which digits are the player's entries. `penned` cells are known to be."""
    printed = {cell for cell, digit in enumerate(digits) if digit and cell not in penned}
    swatches = {}
    for count, cell in enumerate(sorted(printed)):
        if count % 27 == 0:
            yield None
        if swatch := measure_digit(view, cell):
            swatches[cell] = swatch
    evidence = Evidence(digits, rules)
    if not swatches:
        split = Split(set(), [], set())
    elif view.is_screenshot:
        split = yield from _split_screenshot(view, swatches, printed, evidence)
    else:
        split = yield from _split_photo(swatches, printed, evidence)
    rest = printed.difference(*split.groups)
    sides = (split.entries, printed - split.entries)
    groups = [side.intersection(group) for group in (*split.groups, rest) for side in sides]
    return Split(
        split.entries | penned,
        sorted(sorted(each) for each in (*groups, penned) if each),
        split.doubtful,
    )


def _split_photo(
    swatches: Swatches, printed: set[int], evidence: Evidence
) -> Generator[None, None, Split]:
    """Split only by two clearly different hues, as light and focus vary across a photo."""
    tints = {}
    for cell, (paper, (red, green, blue), *_) in swatches.items():
        scale = max(*paper, red, green, blue, 1)
        # Ink that only dims the paper has no tint, whatever the colour of the light.
        share = (red + green + blue) / (sum(paper) or 1) if sum(paper) > red + green + blue else 0
        red, green, blue = (a - b * share for a, b in zip((red, green, blue), paper, strict=True))
        tints[cell] = ((red - green) / scale, (blue - (red + green) / 2) / scale)
    greyest = sorted(tints.values(), key=lambda tint: dist(tint, (0, 0)))[: len(tints) // 3 + 1]
    usual = [median(values) for values in zip(*greyest, strict=True)]
    offsets = sorted((dist(tint, usual), cell) for cell, tint in tints.items())
    for (lower, _), (upper, _) in pairwise(offsets[max(evidence.fewest - 1, 0) :]):
        if upper - lower >= _TINT_GAP and upper >= 1.8 * lower:
            entries = {cell for offset, cell in offsets if offset >= upper}
            is_clear = len(entries) > 2 and upper - lower >= 2 * _TINT_GAP
            # A lens may fringe one digit, so alone it is an entry only if it is a mistake.
            is_stray = len(entries) == 1 and (yield from evidence.status(printed)) is Status.UNIQUE
            if not is_stray and (yield from evidence.status(printed - entries)) is Status.UNIQUE:
                # A highlight may have turned a digit light on dark, or a mistake made it red.
                odd = {cell for cell in swatches if is_red(swatches[cell].ink)}
                odd |= printed - _usual_polarity(swatches).keys()
                return Split(entries, [sorted(entries)], odd if is_clear else odd | entries)
            return Split(set(), [sorted(entries)], entries)
    return Split(set(), [], set())


def _split_screenshot(
    view: GridView, swatches: Swatches, printed: set[int], evidence: Evidence
) -> Generator[None, None, Split]:
    digits, rules = evidence.digits, evidence.rules
    papers = {
        cell: swatches[cell].paper if digit else measure_paper(view, cell)
        for cell, digit in enumerate(digits)
        if cell in swatches or not digit
    }
    yield None
    ink, shade = ink_cue(swatches, digits, rules), shade_cue(papers, digits, rules)
    # Light ink on a dark cell measures differently from the rest.
    usual = _usual_polarity(swatches)
    shapes = shape_cues(usual, digits, view.lattice.least_cell_side)
    cues = [ink, *([shade] if shade else []), *shapes]
    red = {cell for cell, swatch in swatches.items() if is_red(swatch.ink)}
    givens, doubtful, cue = yield from choose_givens(cues, printed, red, evidence)
    # Many variants have no givens at all.
    may_be_bare = not cue.groups and rules.clues and _is_coloured(swatches)
    if may_be_bare and (yield from evidence.status(())) is not Status.MULTIPLE:
        return Split(printed, [], printed)
    small = small_digits(swatches, digits)
    doubtful |= small | odd_inks(swatches, givens, digits)
    if rules.clues:  # so a coloured digit is never surely a given
        doubtful |= {c for c in givens if c in swatches and chroma(swatches[c].ink) > _COLOURED}
    groups = [small, *cue.hidden, *(group for group, _ in cue.groups or ink.groups)]
    return Split((printed - givens) | small, _disjoint(groups), doubtful)


def _usual_polarity(swatches: Swatches) -> Swatches:
    """Keep the swatches that are dark on light, or light on dark, as most are."""
    is_dark = median(swatch.contrast for swatch in swatches.values()) > 0
    return {cell: each for cell, each in swatches.items() if (each.contrast > 0) == is_dark}


def _is_coloured(swatches: Swatches) -> bool:
    return all(chroma(swatch.ink) > _COLOURED for swatch in swatches.values())


def _disjoint(groups: list[set[int]]) -> list[list[int]]:
    return [sorted(group.difference(*groups[:at])) for at, group in enumerate(groups)]
