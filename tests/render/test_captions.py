import pytest

from solver.messages import LANGUAGES, PuzzleError
from solver.model.puzzle import Puzzle
from solver.render.captions import rules_of, wrap
from solver.render.sheets.content import clean_title
from solver.rules.ruleset import rules_for
from tests.rules.cases import KINDS, examples


def sentences(rules, language):
    puzzle = Puzzle(bytes(rules.cell_count), rules)
    return [paragraph.text for paragraph in rules_of([puzzle, puzzle], language)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_kind_has_a_sentence_of_its_own(language):
    found = set()
    for kind in KINDS:
        example = examples(kind)[0]
        rules = rules_for(example["size"], example.get("regions"), [example["clue"]])
        _, sentence = sentences(rules, language)
        found.add(sentence)
    assert len(found) == len(KINDS)


def test_only_the_classic_puzzle_goes_without_saying():
    assert sentences(rules_for(9), "en") == []
    assert sentences(rules_for(16), "en") == [
        "Put 1 to 9 and A to G once in each row, column and box."
    ]


def test_lines_break_between_words_and_never_before_a_full_stop():
    assert wrap("one two three", 5) == ["one two", "three"]
    assert wrap("每行不重复。每列", 5.5) == ["每行不重", "复。每列"]
    assert wrap("W" * 50, 25) == ["W" * 20, "W" * 20, "W" * 10]
    assert wrap("W" * 7, 5) == ["W" * 4, "W" * 3]


def test_a_title_is_one_line_of_limited_length():
    assert clean_title(" a\n\tb\0\ud800 ") == "a b"
    assert clean_title("x" * 100) == "x" * 100
    with pytest.raises(PuzzleError, match="101 characters"):
        clean_title("x" * 101)
