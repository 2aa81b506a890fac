import random

import pytest
from ui.state import State

import solver
from solver.model.details import Details
from solver.model.link import read_fragment, write_fragment
from solver.model.position import Position
from solver.model.puzzle import Puzzle, from_line
from solver.rules.clue import Clue
from solver.rules.registry import kind_names
from solver.rules.ruleset import rules_for
from tests.grids import EASY, FOUR_SOLUTIONS
from tests.rules.cases import random_clue
from tests.ui.player import Player
from ui import broken, saved

THERMO = Clue("thermo", (0, 1, 5))
TITLED = Puzzle(bytes(16), clues=[THERMO], title="Heat", author="Ann", rules_text="Stay warm.")
SOLUTION = str(solver.solve(EASY).solutions[0])
BLANK = EASY.index(".")
SWAPPED = from_line(SOLUTION.translate(str.maketrans("12", "21")))
MISREAD = Puzzle(EASY).but(details=Details(rules_text="Mind the fog.", solution=SWAPPED))


def link(puzzle):
    return "#" + write_fragment(Position(puzzle))


def opened(puzzle):
    return Player().do("link", link(puzzle))


@pytest.mark.parametrize(("puzzle", "is_stored"), [(TITLED, False), (MISREAD, True)])
def test_share_says_truly_whether_the_link_holds_a_solution(puzzle, is_stored):
    player = opened(puzzle).do("dialog", "share")
    shared = read_fragment("#" + player.sees("link", "value").split("#")[1])
    assert bool(shared.puzzle.details.solution) == is_stored
    assert ("holds no solution" in player.sees("share-note", "text")) != is_stored


def test_no_edit_drops_a_clue_or_the_details():
    player = opened(TITLED).type("1").do("rules.open").do("rules.switch", "antiking")
    player.do("rules.open", "cages").do("select", 0).type("1").do("rules.remove")
    player.do("rules.open", "extras").do("select", 3).do("rules.draw").do("rules.remove")
    player.do("rules.open", "regions").do("select", 2).do("rules.remove")
    player.do("rules.open").do("rules.switch", "antiking").do("panel").do("clear").do("undo")
    shared = read_fragment(player.do("dialog", "share").sees("link", "value").split("#")[1])
    for puzzle in (shared.puzzle, saved.restore(State(), saved.dump(player.state)).puzzle):
        assert (puzzle.clues, puzzle.details) == ((THERMO,), TITLED.details)


def test_long_words_of_the_setter_fold():
    assert opened(TITLED).sees("about-fold", "hidden")
    player = opened(Puzzle(EASY, rules_text="word " * 50))
    assert player.sees("about-text", "data-folded") == ""
    assert player.do("about.fold").sees("about-text", "data-folded") is None


def test_a_link_that_differs_only_in_its_title_is_opened():
    player = opened(TITLED).do("link", link(TITLED.but(details=Details("Cold"))))
    assert player.sees("about-title") == "Cold"
    assert player.do("undo").sees("rules-named") == "Heat · by Ann"


def test_another_size_keeps_the_clues_in_place_or_says_which_cannot_stay():
    player = opened(TITLED).do("rules.open").do("rules.size", "7")
    assert player.state.puzzle.clues == (Clue("thermo", (0, 1, 8)),)
    assert player.do("solve").wait().status == "multiple"
    player = opened(Puzzle(bytes(81), clues=[Clue("odd", [80])])).do("rules.open")
    assert "r9c9 is off the 6×6" in player.do("rules.size", "6").sees("status-detail")
    assert player.state.puzzle.size == 9


def test_a_broken_clue_is_marked_named_and_spoken():
    player = opened(TITLED).do("lock").type("3")
    player.press("ArrowRight").type("2")
    assert player.sees("status-detail") == "This breaks the thermometer at r1c1."
    assert [node[1] for node in player.sees("flagged", "nodes")] == [[("data-flag", "broken")]]
    assert player.sees("cell-1", "aria-label").endswith("the thermometer at r1c1, cell 2 of 3")
    assert player.type("0").sees("flagged", "nodes") == []


def test_the_clues_of_a_conflict_are_picked_out():
    puzzle = Puzzle(bytes(16), clues=[Clue("odd", [15]), THERMO, Clue("greater", (0, 1))])
    player = opened(puzzle).do("solve")
    player.reply_to(player.state.requests[0])
    request = player.state.pending("check.conflict")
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
    assert (opened(puzzle).state.is_heavy, opened(TITLED).state.is_heavy) == (True, False)
    assert opened(puzzle).do("watch.open").state.panel == ""


def test_a_verdict_comes_with_what_was_not_applied():
    player = opened(Puzzle(EASY, rules_text="Mind the fog.")).do("solve").wait()
    assert player.status == "unique"
    assert player.sees("status-unread") == "Not interpreted: “Mind the fog.”"


@pytest.mark.parametrize(
    ("action", "went_on"),
    [
        (("solve", None), lambda player: player.status == "unique"),
        (("play.ask", "check"), lambda player: player.marked("wrong") == [BLANK]),
        (("hint.next", None), lambda player: player.state.panel == "hint"),
        (("path.open", None), lambda player: player.state.panel == "path"),
        (("check.open", None), lambda player: player.state.panel == "check"),
    ],
)
def test_an_objection_stands_until_it_is_overruled(action, went_on):
    player = (
        opened(MISREAD)
        .do("lock")
        .do("select", BLANK)
        .do("digit", int(SOLUTION[BLANK]) % 9 + 1)
        .do(*action)
        .wait()
    )
    assert (player.status, player.state.panel, player.marked("wrong")) == ("", "", [])
    assert "Mind the fog." in player.sees("status-unread")
    assert "other than the one stored" in player.sees("status-detail")
    assert went_on(player.do("overrule").wait())
    assert not player.sees("status-unread", "hidden")
    player.do("text", EASY).do("link", link(MISREAD)).do("solve").wait()
    assert (player.status, player.sees("overrule", "hidden")) == ("", False)


def test_a_hint_goes_ahead_when_the_stored_solution_agrees():
    details = Details(rules_text="Normal rules.", solution=from_line(SOLUTION))
    assert opened(Puzzle(EASY).but(details=details)).do("hint.next").wait().state.panel == "hint"


def test_a_list_gives_no_verdict_where_there_is_an_objection():
    drawn = Puzzle(FOUR_SOLUTIONS).but(details=Details(drawings=["a line"]))
    puzzles = [drawn, Puzzle(EASY, rules_text="Normal rules.")]
    text = "\n".join("https://example.org/" + link(puzzle) for puzzle in puzzles)
    player = Player().do("text", text).wait()
    rows = [player.sees(f"batch-rows-{index}", "class") for index in range(2)]
    assert rows == ["unreadable", "unique"]
    assert "“a line”" in player.sees("batch-rows-0-words")
    assert "“Normal rules.”" in player.sees("batch-rows-1-words")
    assert "a line" in player.do("batch.download", "csv").wait().downloaded()[1].decode()


def test_share_says_what_it_cannot_carry():
    puzzle = Puzzle(bytes(16), clues=[Clue("sum_line", (0, 1, 2, 3))], rules_text="word " * 900)
    player = opened(puzzle).do("dialog", "share").do("share.form", "fpuzzles").wait()
    assert "too long" in player.sees("qr-wait")
    assert player.sees("share-note", "data-tone") == "bad"
    assert not any(name == "download" for name, _ in player.do("share.take", "download").effects)
