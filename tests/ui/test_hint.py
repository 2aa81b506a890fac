import solver
from tests.grids import EASY, FOUR_SOLUTIONS, HARD
from tests.ui.player import Player


def take_hint(player):
    """The hint key goes through the stages, and applies the last."""
    player.press("?").wait()
    while player.panel == "hint":
        player.press("?")
    return player


def test_a_hint_unfolds_and_names_its_technique_only_at_the_second_stage():
    player = Player().do("text", EASY).do("hint").wait()
    assert (player.sees("hint-title"), player.grid) == ("Hint", EASY)
    assert player.marked("house")
    idea = player.do("hint.next").sees("hint-words")
    assert idea.startswith(player.do("hint.next").sees("hint-title"))
    assert len(player.do("hint.apply").marked("entry")) == 1
    assert player.do("undo").grid == EASY


def test_hints_alone_finish_a_hard_puzzle_and_each_changes_something():
    player, seen = Player().do("text", HARD), set()
    while "." in player.grid:
        assert take_hint(player).game.position not in seen
        seen.add(player.game.position)
    assert player.grid == str(solver.solve(HARD).solutions[0])


def test_a_wrong_digit_comes_first():
    assert take_hint(Player().do("text", EASY).do("start").type("6")).grid == EASY


def test_without_one_solution_the_verdict_is_shown_but_no_solution():
    player = Player().do("text", FOUR_SOLUTIONS).do("hint").wait()
    assert (player.status, player.grid) == ("multiple", FOUR_SOLUTIONS)


def test_an_edit_cancels_a_hint_on_its_way():
    player = Player().do("text", EASY).do("start").do("hint").type("8")
    assert (player.panel, player.state.requests) == ("", ())


def test_a_step_from_the_list_opens_as_a_hint():
    player = Player().do("text", EASY).do("hint").wait().do("all_steps").wait()
    title = player.sees("steps-list-3-title")
    assert player.do("steps.pick", "3").wait().sees("hint-words").startswith(title)


def test_the_path_is_browsed_without_touching_the_position():
    player = Player().do("text", EASY).do("path").wait()
    assert player.sees("path-title").startswith("Easy · SE-style 1.")
    assert player.do("path.go", "11").wait().grid.count(".") == EASY.count(".") - 10
    assert player.do("path.previous").wait().grid.count(".") == EASY.count(".") - 9
    assert player.do("close").grid == EASY


def test_a_proof_on_the_path_is_walked_both_ways():
    player = Player().do("text", EASY).do("path").wait().do("path.next").wait()
    lines = [player.do("path.explain").sees("path-words") for _ in range(3)]
    assert len(set(lines)) == 3
    assert [player.do("path.back").sees("path-words") for _ in range(2)] == lines[1::-1]


def test_a_batch_is_rated():
    player = Player().do("file", ("a.txt", f"{EASY}\n{FOUR_SOLUTIONS}".encode())).wait()
    player.do("batch.rate").wait()
    assert player.sees("batch-rows-0-status").startswith("Easy 1.")
    assert player.sees("batch-rows-1-status") == "Several"
