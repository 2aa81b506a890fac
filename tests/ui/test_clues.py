import random

import pytest

import solver
from solver.model.details import Details
from solver.model.link import read_fragment
from solver.model.puzzle import Puzzle, from_line
from solver.rules.clue import Clue
from solver.rules.registry import kind_names
from solver.rules.ruleset import rules_for
from tests.grids import EASY, FOUR_SOLUTIONS
from tests.rules.cases import random_clue
from tests.ui.player import Player, link
from ui.board import broken
from ui.board.verdict import is_heavy

THERMO = Clue("thermo", (0, 1, 5))
TITLED = Puzzle(bytes(16), clues=[THERMO], title="Heat", author="Ann", rules_text="Stay warm.")
SOLUTION = str(solver.solve(EASY).solutions[0])
BLANK = EASY.index(".")
SWAPPED = from_line(SOLUTION.translate(str.maketrans("12", "21")))
MISREAD = Puzzle(EASY).but(details=Details(rules_text="Mind the fog.", solution=SWAPPED))


def opened(puzzle):
    return Player().do("go", link(puzzle))


@pytest.mark.parametrize(("puzzle", "is_stored"), [(TITLED, False), (MISREAD, True)])
def test_share_says_truly_whether_the_link_holds_a_solution(puzzle, is_stored):
    player = opened(puzzle).do("share")
    shared = read_fragment("#" + player.sees("link", "value").split("#")[1])
    assert bool(shared.puzzle.details.solution) == is_stored
    assert ("holds no solution" in player.sees("share-note", "text")) != is_stored


def test_no_edit_drops_a_clue_or_the_details():
    player = opened(TITLED).type("1").do("edit_rules").do("switch", "anti_king")
    player.do("tool", "clues").tap(0).type("1").press("Enter").tap(0).do("erase")
    player.do("kind", "different").tap(3).do("draw").tap(3).do("erase")
    player.do("tool", "regions").tap(2).do("reset")
    player.do("tool", "givens").do("switch", "anti_king").do("clear").do("undo")
    shared = read_fragment(player.do("share").sees("link", "value").split("#")[1])
    for puzzle in (shared.puzzle, player.reloaded().puzzle):
        assert (puzzle.clues, puzzle.details) == ((THERMO,), TITLED.details)


def test_the_setters_words_are_shown_whole():
    assert opened(Puzzle(EASY, rules_text="word " * 50)).sees("about-text").count("word") == 50


def test_a_link_that_differs_only_in_its_title_is_opened():
    player = opened(TITLED)
    assert (player.sees("about-title"), player.sees("about-author")) == ("Heat", "by Ann")
    assert player.do("go", link(TITLED.but(details=Details("Cold")))).sees("about-title") == "Cold"


def test_another_size_keeps_the_clues_in_place_or_says_which_cannot_stay(monkeypatch):
    monkeypatch.setattr("solver.diagnose.solutions.COUNT_CAP", 100)
    player = opened(TITLED).do("edit_rules").do("rules").do("resize", "7")
    assert player.puzzle.clues == (Clue("thermo", (0, 1, 8)),)
    assert player.do("close").do("solve").wait().status == "multiple"
    player = opened(Puzzle(bytes(81), clues=[Clue("odd", [80])])).do("edit_rules").do("rules")
    assert "r9c9 is off the 6×6" in player.do("resize", "6").sees("rules-note")
    assert player.puzzle.size == 9


def test_a_broken_clue_is_marked_named_and_spoken():
    player = opened(TITLED).do("start").type("3")
    player.press("ArrowRight").type("2")
    assert player.sees("status-detail") == "This breaks the thermometer at r1c1."
    assert [node[1] for node in player.sees("flagged", "nodes")] == [[("data-flag", "broken")]]
    assert player.sees("cell-1", "aria-label").endswith("the thermometer at r1c1, cell 2 of 3")
    assert player.type("0").sees("flagged", "nodes") == []


def test_the_clues_of_a_conflict_are_picked_out():
    puzzle = Puzzle(bytes(16), clues=[Clue("odd", [15]), THERMO, Clue("greater", (0, 1))])
    player = opened(puzzle).do("solve")
    player.reply_to(player.state.requests[0])
    request = player.reply_to(player.state.requests[0]).state.requests[0]
    result = {"cells": [], "clues": [1, 2], "words": {"en": ""}}
    player.do("reply", {"id": request.id, "result": result})
    flags = [player.sees(f"about-rules-{index}", "data-flag") for index in range(3)]
    assert (flags, len(player.sees("flagged", "nodes"))) == ([None, "conflict", "conflict"], 2)


@pytest.mark.parametrize("kind", kind_names())
def test_every_kind_is_shown_and_judged_as_the_rules_judge_it(kind):
    rng, size = random.Random(kind), 9 if kind == "windoku" else 6
    rules = rules_for(size, None, [random_clue(kind, rules_for(size), rng)])
    assert opened(Puzzle(bytes(size * size), rules)).sees("about-rules-0-words")
    for share in (0.3, 0.6, 0.9, 1) * 5:
        digits = bytes(rng.randint(1, size) * (rng.random() < share) for _ in range(size * size))
        assert broken.clashes(rules, digits) == rules.clashes(digits)
        assert broken.broken(rules, digits) == rules.broken(digits)


def test_a_large_sandwich_is_left_to_the_worker():
    puzzle = Puzzle(bytes(256), clues=[Clue("sandwich", range(16), 60)])
    assert (is_heavy(puzzle), is_heavy(TITLED)) == (True, False)
    assert opened(puzzle).do("watch").panel == ""


def test_a_verdict_comes_with_what_was_not_applied():
    player = opened(Puzzle(EASY, rules_text="Mind the fog.")).do("solve").wait()
    assert player.status == "unique"
    assert player.sees("status-unread") == "Not interpreted: “Mind the fog.”"


@pytest.mark.parametrize(
    ("action", "went_on"),
    [
        (("show_solution", None), lambda player: player.marked("solution")),
        (("check", None), lambda player: player.marked("wrong") == [BLANK]),
        (("hint", None), lambda player: player.panel == "hint"),
        (("path", None), lambda player: player.panel == "path"),
        (("why", None), lambda player: player.panel == "check"),
    ],
)
def test_an_objection_stands_until_it_is_overruled(action, went_on):
    player = (
        opened(MISREAD)
        .do("start")
        .do("tap", BLANK)
        .do("digit", int(SOLUTION[BLANK]) % 9 + 1)
        .do(*action)
        .wait()
    )
    assert (player.status, player.panel, player.marked("wrong")) == ("", "", [])
    assert "Mind the fog." in player.sees("status-unread")
    assert "other than the one stored" in player.sees("status-detail")
    assert went_on(player.do("verdict.overrule").wait())
    assert not player.sees("status-unread", "hidden")
    player.do("text", EASY).do("go", link(MISREAD)).do("solve").wait()
    assert (player.status, player.sees("overrule", "hidden")) == ("", False)


def test_a_hint_goes_ahead_when_the_stored_solution_agrees():
    details = Details(rules_text="Normal rules.", solution=from_line(SOLUTION))
    assert opened(Puzzle(EASY).but(details=details)).do("hint").wait().panel == "hint"


def test_a_list_gives_no_verdict_where_there_is_an_objection():
    drawn = Puzzle(FOUR_SOLUTIONS).but(details=Details(drawings=["a line"]))
    puzzles = [drawn, Puzzle(EASY, rules_text="Normal rules.")]
    text = "\n".join("https://example.org/#" + link(puzzle) for puzzle in puzzles)
    player = Player().do("text", text).wait()
    rows = [player.sees(f"batch-rows-{index}", "class") for index in range(2)]
    assert rows == ["unreadable", "unique"]
    assert "“a line”" in player.sees("batch-rows-0-words")
    assert "“Normal rules.”" in player.sees("batch-rows-1-words")
    assert "a line" in player.do("batch.download", "csv").wait().downloaded()[1].decode()


def test_share_says_what_it_cannot_carry():
    puzzle = Puzzle(bytes(16), clues=[Clue("sum_line", (0, 1, 2, 3))], rules_text="word " * 900)
    player = opened(puzzle).do("share").do("share.form", "fpuzzles").wait()
    assert "too long" in player.sees("qr-wait")
    assert player.sees("share-note", "data-tone") == "bad"
    assert not any(name == "download" for name, _ in player.do("share.take", "download").effects)


@pytest.mark.parametrize(
    ("clue", "typed", "words"),
    [
        (Clue("cage", [0, 1], 8), "", "1+7, 2+6 or 3+5"),
        (Clue("cage", [0, 1], 8), "2", "Cage: 2+6"),
        (Clue("thermo", range(8)), "2", "Thermometer: from r1c1, 2-3-4-5-6-7-8-9"),
        (Clue("odd", [0, 40]), "", "Odd mark: 1, 3, 5, 7 or 9"),
        (Clue("thermo", range(4)), "", "r1c1 is 1–6; r1c2 is 2–7; r1c3 is 3–8, …"),
        (Clue("cage", range(4), 22), "", "1+4+8+9, 1+5+7+9, 1+6+7+8, 2+3+8+9… (11 ways)"),
    ],
)
def test_the_cursor_on_a_clue_shows_what_can_still_fill_it(clue, typed, words):
    player = opened(Puzzle(bytes(81), clues=[clue])).do("start")
    player.screen.game = player.game.but(level="easy")
    player.do("engine", "ready").tap(0).type(typed).wait()
    assert words in player.sees("status-detail")
    assert player.tap(80).sees("status-detail") == ""


def test_a_game_lists_the_fillings_of_the_cage_at_the_cursor():
    player = opened(Puzzle(bytes(81), clues=[Clue("cage", [0, 1], 16)])).do("start")
    player.do("engine", "ready")
    [request] = [it for it in player.state.requests if it.job == "fillings"]
    assert {"7", "9"} <= set(player.reply_to(request).sees("status-detail"))
    assert player.tap(40).sees("status-detail") == ""
