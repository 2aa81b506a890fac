import solver
from solver.generator.offers import VARIANTS
from tests.grids import EASY
from tests.ui.player import Player
from ui.dialogs import recipe


def kinds(player):
    return [clue.kind for clue in player.puzzle.clues]


def cages(player):
    return [(clue.cells, clue.value) for clue in player.puzzle.clues]


def making():
    return Player().do("go", "/make")


def test_another_size_takes_its_own_symbols_and_undo_brings_back_the_puzzle():
    player = Player().type(EASY).do("edit_rules").do("resize", "16").type("9aGh")
    assert (player.grid[:4], len(player.grid)) == ("9AG.", 256)
    for _ in range(4):
        player.do("undo")
    assert player.grid == EASY


def test_switches_keep_the_digits_and_name_the_rules():
    player = Player().type("1").do("edit_rules")
    for name in ("diagonal_down", "diagonal_up", "windoku", "anti_king", "anti_king"):
        player.do("switch", name)
    assert (kinds(player), player.grid[0]) == (["diagonal_down", "diagonal_up", "windoku"], "1")
    assert player.sees("about-title") == "9×9 · Falling diagonal · Rising diagonal · Windoku"


def test_an_impossible_total_is_pointed_at_and_never_solved():
    player = making().do("tool", "clues").tap(0, 1).type("18").press("Enter")
    assert player.marked("conflict") == [0, 1]
    player.do("solve").wait()
    assert (player.status, "3 to 17" in player.sees("status-detail")) == ("", True)


def test_painted_regions_are_solved_as_painted():
    player = making().do("resize", "4").do("tool", "regions")
    assert player.tap(2).screen.faults
    player.type("2").tap(5).do("solve").wait()
    assert len({player.grid[cell] for cell in (0, 1, 2, 4)}) == 4
    assert player.grid[5] not in (player.grid[3], player.grid[6], player.grid[7])


def test_clear_takes_the_digits_and_then_the_rules():
    player = making().do("resize", "6").type("1").do("clear")
    assert (player.grid, player.do("clear").grid) == ("." * 36, "." * 81)


def test_a_new_puzzle_is_unique_and_ready_to_play():
    player = Player().do("new").wait().do("new.size", "6").do("new.make").wait()
    assert (len(player.grid), player.screen.name, player.dialog) == (36, "game", "")
    assert solver.solve(player.puzzle).status == "unique"


def test_choices_that_are_not_offered_are_disabled_and_the_recipe_can_always_be_made():
    def offered(name):
        options = [
            player.view[f"recipe-{name}-{n}"] for n in range(player.sees(f"recipe-{name}", "count"))
        ]
        return [option["value"] for option in options if not option["unavailable"]]

    player = Player().do("new")
    assert player.sees("recipe-size", "unavailable")
    assert "extreme" in player.wait().do("new.level", "extreme").state.dialog.recipe.values()
    assert (len(offered("level")), "windoku" in offered("variant")) == (5, True)
    player.do("new.size", "4")
    assert (offered("level"), "windoku" in offered("variant")) == (["easy"], False)
    assert player.do("new.make").wait().puzzle.size == 4


def test_a_variant_on_the_play_screen_opens_the_dialog_and_takes_a_second():
    player = Player().do("go", "/play").wait().do("variant", "1").wait()
    player.do("new.size", "6").do("new.second", "arrow").do("new.variant", "killer")
    assert player.state.dialog.recipe["second"] == ""
    player.do("close").do("variant", "2").wait().do("new.second", "thermo").do("new.make").wait()
    assert {clue.kind for clue in player.puzzle.clues} == {"arrow", "thermo"}
    assert (player.puzzle.size, player.screen.name) == (6, "game")
    assert player.sees("heading") == "Arrow · Thermo · Medium"
    assert player.type("1").do("go", "/games").sees("games-0-title") == "6×6 · Arrow · Thermo"
    player.do("games.rename", "0").do("rename.save", "Mine")
    assert player.sees("games-0-progress").startswith("6×6 · Arrow · Thermo · Medium")


def test_a_choice_that_is_not_offered_says_why():
    def texts(name):
        count = player.sees(f"recipe-{name}", "count")
        return [player.sees(f"recipe-{name}-{index}") for index in range(count)]

    player = Player().do("new").wait()
    assert texts("second")[:2] == ["None", "Thermo (choose a first variant)"]
    player.do("new.variant", "killer")
    assert "Thermo (Killer comes only alone)" in texts("second")
    assert "Expert (too rare or slow to make)" in texts("level")
    player.do("new.variant", "kropki")
    assert "Consecutive (its marks clash with the first variant's)" in texts("second")
    player.do("new.second", "thermo")
    assert "Easy (two variants come only at Medium)" in texts("level")
    player.do("new.second", "").do("new.size", "4")
    assert "Thermo (only at 6×6 and 9×9)" in texts("second")
    assert "Windoku (only at 9×9 and 16×16)" in texts("variant")


def test_the_page_lists_the_variants_that_the_generator_has():
    assert sorted(recipe._VARIANTS) == sorted(VARIANTS)


def test_undo_leaves_no_stale_total_or_brush():
    player = making().do("tool", "clues").tap(0, 1).type("9").press("Enter").do("undo")
    player.tap(0, 1).type("8").press("Enter")
    assert cages(player) == [((0, 1), 8)]
    player = making().do("resize", "16").do("tool", "regions")
    assert player.type("C").do("undo").tap(0).puzzle.rules.regions[0] == 8


def test_digits_pasted_while_setting_rules_keep_them_and_otherwise_say_so():
    player = making().do("switch", "anti_king").do("text", EASY)
    assert (kinds(player), player.grid) == (["anti_king"], EASY)
    assert "only the plain rules" in player.do("solve").do("text", EASY).words


def test_a_link_opened_while_setting_rules_takes_none_of_them():
    player = making().do("switch", "anti_king").do("go", "p=" + EASY)
    assert (kinds(player), player.grid) == ([], EASY)
