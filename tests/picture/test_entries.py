import io

import pytest
from PIL import Image, ImageFilter

from solver.picture.entries import split_digits
from solver.rules.ruleset import CLASSIC
from solver.work import finish
from tests.picture.screen import BLANKS, GIVENS, SOLUTION, Screen, read
from tools.pictures.apps import make_screenshot

BLUE, RED = "#2a5cb8", "#e02838"
PLAYED = BLANKS[::3]


def split(screen, penned=()):
    return finish(split_digits(screen.view(), bytes(screen.digits), CLASSIC, set(penned)))


@pytest.mark.parametrize("ink", [BLUE, RED, "#808080"])
@pytest.mark.parametrize("played", [BLANKS[:2], PLAYED, BLANKS], ids=["two", "some", "all"])
def test_entries_in_another_ink(ink, played):
    screen = Screen()
    screen.fill(played, ink)
    screen.compress()
    entries, groups, _ = split(screen)
    assert (entries, groups) == (set(played), sorted([GIVENS, played]))


def test_givens_on_a_shade_under_a_highlighted_row():
    screen = Screen(bare=True)
    screen.shade(GIVENS, "#e6e6e6")
    screen.shade(range(27, 36), "#f9eac2")
    screen.shade(set(range(27, 36)) & set(GIVENS), "#d3c6af")
    screen.fill(GIVENS + PLAYED)
    assert split(screen) == (set(PLAYED), sorted([GIVENS, PLAYED]), set())


def test_a_finished_game_with_shaded_givens_is_not_doubted():
    screen = Screen(bare=True)
    givens, played = GIVENS + BLANKS[:3], BLANKS[3:]  # with no symmetry to help
    screen.shade(givens, "#dcdcdc")
    screen.fill(givens + played)
    entries, _, doubtful = split(screen)
    assert (entries, doubtful) == (set(played), set())


def test_many_givens_are_not_doubted_if_the_entries_look_different():
    screen = Screen()
    screen.fill(BLANKS[:20])
    screen.fill(BLANKS[20:30], BLUE)
    entries, _, doubtful = split(screen)
    assert (entries, doubtful) == (set(BLANKS[20:30]), set())


def test_digits_as_small_as_other_apps_notes():
    screen = Screen(bare=True)
    screen.fill(GIVENS, size=19)
    screen.write(BLANKS[0], "5", size=11)
    assert bytes(read(screen.image).position.digits) == screen.digits


def test_bold_givens():
    screen = Screen(bare=True)
    screen.fill(GIVENS, bold=1)
    screen.fill(PLAYED)
    assert split(screen).entries == set(PLAYED)


def test_a_fresh_puzzle_has_no_entries_however_it_is_highlighted():
    screen = Screen(bare=True)
    screen.shade(CLASSIC.peers[GIVENS[0]], "#e2ebf3")
    screen.shade([cell for cell in GIVENS if SOLUTION[cell] == SOLUTION[GIVENS[0]]], "#c3d7ea")
    screen.fill(GIVENS)
    assert split(screen) == (set(), [GIVENS], set())


def test_a_mistake_is_told_from_the_givens_that_it_turns_red():
    screen = Screen(bare=True)
    screen.fill([cell for cell in GIVENS if cell not in (8, 10)])
    screen.fill([8, 10], RED)
    screen.fill([0], RED, digit=9)
    assert CLASSIC.clashes(bytes(screen.digits)) == {0, 8, 10}
    assert split(screen).entries == {0}


def test_what_a_highlight_hides_is_settled_by_symmetry_or_doubted():
    screen = Screen(bare=True)
    fives = {cell for cell in GIVENS + PLAYED if SOLUTION[cell] == "5"}
    screen.fill(set(GIVENS) - fives)
    screen.fill(set(PLAYED) - fives, BLUE)
    screen.fill(fives, "#10a040")
    entries, _, doubtful = split(screen)
    assert fives & set(PLAYED)
    assert entries ^ set(PLAYED) <= doubtful <= {cell for cell in fives if 80 - cell in fives}


def test_entries_that_look_like_givens_are_doubted():
    screen = Screen()
    screen.fill(BLANKS[:25])
    assert split(screen).doubtful >= set(BLANKS[:25])


def test_one_misread_given_leaves_the_split_alone():
    screen = Screen()
    screen.fill(BLANKS[:30], BLUE)
    screen.digits[GIVENS[0]] = 9
    assert split(screen).entries == set(BLANKS[:30])


@pytest.mark.parametrize(("ink", "entries"), [(BLUE, set(PLAYED)), ("#505050", {PLAYED[0]})])
def test_in_a_photo_only_a_pen_or_a_second_hue_makes_entries(ink, entries):
    screen = Screen()
    screen.fill(PLAYED, ink)
    screen.image = screen.image.rotate(0.6).filter(ImageFilter.GaussianBlur(0.7))
    assert split(screen, penned=PLAYED[:1]).entries == entries


@pytest.mark.parametrize("seed", [7, 10])
def test_whole_screenshots(seed):
    shot = make_screenshot(seed)
    position = read(Image.open(io.BytesIO(shot.data))).position
    entries = "".join(str(entry or ".") for entry in position.entries)
    assert (str(position.puzzle), entries, position.notes) == (
        shot.givens,
        shot.entries,
        shot.notes,
    )
