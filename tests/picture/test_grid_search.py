"""Finding the grids in a picture, before any digit is read."""

import io
from math import dist
from random import Random

import pytest
from PIL import Image, ImageDraw

from solver.picture import image as images
from solver.picture import reader
from solver.picture.boxes import drawn_box
from solver.picture.fitting import fit_lattices
from solver.picture.grid_search import Search
from solver.picture.quads import Perspective
from solver.picture.warp import warp
from solver.work import finish
from tests.drawn import PUZZLE, encoded
from tests.picture.test_reader import read
from tools.pictures.grids import draw_grid, make_line


def grey(image):
    return images.Image(image.tobytes(), *image.size)


def likeliest(image):
    return next(filter(None, Search(grey(image), None).lattices()))


def table(size, pitch, black=0):
    image, random = draw_grid("." * size**2, (1, 1), pitch=pitch, margin=3).image, Random(size)
    for x in range(3, size * pitch, pitch):
        for y in range(3, size * pitch, pitch):
            if random.random() < black:
                ImageDraw.Draw(image).rectangle((x, y, x + pitch, y + pitch), 0)
    return image


@pytest.mark.parametrize(
    ("style", "box", "dark", "jpeg"),
    [
        ("borderless", (2, 2), False, False),
        ("faint", (3, 3), True, False),
        ("ticks", (3, 3), False, True),
        ("tiles", (3, 3), False, False),
        ("tiles", (2, 3), True, True),
        ("pale tiles", (3, 2), False, False),
        ("caged", (3, 3), False, False),
        ("caged", (2, 3), True, False),
    ],
)
def test_every_crossing_is_found_however_the_grid_is_ruled(style, box, dark, jpeg):
    image, _, margin = draw_grid(make_line(box, Random(1)), box, style, pitch=50, dark=dark)
    lattice = likeliest(
        Image.open(io.BytesIO(encoded(image, "JPEG"))).convert("L") if jpeg else image
    )
    assert drawn_box(lattice) == box
    places = [margin + 50 * line for line in range(box[0] * box[1] + 1)]
    for y, row in zip(places, lattice.nodes, strict=True):
        assert max(dist(node, (x, y)) for x, node in zip(places, row, strict=True)) < 4


def test_a_small_grid_without_a_border_may_be_cropped_to_its_lines():
    image = draw_grid(make_line((2, 2), Random(1)), (2, 2), "borderless", pitch=60, margin=1).image
    assert likeliest(image).size == 4


def test_an_outline_that_is_out_by_a_column_is_moved_back():
    image = grey(draw_grid(PUZZLE, (3, 3), pitch=30, margin=70).image).blurred(3)
    quad = [(100, 70), (370, 70), (370, 340), (100, 340)]
    (lattice,) = finish(fit_lattices(image, quad, 9))
    assert max(map(dist, lattice.corners, [(70, 70), (340, 70), (340, 340), (70, 340)])) < 3


def test_every_digit_is_marked_when_the_box_lines_are_out_of_place():
    image = draw_grid(PUZZLE, (1, 1), "faint", pitch=36).image
    blank = Image.new("L", image.size, 255)
    pen, places = ImageDraw.Draw(blank), [40 + 36 * line for line in range(10)]
    for line, at in enumerate(places):
        pen.line((at, 40, at, places[-1]), 0, 5 if line % 3 == 2 else 1)
        pen.line((40, at, places[-1], at), 0, 5 if line % 3 == 0 else 1)
    for cell in range(81):
        box = tuple(places[at] + inset for inset in (4, 32) for at in divmod(cell, 9)[::-1])
        blank.paste(image.crop(box), box)
    assert read(blank).doubtful == tuple(cell for cell in range(81) if PUZZLE[cell] != ".")


def test_a_worksheet_is_read_once_and_the_other_grids_can_be_picked(monkeypatch):
    page, random = Image.new("L", (760, 520), 255), Random(3)
    lines = [make_line((2, 3), random) for _ in range(6)]
    for at, line in enumerate(lines):
        grid = draw_grid(line, (2, 3), pitch=34, margin=4).image
        page.paste(grid, (20 + at % 3 * 250, 25 + at // 3 * 250 - at % 3 * 6))
    views, read_grid = [], reader.read_grid
    monkeypatch.setattr(reader, "read_grid", lambda view: views.append(view) or read_grid(view))
    found = read(page)
    assert (str(found.position.puzzle), len(views)) == (lines[0], 1)
    places = [(int(3 * min(quad)[0]), round(min(y for _, y in quad) * 2)) for quad in found.others]
    assert places == [(1, 0), (2, 0), (0, 1), (1, 1), (2, 1)]
    assert str(read(page, corners=found.others[3]).position.puzzle) == lines[4]


def test_a_crossword_a_table_and_a_keypad_are_neither_read_nor_offered():
    page = Image.new("L", (760, 640), 255)
    page.paste(table(13, 30, black=0.2), (10, 10))
    page.paste(draw_grid(PUZZLE, (3, 3), pitch=32, margin=4).image, (440, 10))
    page.paste(table(9, 32), (440, 330))
    page.paste(
        draw_grid("1234" * 4, (1, 1), "tiles", pitch=45).image.crop((30, 30, 230, 230)), (10, 425)
    )
    found = read(page)
    assert (str(found.position.puzzle), found.others) == (PUZZLE, ())


def test_the_warp_samples_where_the_perspective_says():
    ramp = images.Image(bytes(x + y for y in range(100) for x in range(120)), 120, 100)
    view = Perspective([(10, 5), (110, -10), (130, 105), (-5, 80)])
    steps = [at / 70 for at in range(-5, 75)]
    exact = b"".join(ramp.nearest(view.row(steps, down)) for down in steps)
    assert max(abs(a - b) for a, b in zip(warp(ramp, view, steps).pixels, exact, strict=True)) <= 2
