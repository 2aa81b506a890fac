"""Whatever a user does, `update` and `view` go through, and the view fits the markup."""

import random

import pytest

from solver.model.game_json import read_game
from tests.grids import EASY, FOUR_SOLUTIONS, HARD
from tests.ui.player import Player
from tests.ui.walk import TEMPLATES, Walker, board_action

ADDRESSES = ["/", "/play", *["p=" + line for line in (EASY, HARD, FOUR_SOLUTIONS)]]


@pytest.mark.parametrize("seed", range(2))
def test_a_random_walk_from_every_screen_panel_and_dialog(seed):
    walker = Walker(seed)
    for _ in walker.tour():
        for _ in range(25):
            walker.step()
    assert walker.templates - {""} == TEMPLATES


def _work(game):
    return game.puzzle, game.puzzle.details, game.marks.layers(), len(game.past), len(game.future)


@pytest.mark.parametrize("seed", range(3))
def test_two_tabs_with_links_and_reloads_leave_every_game_as_it_was_left(seed):
    tabs = [Player()]
    tabs.append(Player(tabs[0].shelf))
    rng, shelf, left = random.Random(seed), tabs[0].shelf, {}
    for _ in range(40):
        index = rng.randrange(2)
        tab = tabs[index]
        tab.now = max(it.now for it in tabs) + 1
        tab.do("stored")
        if rng.random() < 0.3:
            tab = tabs[index] = tab.reloaded()
        tab.effects.clear()
        tab.do("close").do("go", rng.choice(ADDRESSES)).do(rng.choice(("start", "carry_on")))
        for _ in range(rng.randrange(8)):
            tab.do(*board_action(rng, 81))
        left |= {value[0].id: value[0] for name, value in tab.effects if name == "save_game"}
        for name in [value for effect, value in tab.effects if effect == "forget_game"]:
            del left[name]
        stored = {name: _work(read_game(game)) for name, game in shelf.games.items()}
        assert stored == {name: _work(game) for name, game in left.items()}
    assert sum(bool(game.past) for game in left.values()) > 2
