"""Drawn photos of a puzzle on paper, partly filled in with a pen."""

import json
from random import Random

from PIL import Image, ImageFilter, ImageOps

import solver
from solver.cli.main import main
from solver.picture import read_picture
from solver.work import finish
from tests.drawn import CELL, MARGIN, PUZZLE, draw, encoded
from tools.pictures.hands import Hands

SOLUTION = solver.solve(PUZZLE).solutions[0].digits
EMPTY = [cell for cell, given in enumerate(PUZZLE) if given == "."]
MISTAKE = EMPTY[0]
ENTRIES = {cell: SOLUTION[cell] for cell in EMPTY[1::3]} | {MISTAKE: SOLUTION[MISTAKE] % 9 + 1}


def photo(printed, written, marks=(), grey=70):
    image, hands, random = draw(printed).convert("L"), Hands(None), Random(1)

    def write(cell, digit, height, across, down):
        ink = ImageOps.contain(hands.write(digit, random), (height, height))
        left = MARGIN + CELL * (cell % 9) + across - ink.width // 2
        image.paste(grey, (left, MARGIN + CELL * (cell // 9) + down - ink.height // 2), ink)

    for cell, digit in written.items():
        write(cell, digit, random.randint(29, 36), random.randint(21, 29), random.randint(23, 27))
    for cell in marks:
        write(cell, 2, 15, 12, 13)
        write(cell, 7, 15, 25, 13)
    tilted = image.rotate(2, Image.Resampling.BICUBIC, fillcolor=255)
    return tilted.filter(ImageFilter.GaussianBlur(0.6)).point(lambda grey: 20 + grey * 3 // 4)


def test_a_half_played_photo_gives_entries_and_keeps_the_mistake(capsys, tmp_path):
    path = tmp_path / "stuck.jpg"
    path.write_bytes(encoded(photo(PUZZLE, ENTRIES, EMPTY[2::9]), "JPEG"))
    main(["solve", "--json", str(path)])
    record = json.loads(capsys.readouterr().out)
    assert record["puzzle"] == PUZZLE
    assert record["entries"] == "".join(str(ENTRIES.get(cell, ".")) for cell in range(81))
    assert "r1c1" in record["doubtful"]
    assert "notes" not in record
    assert record["assumed"] == ["Pencil marks were seen, but they aren't read from paper."]


def test_a_puzzle_copied_by_hand_is_all_givens():
    copied = {cell: int(digit) for cell, digit in enumerate(PUZZLE) if digit != "."}
    image = photo("", copied).transpose(Image.Transpose.ROTATE_90)
    found = finish(read_picture(image.tobytes(), *image.size, time_limit=None))
    assert (str(found.position.puzzle), found.position.has_progress) == (PUZZLE, False)
    assert [remark.key for remark in found.assumed] == ["picture.all_by_hand"]


def test_what_was_rubbed_out_is_no_entry():
    image = photo(PUZZLE, ENTRIES, grey=220)
    found = finish(read_picture(image.tobytes(), *image.size, time_limit=None))
    assert (str(found.position.puzzle), found.position.has_progress) == (PUZZLE, False)
