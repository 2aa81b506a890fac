import re
from base64 import b64decode
from html import escape
from xml.etree import ElementTree

import pytest

import jiugong
from jiugong import Clue, Grid, Puzzle, Rule

LINE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
MARKUP = '<script>alert("&")</script>'
CLUES = [Clue("thermo", "r1c1 r1c2 r1c3 r1c4"), Rule(MARKUP, "r2c1 r3c1", lambda a, b: a > b)]
VARIANT = Puzzle(".... 3.1. ...3 4...", clues=CLUES, title=MARKUP, author=MARKUP, rules_text=MARKUP)


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


def pictures(thing):
    return [b64decode(it).decode() for it in re.findall(r'base64,([^"]+)', thing._repr_html_())]


def digits(svg, ink):
    group = ElementTree.fromstring(svg).find(f".//*[@class='{ink}']")
    return "" if group is None else "".join(group.itertext()).strip()


def tinted(svg, role):
    path = ElementTree.fromstring(svg).find(f".//*[@class='{role}']").get("d")
    return {int(y) * 9 + int(x) for x, y in re.findall(r"M(\d)0* (\d)0*h", path)}


@pytest.mark.parametrize("language", ["en_US.UTF-8", "zh_CN.UTF-8"])
def test_everything_draws_its_variant_and_keeps_text_as_text(language, monkeypatch):
    monkeypatch.setenv("LC_ALL", language)
    outcome, path = jiugong.solve(VARIANT), jiugong.explain(VARIANT)
    whole = [VARIANT, outcome, outcome.solutions[0], jiugong.check(VARIANT), path]
    for thing in [*whole, path.solution, *path.steps, *jiugong.trace(VARIANT)]:
        svg, html = thing._repr_svg_(), thing._repr_html_()
        assert pictures(thing) == [svg]
        assert {"thermo", "own"} <= {it.get("data-clue") for it in ElementTree.XML(svg).iter()}
        assert "<script" not in svg + html
        assert bool(re.search("[一-鿿]", html)) == language.startswith("zh")
    for thing in whole:
        assert thing._repr_html_().count(escape(MARKUP)) >= 4


def test_an_outcome_tells_givens_from_its_own_digits():
    outcome = jiugong.solve(LINE)
    found = "".join(b for a, b in zip(LINE, str(outcome.solutions[0]), strict=True) if a == ".")
    assert digits(outcome._repr_svg_(), "given") == LINE.replace(".", "")
    assert digits(outcome._repr_svg_(), "solution") == found
    assert "the only solution" in outcome._repr_html_()


def test_two_solutions_are_tinted_where_they_differ():
    outcome = jiugong.solve("." * 18 + LINE[18:])
    first, second = (grid.digits for grid in outcome.solutions)
    differing = {cell for cell in range(81) if first[cell] != second[cell]}
    assert [tinted(svg, "pattern") for svg in pictures(outcome)] == [differing] * 2


def test_a_diagnosis_marks_its_likeliest_repair():
    found = jiugong.check("55" + LINE[2:])
    assert tinted(jiugong.solve(found.puzzle)._repr_svg_(), "target") == {0, 1}
    assert tinted(found._repr_svg_(), "target") == {cell for cell, _ in found.mends[0]}
    assert "no solution" in found._repr_html_()


def test_an_unfinished_search_shows_no_verdict():
    for work in (jiugong.solve, jiugong.check):
        found = work(Puzzle("." * 625, size=25), time_limit=0)
        assert "time limit came before" in found._repr_html_()


def test_a_hint_shows_the_candidates_and_all_its_words():
    step = jiugong.explain(LINE).steps[0]
    assert tinted(step._repr_svg_(), "target") == {step.place[0][0]}
    assert digits(step._repr_svg_(), "note")
    assert all(escape(line) in step._repr_html_() for line in step.text().splitlines())


def test_a_new_puzzle_keeps_its_solution_out_of_sight():
    made = jiugong.generate(size=6, variant="killer", seed=1)
    assert not digits(made._repr_svg_(), "solution")
    assert made.level in made._repr_html_().lower()
    assert 'data-clue="cage"' in made.solution._repr_svg_()


def test_a_grid_without_a_puzzle_or_boxes():
    grid = Grid(bytes((row + column) % 5 + 1 for row in range(5) for column in range(5)))
    assert digits(grid._repr_svg_(), "solution") == str(grid)


def test_a_second_grids_caption_is_not_folded_away(monkeypatch):
    monkeypatch.setenv("LC_ALL", "en_US.UTF-8")
    line = "895.....7..79...6...65..3.....34.6.9.....81...2.....4..7...5.....8......9..6....5"
    shown, _ = jiugong.check(line)._repr_html_().split("<details>")
    assert "The second grid is one solution." in shown
