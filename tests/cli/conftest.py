from types import SimpleNamespace

import pytest

from solver.cli.main import main


@pytest.fixture
def jiugong(capsys, monkeypatch):
    """Runs the command in an English locale; gives its `status`, `out` and `err`."""
    monkeypatch.setenv("LC_ALL", "C.UTF-8")

    def run(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as end:
            status = end.code
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run


@pytest.fixture
def built(tmp_path):
    """A small stand-in for the built site."""
    site = tmp_path / "built"
    (site / "static").mkdir(parents=True)
    (site / "index.html").write_text("page")
    (site / ".nojekyll").touch()
    (site / "static" / "a.mjs").write_text("script")
    return site
