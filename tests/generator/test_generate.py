import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solver
from solver.generator import generate
from solver.generator.offers import OFFERS, VARIANTS
from solver.generator.recipe import Recipe
from solver.generator.symmetry import SYMMETRIES
from solver.generator.variants import CLUE_VARIANTS
from solver.rules.faults import faults
from tests.checker import is_solution

UNMARKED = [variant for variant in VARIANTS if variant not in CLUE_VARIANTS]
TURNS = {
    "none": lambda rows: rows,
    "rotational": lambda rows: [row[::-1] for row in rows[::-1]],
    "mirror": lambda rows: [row[::-1] for row in rows],
    "diagonal": lambda rows: list(zip(*rows, strict=True)),
    "quarter": lambda rows: list(zip(*rows[::-1], strict=True)),
}


def assert_as_asked(size, variant, level, symmetry, seed):
    made = solver.generate(size=size, variant=variant, level=level, symmetry=symmetry, seed=seed)
    rules, rated = made.puzzle.rules, solver.rate(made.puzzle)
    assert (rated.status, rated.solution) == ("unique", made.solution)
    assert (rated.level, made.level, rated.rating) == (level, level, made.rating)
    assert rules.size == size
    assert not faults(rules)
    assert not rules.clashes(made.solution.digits)
    shown = [tuple(map(bool, row)) for row in solver.Grid(made.puzzle.givens).rows()]
    assert TURNS[symmetry](shown) == shown
    return made


@settings(max_examples=20, deadline=None)
@given(
    st.sampled_from(["easy", "medium", "hard", "expert"]),
    st.sampled_from(list(SYMMETRIES)),
    st.integers() | st.text(),
)
def test_a_classic_puzzle_is_as_asked(level, symmetry, seed):
    made = assert_as_asked(9, "classic", level, symmetry, seed)
    assert is_solution(made.puzzle, made.solution)


@settings(max_examples=30, deadline=None)
@given(
    st.sampled_from([offer for offer in OFFERS if offer[0] <= 9 and offer[1] in UNMARKED]),
    st.integers(0, 2),
    st.sampled_from(list(SYMMETRIES)),
    st.integers(),
)
def test_any_puzzle_is_as_asked(offer, hardness, symmetry, seed):
    assert_as_asked(*offer, OFFERS[offer][: hardness + 1][-1], symmetry, seed)


@pytest.mark.parametrize(
    ("size", "level"), [(9, "extreme"), (12, "hard"), (16, "medium"), (25, "easy")]
)
def test_the_far_ends_of_the_offers(size, level):
    assert_as_asked(size, "classic", level, "rotational", 1)


@pytest.mark.parametrize("variant", UNMARKED)
def test_a_variant_has_its_rule_and_no_other(variant):
    made = assert_as_asked(9, variant, "medium", "rotational", 1)
    rules = made.puzzle.rules
    kinds = {
        "classic": set(),
        "jigsaw": set(),
        "diagonal": {"diagonal_down", "diagonal_up"},
        "killer": {"cage"},
        "antiknight": {"anti_knight"},
        "antiking": {"anti_king"},
    }.get(variant, {variant})
    assert {clue.kind for clue in rules.clues} == kinds
    assert rules.has_usual_boxes == (variant != "jigsaw")
    assert (variant == "classic") == (made.rating is not None)


def test_the_seed_and_the_index_decide():
    first = solver.generate(seed=7)
    others = [solver.generate(seed=8), solver.generate(seed=7, index=1), solver.generate()]
    assert solver.generate(seed="7") == first
    assert len({made.solution for made in [first, *others]}) == 4
    assert solver.generate(seed=others[-1].seed) == others[-1]


def test_running_out_of_tries_is_an_error_and_not_another_level(monkeypatch):
    monkeypatch.setattr(generate, "MOST_TRIES", 5)
    monkeypatch.setitem(OFFERS, (4, "classic"), ("hard",))
    with pytest.raises(solver.PuzzleError, match="None of 5 drafts"):
        list(generate.make(Recipe(4, level="hard"), 0))
