"""The packed filters against plain loops."""

from random import Random
from statistics import mean

import pytest

from solver.picture.image import Image

WIDTH, HEIGHT = 14, 11
NOISE = Image(Random(0).randbytes(WIDTH * HEIGHT), WIDTH, HEIGHT)


def at(x, y):
    return NOISE.pixels[min(max(y, 0), HEIGHT - 1) * WIDTH + min(max(x, 0), WIDTH - 1)]


def square(left, top, side):
    return mean(at(left + x, top + y) for x in range(side) for y in range(side))


@pytest.mark.parametrize("factor", [2, 3])
def test_shrinking(factor):
    rows, columns = range(HEIGHT // factor), range(WIDTH // factor)
    expected = [square(x * factor, y * factor, factor) for y in rows for x in columns]
    assert list(NOISE.shrunk(factor).pixels) == pytest.approx(expected, abs=1.01)


@pytest.mark.parametrize("side", [3, 9])
def test_blurring(side):
    reach = side // 2
    expected = [square(x - reach, y - reach, side) for y in range(HEIGHT) for x in range(WIDTH)]
    assert list(NOISE.blurred(side).pixels) == pytest.approx(expected, abs=2)


def test_white_does_not_overflow():
    white = Image(b"\xff" * 900, 30, 30)
    assert white.blurred(27) == white


def test_a_ridge_is_darker_than_both_sides_and_a_step_is_not():
    row = Image(bytes([200, 200, 190, 200, 100, 200, 200, 50, 50, 50]), 10, 1)
    assert list(row.ridges(1, (5, 50)).pixels) == [0, 0, 1, 0, 2, 0, 0, 0, 0, 0]


def test_points_beyond_the_edge_take_the_edge():
    points = [(-5, -5), (99, 99)]
    expected = [at(0, 0), at(99, 99)]
    assert list(NOISE.nearest(points)) == expected
    assert NOISE.interpolated(points) == pytest.approx(expected, abs=0.6)
