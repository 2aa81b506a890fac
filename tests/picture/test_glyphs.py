import pytest
from PIL import Image

from tests.drawn import PUZZLE
from tests.picture.screen import BLANKS, SOLUTION, Screen, read


def photographed(screen):
    return screen.image.point(lambda grey: 0.75 * grey).rotate(2, Image.Resampling.BICUBIC)


@pytest.mark.parametrize("size", [19, 26])
def test_lone_large_marks_are_never_givens_unmarked(size):
    screen = Screen()
    for cell in BLANKS[:4]:
        screen.write(cell, SOLUTION[cell], size=size)
    reading = read(screen.image)
    assert str(reading.position.puzzle) == PUZZLE
    for cell in BLANKS[:4]:
        assert cell in reading.doubtful or reading.position.notes[cell] == 1 << int(SOLUTION[cell])


def test_runs_show_that_lone_marks_as_large_are_notes():
    screen = Screen()
    texts = dict(zip(BLANKS, ["5", "67", "28", "4", "13", "7"], strict=False))
    for cell, text in texts.items():
        screen.write(cell, text, size=24)
    position = read(screen.image).position
    assert (str(position.puzzle), any(position.entries)) == (PUZZLE, False)
    assert [position.notes[cell] for cell in texts] == [
        sum(1 << int(digit) for digit in text) for text in texts.values()
    ]


@pytest.mark.parametrize(("paper", "ink"), [("#4aa0b0", "#3060e0"), ("#7a6a14", "#e81828")])
def test_a_digit_about_as_bright_as_the_selected_cell(paper, ink):
    screen = Screen()
    screen.shade([0], paper)
    screen.fill([0], ink)
    assert read(screen.image).position.entries[0] == int(SOLUTION[0])


def test_on_paper_faint_and_small_digits_are_marked_and_pencil_marks_are_not():
    screen = Screen()
    for cell, size, ink in ((0, 34, "#e8e8e8"), (1, 19, "black"), (5, 13, "black")):
        screen.write(cell, "5", ink, size)
    reading = read(photographed(screen))
    assert (str(reading.position.puzzle), reading.doubtful) == (PUZZLE, (0, 1))


def test_show_through_is_ignored_but_a_faded_digit_is_not():
    screen = Screen()
    for cell in BLANKS[1:14]:
        screen.write(cell, "8", "#efefef")
    screen.write(0, "5", "#d4d4d4")
    reading = read(photographed(screen))
    assert (str(reading.position.puzzle), reading.doubtful) == (PUZZLE, (0,))
