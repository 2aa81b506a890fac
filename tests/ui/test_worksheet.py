import json

import pytest

import solver
from tests.grids import EASY
from tests.sheets.test_worksheets import FILE, LINK, STORED
from tests.ui.player import Player, playing


def opened():
    return Player().do("engine", "ready").do("go", "/sheet")


def caused(player, effect):
    return [value for name, value in player.effects if name == effect]


@pytest.mark.parametrize(
    ("index", "title"), [(0, "First lesson"), (1, "A week's practice"), (2, "Mock contest")]
)
def test_a_preset_and_print_is_two_taps(index, title):
    player = opened().do("preset", str(index)).do("print").wait()
    ((url, paper, named),) = caused(player, "print")
    assert (url, paper, named) == (caused(player, "preview")[-1][0], "a4", title)


def test_a_sheet_survives_a_reload_and_leaves_the_game_alone():
    player = playing(EASY).do("engine", "ready").tap(EASY.index(".")).type("4")
    games = json.dumps(player.do("go", "/sheet").shelf.games)
    player.do("versions", "2").wait().do("title", "Year 3").wait()
    assert player.reloaded().wait().screen.sheet == player.screen.sheet
    assert json.dumps(player.shelf.games) == games


def test_its_link_and_its_file_reopen_it_and_undo_brings_back_what_they_replaced():
    player = opened().wait().do("copy").do("download")
    (link,), (name, data) = caused(player, "copy_sheet"), player.downloaded()
    assert name == "First lesson.json"
    for action in [("go", link.partition("#")[2]), ("text", link), ("file", (name, data))]:
        other = opened().do("title", "Mine").wait().do("go", "/").do(*action).wait()
        assert (other.screen.route, other.screen.sheet) == ("/sheet", player.screen.sheet)
        assert other.reloaded().do("undo").sees("sheet-title", "value") == "Mine"


def test_a_damaged_link_says_so_and_keeps_the_sheet():
    player = opened().do("title", "Mine").wait().do("go", LINK.partition("#")[2][:-9]).wait()
    assert "cut short" in player.sees("sheet-note")
    assert player.sees("sheet-title", "value") == "Mine"


def test_a_version_1_draft_opens_and_an_unreadable_one_is_set_aside():
    player = Player()
    player.state.saved_sheet = (STORED / "sheet-draft-1.json").read_text("utf-8")
    assert player.do("go", "/sheet").do("undo").screen.sheet == json.loads(FILE)
    player.state.saved_sheet = '{"version": 9}'
    player.do("go", "/").do("go", "/sheet")
    assert caused(player, "set_aside") == ['{"version": 9}']
    assert player.sees("sheet-note", "data-tone") == "bad"


def test_making_shows_progress_and_can_be_cancelled_and_continued():
    player = opened().do("print")
    player.do("reply", {"id": player.state.requests[0].id, "progress": {"done": 5}})
    assert player.sees("sheet-note") == "Making puzzles: 5 of 12"
    assert not player.do("stop").state.requests
    assert player.sees("sheet-stop") == "Continue"
    assert player.do("stop").wait().sees("sheet-note") == "12 puzzles · 2 pages"
    assert not caused(player, "print")


def test_cancelled_making_stays_cancelled_after_a_reload():
    player = opened().do("stop").reloaded().do("engine", "ready")
    assert player.sees("sheet-stop") == "Continue"
    assert not player.state.requests
    assert player.do("stop").reloaded().wait().sees("sheet-note") == "12 puzzles · 2 pages"


def test_the_count_of_pages_says_that_it_covers_every_version():
    player = opened().do("versions", "2").wait()
    assert player.sees("sheet-note") == "12 puzzles · 2 versions · 3 pages"


def test_a_preset_keeps_the_users_title_and_is_lit_while_its_sections_stand():
    player = opened().do("title", "Mine").do("preset", "2")
    assert player.sees("sheet-title", "value") == "Mine"
    assert player.sees("sheet-presets-2", "aria-pressed") == "true"
    assert player.do("remove", "0").sees("sheet-presets-2", "aria-pressed") == "false"


def test_choosing_a_level_replaces_the_blanks():
    player = opened().do("add").wait().do("section.size", "9")
    assert not player.sees("recipe-level", "unavailable")
    player.do("section.level", "medium").do("section.done")
    assert player.listed("sheet-sections", "kind")[-1] == "9×9 · Medium"


def test_a_new_section_takes_its_place_by_difficulty_and_the_others_stay():
    player = opened().wait()
    before = player.screen.sheet["sections"]
    player.do("add").wait().do("section.blanks", "5").do("section.count", "61")
    assert player.sees("section-done", "disabled")
    player.do("section.count", "1").do("section.done").wait()
    assert player.listed("sheet-sections", "kind") == [f"4×4 · {n} blanks" for n in (2, 4, 5, 6, 8)]
    assert player.do("remove", "2").screen.sheet["sections"] == before
    player.do("edit", "0").wait().do("section.variant", "killer").do("section.done").wait()
    assert player.listed("sheet-sections", "kind")[0] == "4×4 · Killer · Easy"


def test_a_presets_words_follow_the_language_and_the_users_do_not():
    player = opened().do("preset", "1").do("title", "Mine").do("language", "zh")
    sheet = player.screen.sheet
    assert (sheet["title"], sheet["sections"][0]["name"]) == ("Mine", "第 1 天")


@pytest.mark.parametrize(("size", "blanks"), [(4, 2), (6, 4), (9, 9)])
def test_a_beginners_game_starts_at_once_and_is_followed_by_its_like(size, blanks):
    player = Player().do("go", "/play").do(f"tier_{size}", "0")
    first, answer = player.grid, str(solver.solve(player.puzzle).solutions[0])
    assert (len(first), first.count(".")) == (size * size, blanks)
    for cell in [cell for cell, symbol in enumerate(first) if symbol == "."]:
        player.tap(cell).type(answer[cell])
    assert player.do("finish.next").grid != first
    assert (len(player.grid), player.grid.count(".")) == (size * size, blanks)
