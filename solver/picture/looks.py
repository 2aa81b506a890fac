"""Whose digit is whose: givens and entries differ in colour, cell shade, weight or hand."""

from collections.abc import Generator
from itertools import pairwise
from math import dist
from statistics import median
from typing import NamedTuple

from solver.model.outcome import Status
from solver.picture.cues import Cue, Swatches, ink_cue, is_red, odd_inks, shade_cue, shape_cues
from solver.picture.evidence import Evidence
from solver.picture.screens import is_screenshot
from solver.picture.swatches import chroma, measure_digit, measure_paper
from solver.picture.view import GridView
from solver.rules.ruleset import Rules

_CLEAR_LEAD = 1.5  # points
_UNSPLIT_POINTS = -2.0  # for ignoring a difference that can be seen
_HIDDEN_COST = 0.06  # a cell; with enough of them, any guess has one solution
_MOST_GIVENS = 0.6  # of the cells
_COLOURED = 60
_TINT_GAP = 0.08


class Split(NamedTuple):
    """`groups` hold the cells that look alike. A `doubtful` cell may belong to the other side."""

    entries: set[int]
    groups: list[list[int]]
    doubtful: set[int]


class _Guess(NamedTuple):
    """The cells that a cue shows as givens, and those that it hides. The others are entries."""

    points: float
    cue: Cue
    givens: set[int]
    hidden: set[int]


def split_digits(
    view: GridView, digits: bytes, rules: Rules, penned: set[int]
) -> Generator[None, None, Split]:
    """Which of the digits are the player's. The `penned` ones are known to be handwritten."""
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
    elif is_screenshot(view):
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
    """Light and focus vary across a photo, so only two plainly different hues count."""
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
            is_clear = len(entries) > 2 and upper - lower >= 1.5 * _TINT_GAP
            if (yield from evidence.status(printed - entries)) is Status.UNIQUE:
                return Split(entries, [sorted(entries)], set() if is_clear else entries)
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
    is_dark = median(swatch.contrast for swatch in swatches.values()) > 0
    usual = {cell: each for cell, each in swatches.items() if (each.contrast > 0) == is_dark}
    cues = [ink, *([shade] if shade else []), *shape_cues(usual, digits, view.cell_side)]
    red = {cell for cell, swatch in swatches.items() if is_red(swatch.ink)}

    guesses = []
    for cue in cues:
        seen = set().union(*(group for group, _ in cue.groups))
        for givens, points in cue.groups if len(cue.groups) > 1 else ():
            guesses.append(_Guess(points, cue, givens, printed - seen))
    # Or there are no entries, but for those that a highlight hides.
    veiled = shade if shade and len(shade.groups) == 1 else ink
    hidden = printed.difference(swatches).union(*veiled.hidden)
    guesses.append(
        _Guess(_UNSPLIT_POINTS, Cue([], veiled.hidden, veiled.suspects), printed - hidden, hidden)
    )
    for at, guess in enumerate(guesses):
        wrong = yield from evidence.mistakes(guess.givens, _in_order(guess, red))
        points = yield from evidence.points(guess.givens, guess.hidden - wrong)
        guesses[at] = guess._replace(
            points=guess.points + points - _HIDDEN_COST * len(guess.hidden)
        )
    best, *rivals = sorted(guesses, key=lambda guess: -guess.points)
    # Many variants have no givens at all.
    may_be_bare = not best.cue.groups and rules.clues and _is_coloured(swatches)
    if may_be_bare and (yield from evidence.status(())) is not Status.MULTIPLE:
        return Split(printed, [], printed)

    givens, doubtful = yield from _uncover(_helped(best, cues), printed, red, evidence)
    for rival in rivals:
        disputed = (best.givens ^ rival.givens) - best.hidden - rival.hidden
        is_lesser = best.givens <= rival.givens | rival.hidden
        is_unique = (yield from evidence.status(givens)) is Status.UNIQUE
        # To take some entries for givens as well is always possible, and proves nothing.
        if best.points - rival.points < _CLEAR_LEAD and not (is_lesser and is_unique):
            doubtful |= disputed
    if not best.cue.groups:
        doubtful |= printed.difference(
            max(ink.groups, key=lambda each: len(each[0]))[0], best.hidden
        )
    if len(givens) > _MOST_GIVENS * rules.cell_count and not evidence.partners(givens, set()):
        doubtful |= printed
    doubtful |= odd_inks(swatches, givens, digits)
    groups = [
        *(group for group, _ in (best.cue if best.cue.groups else ink).groups),
        *best.cue.hidden,
    ]
    return Split(printed - givens, _disjoint(groups), doubtful)


def _is_coloured(swatches: Swatches) -> bool:
    return all(chroma(swatch.ink) > _COLOURED for swatch in swatches.values())


def _disjoint(groups: list[set[int]]) -> list[list[int]]:
    return [sorted(group.difference(*groups[:at])) for at, group in enumerate(groups)]


def _in_order(guess: _Guess, red: set[int]) -> list[int]:
    """The hidden cells, with the likeliest mistakes first."""
    return sorted(
        guess.hidden, key=lambda cell: (cell not in red, cell not in guess.cue.suspects, cell)
    )


def _helped(guess: _Guess, cues: list[Cue]) -> _Guess:
    """With the hidden cells settled that a second cue shows, if it agrees about all the others."""
    givens, hidden = set(guess.givens), set(guess.hidden)
    for cue in cues:
        seen = set().union(*(group for group, _ in cue.groups))
        for group, _ in cue.groups:
            shared = seen - hidden
            if group & shared == givens & shared and shared - givens and shared & givens:
                givens |= group & hidden
                hidden -= seen
    return guess._replace(givens=givens, hidden=hidden)


def _uncover(
    guess: _Guess, printed: set[int], red: set[int], evidence: Evidence
) -> Generator[None, None, tuple[set[int], set[int]]]:
    """All the givens, and the hidden cells about which that is only a guess."""
    givens, rules = set(guess.givens), evidence.rules
    wrong = yield from evidence.mistakes(givens, _in_order(guess, red))
    hidden = guess.hidden - wrong
    is_proved = not wrong or (yield from evidence.status(givens)) is Status.UNIQUE
    doubtful = set() if is_proved or wrong == red & guess.hidden else set(wrong)
    if image := evidence.partners(givens, hidden):
        settled = {cell for cell in hidden if image[cell] not in hidden}
        givens |= {cell for cell in settled if image[cell] in givens}
        hidden -= settled
    played = len(printed - givens - hidden)
    # The more givens a puzzle has, the more of them it could do without.
    spare = min(max((len(givens | hidden) / rules.cell_count - 0.28) * 7, 0.1), 1)
    # Only a digit that clashes is red through no fault of its own.
    suspects = guess.cue.suspects | (red - rules.clashes(evidence.digits))
    is_unique = (yield from evidence.status(givens | hidden)) is Status.UNIQUE
    kept = givens | hidden
    for cell in sorted(hidden, key=lambda cell: (cell not in suspects, cell)):
        if (
            is_unique
            and (yield from evidence.status((givens | hidden) - {cell})) is Status.MULTIPLE
        ):
            continue
        doubtful.add(cell)
        if cell not in suspects and played <= spare * len(givens):
            continue
        if not is_unique or (yield from evidence.status(kept - {cell})) is Status.UNIQUE:
            kept.remove(cell)
    return kept, doubtful
