import pytest

from solver.picture.notes import read_notes
from solver.rules.clue import Clue
from solver.rules.ruleset import CLASSIC
from solver.work import finish
from tests.picture.screen import BLANKS, Screen, read

NOTES = dict(zip(BLANKS, ["137", "5", "2468", "456", "123456789", "19", "258", "78"], strict=False))
FEW = {cell: text for cell, text in NOTES.items() if len(text) < 5}


def in_places(screen, notes=NOTES, *, pitch=0.3, middle=0.5, size=14, rows=(-1, 0, 1)):
    for cell, text in notes.items():
        for digit in text:
            row, column = divmod(int(digit) - 1, 3)
            place = (0.5 + (column - 1) * pitch, middle + rows[row] * pitch)
            screen.write(cell, digit, "#707070", size, place)
    return screen


def as_text(masks):
    texts = ("".join(str(digit) for digit in range(10) if mask >> digit & 1) for mask in masks)
    return {cell: text for cell, text in enumerate(texts) if text}


def notes_of(screen, rules=CLASSIC):
    masks, doubtful = finish(read_notes(screen.view(), bytes(screen.digits), rules))
    return as_text(masks), doubtful


@pytest.mark.parametrize("rows", [(-1, 0, 1), (1, 0, -1)], ids=["phone", "keypad"])
def test_notes_in_their_own_places(rows):
    screen = Screen()
    screen.shade(BLANKS[:2], "#ffda00")
    in_places(screen, rows=rows).compress()
    assert notes_of(screen) == (NOTES, set())


def test_a_disc_behind_a_cells_notes_adds_none():
    screen = Screen()
    notes = dict(zip(BLANKS, ["137", "28", "456", "19", "7"], strict=False))
    for cell in notes:
        screen.pen.ellipse((screen.at(cell, 0.05, 0.05), screen.at(cell, 0.95, 0.95)), "#d8c8f8")
    in_places(screen, notes, pitch=0.2, size=12)
    assert notes_of(screen)[0] == notes


def test_a_note_on_a_chip_and_a_run_among_placed_notes():
    screen = in_places(Screen())
    screen.pen.circle(screen.at(BLANKS[0], 0.8, 0.8), 8, "#2080d0")
    screen.write(BLANKS[0], "9", "white", 14, (0.8, 0.8))
    screen.write(BLANKS[20], "238", "#707070", 14)
    assert notes_of(screen)[0] == {**NOTES, BLANKS[0]: "1379", BLANKS[20]: "238"}


def test_corner_and_centre_marks_are_read_by_their_shapes():
    screen = Screen()
    for cell, text in FEW.items():
        for digit, place in zip(text[:-2], [(0.2, 0.2), (0.8, 0.2)], strict=False):
            screen.write(cell, digit, "#1d6ae5", 15, place)
        screen.write(cell, text[-2:], "#1d6ae5", 17)
    assert notes_of(screen)[0] == FEW


def test_a_blot_among_notes_is_doubted():
    screen = in_places(Screen())
    screen.pen.line((screen.at(BLANKS[2], 0.2, 0.2), screen.at(BLANKS[2], 0.8, 0.8)), "red", 3)
    assert notes_of(screen)[1] == {BLANKS[2]}


@pytest.mark.parametrize("is_read", [True, False], ids=["cages read", "cages unread"])
def test_outlines_and_totals_are_not_notes(is_read):
    screen = Screen(bare=True)
    for cell in range(81):
        for at in (0.1 + 0.14 * dash for dash in range(6)):
            for edge in (0.1, 0.9):
                screen.pen.line((screen.at(cell, at, edge), screen.at(cell, at + 0.08, edge)), 0)
                screen.pen.line((screen.at(cell, edge, at), screen.at(cell, edge, at + 0.08)), 0)
    heads = (BLANKS[2], 40)
    for cell in heads:
        screen.pen.rectangle((screen.at(cell, 0.05, 0.05), screen.at(cell, 0.38, 0.3)), "white")
        screen.write(cell, "12", "black", 11, (0.2, 0.17))
    in_places(screen, pitch=0.22, middle=0.53, size=11)
    rules = CLASSIC.with_clues([Clue("cage", [cell, cell + 1], 12) for cell in heads if is_read])
    notes, doubtful = notes_of(screen, rules)
    assert {cell: notes[cell] for cell in notes.keys() - doubtful}.items() <= NOTES.items()
    assert notes == NOTES or not is_read


def test_a_turned_screenshot():
    assert as_text(read(in_places(Screen()).image.rotate(90)).position.notes) == NOTES
