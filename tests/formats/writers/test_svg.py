import pytest
from defusedxml import ElementTree

from solver.formats.writers import svg, write_one
from solver.messages import PuzzleError
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.ruleset import rules_for
from tests.formats.writers.samples import BARE, LINE, PLAYED, SOLUTION, SOLVED, write


def marks(picture, ink):
    """The cell and the digit of every mark in one ink."""
    texts = picture.findall(f".//*[@class='{ink}']/*")
    return [(int(t.get("y")) // 100 * 9 + int(t.get("x")) // 100, t.text) for t in texts]


def test_each_mark_is_in_its_cell_and_its_ink():
    picture = ElementTree.fromstring(write_one("svg", PLAYED, "en"))
    assert marks(picture, "given") == [pair for pair in enumerate(LINE) if pair[1] != "."]
    assert marks(picture, "entry") == [(2, "4"), (3, "2")]
    assert marks(picture, "note") == [(5, "2"), (5, "8"), (6, "9")]
    assert picture.find(".//*[@class='given']").get("font-weight") == "bold"


def test_a_solution_replaces_notes_and_wrong_entries():
    picture = ElementTree.fromstring(write_one("svg", PLAYED, "en", SOLUTION))
    assert (marks(picture, "entry"), marks(picture, "note")) == ([(2, "4")], [])
    shown = marks(picture, "given") + marks(picture, "entry") + marks(picture, "solution")
    assert sorted(shown) == list(enumerate(SOLVED))


@pytest.mark.parametrize(("count", "size"), [(1, ("948", "948")), (3, ("1896", "2024"))])
def test_the_picture_states_its_size(count, size):
    picture = ElementTree.fromstring(b"".join(write("svg", [BARE] * count, "zh")))
    assert (picture.get("width"), picture.get("height")) == size
    assert len(picture.findall(".//*[@class='given']")) == count


def test_heavy_lines_follow_the_boxes():
    position = Position(Puzzle(bytes(36), rules_for(6)))
    picture = ElementTree.fromstring(write_one("svg", position, "en"))
    strokes = picture.find(".//*[@class='thick']").get("d").split("M")[1:]
    inner = [f"3 {y}v1" for y in range(6)] + [f"{x} {y}h1" for y in (2, 4) for x in range(6)]
    assert sorted(strokes) == sorted([*inner, "0 0h6v6H0z"])


def test_too_many_puzzles_are_refused_before_anything_is_written():
    written = []
    with pytest.raises(PuzzleError, match="at most 1,000"):
        written.extend(write("svg", [BARE] * (svg.MOST_PUZZLES + 1), "en"))
    assert not any(written)
