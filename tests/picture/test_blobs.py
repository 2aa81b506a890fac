from solver.picture.blobs import find_blobs
from solver.picture.image import Image


def test_arms_that_meet_lower_down_or_by_a_corner_are_one_blob():
    rows = ["#.#.#..#", "#.#.#...", ".#.#...#"]
    mask = Image(bytes(mark == "#" for row in rows for mark in row), 8, 3)
    found = sorted((*blob[1:], blob.ink) for blob in find_blobs(mask))
    assert found == [(0, 0, 5, 3, 8), (7, 0, 8, 1, 1), (7, 2, 8, 3, 1)]
