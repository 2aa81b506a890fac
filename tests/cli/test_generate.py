import json

import pytest


def records(run):
    assert run.status == 0
    return [json.loads(line) for line in run.out.splitlines()]


def test_a_puzzle_does_not_depend_on_the_count(jiugong):
    two, three = (jiugong("generate", "--seed", 5, "--count", n).out.split() for n in (2, 3))
    assert two == three[:2]
    assert [len(line) for line in set(three)] == [81] * 3


def test_a_random_seed_is_told_and_repeats_the_run(jiugong):
    first = records(jiugong("generate", "--count", 2, "--json"))
    assert records(jiugong("generate", "--count", 2, "--json", "--seed", first[0]["seed"])) == first


@pytest.mark.parametrize("variant", ["classic", "killer"])
def test_the_link_rates_as_the_record_says(jiugong, variant):
    words = ("--variant", variant, "--level", "hard", "--seed", 1, "--page", "https://example.org/")
    [made] = records(jiugong("generate", "--json", *words))
    [rated] = records(jiugong("rate", made["link"], "--json"))
    assert made["link"].startswith("https://example.org/#")
    assert (rated["puzzle"], rated["rating"]) == (made["puzzle"], made["rating"])
    assert rated["level"] == made["level"] == "hard"


def test_a_variant_is_printed_with_its_rules(jiugong):
    assert "&f=da&" in jiugong("generate", "--variant", "diagonal", "--size", 6).out


def test_a_refusal(jiugong):
    run = jiugong("generate", "--size", 4, "--level", "expert")
    assert (run.status, run.out) == (2, "")
    assert "Levels on offer: easy." in run.err


def test_blanks_are_exact_or_refused_with_their_range(jiugong):
    [made] = records(jiugong("generate", "--size", 6, "--blanks", 7, "--json"))
    assert made["puzzle"].count(".") == 7
    run = jiugong("generate", "--size", 6, "--blanks", 30)
    assert (run.status, run.out) == (2, "")
    assert "from 1 to 24 blanks" in run.err
