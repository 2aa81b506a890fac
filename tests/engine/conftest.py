from pathlib import Path

import pytest


@pytest.fixture(params=["own", "outside"])
def puzzle_folder(request):
    """Each folder of puzzle sets in turn: the project's, then the outside one if it is there."""
    if request.param == "own":
        return Path(__file__).parents[1] / "data" / "puzzles"
    return request.getfixturevalue("outside_data") / "puzzles"
