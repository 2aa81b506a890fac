import json

import pytest

from tests.grids import EASY, HARD
from tests.ui.player import DAY, Player, playing


@pytest.fixture
def player():
    player = playing(EASY).type("8").pass_time(4).do("text", HARD).do("start")
    return player.do("go", "/games")


def test_games_are_listed_newest_first_and_resume_with_their_undo(player):
    assert player.listed("games", "progress")[1] == f"1 of {EASY.count('.')} · 0:04"
    assert player.do("games.pick", "1").do("undo").grid == EASY


def test_a_name_is_kept_and_an_empty_one_brings_back_the_usual(player):
    usual = player.sees("games-1-title")
    player.do("games.rename", "1").do("rename.save", " <b>九宫 ")
    assert player.listed("games", "title") == [usual, "<b>九宫"]
    assert player.do("games.pick", "1").type("6").sees("heading") == "<b>九宫"
    player.do("go", "/games").do("games.rename", "0").do("rename.save", "")
    assert player.listed("games", "title") == [usual, usual]


def test_deleted_games_come_back_whole(player):
    games = dict(player.shelf.games)
    player.do("games.delete", "0").do("games.delete", "0")
    assert (player.shelf.games, player.sees("games-empty", "hidden")) == ({}, False)
    assert player.do("games.undo").do("games.undo").shelf.games == games
    assert (player.sees("games", "count"), player.sees("deleted", "hidden")) == (2, True)


def test_the_address_of_a_game_that_is_not_here_leads_to_the_list(player):
    player.do("go", "/").do("go", "/play/gone")
    assert player.sees("games-note", "data-tone") == "warn"


def test_a_damaged_game_is_refused_and_stays_in_the_store(player):
    for game in player.shelf.games.values():
        game["marks"] = {"entries": [1]}
    assert player.do("games.pick", "0").sees("games-note", "data-tone") == "bad"
    assert player.sees("games", "count") == 2


def test_a_damaged_move_is_refused_when_undo_reaches_it(player):
    for game in player.shelf.games.values():
        game["past"] = [[0, "", {"entries": [81, 1]}]]
    player.do("games.pick", "1").do("undo")
    assert (player.grid, player.sees("status", "data-tone")) == ("8" + EASY[1:], "bad")


def test_a_long_list_comes_in_pages_that_grow(player):
    game = next(iter(player.shelf.games.values()))
    player.shelf.call("add", {"games": [dict(game, id=str(n), changed=n) for n in range(99)]})
    player.effects.clear()
    player.do("stored")
    while player.effects:
        player.do(*player.effects.pop()[1][1])
    assert (player.sees("games", "count"), player.sees("games-previous", "disabled")) == (100, True)
    assert player.do("games.turn", "next").sees("games", "count") == 1
    assert player.sees("games-next", "disabled")
    assert player.do("games.delete", "0").sees("games-pages", "hidden")
    assert player.sees("games", "count")


def test_a_backup_restores_on_another_device_and_adds_nothing_twice(player):
    name, data = player.do("games.back_up").downloaded()
    assert (name, len(json.loads(data)["games"])) == ("jiugong-games-2027-01-15.json", 2)
    other = Player()
    for _ in range(2):
        assert other.do("file", (name, data)).wait().shelf.games == player.shelf.games
        assert other.sees("games-note", "data-tone") == "good"


def test_a_list_that_is_left_open_overnight_stops_saying_today(player):
    assert player.sees("games-0-date").startswith("Today")
    player.now += DAY
    assert not player.do("visible", True).sees("games-0-date").startswith("Today")
