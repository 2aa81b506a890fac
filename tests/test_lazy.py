import subprocess
import sys

import pytest

import jiugong
import solver
from solver import formats
from tools import ROOT


def modules_after(code):
    script = f"{code}; import sys; print(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split())


def test_the_worker_starts_without_the_readers_the_logic_or_the_generator():
    loaded = modules_after("import solver.jobs.solve")
    assert "solver.engine.search" in loaded
    assert not loaded & {"solver.api", "solver.formats.read", "solver.logic", "solver.generator"}


@pytest.mark.parametrize("package", [jiugong, solver, formats])
def test_every_exported_name_is_found_and_listed(package):
    assert all(getattr(package, name).__name__ == name for name in package.__all__)
    assert set(package.__all__) <= set(dir(package))


def test_a_name_that_is_not_exported_is_not_found():
    with pytest.raises(AttributeError, match="'solver' has no attribute 'DEFAULT_TIME_LIMIT'"):
        _ = solver.DEFAULT_TIME_LIMIT


def test_jiugong_has_the_very_same_objects():
    assert jiugong.__all__ == solver.__all__
    assert all(getattr(jiugong, name) is getattr(solver, name) for name in solver.__all__)
    assert not hasattr(jiugong, "engine")


def test_jiugong_loads_only_what_is_used():
    loaded = modules_after("import jiugong")
    assert {name for name in loaded if "solver" in name} == {"solver", "solver.lazy"}
    loaded = modules_after("import jiugong; jiugong.solve('.' * 81)._repr_html_()")
    assert not loaded & {"numpy", "pandas", "IPython"}
