import json
import pickle
import re
from pathlib import Path

import pytest

from solver import messages
from solver.messages import Message, PuzzleError, choose_language

PACKAGE = Path(messages.__file__).parent
TOPICS = sorted({path.stem for path in PACKAGE.glob("locales/*/*.json")})


def entries(language, topic):
    return json.loads((PACKAGE / "locales" / language / f"{topic}.json").read_bytes())


def test_every_key_in_the_package_has_words():
    source = "".join(path.read_text("utf-8") for path in PACKAGE.rglob("*.py"))
    used = set(re.findall(r'Message\(\s*"(\w+\.\w+)"', source))
    assert "link.newer" in used
    assert used <= {f"{topic}.{name}" for topic in TOPICS for name in entries("en", topic)}


def test_lists_and_inner_messages_follow_the_language():
    inner = Message("cli.clash", cells=["r1c1", "r1c2", "r2c1"])
    words = Message("read.in_file", name="{a}", reason=inner).translations()
    assert words["en"].startswith("{a}: This puzzle")
    assert "r1c1, r1c2 and r2c1" in words["en"]
    assert re.search("无解.*r1c1、r1c2 ?和 ?r2c1", words["zh"])


def test_the_count_chooses_the_plural(monkeypatch):
    topic = {"cells": {"one": "1 cell", "other": "{count} cells"}}
    monkeypatch.setitem(messages._topics, ("en", "sample"), topic)
    assert [Message("sample.cells", count=n).text() for n in (1, 2)] == ["1 cell", "2 cells"]


def test_an_error_is_a_value_error_that_survives_pickling():
    message = Message("size.row_count", size=9, count=8)
    error = pickle.loads(pickle.dumps(PuzzleError(message)))
    assert isinstance(error, ValueError)
    assert (error.message, str(error)) == (message, message.text("en"))


@pytest.mark.parametrize(
    ("tags", "language"),
    [
        (["zh-CN"], "zh"),
        (["zh_TW.UTF-8"], "zh"),
        (["fr", "ZH", "en"], "zh"),
        (["C"], "en"),
        ([], "en"),
    ],
)
def test_choosing_a_language(tags, language):
    assert choose_language(tags) == language


def test_a_chinese_list_has_spaces_only_beside_latin_text():
    def listed(*items):
        return Message("setting.spare", names=items).text("zh")

    assert "简单、中等和困难" in listed("简单", "中等", "困难")
    assert "r1c1 和 r1c2" in listed("r1c1", "r1c2")
