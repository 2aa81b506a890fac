import pytest

import solver
from solver.formats import read_file
from tests.grids import EASY, HARD
from tests.ui.player import Player


@pytest.mark.parametrize("form", ["line", "grid", "csv", "json", "xlsx"])
def test_a_download_opens_as_the_same_puzzle(form):
    player = Player().type(HARD).do("share").do("share.form", form)
    name, data = player.do("share.take", "download").wait().downloaded()
    assert [str(reading.found.puzzle) for reading in read_file(data, name)] == [HARD]


def test_a_copy_holds_the_solution_only_while_the_board_shows_it():
    solution = str(solver.solve(EASY).solutions[0])
    player = Player().type(EASY).do("solve").wait()
    for shown in (True, False):
        player.do("share").wait().do("share.take", "copy")
        effect, text = player.effects[-1]
        assert (effect, solution in text) == ("copy", shown)
        player.do("close").do("verdict.hide")


def test_other_sites_get_the_puzzle():
    player = Player().type(EASY).do("share").wait()
    for site in ("sudokuwiki", "sudokuexchange", "sudokupad"):
        assert Player().do("text", player.sees(site, "href")).wait().grid == EASY
