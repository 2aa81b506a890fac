"""Whatever a user does, `update` and `view` go through, and the view fits the markup."""

import pytest

from tests.ui.walk import TEMPLATES, Walker


@pytest.mark.parametrize("seed", range(2))
def test_a_random_walk_from_every_screen_panel_and_dialog(seed):
    walker = Walker(seed)
    for _ in walker.tour():
        for _ in range(25):
            walker.step()
    assert walker.templates - {""} == TEMPLATES
