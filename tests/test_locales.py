"""Every language says the same things, with the same arguments."""

import json
import re
from pathlib import Path
from string import Formatter

import pytest

import solver
from solver.messages import LANGUAGES

LOCALES = Path(solver.__file__).with_name("locales")
TOPICS = sorted({path.stem for path in LOCALES.glob("*/*.json")})


def placeholders(entry):
    """The arguments that an entry uses, in any of its plural forms."""
    templates = entry.values() if isinstance(entry, dict) else [entry]
    return {name for text in templates for _, name, _, _ in Formatter().parse(text) if name}


def read_topic(language, topic):
    def without_repeats(pairs):
        assert len(dict(pairs)) == len(pairs), f"{language}/{topic}.json repeats a key"
        return dict(pairs)

    content = (LOCALES / language / f"{topic}.json").read_bytes()
    return json.loads(content, object_pairs_hook=without_repeats)


def test_every_language_has_every_topic():
    found = {(path.parent.name, path.stem) for path in LOCALES.glob("*/*.json")}
    assert "puzzle" in TOPICS
    assert found == {(language, topic) for language in LANGUAGES for topic in TOPICS}


@pytest.mark.parametrize("language", LANGUAGES[1:])
@pytest.mark.parametrize("topic", TOPICS)
def test_a_translation_has_the_same_keys_and_placeholders(topic, language):
    def shape(entries):
        return {key: placeholders(entry) for key, entry in entries.items()}

    assert shape(read_topic(language, topic)) == shape(read_topic(LANGUAGES[0], topic))


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_entry_is_text_or_both_plural_forms(language):
    for topic in TOPICS:
        for key, entry in read_topic(language, topic).items():
            assert isinstance(entry, str) or set(entry) == {"one", "other"}, f"{topic}.{key}"


@pytest.mark.parametrize(("language", "avoided"), [("en", "’"), ("zh", "笔记|阶数|不规则宫")])
def test_each_language_keeps_to_one_spelling(language, avoided):
    for topic in TOPICS:
        assert not re.findall(avoided, str(read_topic(language, topic))), topic
