"""Print against pen. A press repeats one height, place and darkness, and a hand does not."""

from collections.abc import Mapping, Sequence
from math import exp, log
from statistics import median

from solver.picture.geometry import Perspective
from solver.picture.handwriting import Content
from solver.picture.image import Image
from solver.picture.lattice import Lattice
from solver.picture.spots import Spot, find_spot

_PLAINLY_PRINTED = 0.1
_PLAINLY_WRITTEN = 0.95
_FEWEST_MODELS = 4
_LEAST_SPREADS = (1.3, 1.3, 1.8, 0.09)  # in the order of `_measures`
_USUAL_MISFIT = 3.0
_MOST_SWAY = 7.0  # in log odds, so that the network keeps the say where it is sure


def pen_chances(
    image: Image, lattice: Lattice, contents: Mapping[int, Content]
) -> dict[int, float]:
    """For each of these cells with a digit, the chance that it was written by hand."""
    spots = {cell: find_spot(image, Perspective(lattice.cell(cell))) for cell in contents}
    measures = {cell: _measures(spot) for cell, spot in spots.items() if spot}
    models = [each for cell, each in measures.items() if contents[cell].penned < _PLAINLY_PRINTED]
    chances = {cell: content.penned for cell, content in contents.items()}
    if len(models) >= _FEWEST_MODELS:
        columns = zip(zip(*models, strict=True), _LEAST_SPREADS, strict=True)
        norms = [_norm(values, least) for values, least in columns]
        for cell, values in measures.items():
            pairs = zip(values, norms, strict=True)
            misfit = sum(abs(value - usual) / spread for value, (usual, spread) in pairs)
            chances[cell] = _swayed(chances[cell], min(2 * (misfit - _USUAL_MISFIT), _MOST_SWAY))
    # Blur makes some type look written, but a player leaves at least one digit that plainly is.
    if max(chances.values(), default=0) < _PLAINLY_WRITTEN:
        return {cell: min(chance, 0.49) for cell, chance in chances.items()}
    return chances


def _measures(spot: Spot) -> tuple[float, ...]:
    box = spot.whole
    middle = ((box.top + box.bottom) / 2, (box.left + box.right) / 2)
    return (box.bottom - box.top, *middle, spot.contrast / max(spot.paper, 1))


def _norm(values: Sequence[float], least: float) -> tuple[float, float]:
    """The usual value, and how far one may be from it."""
    usual = median(values)
    return usual, max(2 * median(abs(value - usual) for value in values), least)


def _swayed(chance: float, log_odds: float) -> float:
    return 1 / (1 + exp(log((1 - chance + 1e-9) / (chance + 1e-9)) - log_odds))
