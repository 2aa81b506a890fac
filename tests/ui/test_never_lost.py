"""Work survives the bin, a reload, a second tab and a fix to the givens."""

import pytest

import solver
from solver.model.puzzle import from_line
from solver.rules.clue import Clue
from tests.grids import EASY, HARD
from tests.ui.player import Player, link, playing

CAGED = solver.Puzzle(from_line(EASY), clues=[Clue("cage", [0, 1], 15)])
WAYS_TO_MAKE = {
    "typed": lambda player: player.type(EASY).do("edit_rules"),
    "link": lambda player: player.do("go", link(CAGED)).do("edit_rules"),
    "game": lambda player: player.do("text", EASY).do("start").do("edit_givens").do("edit_rules"),
    "pasted": lambda player: player.do("go", "/make").do("text", "#" + link(CAGED)).wait(),
}


def stored(player):
    return sorted(game["givens"] for game in player.shelf.games.values())


def test_a_typed_grid_outlives_the_bin_and_the_next_puzzle():
    player = Player().type(EASY).do("clear")
    assert player.grid == "." * 81
    assert player.do("undo").grid == EASY
    player.do("clear").type(HARD).do("start")
    assert stored(player) == sorted([EASY, HARD])


def drafts(player):
    return sorted(it["givens"] for it in player.shelf.games.values() if it["mode"] == "make")


@pytest.mark.parametrize("way", WAYS_TO_MAKE)
@pytest.mark.parametrize("earlier", [[], ["1".ljust(81, ".")]], ids=["first", "beside a draft"])
def test_a_puzzle_taken_to_make_survives_a_reload_before_any_edit(way, earlier):
    player = Player().do("go", "/make").type("1" * len(earlier)).do("go", "/")
    puzzle = WAYS_TO_MAKE[way](player).puzzle
    for address in (None, "/make"):
        again = player.reloaded(address)
        assert (again.screen.name, again.grid, again.puzzle) == ("make", EASY, puzzle)
    assert drafts(player) == sorted([EASY, *earlier])


def test_going_between_make_and_solve_keeps_one_draft_with_its_undo():
    player = Player().do("text", EASY).do("edit_rules").type("8").do("solve").wait()
    player.do("edit_rules")
    assert drafts(player) == ["8" + EASY[1:]]
    assert player.do("undo").grid == EASY


def test_pasting_a_drafts_own_link_keeps_the_clue_being_drawn():
    player = WAYS_TO_MAKE["link"](Player()).do("kind", "cage").tap(79, 80).type("8")
    draft = player.game.id
    player.do("text", "#" + link(CAGED)).wait()
    assert len(player.do("resume", draft).puzzle.clues) == 2


def test_a_finished_clue_is_stored_when_the_tab_is_hidden_and_can_still_be_extended():
    player = Player().do("go", "/make").do("kind", "thermo").tap(0, 1).do("visible", False)
    assert [clue.cells for clue in player.reloaded().puzzle.clues] == [(0, 1)]
    player.do("visible", True).tap(2).do("tool", "givens")
    assert [clue.cells for clue in player.puzzle.clues] == [(0, 1, 2)]


def test_a_named_draft_is_not_changed_through_its_puzzles_link():
    player = WAYS_TO_MAKE["link"](Player())
    player.shelf.games[player.game.id]["name"] = "Finished"
    player.do("go", link(CAGED)).do("edit_rules").type("8")
    assert drafts(player) == sorted([EASY, "8" + EASY[1:]])


def test_an_empty_make_screen_is_no_draft():
    assert drafts(Player().do("edit_rules").do("start_afresh")) == []


def test_a_tab_takes_up_the_time_and_the_hints_of_another():
    one = playing(EASY)
    other = Player(one.shelf).do("resume", one.game.id)
    other.pass_time(30).do("hint").do("visible", False)
    one.do("visible", True).type("1")
    [game] = one.shelf.games.values()
    assert (game["milliseconds"] >= 30_000, game["hints"]) == (True, 1)


def test_filled_notes_are_sound_again_after_a_fix():
    player = playing(EASY[:3] + "4" + EASY[4:]).do("fill_notes").do("check").wait()
    player.do("fix", [(3, 5)]).do("check").wait()
    assert player.sees("status-title") == "All correct so far"


def test_notes_in_the_last_cells_are_reminders_again_after_erasing():
    player = playing(EASY)
    blanks = [cell for cell, symbol in enumerate(EASY) if symbol == "."]
    solution = str(solver.solve(EASY).solutions[0])
    one, other = [cell for cell in blanks if cell < 27 and cell % 9 < 3][:2]  # in the first box
    for cell in set(blanks) - {one, other}:
        player.tap(cell).type(solution[cell])
    player.tap(one).do("corner", int(solution[other])).tap(other).do("corner", int(solution[one]))
    assert player.do("check").wait().sees("status", "data-tone") == "warn"
    player.tap(blanks[-1]).do("erase").do("check").wait()
    assert player.sees("status-title") == "All correct so far"


def test_a_fix_on_the_way_to_a_hint_shows_no_solution():
    player = Player().do("text", EASY[:3] + "4" + EASY[4:]).do("hint").wait()
    player.do("fix", [(3, 5)]).wait()
    assert (player.screen.name, player.screen.panel.name, player.grid) == ("game", "hint", EASY)


def test_the_link_of_a_puzzle_being_played_offers_to_resume_it():
    player = playing(EASY).type("8").do("go", "p=" + EASY)
    assert player.sees("play") == "Resume"
    assert player.do("start").grid == "8" + EASY[1:]


def test_typing_a_hints_last_stage_writes_in_its_cell():
    player = playing(EASY).do("hint").wait()
    [(cell, digit)] = player.screen.panel.hint["place"]
    for _ in player.screen.panel.hint["stages"][1:]:
        player.do("hint.next")
    assert player.type(str(digit)).grid[cell] == str(digit)
