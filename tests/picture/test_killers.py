"""A killer's cages are read whole, or not at all and with a remark."""

import io

import pytest
from PIL import Image, ImageDraw

from solver.cli.pictures import decode
from solver.picture import read_picture
from solver.picture.cage_totals import Total, read_totals
from solver.picture.cage_walls import Walls
from solver.picture.cages import assemble_cages, legible_totals
from solver.picture.variant_marks import read_markings
from solver.picture.view import GridView
from solver.work import finish
from tests.picture.screen import BLANKS, Screen
from tools.pictures.killers import make_killer

PITCH = 56
BOXES = bytes([0, 0, 1, 1] * 2 + [2, 2, 3, 3] * 2)
DOMINOES = [(cell, cell + 1) for cell in range(0, 16, 2)]
SUMS = [3, 7, 7, 3, 3, 7, 7, 3]


def killer(*traits):
    return make_killer(2, (*traits, "Pillow's font"), PITCH)


def read(data):
    grey, width, height, colour = decode(io.BytesIO(data))
    return finish(read_picture(grey, width, height, colour=colour, time_limit=None))


def cages_of(reading):
    return {clue.cells: clue.value for clue in reading.position.puzzle.clues}


@pytest.mark.parametrize(
    "traits",
    [
        ("6×6", "dashed", "black", "total inside", "scan", "turned"),
        ("6×6", "solid", "coloured", "dark", "jpeg", "givens", "entries"),
        ("6×6", "dotted", "scaled", "notes"),
        ("6×6", "dashed", "some cages", "givens"),
    ],
    ids=" ".join,
)
def test_cages_are_read_and_pass_for_no_digit_or_note(traits):
    truth = killer(*traits)
    reading = read(truth.data)
    assert cages_of(reading) == truth.cages
    assert bytes(reading.position.digits) == bytes(map(max, truth.givens, truth.entries))
    assert tuple(reading.position.notes) == truth.notes
    assert not reading.remarks


def test_a_total_that_runs_into_a_digit_is_cut_free():
    screen, cells = Screen(bare=True), range(4)
    for cell in cells:
        screen.write(cell, "23", size=14, place=(0.24, 0.18))
    screen.write(3, "7", size=44, place=(0.6, 0.47))
    totals = finish(read_totals(screen.view(), cells))
    assert legible_totals(totals) == dict.fromkeys(cells, 23)


def test_paper_is_not_wiped_for_totals_that_make_no_cages():
    screen = Screen()
    for cell in BLANKS:
        screen.write(cell, str(10 + cell * 7 % 30), size=14, place=(0.26, 0.2))
    view = screen.view()
    assert finish(read_markings(view)).view.grey != view.grey
    askew = view.lattice._replace(
        nodes=[[(x + 0.03 * (y - 300), y) for x, y in row] for row in view.lattice.nodes]
    )
    sheared = screen.image.convert("L").transform(
        screen.image.size, Image.Transform.AFFINE, (1, -0.03, 9, 0, 1, 0), Image.Resampling.BICUBIC
    )
    grey = view.grey._replace(pixels=sheared.tobytes())
    paper = GridView.of(grey, (grey, grey, grey), askew)
    markings = finish(read_markings(paper))
    assert (markings.suspected, markings.view) == (True, paper)


def test_a_nine_by_nine_with_no_digits_has_its_one_solution():
    truth = make_killer(3, ("dashed", "grey", "total inside", "Pillow's font"), 79)
    reading = read(truth.data)
    assert (cages_of(reading), sum(truth.cages.values())) == (truth.cages, 405)
    assert not any(reading.position.digits)
    assert (reading.unreliable, reading.remarks) == (False, ())


def test_a_highlighted_cell_rejoins_its_tinted_cage_which_is_marked():
    truth = killer("6×6", "tints", "highlight")
    reading = read(truth.data)
    assert cages_of(reading) == truth.cages
    assert reading.doubtful in truth.cages


@pytest.mark.parametrize("cover", ["all cages", "some cages"])
def test_a_missing_total_leaves_a_remark_and_no_cages(cover):
    truth = killer("6×6", "dashed", "black", "total inside", cover)
    image, file = Image.open(io.BytesIO(truth.data)), io.BytesIO()
    row, column = divmod(max(truth.cages)[0], 6)
    left, top = PITCH * (column + 0.63), PITCH * (row + 1.13)
    ImageDraw.Draw(image).rectangle((left, top, left + 22, top + 16), image.getpixel((0, 0)))
    image.save(file, "PNG")
    reading = read(file.getvalue())
    assert [remark.key for remark in reading.remarks] == ["picture.unread_cages"]
    assert (cages_of(reading), any(reading.position.digits)) == ({}, False)


def assemble(first, count=8):
    """Dominoes on a 4×4, with these chances for the first total, which is really 3."""
    chances = [first, *({total: 0.99} for total in SUMS[1:count])]
    totals = {2 * at: Total(each, ()) for at, each in enumerate(chances)}
    return finish(assemble_cages(Walls(DOMINOES[:count], [], set(), 5, set()), totals, BOXES, 4))


@pytest.mark.parametrize(
    ("first", "count", "doubtful"),
    [
        ({3: 0.99}, 8, set()),
        ({3: 0.6}, 8, {0, 1}),
        ({5: 0.95, 3: 0.04}, 8, {0, 1}),  # by the sum of all
        ({8: 0.6, 3: 0.4}, 3, {0, 1}),  # by the cage's size
    ],
)
def test_arithmetic_chooses_a_total_and_marks_its_cage(first, count, doubtful):
    cages = assemble(first, count)
    assert ([clue.value for clue in cages.clues], cages.doubtful) == (SUMS[:count], doubtful)


@pytest.mark.parametrize(("first", "count"), [({5: 0.99}, 8), ({8: 0.99}, 3), ({3: 0.1}, 3)])
def test_arithmetic_invents_no_total(first, count):
    assert assemble(first, count) is None
