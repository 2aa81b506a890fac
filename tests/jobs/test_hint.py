import csv
import re
from base64 import b64decode
from io import BytesIO

import openpyxl
import pytest

from solver import rate
from solver.formats import read_file
from solver.hints.moves import candidates_of
from solver.jobs import Runner, hint
from solver.logic import ladder
from solver.model.game import game_at
from solver.model.link import read_fragment, write_fragment
from solver.rules.digits import digits_in
from tests.grids import FOUR_SOLUTIONS
from tests.hints.cases import CHAIN, X_CHAIN, XY_WING, as_pencilmarks, played, solution_of
from tests.jobs.client import finish
from ui.game import moves


def run(job, **args):
    return finish(Runner().call, job=job, args=args)["result"]


def applied(hint):
    """The position that the page makes of a hint."""
    game = game_at("play", read_fragment(hint["before"]))
    return moves.premises(game.edited(game.puzzle, moves.apply_hint(game, hint, centre=False), 0))


def follow(position):
    """Every hint, each applied, up to the end."""
    game = game_at("play", position)
    game.marks.filled = [int(bool(mask)) for mask in position.notes]
    hints = [run("hint", position=write_fragment(position))]
    while hints[-1]["kind"] != "done":
        game = game.edited(game.puzzle, moves.apply_hint(game, hints[-1], centre=False), 0)
        hints.append(run("hint", position=write_fragment(moves.premises(game))))
        assert hints[-1]["before"] != hints[-2]["before"]
    return hints


def test_hints_lead_to_the_solution_and_prefer_named_patterns():
    *hints, done = follow(played(X_CHAIN))
    assert read_fragment(done["before"]).digits == solution_of(X_CHAIN)
    assert {each["kind"] for each in hints} == {"step"}
    assert not [each for each in hints if "Forcing" in each["title"]["en"]]
    for each in hints:
        look, named, *_, result = each["stages"]
        assert not look["notes"]
        assert each["title"]["zh"] in named["words"]["zh"]
        assert result["cells"]["target"]
        assert re.fullmatch(r"r\dc\d.* (is|can't be) [\d, or]+\.", result["words"]["en"])
        assert bool(result["paths"].keys() - {"hatch"}) == result["notes"] or "n=" in each["before"]


def test_notes_appear_with_the_first_elimination():
    first = next(each for each in follow(played(XY_WING)) if each["remove"])
    assert "remove" in first["stages"][-1]["paths"]
    for cell, digit in first["remove"]:
        assert set(digits_in(applied(first).notes[cell])) < set(
            digits_in(first["candidates"][cell])
        )
        assert digit not in digits_in(applied(first).notes[cell])


def test_a_wrong_digit_comes_before_lost_notes():
    solution = solution_of(XY_WING)
    position = played(XY_WING, {1: solution[0]}, {9: 0x3FE ^ 1 << solution[9]})
    digit, notes, step, *_ = follow(position)
    assert [each["kind"] for each in (digit, notes, step)] == ["mistake", "mistake", "step"]
    assert [each["stages"][-1]["cells"]["target"] for each in (digit, notes)] == [[1], [9]]
    assert (digit["place"], digit["remove"]) == ([[1, 0]], [])
    assert (notes["place"], notes["restore"]) == ([], [[9, solution[9]]])
    listed = run("steps", position=write_fragment(position))["steps"]
    assert [each["title"] for each in listed] == [digit["title"]]


@pytest.mark.parametrize("job", ["hint", "steps", "path"])
def test_notes_and_guesses_do_not_make_a_puzzle_unique(job):
    filled = played(FOUR_SOLUTIONS, dict(enumerate(solution_of(FOUR_SOLUTIONS))))
    for position in (as_pencilmarks(XY_WING), filled):
        assert run(job, position=write_fragment(position)) == {"status": "multiple"}


def test_a_hidden_single_shows_cross_hatching_and_no_notes():
    first = run("hint", position=f"p={XY_WING}")
    assert first["title"]["en"] == "Hidden single in a box"
    assert not [stage for stage in first["stages"] if stage["notes"]]
    assert [list(stage["paths"]) for stage in first["stages"]] == [[], [], ["hatch"], ["hatch"]]


def test_a_wrong_digit_is_named_with_the_digit_that_it_repeats():
    stages = run("hint", position=write_fragment(played(XY_WING, {0: 7})))["stages"]
    assert [stage["words"]["en"] for stage in stages[2:]] == [
        "Your 7 in r1c1 doesn't match the solution.",
        "r1c1 can't be 7, because row 1 already has one, in r1c7.",
        "Erase the digit in r1c1.",
    ]
    assert "hatch" in stages[3]["paths"]


def test_erasing_a_wrong_digit_gives_it_back_to_the_notes():
    notes = candidates_of(played(XY_WING))
    wrong = next(d for d in digits_in(notes[0]) if d != solution_of(XY_WING)[0])
    noted = candidates_of(played(XY_WING, {0: wrong}))
    mistake, step, *_ = follow(played(XY_WING, {0: wrong}, dict(enumerate(noted))))
    assert noted[1:] != notes[1:] == list(applied(mistake).notes)[1:]
    assert mistake["restore"] == [[c, wrong] for c in range(1, 81) if noted[c] != notes[c]]
    assert step["kind"] == "step"


def test_rows_with_mistakes_are_named_one_by_one_in_chinese():
    solution = solution_of(XY_WING)
    position = played(XY_WING, {cell: solution[cell] % 9 + 1 for cell in (19, 72)})
    assert run("hint", position=write_fragment(position))["stages"][0]["words"] == {
        "en": "There are mistakes in rows 3 and 9.",
        "zh": "第 3 行和第 9 行有错。",
    }


def test_a_digit_from_the_search_is_marked(monkeypatch):
    monkeypatch.setattr(ladder, "LADDER", ())
    monkeypatch.setattr("solver.hints.step_choice._SINGLES", ())
    monkeypatch.setattr("solver.hints.step_choice.PATTERNS", ())
    assert run("hint", position=f"p={CHAIN}")["kind"] == "search"


@pytest.mark.parametrize("job", ["hint", "steps", "path"])
def test_a_broken_puzzle_gets_only_its_verdict(job):
    assert run(job, position=f"p={FOUR_SOLUTIONS}") == {"status": "multiple"}


def test_the_hardest_step_has_one_name():
    path = run("path", position=f"p={X_CHAIN}")
    assert path["title"] == path["steps"][path["ratings"].index(path["rating"])]["title"]
    assert "Forcing" not in path["title"]["en"]


def test_the_path_starts_from_the_givens_and_joins_up():
    position = write_fragment(played(XY_WING, {0: 9}))
    path = run("path", position=position)
    assert (path["rating"], path["level"], path["title"]["en"]) == (4.2, "hard", "XY-Wing")
    hint._last_path.clear()
    legs = [run("hint", position=position, step=step) for step in range(len(path["ratings"]))]
    assert [row["title"] for row in path["steps"]] == [leg["title"] for leg in legs]
    assert re.fullmatch(r"place \d in r\dc\d", path["steps"][0]["words"]["en"])
    assert not read_fragment(legs[0]["before"]).has_progress
    assert [applied(leg).digits for leg in legs[:-1]] == [
        read_fragment(leg["before"]).digits for leg in legs[1:]
    ]
    assert "error" in finish(Runner().call, job="hint", args={"position": position, "step": -1})


def test_a_level_is_of_the_givens_and_leaves_the_kept_path():
    run("path", position=f"p={XY_WING}")
    kept = dict(hint._last_path)
    solved = played(CHAIN, dict(enumerate(solution_of(CHAIN))))
    assert run("level", position=write_fragment(solved)) == {"level": rate(CHAIN).level}
    for line in (FOUR_SOLUTIONS, "11" + "." * 79):
        assert run("level", position=f"p={line}") == {"level": ""}
    assert hint._last_path == kept


def test_a_listed_step_can_be_chosen(monkeypatch):
    monkeypatch.setattr(hint, "MOST_STEPS", 5)
    monkeypatch.setattr(hint, "_last_steps", {})
    listed = run("steps", position=f"p={XY_WING}")
    assert (len(listed["steps"]), listed["more"]) == (5, True)
    assert run("hint", position=f"p={XY_WING}", choice=4)["title"] == listed["steps"][4]["title"]


def test_a_rated_batch_and_its_files():
    lines = [XY_WING, FOUR_SOLUTIONS]
    batch = run("read", text="\n".join(lines))["batch"]
    assert run("rate_rows", batch=batch) == {"rated": 1, "total": 1}
    rated, unrated = run("rows", batch=batch, start=0, only="")["rows"]
    assert (rated["rating"], rated["level"], "level" in unrated) == (4.2, "hard", False)
    files = {
        form: b64decode(run("results", batch=batch, form=form, language="en")["url"].split(",")[1])
        for form in ("csv", "xlsx", "json", "line", "grid")
    }
    table = csv.reader(files["csv"].decode("utf-8-sig").splitlines())
    assert [row[5:] for row in table] == [["Rating", "Level"], ["4.2", "hard"], ["", ""]]
    sheet = openpyxl.load_workbook(BytesIO(files["xlsx"])).active
    assert (sheet["F2"].value, sheet["G2"].value) == (4.2, "hard")
    for form, data in files.items():
        assert [str(each.found.puzzle) for each in read_file(data, f"a.{form}")] == lines
