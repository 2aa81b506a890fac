import pytest

from solver import PuzzleError
from solver.generator.recipe import Recipe


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"size": 4, "level": "hard"}, "4×4 classic .* hard. Levels on offer: easy.$"),
        ({"size": 6, "variant": "windoku"}, "size 6. Sizes on offer: 9 and 16.$"),
        ({"size": 7}, "size 7. Sizes on offer: 4, 6, 8, 9, 12, 16 and 25.$"),
        ({"size": "9"}, "size '9'"),
        ({"variant": "zipper"}, "zipper.*classic, diagonal.*thermo"),
        ({"variant": "thermo,"}, "“” is not a variant"),
        ({"variant": "thermo,arrow,renban"}, "“thermo” is offered alone, or with one of .*arrow"),
        ({"variant": "killer,jigsaw"}, "killer,jigsaw.*two that go together"),
        ({"variant": "thermo,arrow", "size": 16}, r"thermometer \+ arrow .* 6 and 9.$"),
        ({"variant": "xv", "size": 4}, "Sizes on offer: 6 and 9.$"),
        ({"level": "evil"}, "evil.*easy, medium"),
        ({"symmetry": "spiral"}, "spiral.*none, rotational"),
        ({"technique": "jellyfish"}, "jellyfish.*x_wing"),
        ({"technique": "x_wing", "level": "easy"}, "decides its level"),
        ({"technique": "x_wing", "variant": "killer"}, "classic 9×9"),
    ],
)
def test_a_refusal_says_what_is_on_offer(fields, words):
    with pytest.raises(PuzzleError, match=words) as refusal:
        Recipe(**fields)
    assert "可" in refusal.value.message.text("zh") or "练习题" in refusal.value.message.text("zh")


def test_the_default_level_is_one_on_offer():
    assert (Recipe().level, Recipe(4).level) == ("medium", "easy")


@pytest.mark.parametrize(
    ("asked", "name"),
    [
        ("arrow, thermo", "thermo,arrow"),
        ("v,x", "xv"),
        ("white_dot,non_consecutive", "consecutive"),
        ("even,thermo,odd", "thermo,odd_even"),
        ("anti_knight", "antiknight"),
        ("cage", "killer"),
    ],
)
def test_kinds_in_any_order_stand_for_their_variant(asked, name):
    assert Recipe(variant=asked) == Recipe(variant=name)
    assert Recipe(variant=asked).variant == name
