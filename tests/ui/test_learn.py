"""Taking a lesson, and the links from a hint to terms, cells and lessons."""

import json

import pytest

from solver.learn.course import LESSONS
from tests.grids import EASY
from tests.ui.player import Player, playing
from tools import ROOT
from ui.learn.prose import pieces

STORED = ROOT / "tests" / "data" / "stored" / "record-2.json"


def learner(address, shelf=None):
    return Player(shelf).do("engine", "ready").do("go", address).wait()


def said(player):
    return player.sees("lesson-words")


def solve_with_help(player):
    """Take all the help, and mark what it ends with."""
    player.do("hint").wait()
    while not player.screen.drill.helper.is_last:
        player.do("hint")
    drill = player.screen.drill
    step, asked = drill.helper.step, drill.asked
    wanted = step["place"] or step.get("remove")
    for cell, digit in wanted or [
        (asked, d) for d in range(10) if step["candidates"][asked] >> d & 1
    ]:
        player.tap(cell).type(str(digit)).wait()
    return player if drill.lesson.task == "place" else player.do("enter").wait()


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_main_button_leads_through_the_first_eight_lessons(language):
    player = learner("/learn").do("language", language).do("carry_on").wait()
    for lesson in LESSONS[:8]:
        assert player.screen.lesson is lesson
        while player.screen.phase != "drill":
            assert said(player)
            player.do("enter").wait()
        for _ in range(3):
            assert solve_with_help(player).sees("lesson", "data-tone") == "good"
            player.do("enter").wait()
    player.do("go", "/learn")
    assert player.sees("learn-next-title") == LESSONS[8].title.text(language)
    assert [player.sees(f"lessons-{at}", "data-done") for at in (7, 8)] == ["", None]


def test_a_drill_shows_before_the_worker_is_up_and_differs_each_time():
    player = Player().do("go", "/learn/x_wing").do("phase", "2")
    first = player.grid
    assert "X-Wing" in said(player)
    assert any(player.notes(cell) for cell in range(81))
    assert player.do("go", "/learn").do("go", "/learn/x_wing").do("phase", "2").grid != first


def test_marks_switch_on_and_off_and_a_wrong_one_is_explained():
    player = learner("/learn/pointing").do("phase", "2")
    assert "empty cell first" in said(player.do("key", "0"))
    cell = player.grid.index(".")
    digit = player.notes(cell)[0]
    assert f"Crossed out: {digit} in r" in said(player.tap(cell).type(digit))
    assert player.sees("mark-remove", "d")
    assert not player.type(digit).sees("mark-remove", "d")
    assert said(player.do("enter")) == "Nothing is marked yet."
    player.type(player.notes(cell)).do("enter").wait()
    assert player.sees("lesson", "data-tone") == "bad"
    assert player.marked("conflict") == [cell]


@pytest.mark.parametrize(
    ("lesson", "words"),
    [
        ("rules", "Which digit is missing?"),
        ("box_singles", "Try the digit {digit}."),
        ("naked_singles", "Which digit is missing?"),
        ("pointing", "Follow the digit {digit}."),
        ("hidden_pairs", "{cell}"),
        ("wings", "rules out {digit}."),
        ("rule_of_45", "work out is {cell}."),
    ],
)
def test_the_second_help_tells_of_the_position_and_the_last_leads_to_the_first(lesson, words):
    player = learner("/learn/" + lesson).do("phase", "2")
    start, first = player.grid, said(player.do("hint").wait())
    step = player.screen.drill.helper.step
    cell, digit = (step["place"] or step["remove"])[0]
    name = f"r{cell // 9 + 1}c{cell % 9 + 1}"
    assert words.format(digit=digit, cell=name) in said(player.do("hint"))
    assert bool(player.sees("wash-notes", "d")) == (lesson == "pointing")
    for _ in step["stages"][2:]:
        player.do("hint")
    assert (player.sees("lesson-help"), player.grid) == ("Help again", start)
    assert said(player.do("hint")) == first


def test_the_board_shows_what_a_paragraph_and_an_example_speak_of():
    player = learner("/learn/box_singles")
    assert len(player.marked("house")) == 9
    assert player.do("enter").sees("mark-hatch", "d")
    assert player.do("phase", "1").grid[19] == "."
    assert said(player.do("line", "9")) == "r3c2 is 8."
    assert player.grid[19] == "8"


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_naked_pair_in_the_text_is_the_one_on_the_board(language):
    player = learner("/learn/naked_pairs").do("language", language)
    named = "".join(filter(str.isdigit, said(player)))
    assert [player.notes(cell) for cell in player.marked("pattern")] == [named, named]


def test_a_filled_cell_lights_the_candidates_of_its_digit():
    player = learner("/learn/pointing")
    assert not player.sees("wash-notes", "d")
    noted = sum("6" in player.notes(cell) for cell in range(81))
    assert player.tap(player.grid.index("6")).sees("wash-notes", "d").count("M") == noted > 0


def test_a_typed_digit_goes_to_the_cell_that_has_the_focus():
    player = learner("/learn/box_singles").do("phase", "2")
    while player.grid[0] != ".":
        player.do("go", "/learn").do("go", "/learn/box_singles").do("phase", "2")
    assert player.type("5").grid[0] == "5"


def test_a_lesson_opened_from_a_hint_leads_back_to_the_game():
    player = playing(EASY).tap(2).type("4").do("engine", "ready")
    before = player.screen.route, player.grid
    player.do("hint").wait().do("hint.next").do("hint.lesson").wait().do("phase", "2")
    assert not player.sees("lesson-return", "hidden")
    for _ in range(3):
        solve_with_help(player).do("enter").wait()
    assert (player.screen.route, player.grid) == before
    assert player.do("go", "/learn/rules").sees("lesson-return", "hidden")
    assert player.do("leave").screen.route == "/learn"


def test_a_drill_touches_no_game_and_no_streak_and_is_in_a_backup():
    player = playing(EASY).tap(2).type("4").do("engine", "ready")
    games = json.dumps(player.shelf.games[player.game.id]["marks"]), len(player.shelf.games)
    name = player.game.id
    solve_with_help(player.do("go", "/learn/rules").do("phase", "2"))
    assert (json.dumps(player.shelf.games[name]["marks"]), len(player.shelf.games)) == games
    assert player.do("go", "/play").screen.streak == 0
    backup = player.do("go", "/games").do("games.back_up").downloaded()[1]
    other = Player().do("engine", "ready").do("file", ("backup.json", backup)).wait()
    assert other.do("go", "/learn").sees("lessons-0-state") == "1 / 3"


def test_a_stored_record_of_a_drill_counts():
    backup = {"jiugong_backup": 1, "games": [], "records": [json.loads(STORED.read_text("utf-8"))]}
    player = Player().do("engine", "ready").do("file", ("b.json", json.dumps(backup).encode()))
    assert player.wait().do("go", "/learn").sees("lessons-10-state") == "1 / 3"


def test_the_backtracking_lesson_marks_the_line_and_ends_in_the_comparison():
    player = learner("/learn/backtracking").do("phase", "1").do("watch.step")
    assert player.sees("code-lines-6", "aria-current") == "step"
    player.do("enter").wait()
    textbook, smart = (player.sees(f"code-{name}-tries") for name in ("textbook", "smart"))
    assert int(textbook.replace(",", "")) > 10 * int(smart)
    assert "." not in player.grid
    assert player.do("enter").sees("lessons-23", "data-done") == ""


def test_an_unknown_lesson_shows_the_list():
    assert learner("/learn/gone").sees("learn-note") == "There is no such lesson."


def test_a_hint_links_to_its_lesson_its_terms_and_its_cells():
    player = playing(EASY).do("engine", "ready").do("hint").wait()
    assert player.sees("hint-lesson", "hidden")
    player.do("hint.next").do("hint.next")
    links = {action: arg for _, action, arg in player.sees("hint-stages-2", "pieces")}
    assert player.do("show_cell", links["show_cell"]).marked("cursor") == [int(links["show_cell"])]
    assert "thick lines" in player.do("term", links["term"]).sees("term-words")
    assert player.do("close").panel == "hint"
    assert player.do("hint.lesson").screen.route == "/learn/box_singles"


@pytest.mark.parametrize(
    ("text", "language", "links"),
    [
        ("Candidates: r1c2 sees a fin, finally.", "en", ["Candidates", "r1c2", "sees", "fin"]),
        ("Find r10c1 in a box, then the box.", "en", ["box"]),
        ("这时 r9c9 能看到两个候选数，r9c9", "zh", ["r9c9", "看到", "候选数", "r9c9"]),
    ],
)
def test_a_sentence_is_split_without_loss(text, language, links):
    found = pieces(text, language, 9)
    assert "".join(piece[0] for piece in found) == text
    assert [piece[0] for piece in found if piece[1]] == links
