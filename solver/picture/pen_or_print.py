"""Tell handwriting from print, which keeps one height, position and darkness."""

from collections.abc import Mapping, Sequence
from math import exp, log
from statistics import median

from solver.picture.cell_ink import Spot, find_spot
from solver.picture.handwriting import Content
from solver.picture.image import Image
from solver.picture.lattice import Lattice
from solver.picture.quads import Perspective

_PLAINLY_PRINTED = 0.1
_FEWEST_MODELS = 4
_FAINTEST = 0.24  # of the print's darkness
_SYMMETRIC = 0.8  # the share of printed digits whose opposite cell is printed too
_SYMMETRY_SHIFT = 6.0
_LEAST_SPREADS = (1.3, 1.3, 1.8, 0.09)  # in the order of `_measures`
_USUAL_MISFIT = 3.0
_MOST_SHIFT = 7.0  # in log odds, so that a confident network is not overruled


def pen_chances(
    image: Image, lattice: Lattice, contents: Mapping[int, Content]
) -> dict[int, float]:
    """Return, for each of these cells, the chance that its digit is handwritten.

    Writing too faint for a pencil is left out: it shows through the page, or was rubbed out.
    """
    spots = {cell: find_spot(image, Perspective(lattice.cell(cell))) for cell in contents}
    measures = {cell: _measures(spot) for cell, spot in spots.items() if spot}
    models = [each for cell, each in measures.items() if contents[cell].penned < _PLAINLY_PRINTED]
    chances = {cell: content.penned for cell, content in contents.items()}
    if len(models) >= _FEWEST_MODELS:
        columns = zip(zip(*models, strict=True), _LEAST_SPREADS, strict=True)
        norms = [_median_and_spread(values, least) for values, least in columns]
        for cell, values in measures.items():
            pairs = zip(values, norms, strict=True)
            misfit = sum(abs(value - usual) / spread for value, (usual, spread) in pairs)
            chances[cell] = _shift_odds(
                chances[cell], min(2 * (misfit - _USUAL_MISFIT), _MOST_SHIFT)
            )
        faintest = _FAINTEST * norms[-1][0]
        for cell, content in contents.items():
            if content.penned > 0.5 and (cell not in measures or measures[cell][-1] < faintest):
                del chances[cell]
    return _with_symmetry(chances, len(lattice.cells) - 1)


def _with_symmetry(chances: dict[int, float], last: int) -> dict[int, float]:
    """Adjust the chances by each cell's opposite, if the print has half-turn symmetry."""
    opposites = {cell: chances.get(last - cell, 1) for cell in chances if 2 * cell != last}
    printed = [cell for cell in opposites if chances[cell] < 0.5]
    paired = sum(opposites[cell] < 0.5 for cell in printed)
    if paired < max(_SYMMETRIC * len(printed), last / 5):
        return chances
    return chances | {
        cell: _shift_odds(chances[cell], _SYMMETRY_SHIFT * (2 * opposite - 1))
        for cell, opposite in opposites.items()
    }


def _measures(spot: Spot) -> tuple[float, ...]:
    box = spot.whole
    middle = ((box.top + box.bottom) / 2, (box.left + box.right) / 2)
    return (box.bottom - box.top, *middle, spot.contrast / max(spot.paper, 1))


def _median_and_spread(values: Sequence[float], least: float) -> tuple[float, float]:
    """Return the median, and how far a value may be from it, which is at least `least`."""
    usual = median(values)
    return usual, max(2 * median(abs(value - usual) for value in values), least)


def _shift_odds(chance: float, log_odds: float) -> float:
    return 1 / (1 + exp(log((1 - chance + 1e-9) / (chance + 1e-9)) - log_odds))
