import os
import subprocess
import sys

import pytest

import dev
from tools import ROOT, SetupError, system_chromium
from tools.browser import find_chromium


def run_dev(*arguments, path):
    command = [sys.executable, ROOT / "dev.py", *arguments]
    environment = os.environ | {"PATH": str(path)}
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


def test_a_missing_node_gets_one_sentence(tmp_path):
    run = run_dev("build", path=tmp_path)
    assert run.returncode == 1
    assert len(run.stderr.splitlines()) == 1
    assert "needs Node 20 or newer" in run.stderr


@pytest.mark.skipif(os.name == "nt", reason="the stand-in for Node is a shell script")
def test_an_old_node_is_named(tmp_path):
    (tmp_path / "node").write_text("#!/bin/sh\necho v18.19.0\n")
    (tmp_path / "node").chmod(0o755)
    run = run_dev(path=tmp_path)
    assert run.returncode == 1
    assert run.stderr.endswith("is v18.19.0.\n")


def test_an_unknown_command_shows_the_commands(tmp_path):
    run = run_dev("tset", path=tmp_path)
    assert run.returncode == 2
    assert "dev.py test" in run.stderr


def test_pip_runs_again_only_after_a_failure_or_a_change(tmp_path, monkeypatch):
    statuses, asked = iter([1, 0, 0]), []
    monkeypatch.setattr(dev, "INSTALLED", tmp_path / "installed.json")
    monkeypatch.setattr(dev, "python", lambda *words: asked.append(words[-1]) or next(statuses))
    with pytest.raises(SetupError):
        dev.install("tools", ["a==1"], None)
    for pin in ("a==1", "a==1", "a==2"):
        dev.install("tools", [pin], None)
    assert asked == ["a==1", "a==1", "a==2"]


def test_one_failing_check_fails_the_run(monkeypatch, capsys):
    monkeypatch.setattr(dev, "set_up", lambda tools: None)
    monkeypatch.setattr(dev, "install_system_chromium", lambda: None)
    monkeypatch.setattr(dev, "run", lambda *command: int("mypy" in command))
    assert dev.main(["test"]) == 1
    assert capsys.readouterr().out == "Failed: mypy.\n"


def test_a_wrong_browser_setting_is_not_ignored(tmp_path, monkeypatch):
    monkeypatch.setenv("JIUGONG_CHROMIUM", str(tmp_path / "chrome"))
    with pytest.raises(SetupError, match="JIUGONG_CHROMIUM"):
        find_chromium(playwright=None)


def test_a_missing_firefox_gets_one_sentence(tmp_path, monkeypatch):
    monkeypatch.delenv("JIUGONG_FIREFOX", raising=False)
    run = run_dev("test", "--browsers", path=tmp_path)
    assert run.returncode == 1
    [sentence] = run.stderr.splitlines()
    assert sentence.startswith("Firefox is not on PATH")
    assert "JIUGONG_FIREFOX" in sentence


def test_apt_is_asked_only_for_a_missing_chromium(monkeypatch):
    asked = []
    monkeypatch.setattr(system_chromium, "_is_root_on_debian", lambda: True)
    monkeypatch.setattr(system_chromium, "find_system_chromium", lambda: "c" if asked else None)
    monkeypatch.setattr(subprocess, "run", lambda command, **_: asked.append(command[1]))
    assert [system_chromium.install_system_chromium() for _ in range(2)] == ["c", "c"]
    assert asked == ["update", "install"]
