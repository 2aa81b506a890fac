"""What any release wrote opens whole. A new version adds a fixture, and none is ever edited."""

import json
import random
from pathlib import Path

import pytest

from solver.jobs import backup
from solver.model import game_json, link
from solver.model.details import Details
from solver.model.graphics import Graphic
from solver.model.position import Position
from solver.model.puzzle import Puzzle, from_line
from solver.rules.clue import Clue
from solver.worksheets import document
from tests.grids import EASY, FOUR_SOLUTIONS, HARD
from tests.model.test_game import damage
from tests.ui.player import NOON, Player
from ui.app import saved
from ui.app.migration import read_version_1
from ui.game import records
from ui.worksheet import draft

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

GRAPHICS = (
    Graphic("line", [(50, 50), (250, 50)], width=19, colour="67f067ff"),
    Graphic("arrow", [(-30, 70), (-5, 95)], width=3, colour="000000ff"),
    Graphic("circle", [(100, 200)], width=70, height=70, font=25, fill="ffffff80", text="温"),
    Graphic("rectangle", [(350, 350)], width=50, height=60, angle=45, is_decoration=True),
    Graphic("text", [(450, 50)], font=44, colour="ff0000ff", text="12"),
    Graphic("cage", [(50, 350), (150, 350)], colour="000000ff", text="<9"),
)


def text(name):
    return (STORED / name).read_text("utf-8").strip()


@pytest.mark.parametrize(("version", "position"), [(1, CLASSIC), (2, VARIANT)])
def test_a_link(version, position):
    fragment = text(f"link-{version}.txt").partition("#")[2]
    assert Player().do("go", fragment).game.position == position


def test_a_version_3_link():
    fragment = text("link-3.txt").partition("#")[2]
    position = link.read_fragment(fragment)
    assert (position, position.puzzle.details) == (MODERN, DETAILS)
    assert position.puzzle.clues == MODERN.puzzle.clues


@pytest.mark.parametrize("name", ["link-4.txt", "export-2-graphics.json"])
def test_drawn_marks(name):
    details = Player().do("text", text(name)).wait().puzzle.details
    assert details.graphics == GRAPHICS
    assert details.drawings == ("fog", "arrow", "cage “<9”", "circle “温”", "line", "text “12”")


@pytest.mark.parametrize("version", [1, 2, 3, 4])
def test_a_link_is_written_as_it_was_but_for_the_place_of_its_progress(version):
    parts = text(f"link-{version}.txt").partition("#")[2].split("&")
    position = link.read_fragment("&".join(parts))
    progress = [part for part in parts if part[:2] in ("e=", "n=")]
    *rules, givens = [part for part in parts if part not in progress]
    assert link.write_fragment(Position(position.puzzle)) == "&".join([*rules, givens])
    written = [*(rules or link.CLASSIC_KEYS), *progress, givens]
    assert link.write_fragment(position) == "&".join(written)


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
    assert player.game.position == position


def test_the_current_versions_have_fixtures():
    assert (STORED / f"link-{link.VERSION}.txt").exists()
    versions = {
        "saved": saved.VERSION,
        "settings": saved.SETTINGS_VERSION,
        "game": game_json.VERSION,
        "backup": backup.VERSION,
        "sheet": document.VERSION,
        "sheet-draft": draft.VERSION,
    }
    for name, version in versions.items():
        assert (STORED / f"{name}-{version}.json").exists()
    assert records.VERSION in [
        it["version"] for it in json.loads(text(f"backup-{backup.VERSION}.json"))["records"]
    ]


def migrated(name):
    """The games of a saved state of version 1, as the store gives them back, and its language."""
    games, language = read_version_1(text(name), NOON)
    assert len({game.id for game in games}) == len({game.changed for game in games}) == len(games)
    return [
        game_json.read_game(json.loads(json.dumps(game_json.write_game(it)))) for it in games
    ], language


def test_saved_state_1():
    games, language = migrated("saved-1.json")
    assert [(game.mode, game.position) for game in games] == [("play", VARIANT), ("play", CLASSIC)]
    assert language == "zh"


def test_every_puzzle_in_the_history_of_saved_state_1_becomes_a_game():
    (easy, hard, four, jigsaw, last), language = migrated("saved-1-history.json")
    assert [str(game.puzzle) for game in (easy, hard, four)] == [EASY, HARD, FOUR_SOLUTIONS]
    assert [game.mode for game in (easy, hard, four, last)] == ["play", "play", "solve", "play"]
    assert (easy.digits[0], easy.position.notes[1], hard.digits[1]) == (8, 1 << 6, 5)
    assert jigsaw.puzzle.rules.regions == VARIANT.puzzle.rules.regions
    assert (last.digits[80], last.position.notes[79], language) == (4, 1 << 2, "")
    start = last.undone()[0].undone()[0]
    assert (start.position, start.past) == (Position(last.puzzle), ())


@pytest.mark.parametrize("damaged", ["{", "[]", "null", '{"version": 2}', '{"version": 1}'])
def test_a_damaged_saved_state_1_is_refused(damaged):
    assert read_version_1(damaged, NOON) is None


def test_saved_state_2():
    player = Player()
    assert saved.read_home(player.state.home, text("saved-2.json"))
    solutions = json.loads(text("saved-2.json"))["outcome"]["solutions"]
    assert (player.do("tick").status, player.grid) == ("multiple", solutions[1])
    assert (str(player.puzzle), player.sees("origin-columns")) == (FOUR_SOLUTIONS, "id: 7")
    assert player.do("undo").grid == "." + FOUR_SOLUTIONS[1:]


def test_a_damaged_saved_state_2_never_stops_the_page_from_starting():
    rng, opened = random.Random(0), 0
    for _ in range(300):
        data, player = json.loads(text("saved-2.json")), Player()
        damage(data, rng)
        opened += saved.read_home(player.state.home, json.dumps(data))
        assert len(player.do("language").do("language").grid) == 81
    assert 0 < opened < 300


def test_settings_1():
    settings = saved.read_settings(text("settings-1.json"))
    assert (settings.language, settings.theme) == ("zh", "dark")
    assert (settings.digit_first, settings.mistakes, settings.clock, settings.counts) == (
        1,
        1,
        0,
        0,
    )


def test_game_1():
    player, game = Player(), json.loads(text("game-1.json"))
    player.shelf.call("add", {"games": [game]})
    player.do("go", "/play/" + game["id"])
    assert (player.sees("heading"), player.sees("clock")) == ("午休 game · Easy", "0:07")
    assert (player.game.hints, player.sees("cell-2", "data-colour")) == (1, "3")
    assert player.do("redo").grid == "6" + EASY[1:80] + "7"
    player.tap(0).do("erase")
    assert (player.notes(1), player.sees("cell-1", "data-centre")) == ("68", "56")
    while player.game.past:
        player.do("undo")
    assert player.game.position == Position(CLASSIC.puzzle)


def test_backup_1():
    player = Player().do("file", ("games.json", text("backup-1.json").encode())).wait()
    assert player.listed("games", "title") == [DETAILS.title, "午休 game", "Puzzle of 15 Jan"]
    assert player.do("games.pick", "0").do("undo").puzzle.clues == MODERN.puzzle.clues
    assert (player.puzzle, player.puzzle.details) == (MODERN.puzzle, DETAILS)
    assert "1:05" in player.do("go", "/play").sees("levels-0-best")
    assert (player.screen.streak, player.screen.done) == (1, ("easy",))
