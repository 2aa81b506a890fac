"""Grids that lie square in the picture, as in a screenshot, where whole rows can be summed."""

from collections.abc import Iterator
from itertools import pairwise
from statistics import fmean, median

from solver.picture.image import Image
from solver.picture.lattice import Lattice, even_lattice
from solver.picture.outline import SHORTEST_SIDE

UPRIGHT_SIZES = (16, 12, 9, 8, 6, 4)

_EDGE_TESTS = [bytes(step >= least for step in range(256)) for least in (3, 7, 16)]
_EDGE_INK = bytes(255 - min(max(4 * step - 8, 0), 120) for step in range(256))
_HALVED = bytes(value // 2 for value in range(256))
_STRAIGHT = 6  # pixels in a row
_FARTHEST = 14
_LEAST_PITCH = 12
_FULL = 15  # a line as long as the side; sixteen of them fit a byte
_LEAST_LINE = 0.35
_TRACKED_LEAN = 0.07  # of a cell, over the grid's side
_ROUGH_LEAN = 0.3
_WINDOW = 0.3  # of a cell, each side of a line
_LEAST_COVER = 0.4
_MOST_GRAIN = 0.3


def edge_image(image: Image) -> Image:
    """Return an image that is dark wherever the grey changes, however slightly."""
    across, down = (image.edges(step).pixels.translate(_EDGE_INK) for step in (1, image.width))
    total = int.from_bytes(across) - int.from_bytes(image._replace(pixels=down).inverted().pixels)
    return image._replace(pixels=total.to_bytes(len(across))).blurred(3)


def upright_squares(image: Image) -> Iterator[Lattice]:
    """Yield for each size, largest first, the lattice that lies on the most straight edges.

    The lines needn't touch, so this finds tiles and broken lines, which make no one blob.
    """
    across, down = _edge_lengths(image), _edge_lengths(image.transposed())
    shortest = min(image.width, image.height)
    spans = range(max(SHORTEST_SIDE, shortest // 4), shortest + 1, 3)
    shares = {span: _coverage_table(span) for span in spans}
    for size in UPRIGHT_SIZES:
        found = [(0.0, 0, 0, 0)]
        for span in (span for span in spans if span >= _LEAST_PITCH * size):
            reach = min(span // size // 9 + 1, _FARTHEST)
            (one, left), (other, top) = (
                _best_offset(lengths[reach].translate(shares[span]), size, span)
                for lengths in (across, down)
            )
            found.append(
                ((min(one, other) - _LEAST_LINE * _FULL * (size - 1)) * span, span, left, top)
            )
        score, span, left, top = max(found)
        if score > 0:
            right, bottom = left + span, top + span
            yield even_lattice([(left, top), (right, top), (right, bottom), (left, bottom)], size)


def _edge_lengths(image: Image) -> list[bytes]:
    """Measure the vertical edges in each column. Item n has the longest within n columns."""
    marks = image.edges(1).pixels.translate(_EDGE_TESTS[0])
    counts = [marks[x :: image.width].count(b"\1" * _STRAIGHT) for x in range(image.width)]
    usual = sorted(counts)[len(counts) // 4]  # grain and textures
    lengths = [bytes([min(max(count - usual, 0), 255) for count in counts])]
    for _ in range(_FARTHEST):
        last = lengths[-1]
        lengths.append(bytes(map(max, b"\0" + last, last, last[1:] + b"\0")))
    return lengths


def _coverage_table(span: int) -> bytes:
    """Build a table from a count of straight pieces to the share of `span` that they cover."""
    return bytes([min(round(_FULL * _STRAIGHT * count / span), _FULL) for count in range(256)])


def _best_offset(shares: bytes, size: int, span: int) -> tuple[int, int]:
    """Slide evenly spaced lines along the shares, and return the best score and its offset.

    A border counts half, because a grid may have none.
    """
    room, lanes = len(shares) - span + 1, int.from_bytes(shares, "little")
    halves = int.from_bytes(shares.translate(_HALVED), "little")
    inner = sum([lanes >> 8 * (span * line // size) for line in range(1, size)])
    scores = (inner + halves + (halves >> 8 * span)).to_bytes(len(shares), "little")[:room]
    first = scores.index(score := max(scores))
    return score, first + (len(scores) - first - len(scores[first:].lstrip(bytes([score])))) // 2


def snap(image: Image, lattice: Lattice, *, rough: bool = False) -> Lattice | None:
    """Move the lattice onto exactly straight lines. Return None if the picture has none.

    Tracking may stray onto a cage's dashes or a tile's rim, which cover less of the way.
    A `rough` lattice wasn't tracked at all, so it may lean further.
    """
    rows, side = lattice.nodes, lattice.mean_cell_side
    if abs(rows[0][-1][0] - rows[0][0][0]) < side:
        rows = lattice.turned(1).nodes
    across = [[x for x, _ in column] for column in zip(*rows, strict=True)]
    downs = [[y for _, y in row] for row in rows]
    most_lean = side * (_ROUGH_LEAN if rough else _TRACKED_LEAN)
    for lines in (across, downs):
        leans, half = [line[-1] - line[0] for line in lines], len(lines) // 2
        if max(abs(median(leans[:half])), abs(median(leans[-half:]))) > most_lean:
            return None
    rough_xs, rough_ys = (sorted(map(fmean, lines)) for lines in (across, downs))
    xs = _straight_lines(image, rough_xs, rough_ys, upright=True)
    ys = xs and _straight_lines(image, rough_ys, rough_xs, upright=False)
    return lattice._replace(nodes=[[(x, y) for x in xs] for y in ys]) if ys else None


def _straight_lines(
    image: Image, rough: list[float], crossing: list[float], upright: bool
) -> list[float]:
    """Return the exact middle of each line or gap, or [] if they aren't straight and even."""
    pitch = (rough[-1] - rough[0]) / (len(rough) - 1)
    step, along = (1, image.width) if upright else (image.width, 1)
    breadth, length = image[1:] if upright else image[:0:-1]
    first, last = max(int(crossing[0]), 0), min(int(crossing[-1]), length)
    found, crooked = [], 0
    for line in rough[1:-1]:
        places = range(int(line - _WINDOW * pitch), int(line + _WINDOW * pitch) + 1)
        if places[0] < 0 or places[-1] >= breadth or last - first < pitch:
            return []
        strips = [
            image.pixels[at * step + first * along : at * step + last * along : along]
            for at in places
        ]
        marks = Image(b"".join(strips), last - first, len(strips))
        rows = marks.edges(marks.width).rows()
        halves = (slice(marks.width // 2), slice(marks.width // 2, None))
        one, other = (_middle([row[half] for row in rows]) for half in halves)
        if one is None or other is None:
            return []
        found.append(places[0] + (one + other) / 2)
        crooked += abs(one - other) > max(0.02 * pitch, 1)
    gaps = [b - a for a, b in pairwise(found)]
    if crooked > len(found) / 3 or max(gaps) - min(gaps) > 0.25 * pitch:
        return []
    return [found[0] - fmean(gaps), *found, found[-1] + fmean(gaps)]


def _middle(rows: list[bytes]) -> float | None:
    """Return the row midway between the outermost long edges, or None if none stands out."""
    for is_edge in _EDGE_TESTS:  # the stricter ones see past a texture, or a JPEG's grain
        covers = [row.translate(is_edge).count(1) / len(row) for row in rows]
        usual, most = sorted(covers)[len(covers) // 4], max(covers)
        if usual <= _MOST_GRAIN and most >= _LEAST_COVER + usual:
            edges = [at for at, cover in enumerate(covers) if cover > 0.85 * most]
            return (edges[0] + edges[-1]) / 2
    return None
