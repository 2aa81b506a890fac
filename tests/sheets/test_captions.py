import pytest

from solver.messages import LANGUAGES, PuzzleError
from solver.render.sheets.words import clean_title, rules_line, wrap
from solver.rules.ruleset import CLASSIC
from solver.rules.variants import FLAGS, Variant, rules_for, windows


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rule_changes_the_line(language):
    variants = [Variant(flags=[flag]) for flag in FLAGS if flag != "antidiagonal"] + [
        Variant(),
        Variant(6),
        Variant(16),
        Variant(flags=["diagonal", "antidiagonal"]),
        Variant(flags=FLAGS),
        Variant(regions=[cell // 9 for cell in range(81)]),
        Variant(extras=windows(9)),
        Variant(cages=[((0, 1), 0)]),
        Variant(cages=[((0, 1), 3)]),
    ]
    assert len({rules_line(rules_for(v), language) for v in variants}) == len(variants)


def test_the_line_names_the_symbols():
    assert rules_line(CLASSIC, "en") == ""
    assert rules_line(rules_for(Variant(16, flags=["antidiagonal"])), "en") == (
        "Put 1 to 9 and A to G once in each row, column and box."
        " No digit repeats on the marked diagonal."
    )


def test_lines_break_between_words_and_never_before_a_full_stop():
    assert wrap("one two three", 5) == ["one two", "three"]
    assert wrap("每行不重复。每列", 5.5) == ["每行不重", "复。每列"]
    assert wrap("W" * 50, 25) == ["W" * 20, "W" * 20, "W" * 10]


def test_a_title_is_one_line_of_limited_length():
    assert clean_title(" a\n\tb\0\ud800 ") == "a b"
    assert clean_title("x" * 100) == "x" * 100
    with pytest.raises(PuzzleError, match="101 characters"):
        clean_title("x" * 101)
