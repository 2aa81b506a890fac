"""Drawings that aren't read get a remark that names them, and an ordinary grid gets none."""

import pytest

from solver.cli.pixels import grey_of
from solver.model.puzzle import Puzzle
from solver.picture.image import Image
from solver.picture.lattice import even_lattice
from solver.picture.variant_marks import add_remarks, read_markings
from solver.picture.view import GridView
from solver.work import finish
from tests.drawn import CELL, MARGIN, PUZZLE
from tests.picture.screen import BLANKS, GIVENS, Screen
from tests.picture.test_reader import read
from tools.pictures.variants import DRAWINGS, draw_variant

SPARSE = PUZZLE[:27] + "." * 54


def remarks(picture, line, margin=28, cell=56, *, is_open=True):
    near, far = margin, margin + 9 * cell
    lattice = even_lattice([(near, near), (far, near), (far, far), (near, far)])
    grey, *channels = (
        Image(band.tobytes(), *band.size) for band in (grey_of(picture), *picture.split())
    )
    puzzle = Puzzle(line)
    markings = finish(read_markings(GridView.of(grey, tuple(channels), lattice)))
    found = finish(add_remarks(markings, puzzle.givens, 0, is_open))
    assert all(set(remark.translations()) == {"en", "zh"} for remark in found.remarks)
    return [remark.key.removeprefix("picture.unread_") for remark in found.remarks]


@pytest.mark.parametrize(("drawing", "kind"), DRAWINGS.items())
def test_each_drawing_is_named(drawing, kind):
    assert remarks(draw_variant(SPARSE, drawing), SPARSE) == [kind]


@pytest.mark.parametrize(("drawing", "kinds"), [("shaded cells", []), ("diagonals", ["lines"])])
def test_one_solution_outweighs_only_slight_signs(drawing, kinds):
    assert remarks(draw_variant(PUZZLE, drawing), PUZZLE, is_open=False) == kinds


@pytest.mark.parametrize(
    "shaded",
    [
        GIVENS,
        [cell for cell in range(81) if (cell // 27 + cell % 9 // 3) % 2],
        [cell for cell in range(81) if cell // 9 == 4 or cell % 9 == 2],
    ],
    ids=["givens", "alternate boxes", "row and column"],
)
def test_an_apps_shading_and_notes_get_no_remark_even_with_several_solutions(shaded):
    screen = Screen()
    for cell in shaded:
        box = [round(end) for end in (*screen.at(cell, 0, 0), *screen.at(cell, 1, 1))]
        screen.image.paste(screen.image.crop(box).point(lambda level: level * 0.85), box)
    for cell in BLANKS:
        for at in range(cell % 3, 9, 2):
            place = screen.at(cell, 0.2 + at % 3 * 0.3, 0.2 + at // 3 * 0.3)
            screen.pen.text(place, str(at + 1), "black", anchor="mm", font_size=CELL / 4)
    assert remarks(screen.image, PUZZLE, MARGIN, CELL) == []


def test_a_variant_with_no_digits_is_a_grid_with_a_remark():
    reading = read(draw_variant("." * 81, "dots"))
    assert [remark.key for remark in reading.remarks] == ["picture.unread_signs"]
    assert not any(reading.position.digits)
