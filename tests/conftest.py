"""Settings and fixtures for every test."""

import gc
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from solver.engine import filtered
from solver.engine import filters as compiled
from solver.narrowing import narrowers

collect_ignore = ["other_browsers"]  # run by `dev.py test --browsers`

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """The collector would walk through every module and test again and again, to free nothing."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def outside_data():
    """The folder of outside puzzle sets: $JIUGONG_DATA, or `shared` beside the checkout."""
    folder = Path(os.environ.get("JIUGONG_DATA") or Path(__file__).parents[2] / "shared")
    if not (folder / "puzzles").is_dir():
        pytest.skip("the outside puzzle sets are absent; set JIUGONG_DATA")
    return folder


@pytest.fixture(params=["tables", "diagrams", "bare"])
def any_filter(request, monkeypatch):
    """Makes small puzzles use the filters, and the implied sums, that large ones need."""
    if request.param != "tables":
        monkeypatch.setattr(narrowers, "MOST_TUPLES", -1)
        monkeypatch.setattr(narrowers, "MOST_SUM_TUPLES", -1)
    if request.param == "bare":
        monkeypatch.setattr(narrowers, "MOST_MOVES", 0)
    monkeypatch.setattr(filtered, "IMPLIED_AFTER", 2)
    monkeypatch.setattr(narrowers, "_compiled", {})
    compiled.filters_for.cache_clear()
    yield request.param
    compiled.filters_for.cache_clear()
