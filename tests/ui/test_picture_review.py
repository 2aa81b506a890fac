"""The review and the game that follows it, with the reader's answer laid down by each test."""

import base64
import io
from dataclasses import replace
from types import SimpleNamespace

import pytest
from PIL import Image

import solver
from solver.hints.moves import after_step, candidates_of
from solver.hints.step_choice import easiest_step
from solver.logic.board import Board
from solver.messages import Message
from solver.model.game import full_lists
from solver.model.position import Position
from solver.model.puzzle import Puzzle, from_line
from solver.picture import PictureReading
from solver.picture.lattice import even_lattice
from solver.rules.clue import Clue
from solver.rules.digits import digits_in
from solver.work import finish
from tests.drawn import MISPRINTED, PUZZLE, decoded, encoded
from tests.snyder import snyder_position
from tests.ui.player import Player, playing
from ui.app.opening import EXAMPLES
from ui.game import moves

LEFT = ((0.0, 0.0), (0.5, 0.0), (0.5, 1.0), (0.0, 1.0))
RIGHT = tuple((x + 0.5, y) for x, y in LEFT)
IMAGE = Image.new("RGB", (80, 40), "blue")
IMAGE.paste("red", (0, 0, 20, 40))
SOLUTION = solver.solve(PUZZLE).solutions[0].digits
CAGES = [Clue("cage", (0, 1), 3), Clue("cage", (2, 3), 1)]


def reading(position, corners=LEFT, **fields):
    view = SimpleNamespace(lattice=even_lattice([(80 * x, 40 * y) for x, y in corners]))
    return replace(PictureReading(position, (), (), False, (), (), (), corners, (), view), **fields)


def played(entries, notes=()):
    return Position(Puzzle(PUZZLE), [entries.get(cell, 0) for cell in range(81)], notes)


@pytest.fixture
def show(monkeypatch):
    """Opens a picture that reads as the first of these readings, or as the one at the corners."""

    def open_picture(*readings, player=None):
        def read(*_, corners, **__):
            yield None
            return next((it for it in readings if list(it.corners) == corners), readings[0])

        monkeypatch.setattr("solver.picture.read_picture", read)
        file = encoded(IMAGE)
        player = (player or Player()).do("file", ("a.png", file)).wait()
        return player.do("picture.decoded", decoded(IMAGE, file)).wait()

    return open_picture


def cell(player, index):
    shown = player.view[f"picture-cells-{index}"]
    return shown["data-role"], shown["data-value"] or "".join((shown["data-notes"] or "").split())


def test_the_straightened_picture_is_in_colour(show):
    url = show(reading(played({}))).sees("picture-straight", "src")
    image = Image.open(io.BytesIO(base64.b64decode(url.split(",")[1])))
    assert image.width == image.height
    assert [image.getpixel((x, 5)) for x in (2, image.width - 2)] == [(255, 0, 0), (0, 0, 255)]


def test_a_digit_or_its_group_changes_hands(show):
    position = played({0: SOLUTION[0], 1: SOLUTION[1], 4: SOLUTION[4]})
    player = show(reading(position, groups=((0, 1, 4), (2, 3)), doubtful=(1,)))
    player.do("picture.select", "0").do("picture.kind")
    assert [cell(player, it)[0] for it in (0, 1, 4)] == ["given", "entry", "entry"]
    assert player.sees("picture-group") == "Mark 3 similar digits as given"
    player.do("picture.group")
    assert [cell(player, it)[0] for it in (0, 1, 4)] == ["given"] * 3
    assert player.sees("picture-cells-1", "data-sign") == "?"
    assert player.sees("picture-confirm") == "Use this puzzle"
    assert player.do("picture.group").do("picture.confirm").game.position == position


def test_notes_are_corrected_and_a_digit_becomes_one(show):
    player = show(reading(played({1: 8}, [0b110] + [0] * 80)))
    assert player.sees("picture-cells-0", "aria-label").endswith("blank, notes 1 2")
    player.do("picture.digit", "2").do("picture.digit", "6")
    player.do("picture.select", "1").do("picture.kind", "notes").do("picture.note", 4)
    player.do("picture.select", "4").do("picture.digit", "7")
    assert [cell(player, it) for it in (0, 1, 4)] == [("", "16"), ("", "48"), ("entry", "7")]
    player.do("picture.confirm")
    assert (player.notes(0), player.notes(1), player.grid[4]) == ("16", "48", "7")


def test_the_warning_follows_the_corrections(show):
    player = show(reading(Position(Puzzle(MISPRINTED)), unreliable=True))
    player.do("picture.select", "80").do("picture.digit", "0").wait()
    assert "givens clash" in player.sees("picture-note")
    player.do("picture.select", "2").do("picture.digit", "3")
    assert "unreliable" in player.sees("picture-note")
    assert not player.wait().sees("picture-note")
    player.do("picture.select", "0").do("picture.digit", "6").wait()
    assert "no solution, or several" in player.sees("picture-note")


def test_a_total_is_corrected_on_a_small_killer(show):
    player = show(reading(Position(Puzzle(bytes(16), clues=CAGES))))
    assert player.sees("picture-cells", "count") == 16
    assert player.sees("picture-key-5", "hidden")
    assert "r1c3" in player.sees("picture-note")
    assert player.do("picture.select", "3").sees("picture-total", "value") == "1"
    player.do("picture.total", "x\uff17").do("picture.digit", "5")
    assert "r1c3" not in player.sees("picture-note")
    assert [text for _, _, text in player.sees("picture-clues", "nodes") if text] == ["3", "7"]
    assert player.do("picture.select", "4").sees("picture-cage", "hidden")
    puzzle = player.do("picture.confirm").puzzle
    assert ([clue.value for clue in puzzle.clues], any(puzzle.givens)) == ([3, 7], False)


def test_boxes_can_be_turned(show):
    tall = [cell // 18 * 3 + cell % 6 // 2 for cell in range(36)]
    player = show(reading(Position(Puzzle(bytes(36), regions=tall))))
    assert player.do("picture.boxes").do("picture.confirm").puzzle == Puzzle(bytes(36), size=6)


def test_what_was_not_read_stands_against_a_verdict(show):
    remark = Message("picture.corners")  # any words will do
    position = Position(Puzzle("1" + "." * 80), [0, 2] + [0] * 79)
    player = show(reading(position, remarks=(remark,)))
    assert player.sees("picture-remarks") == remark.text()
    player.do("picture.confirm").wait()
    assert player.words.startswith("No verdict")
    assert remark.text() in player.sees("status-unread")
    assert player.reloaded().puzzle.details.unread == (remark.text(),)
    assert player.do("interpret").dialog == "interpret"


def test_each_grid_in_view_keeps_its_own_corrections(show):
    other = reading(Position(Puzzle(EXAMPLES["hard"])), LEFT)
    player = show(reading(played({}), RIGHT, others=(LEFT,)), other)
    assert player.sees("picture-others").startswith("Grid 2 of 2")
    player.do("picture.digit", "6").do("picture.others").do("picture.pick", "0").wait()
    assert (cell(player, 0), player.sees("picture-others")[:6]) == (("given", "4"), "Grid 1")
    player.do("picture.others").do("picture.pick", "1").wait()
    assert player.do("picture.confirm").grid == "6" + PUZZLE[1:]


def test_corrections_outlast_a_new_reading_and_escape_but_not_cancel(show):
    moved = ((0.05, 0.0), *LEFT[1:])
    readings = reading(played({})), reading(played({1: 8}), moved)
    player = show(*readings).do("picture.digit", "6").do("close")
    assert cell(show(*readings, player=player), 0) == ("given", "6")
    player.do("picture.place").do("picture.drag", (0, 0.05, 0.0)).do("picture.read").wait()
    assert [cell(player, it) for it in (0, 1)] == [("given", "6"), ("entry", "8")]
    player.do("picture.cancel")
    assert cell(show(*readings, player=player), 0) == ("", "")


def test_a_wrong_entry_is_named_and_the_earlier_game_is_kept(show):
    earlier = playing(PUZZLE).type("6")
    name = earlier.game.id
    player = show(reading(played({0: SOLUTION[0], 4: 6})), player=earlier)
    player.do("picture.confirm").wait()
    assert player.words.strip() == "Your 6 in r1c5 is wrong"
    assert player.marked("wrong") == [4]
    assert player.game.id != name
    assert player.do("go", "/play/" + name).grid == "6" + PUZZLE[1:]


def stuck():
    """A position whose next step is an elimination, that step, and the full notes after it."""
    position = Position(Puzzle(EXAMPLES["hard"]))
    solution = solver.solve(position.puzzle).solutions[0].digits
    while (step := finish(easiest_step(Board(position, unique=True), solution))).place:
        position = after_step(position, step)
    return position, step, list(after_step(position, step).notes)


@pytest.mark.parametrize("is_complete", [True, False])
def test_a_step_that_the_notes_show_is_not_offered_again(show, is_complete):
    position, step, notes = stuck()
    if not is_complete:
        notes[max(it for it in range(81) if notes[it] and it not in dict(step.remove))] = 0
    player = show(reading(Position(position.puzzle, position.entries, notes)))
    hint = player.do("picture.confirm").wait().screen.panel.hint
    assert hint["kind"] == "step"
    assert not {tuple(it) for it in hint["remove"]} & set(step.remove)
    assert ("already show" in player.sees("hint-words")) != is_complete
    following = player.do("hint.apply").do("hint").wait().screen.panel.hint
    assert "passed" not in following


@pytest.mark.parametrize(
    ("lacking", "unnoted", "kind"), [(1, 0, "mistake"), (1, 1, "step"), (20, 0, "step")]
)
def test_only_a_slip_in_full_notes_is_a_mistake(show, lacking, unnoted, kind):
    notes = list(candidates_of(played({})))
    roomy = [it for it in range(81) if notes[it].bit_count() > 1]
    for index in roomy[:lacking]:
        notes[index] ^= 1 << SOLUTION[index]
    for index in roomy[lacking : lacking + unnoted]:
        notes[index] = 0
    player = show(reading(played({}, notes))).do("picture.confirm").wait()
    assert player.screen.panel.hint["kind"] == kind
    assert list(player.game.position.notes) == notes


def test_snyder_notes_in_every_cell_are_never_a_mistake(show):
    position = snyder_position()
    player = show(reading(position)).do("picture.confirm").wait()
    assert player.screen.panel.hint["kind"] == "step"
    game = player.game
    cell = next(it for it in range(81) if position.notes[it])
    spare = next(it for it in range(1, 10) if not position.notes[cell] >> it & 1)
    assert not any(full_lists(game.but(marks=moves.note(game, [cell], spare, centre=False))))


def test_snyder_notes_written_by_hand_stay_reminders():
    position = snyder_position()
    game = playing(PUZZLE).game
    for cell, digit in enumerate(position.entries):
        game = game.edited(game.puzzle, moves.write(game, cell, digit), cell)
    for cell, mask in enumerate(position.notes):
        for digit in digits_in(mask):
            game = game.edited(game.puzzle, moves.note(game, [cell], digit, centre=False), cell)
    assert game.position == position
    assert not any(full_lists(game))


def test_a_finished_grid_is_praised(show):
    player = show(reading(Position(Puzzle(from_line(PUZZLE)), SOLUTION))).do("picture.confirm")
    assert (player.wait().game.finished, player.panel) == (True, "")
