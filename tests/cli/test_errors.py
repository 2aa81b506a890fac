"""Odd arguments and streams end in a message or an answer, never a traceback."""

import sys

import pytest

from solver.cli.main import main
from tests.engine.grids import EASY


@pytest.mark.parametrize("name", ["/", "new/"])
def test_a_folders_name_is_refused_as_out(name, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["convert", EASY[0], "--to", "line", "--out", name, "--lang", "en"]) == 2
    assert "This is a folder" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["stdout", "stderr"])
def test_a_closed_stream_does_not_stop_the_work(name, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, name, None)
    assert main(["solve", EASY[0], "--out", str(tmp_path / "out.txt")]) == 0
    getattr(sys, name).close()
    assert (tmp_path / "out.txt").read_text(encoding="utf-8")


def test_a_files_control_characters_never_reach_the_terminal(capsys):
    assert main(["solve", "[Puzzle]\n\x1b[2J\n[State]\n", "--lang", "en"]) == 2
    assert "“\\x1b”" in capsys.readouterr().err


def test_an_undecodable_page_address_is_passed_on(capsysbinary):
    assert main(["convert", EASY[0], "--to", "link", "--page", "/\udcff"]) == 0
    assert capsysbinary.readouterr().out.startswith(b"/\xff#")
