import os
import re
import subprocess
import sys

import pytest

from tests.formats.samples import LINE

COMMAND = [sys.executable, "-m", "solver"]


def test_version(jiugong):
    assert re.fullmatch(r"jiugong \d+\.\d+\.\d+\n", jiugong("--version").out)


def test_the_language_comes_from_the_locale_unless_chosen(jiugong, monkeypatch):
    assert "唯一解" in jiugong("--lang", "zh", "solve", LINE).out
    assert "唯一解" in jiugong("solve", LINE, "--lang=zh").out
    monkeypatch.setenv("LC_ALL", "zh_CN.UTF-8")
    assert "标准输入" in jiugong("solve", "--help").out
    assert "only solution" in jiugong("solve", LINE, "--lang", "en").out


@pytest.mark.parametrize(
    "words",
    [
        [],
        ["solve"],
        ["solve", LINE, "--js"],
        ["solve", LINE, "--lang", "fr"],
        ["solve", LINE, "--time-limit", "nan"],
        ["solve", LINE, "--time-limit", "0"],
        ["serve", "--port", "70000"],
    ],
)
def test_wrong_usage(jiugong, words):
    result = jiugong(*words)
    assert (result.status, result.out) == (2, "")
    assert "usage:" in result.err


def test_a_terminal_without_chinese():
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    words = [*COMMAND, "solve", LINE, "--lang", "zh"]
    assert b"| 3 1 8 |" in subprocess.check_output(words, env=environment)


@pytest.mark.skipif(os.name == "nt", reason="Windows reports a closed pipe differently")
def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        result = subprocess.run(
            [*COMMAND, "solve", LINE], stdout=pipe, stderr=subprocess.PIPE, check=False
        )
    assert (result.returncode, result.stderr) == (141, b"")
