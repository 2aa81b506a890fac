import solver
from tests.grids import EASY
from tests.ui.player import Player


def kinds(player):
    return [clue.kind for clue in player.state.puzzle.clues]


def cages(player):
    return [(clue.cells, clue.value) for clue in player.state.puzzle.clues]


def tap(player, *cells):
    for cell in cells:
        player.do("select", cell)
    return player


def test_another_size_takes_its_own_symbols_and_undo_brings_back_the_puzzle():
    player = Player().type(EASY).do("rules.open").do("rules.size", "16").do("panel").type("9aGh")
    assert (player.grid[:4], len(player.grid)) == ("9AG.", 256)
    for _ in range(4):
        player.do("undo")
    assert player.grid == EASY


def test_switches_keep_the_digits_and_name_the_rules():
    player = Player().type("1").do("rules.open")
    for name in ("diagonal", "antidiagonal", "windoku", "antiking", "antiking"):
        player.do("rules.switch", name)
    assert (kinds(player), player.grid[0]) == (["diagonal_down", "diagonal_up", "windoku"], "1")
    assert player.sees("rules-named") == "9×9 · Falling diagonal · Rising diagonal · Windoku"


def test_cages_are_selected_and_typed_one_after_another():
    player = Player().do("rules.open", "cages")
    tap(player, 0, 1).type("10 ").press("Enter")
    tap(player, 2, 11, 12, 12).type("78").press("Backspace")
    player.press("ArrowDown").press("ArrowRight", shift=True).do("rules.draw")
    assert cages(player) == [((0, 1), 10), ((2, 11), 7), ((21, 22), None)]
    tap(player, 1).do("rules.remove")
    assert len(cages(player)) == 2
    assert not any(player.state.puzzle.givens)


def test_an_impossible_total_is_pointed_at_and_never_solved():
    player = tap(Player().do("rules.open", "cages"), 0, 1).type("18").do("panel")
    assert player.marked("conflict") == [0, 1]
    player.do("solve").wait()
    assert (player.status, "3 to 17" in player.sees("status-detail")) == ("", True)


def test_painted_regions_are_solved_as_painted():
    player = Player().do("rules.open").do("rules.size", "4").do("rules.open", "regions")
    assert tap(player, 2).state.faults
    tap(player.type("2"), 5).do("panel").do("solve").wait()
    assert len({player.grid[cell] for cell in (0, 1, 2, 4)}) == 4
    assert player.grid[5] not in (player.grid[3], player.grid[6], player.grid[7])


def test_clear_takes_the_digits_and_then_the_rules():
    player = Player().do("rules.open").do("rules.size", "6").do("panel").type("1").do("clear")
    assert (player.grid, player.do("clear").grid) == ("." * 36, "." * 81)


def test_a_new_puzzle_is_unique_and_ready_to_play():
    player = Player().do("dialog", "new").wait().do("recipe.size", "6").do("new.make").wait()
    assert (len(player.grid), player.state.locked, player.state.dialog) == (36, True, "")
    assert solver.solve(player.state.puzzle).status == "unique"


def test_a_level_that_is_not_offered_is_refused_with_those_that_are():
    player = (
        Player().do("dialog", "new").wait().do("recipe.size", "4").do("recipe.level", "extreme")
    )
    assert player.do("new.make").state.requests == ()
    assert "Offered: Easy" in player.sees("new-note")


def test_undo_leaves_no_stale_total_or_brush():
    player = tap(Player().do("rules.open", "cages"), 0, 1).type("9").do("undo").type("8")
    assert cages(player) == [((0, 1), 8)]
    player = Player().do("rules.open").do("rules.size", "16").do("rules.open", "regions")
    assert tap(player.type("C").do("undo"), 0).state.puzzle.rules.regions[0] == 8


def test_digits_pasted_while_setting_rules_keep_them_and_otherwise_say_so():
    player = Player().do("rules.open").do("rules.switch", "antiking").do("text", EASY)
    assert (kinds(player), player.grid) == (["anti_king"], EASY)
    assert "only the plain rules" in player.do("text", EASY).sees("status-detail")


def test_a_killer_without_givens_is_described_by_its_clues():
    player = Player().do("rules.open", "cages").do("select", 0).do("digit", 7)
    assert player.sees("status-title") == "1 clue"


def test_a_link_opened_while_setting_rules_takes_none_of_them():
    player = Player().do("rules.open").do("rules.switch", "antiking").do("link", "#p=" + EASY)
    assert (kinds(player), player.grid) == ([], EASY)
