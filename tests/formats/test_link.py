from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import Clue, Puzzle, PuzzleError, solve
from solver.model.link import read_fragment, write_fragment
from solver.model.position import Position
from tests.formats.samples import LINE, refusal

ZEROS = LINE.replace(".", "0")


def test_the_written_form_is_fixed():
    assert write_fragment(read_fragment(f"p={LINE}")) == f"p={ZEROS}"


def cells(values):
    return st.lists(st.just(0) | values, min_size=81, max_size=81)


@given(cells(st.integers(0, 9)), cells(st.integers(0, 9)), cells(st.integers(0, 511)))
def test_round_trip(givens, entries, notes):
    position = Position(Puzzle(givens), entries, [mask << 1 for mask in notes])
    assert read_fragment(write_fragment(position)) == position


@pytest.mark.parametrize(
    "fragment",
    [
        f"#p={LINE}",
        f"v=1&p={ZEROS}",
        "p=" + LINE.replace(".", "%2E"),
        f"#p%3D{ZEROS}%26v%3d1",
        f"p={ZEROS}?from=timeline&s=1",
        f"utm_source=a%26b%3D1&p={ZEROS}&&_=2",
    ],
)
def test_links_as_apps_pass_them_on(fragment):
    assert str(read_fragment(fragment).puzzle) == LINE


@pytest.mark.parametrize("fragment", ["", "#", "#help", "#page=2", "#%", "#x=1"])
def test_a_fragment_without_a_puzzle(fragment):
    assert read_fragment(fragment) is None


@pytest.mark.parametrize(
    ("fragment", "reason"),
    [
        ("p=" + LINE.rstrip("."), "cut short: it holds 71 of the 81"),
        ("p=", "cut short: it holds 0"),
        (f"p={ZEROS}0", "82 characters"),
        (f"e={ZEROS}", "cut short"),
        (f"p=3%zz{ZEROS[4:]}", "“%” where the digit of r1c2"),
        (f"p={ZEROS}&v=5", "newer version"),
        ("p=ABC&v=5", "newer version"),
        (f"p={ZEROS}&d=1", "newer version"),
        (f"p={ZEROS}&d", "newer version"),
        (f"p={ZEROS}&v=one", "damaged"),
        (f"p={ZEROS}&v=0", "damaged"),
        (f"p={ZEROS}&n=00", "damaged"),
        (f"p={ZEROS}&n={'vv' * 81}", "damaged"),
        (f"p={ZEROS}&p={'0' * 81}", "damaged"),
    ],
)
def test_refusals(fragment, reason):
    assert reason in refusal(read_fragment, fragment)


GAMES = [
    Position(puzzle, [0, 1] + [0] * 79, [0] * 80 + [6])
    for puzzle in (Puzzle(LINE), Puzzle(LINE, clues=[Clue("anti_king")]), Puzzle(LINE, title="T"))
]


@pytest.mark.parametrize("game", GAMES)
def test_a_link_cut_anywhere_in_its_progress_or_after_says_so(game):
    fragment = write_fragment(game)
    for end in range(fragment.index("e="), len(fragment)):
        with pytest.raises(PuzzleError):
            read_fragment(fragment[:end])
    for key in ("&n=", "&p="):
        cut = fragment[: fragment.index(key)]
        assert "cut short" in refusal(read_fragment, cut)
        assert "cut short" in refusal(solve, "https://example.org/#" + cut)


@pytest.mark.parametrize(
    "marks", [".", ")", ").", ".)", "。", quote("。"), quote("\uff09。"), "%22"]
)
def test_a_sentences_marks_after_a_link(marks):
    older = [f"p={ZEROS}&e={'0' * 80}1", f"p={ZEROS}&n={'01' * 81}", f"p={LINE}", f"p={ZEROS}"]
    for fragment in older + [write_fragment(game) for game in GAMES]:
        assert read_fragment(fragment + marks) == read_fragment(fragment)
