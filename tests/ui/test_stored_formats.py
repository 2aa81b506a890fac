"""What any release wrote opens whole. A new version adds a fixture, and none is ever edited."""

from pathlib import Path

import pytest
from ui.state import State

from solver.model import link
from solver.model.details import Details
from solver.model.position import Position
from solver.model.puzzle import Puzzle, from_line
from solver.rules.clue import Clue
from tests.ui.player import Player
from ui import saved

STORED = Path(__file__).parents[1] / "data" / "stored"

CLASSIC = Position(
    Puzzle(
        from_line(
            "..35....9291....8..74..21..42..19...3.9.2.6.5...35..92..29..34..4....7261....49.."
        )
    ),
    [6] + [0] * 80,
    [0, 1 << 1 | 1 << 8] + [0] * 78 + [1 << 9],
)
EVERY_RULE = [
    *map(Clue, ["diagonal_down", "diagonal_up", "anti_knight", "anti_king", "windoku"]),
    # A version 2 link's disjoint groups follow the rectangular boxes, even among drawn regions.
    *(Clue("different", [first + n for n in (0, 2, 8, 10)]) for first in (0, 1, 4, 5)),
    Clue("cage", [0, 1], 3),
    Clue("cage", [14, 15]),
]
VARIANT = Position(
    Puzzle([1] + [0] * 15, regions="0001011122232333", clues=EVERY_RULE),
    [0, 2] + [0] * 14,
    [0] * 15 + [1 << 3 | 1 << 4],
)
MODERN = Position(
    Puzzle(
        [1] + [0] * 24,
        regions="",
        clues=[
            Clue("thermo", "r1c1 r2c2 r3c2"),
            Clue("thermo", "r5c1 r5c2"),
            Clue("arrow", "r4c1 r4c2 r4c3 r4c4 r3c5", head=2),
            Clue("anti_king"),
            Clue("quadruple", "r1c4 r1c5 r2c4 r2c5", digits=[2, 2, 5]),
            Clue("sandwich", "r5c3 r4c3 r3c3 r2c3 r1c3", 0),
        ],
    ),
    [0, 2] + [0] * 23,
    [0] * 24 + [1 << 3 | 1 << 5],
)
DETAILS = Details(
    "温度计 & co.", "A. Setter", "One rule.\nAnother.", ["X"], ["3 lines"], b"\1" * 25
)


def text(name):
    return (STORED / name).read_text("utf-8").strip()


@pytest.mark.parametrize(("version", "position"), [(1, CLASSIC), (2, VARIANT)])
def test_a_link(version, position):
    fragment = text(f"link-{version}.txt").partition("#")[2]
    assert Player().do("link", fragment).state.position == position


def test_a_version_3_link():
    fragment = text("link-3.txt").partition("#")[2]
    position = link.read_fragment(fragment)
    assert (position, position.puzzle.details) == (MODERN, DETAILS)
    assert position.puzzle.clues == MODERN.puzzle.clues


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_link_is_written_as_it_was_but_for_the_place_of_its_progress(version):
    parts = text(f"link-{version}.txt").partition("#")[2].split("&")
    position = link.read_fragment("&".join(parts))
    progress = [part for part in parts if part[:2] in ("e=", "n=")]
    *rules, givens = [part for part in parts if part not in progress]
    assert link.write_fragment(Position(position.puzzle)) == "&".join([*rules, givens])
    written = [*(rules or link.CLASSIC_KEYS), *progress, givens]
    assert link.write_fragment(position) == "&".join(written)


def test_saved_state():
    player = Player(saved.restore(State(), text("saved-1.json")))
    state = player.state
    assert (state.position, state.locked, state.language) == (CLASSIC, True, "zh")
    assert player.do("undo").state.position == VARIANT


@pytest.mark.parametrize(
    ("name", "position"),
    [
        ("export-1.json", CLASSIC),
        ("export-1-variant.json", VARIANT),
        ("export-1-en.xlsx", CLASSIC),
        ("export-1-zh.xlsx", CLASSIC),
    ],
)
def test_an_exported_file(name, position):
    player = Player().do("file", (name, (STORED / name).read_bytes())).wait()
    assert player.state.position == position


def test_the_current_versions_have_fixtures():
    assert (STORED / f"link-{link.VERSION}.txt").exists()
    assert (STORED / f"saved-{saved.VERSION}.json").exists()
