"""Whole pictures, drawn here or photographed by others."""

from random import Random

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageOps

from solver import solve
from solver.picture import NoGridError, PictureTimeoutError, read_picture
from solver.work import finish
from tests.drawn import CELL, MARGIN, MISPRINTED, PUZZLE, SIDE, draw

NEAR, FAR = MARGIN / SIDE, 1 - MARGIN / SIDE
CORNERS = [(NEAR, NEAR), (FAR, NEAR), (FAR, FAR), (NEAR, FAR)]


def read(image, *, corners=None, time_limit=None):
    grey = image.convert("L")
    grey.thumbnail((1600, 1600))
    return finish(read_picture(grey.tobytes(), *grey.size, corners=corners, time_limit=time_limit))


def flat(corners):
    return [value for corner in corners for value in corner]


@pytest.mark.parametrize("turns", range(4))
def test_corners_start_at_the_top_left_of_the_upright_grid(turns):
    reading = read(draw().rotate(-90 * turns))
    assert (str(reading.position.puzzle), reading.doubtful, reading.repaired) == (PUZZLE, (), ())
    assert not reading.unreliable
    assert flat(reading.corners) == pytest.approx(flat(CORNERS[turns:] + CORNERS[:turns]), abs=0.01)


@pytest.mark.parametrize("angle", [45, 235])
def test_any_angle(angle):
    tilted = draw().rotate(angle, Image.Resampling.BICUBIC, expand=True, fillcolor="grey")
    assert str(read(tilted).position.puzzle) == PUZZLE


def test_light_on_dark():
    assert str(read(ImageOps.invert(draw().convert("L"))).position.puzzle) == PUZZLE


def test_a_shadow_that_deepens_within_a_cell():
    ramp = Image.linear_gradient("L").resize((SIDE, CELL))
    light = Image.new("L", (SIDE, SIDE), 255)
    light.paste(ramp.point(lambda grey: 255 - grey * 2 // 3), (0, MARGIN + 8 * CELL))
    light.paste(85, (0, MARGIN + 9 * CELL, SIDE, SIDE))
    photo = ImageChops.multiply(draw().convert("L"), light).rotate(1, Image.Resampling.BICUBIC)
    assert str(read(photo).position.puzzle) == PUZZLE


def test_a_grid_without_a_border():
    image = draw()
    frame = (MARGIN - 3, MARGIN - 3, SIDE - MARGIN + 3, SIDE - MARGIN + 3)
    ImageDraw.Draw(image).rectangle(frame, outline="white", width=7)
    assert str(read(image).position.puzzle) == PUZZLE


def test_a_blot_is_marked_though_the_rest_has_one_solution():
    image = draw()
    left = MARGIN + 2 * CELL
    ImageDraw.Draw(image).rectangle((left, MARGIN + 17, left + CELL, MARGIN + 33), "black")
    reading = read(image)
    assert 2 in reading.doubtful + reading.repaired


def test_a_misprint_comes_back_as_printed_with_its_clash_marked():
    reading = read(draw(MISPRINTED))
    assert (str(reading.position.puzzle), reading.repaired) == (MISPRINTED, ())
    assert {2, 8} <= set(reading.doubtful)
    assert reading.unreliable


def test_a_puzzle_with_many_solutions_comes_back_as_printed():
    line = PUZZLE[:45] + "." * 36
    reading = read(draw(line))
    assert (str(reading.position.puzzle), reading.repaired) == (line, ())


def test_rough_corners_in_any_order():
    rough = [(FAR + 0.03, FAR), (NEAR - 0.02, NEAR + 0.03), (NEAR, FAR - 0.03), (FAR, NEAR - 0.02)]
    assert str(read(draw(), corners=rough).position.puzzle) == PUZZLE


def test_corners_read_a_grid_that_has_no_lines():
    assert str(read(draw(ruled=False), corners=CORNERS).position.puzzle) == PUZZLE


@pytest.mark.parametrize(
    "corners", [CORNERS[:3], [(0.5, 0.5)] * 4, [*CORNERS[:3], (float("nan"), 0)]]
)
def test_corners_that_enclose_nothing(corners):
    with pytest.raises(NoGridError, match="don't enclose"):
        read(draw(), corners=corners)


@pytest.mark.parametrize(
    "image",
    [
        Image.new("L", (1, 1)),
        Image.new("L", (1600, 3)),
        Image.new("L", (300, 300), 255),
        Image.frombytes("L", (200, 200), Random(1).randbytes(40_000)),
        draw("." * 81),
    ],
    ids=["dot", "sliver", "white", "noise", "empty grid"],
)
def test_no_grid(image):
    with pytest.raises(NoGridError, match="No 4×4, 6×6 or 9×9 grid"):
        read(image)


def test_the_deadline():
    with pytest.raises(PictureTimeoutError, match="within 0 s"):
        read(draw(), time_limit=0)


def test_bytes_that_do_not_match_the_size():
    with pytest.raises(ValueError, match="3 bytes"):
        finish(read_picture(b"abc", 2, 2, time_limit=None))


@pytest.mark.parametrize("name", ["image1.jpg", "image17.jpg", "image209.jpg"])
def test_blurred_shadowed_and_broken_print(name, outside_data):
    folder = outside_data / "photos"
    lines = (folder / "expected.tsv").read_text().splitlines()
    expected = dict(line.split("\t") for line in lines)
    with Image.open(folder / name) as photo:
        assert str(read(ImageOps.exif_transpose(photo)).position.puzzle) == expected[name]


def test_a_puzzle_is_preferred_to_a_larger_solution_beside_it():
    page = Image.new("RGBA", (SIDE + 500, SIDE), "white")
    page.paste(draw(str(solve(PUZZLE).solutions[0])))
    page.paste(draw().resize((500, 500)), (SIDE, 0))
    reading = read(page)
    assert str(reading.position.puzzle) == PUZZLE
    assert [max(other)[0] < 0.5 for other in reading.others] == [True]


def test_cells_that_the_edge_cuts_are_marked():
    reading = read(draw().crop((0, 0, SIDE, SIDE - MARGIN - CELL // 2)))
    assert str(reading.position.puzzle)[:72] == PUZZLE[:72]
    assert set(reading.doubtful + reading.repaired) == set(range(72, 81))


def test_givens_that_read_as_well_upside_down_are_marked():
    line = "".join(digit if digit in "689" else "." for digit in PUZZLE)
    reading = read(draw(line))
    assert reading.doubtful == tuple(cell for cell, digit in enumerate(line) if digit != ".")
