"""Small grids are read, and no grid is taken for one of another size."""

from random import Random

import pytest
from PIL import Image, ImageDraw

from solver.picture import NoGridError
from solver.picture.boxes import drawn_box, weigh_lines
from solver.picture.image import Image as Grey
from solver.picture.lattice import even_lattice
from tests.picture.test_reader import read
from tools.pictures.grids import draw_grid, make_line

WIDE_BOXES = bytes(row // 2 * 2 + column // 3 for row in range(6) for column in range(6))
TALL_BOXES = bytes(row // 3 * 3 + column // 2 for row in range(6) for column in range(6))


def drawing(box, style="ruled", **options):
    return draw_grid(make_line(box, Random(1), 0.6), box, style, **options)


def corners_of(image, near, far):
    near, far = near / image.width, far / image.width
    return [(near, near), (far, near), (far, far), (near, far)]


@pytest.mark.parametrize(
    ("box", "angle", "regions"),
    [
        ((2, 2), 10, bytes([0, 0, 1, 1] * 2 + [2, 2, 3, 3] * 2)),
        ((2, 3), 97, WIDE_BOXES),
        ((3, 2), 270, TALL_BOXES),
    ],
)
def test_boxes_are_those_of_the_upright_grid(box, angle, regions):
    image, line, _ = drawing(box)
    reading = read(image.rotate(angle, 3, expand=True, fillcolor=255))
    assert (str(reading.position.puzzle), reading.position.puzzle.rules.regions) == (line, regions)
    assert not reading.remarks


def test_three_pixels_outweigh_one_in_large_cells():
    image = Image.new("L", (577, 577), 255)
    for at in range(7):
        ImageDraw.Draw(image).line((96 * at, 0, 96 * at, 576), 0, 1 if at % 3 else 3)
        ImageDraw.Draw(image).line((0, 96 * at, 576, 96 * at), 0, 1 if at % 2 else 3)
    lattice = even_lattice([(0.5, 0.5), (576.5, 0.5), (576.5, 576.5), (0.5, 576.5)], 6)
    assert drawn_box(weigh_lines(Grey(image.tobytes(), 577, 577), lattice)) == (2, 3)


def test_boxes_that_the_lines_do_not_show_are_chosen_by_the_digits_with_a_remark():
    reading = read(draw_grid(make_line((3, 2), Random(1), 0.8), (1, 1)).image)
    assert reading.position.puzzle.rules.regions == TALL_BOXES
    assert [remark.key for remark in reading.assumed] == ["picture.boxes_assumed"]


@pytest.mark.parametrize("box", [(2, 2), (3, 2)])
def test_rough_corners_on_a_small_grid(box):
    image, line, margin = drawing(box)
    corners = corners_of(image, margin - 9, image.width - margin - 7)
    assert str(read(image, corners=corners).position.puzzle) == line


@pytest.mark.parametrize(
    ("box", "placed"), [((1, 5), False), ((2, 4), False), ((3, 4), True), ((4, 4), False)]
)
def test_another_size_is_refused_by_name(box, placed):
    image, _, margin = drawing(box, pitch=26, margin=20)
    size = box[0] * box[1]
    with pytest.raises(NoGridError, match=f"grid of {size}×{size} cells"):
        read(image, corners=corners_of(image, margin, image.width - margin) if placed else None)


@pytest.mark.parametrize(("first", "last"), [(0, 6), (1, 5)])
def test_part_of_a_nine_by_nine_is_no_small_grid(first, last):
    line = make_line((3, 3), Random(2), 1).translate(str.maketrans("56789", "....."))
    image, _, margin = draw_grid(line, (3, 3), pitch=36)
    near, far = margin + 36 * first, margin + 36 * last
    with pytest.raises(NoGridError):
        read(image, corners=corners_of(image, near, far))
    with pytest.raises(NoGridError):
        read(image.crop((near - 6, near - 6, far + 6, far + 6)))
