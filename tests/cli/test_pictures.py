import json
import subprocess
import sys

import pytest

from solver.cli import inputs
from solver.cli.pictures import ReadingWithDoubts
from solver.messages import Message
from tests.drawn import (
    MISPRINTED,
    PUZZLE,
    blue_on_black,
    draw,
    encoded,
    huge_png,
    mirrored_jpeg,
    white_on_nothing,
)
from tests.snyder import snyder_position


@pytest.fixture
def saved(tmp_path):
    def save(data):
        path = tmp_path / "scan.txt"  # the content decides
        path.write_bytes(data)
        return path

    return save


def sixteen_bits():
    return encoded(draw().convert("I").point(lambda level: level * 200 + 9000).convert("I;16"))


@pytest.mark.parametrize(
    "make",
    [
        mirrored_jpeg,
        sixteen_bits,
        blue_on_black,
        white_on_nothing,
        lambda: encoded(draw(paper=(0, 0, 0, 0))),
    ],
)
def test_a_picture_is_decoded_as_it_would_be_shown(jiugong, saved, make):
    record = json.loads(jiugong("solve", "--json", saved(make())).out)
    assert (record["puzzle"], record["status"], record["doubtful"]) == (PUZZLE, "unique", [])


def test_partial_notes_are_reported_but_not_blamed(jiugong, saved, monkeypatch):
    reading = ReadingWithDoubts(snyder_position(), Message("cli.picture", name="scan"))
    monkeypatch.setattr(inputs, "read_picture_file", lambda *_: reading)
    path = saved(encoded(draw()))
    record = json.loads(jiugong("rate", "--json", path).out)
    assert record["mistakes"] == []
    assert len(record["notes"]) == sum(map(bool, reading.found.notes))
    assert "taken as reminders" in jiugong("explain", path).out


def test_a_picture_can_be_piped():
    command = [sys.executable, "-m", "solver", "convert", "-", "--to", "line"]
    run = subprocess.run(command, input=encoded(draw(), "BMP"), capture_output=True, check=True)
    assert run.stdout.decode().strip() == PUZZLE


def test_doubtful_cells_are_named_in_every_kind_of_output(jiugong, saved, tmp_path, monkeypatch):
    path = saved(encoded(draw(MISPRINTED)))
    (reading,) = inputs.Inputs([str(path)], "en")
    monkeypatch.setattr(inputs, "read_picture_file", lambda *_: reading)  # once is slow enough
    assert "r1c3" in json.loads(jiugong("solve", "--json", path).out)["doubtful"]
    assert "against the picture" in jiugong("solve", path).out.splitlines()[-1]
    assert "unreliable" in jiugong("solve", path).out
    assert "unreliable" in jiugong("convert", path, "--to", "line").err
    assert "r1c3" in jiugong("convert", path, "--to", "line").err
    assert "r1c3" in jiugong("solve", path, "--out", tmp_path / "results.csv").err


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: encoded(draw())[:200], "can't be opened"),
        (huge_png, "too large"),
        (lambda: encoded(draw("", ruled=False).reduce(4)), "grid"),
    ],
)
def test_a_bad_picture_is_refused_by_name(jiugong, saved, make, words):
    run = jiugong("solve", saved(make()))
    assert run.status == 2
    assert words in run.err
    assert "scan.txt" in run.err


def test_without_pillow_it_says_what_to_install(jiugong, saved, monkeypatch):
    path = saved(encoded(draw()))
    monkeypatch.setitem(sys.modules, "PIL", None)
    run = jiugong("solve", path)
    assert run.status == 2
    assert "pip install pillow" in run.err
