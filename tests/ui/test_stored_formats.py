"""What any release wrote opens whole. A new version adds a fixture, and none is ever edited."""

from pathlib import Path

import pytest

from solver.model import link
from solver.model.position import Position
from solver.model.puzzle import Puzzle, from_line
from solver.rules.variants import Variant, rules_for
from tests.ui.player import Player
from ui import saved
from ui.state import State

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
EVERY_RULE = Variant(
    4,
    regions=[0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 2, 3, 2, 3, 3, 3],
    flags=["diagonal", "antidiagonal", "disjoint", "antiknight", "antiking"],
    extras=[[5, 6, 9, 10]],
    cages=[([0, 1], 3), ([14, 15], 0)],
)
VARIANT = Position(
    Puzzle(bytes([1] + [0] * 15), rules_for(EVERY_RULE)),
    [0, 2] + [0] * 14,
    [0] * 15 + [1 << 3 | 1 << 4],
)


def text(name):
    return (STORED / name).read_text("utf-8").strip()


@pytest.mark.parametrize(("version", "position"), [(1, CLASSIC), (2, VARIANT)])
def test_a_link(version, position):
    fragment = text(f"link-{version}.txt").partition("#")[2]
    assert Player().do("link", fragment).state.position == position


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
