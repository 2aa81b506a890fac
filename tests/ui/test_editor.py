"""Drawing every kind of clue on the Make screen, and what the setter is told meanwhile."""

import pytest

import solver
from solver.model.details import Details
from solver.render.figure import figure_of
from solver.rules.clue import Clue
from solver.rules.registry import kind_names, kind_of
from tests.grids import EASY, FOUR_SOLUTIONS
from tests.ui.player import Player, link

SOLUTION = solver.solve(EASY).solutions[0].digits
DOMINOES = [(row * 9 + at, row * 9 + at + 1) for row in range(9) for at in (0, 2, 4, 6)]
KILLER = [Clue("cage", it, sum(SOLUTION[c] for c in it)) for it in DOMINOES]
KILLER += [Clue("cage", it, sum(SOLUTION[c] for c in it)) for it in (range(8, 81, 9),)]
TAPS = {
    "group": ([10, 11], (10, 11)),
    "marks": ([10], (10,)),
    "line": ([20, 10, 11], (20, 10, 11)),
    "edge": ([11, 10], (10, 11)),
    "corner": ([80], (70, 71, 79, 80)),
}


def drawing(kind="cage", puzzle=None):
    player = Player().do("engine", "ready")
    player.do("go", link(puzzle)).do("edit_rules") if puzzle else player.do("go", "/make")
    return player.do("kind", kind)


def clues(player):
    return sorted((clue.cells, clue.value) for clue in player.puzzle.clues)


@pytest.mark.parametrize("kind", [it for it in kind_names() if kind_of(it).SHAPE.name != "switch"])
def test_every_kind_is_drawn_listed_selected_and_removed(kind):
    shape = kind_of(kind).SHAPE
    taps, cells = TAPS.get(shape.name, ([9], None))
    player = drawing(kind).tap(*taps)
    if shape.value or shape.digits:
        player.type("4")
    [clue] = player.press("Enter").puzzle.clues
    assert clue.kind == kind
    assert sorted(clue.cells) == sorted(cells) if cells else clue.cells[0] == 9
    assert not shape.ordered or not cells or list(clue.cells) == taps
    assert (clue.value, clue.digits) == (4 if shape.value else None, (4,) if shape.digits else ())
    player.do("tool", "givens").do("clue_list").do("clues.pick", "0")
    assert player.marked("selected") == sorted(clue.cells)
    assert not player.do("erase").puzzle.clues
    assert not any(player.puzzle.givens)


def test_every_kind_is_on_offer():
    player = drawing().do("kinds")
    drawn = [it["data-kind"] for it in player.view.values() if "data-kind" in it]
    switches = player.do("close").do("rules").state.dialog.switches
    assert sorted(drawn + switches) == sorted(kind_names())
    assert player.do("rules.switch", "0").puzzle.clues == (Clue(switches[0]),)


def test_a_total_is_one_entry():
    player = drawing().tap(0, 1).type("1")
    assert (player.sees("status", "data-tone"), player.puzzle.clues) == ("", ())
    player.type("3").tap(5, 6).type("7").do("share").do("close")
    assert clues(player) == [((0, 1), 13), ((5, 6), 7)]
    assert clues(player.do("undo").do("undo")) == []


def test_after_undo_only_the_cage_tapped_next_changes():
    player = drawing().tap(0, 1).type("9").tap(40, 41).type("5").press("Enter")
    player.tap(0).type("8").press("Enter").tap(0).type("7").do("undo").do("undo")
    assert clues(player.tap(41).type("6").press("Enter")) == [((0, 1), 9), ((40, 41), 6)]


def test_a_cell_joins_or_leaves_the_selected_cage():
    player = drawing().tap(0, 1, 2, 2)
    assert player.marked("selected") == [0, 1]
    player.type("9").tap(2, 3).type("8").press("Enter").tap(0, 9)
    assert clues(player) == [((0, 1, 9), 9), ((2, 3), 8)]
    assert clues(player.tap(0, 2)) == [((1, 2, 9), 9), ((3,), 8)]


def test_a_line_is_dragged_and_rubbed_out_by_going_back():
    player = drawing("thermo").do("stroke", 0)
    for cell in (1, 11, 12, 11):
        player.do("add", cell)
    player.do("lift").do("stroke", 0).do("add", 9).do("lift")
    assert clues(player) == [((0, 1, 11), None), ((0, 9), None)]


def test_a_line_may_be_begun_beside_the_end_of_the_last():
    player = drawing("arrow").tap(0).do("add", 1).do("lift").tap(2).do("add", 3).do("lift")
    assert clues(player) == [((0, 1), None), ((2, 3), None)]


def test_an_outside_clue_turns_when_its_cell_is_tapped_again():
    player = drawing("sandwich").tap(0, 0).type("10").press("Enter")
    assert clues(player) == [(tuple(range(0, 81, 9)), 10)]
    assert "edge" in player.tap(40).words
    assert "number" in player.tap(1).press("Enter").words


def test_pieces_get_a_warning_and_extra_regions_a_letter_each():
    assert "more than one piece" in drawing().tap(0, 2).press("Enter").words
    player = drawing().do("resize", "4").do("tool", "regions").tap(15).type("4").tap(0)
    assert "more than one piece" in player.words
    player = drawing("different").tap(0, 1).press("Enter").tap(40, 41).press("Enter")
    figure = figure_of(player.puzzle.rules)
    texts = {mark.text for drawn in figure.under + figure.over for mark in drawn.marks}
    assert len(texts - {""}) == 2


def test_a_mistyped_total_is_named_and_leaves_the_selection_in_sight():
    wrong = [Clue("cage", KILLER[5].cells, KILLER[5].value + 1), *KILLER[:5], *KILLER[6:]]
    player = drawing(puzzle=solver.Puzzle(EASY, clues=wrong)).wait()
    assert (player.status, player.marked("conflict")) == ("none", [])
    assert f"{KILLER[5].value} for the cage at r2c3" in player.words


def test_the_solutions_are_counted_after_every_edit_and_that_can_be_cancelled():
    player = drawing(puzzle=solver.Puzzle(FOUR_SOLUTIONS)).wait()
    assert player.sees("status-title") == "Exactly 4 solutions"
    player.do("switch", "anti_king")
    assert not player.sees("cancel", "hidden")
    assert (player.do("cancel").state.requests, player.status) == ((), "")
    assert player.do("text", EASY).wait().status == "none"
    assert player.do("switch", "anti_king").wait().status == "unique"


def test_the_analysis_gives_possible_digits_what_can_go_and_the_level():
    player = drawing(puzzle=solver.Puzzle(FOUR_SOLUTIONS)).do("analyse")
    masks = player.do("analysis.ask", "spread").wait().screen.panel.overlay()["notes"]
    open_cells = [cell for cell, it in enumerate(masks) if it & (it - 1)]
    assert open_cells == list(solver.check(FOUR_SOLUTIONS).open)
    assert "No level" in player.do("analysis.ask", "level").wait().sees("analysis-words")
    player = drawing(puzzle=solver.Puzzle(EASY, clues=KILLER[:1])).do("analyse")
    assert "the cage at r1c1" in player.do("analysis.ask", "spare").wait().sees("analysis-words")
    assert "Easy" in player.do("analysis.ask", "level").wait().sees("analysis-words")


def test_a_clue_that_is_needed_is_not_called_redundant():
    almost = bytes(0 if digit in (1, 2) else digit for digit in SOLUTION)
    marks = [Clue("odd", [cell for cell, digit in enumerate(SOLUTION) if digit == 1])]
    player = drawing(puzzle=solver.Puzzle(almost, clues=marks)).do("analyse")
    assert player.do("analysis.ask", "spare").wait().screen.panel.overlay()["lit_clues"] == []


def test_the_words_are_edited_and_travel_in_the_link():
    player = drawing().do("title", "<b>Mine").do("author", "Me").do("rules_text", "One rule.")
    puzzle = Player().do("go", link(player.puzzle)).puzzle
    assert (puzzle.title, puzzle.author, puzzle.rules_text) == ("<b>Mine", "Me", "One rule.")
    assert player.do("undo").puzzle.rules_text == ""


def test_filled_notes_respect_a_total():
    puzzle = solver.Puzzle(bytes(81), clues=[Clue("cage", [0, 1], 8)])
    player = Player().do("go", link(puzzle)).do("start").do("fill_notes")
    assert player.game.position.notes[0] == sum(1 << digit for digit in (1, 2, 3, 5, 6, 7))


def test_undecided_marks_stand_against_a_count():
    puzzle = solver.Puzzle(FOUR_SOLUTIONS).but(details=Details(drawings=["a line"]))
    player = drawing(puzzle=puzzle).wait()
    assert (player.status, player.sees("status-title")) == ("", "No verdict")


def test_no_clue_goes_without_a_word():
    assert clues(drawing("thermo").tap(20, 21, 22).do("solve")) == [((20, 21, 22), None)]
    player = drawing("greater").tap(0, 1).do("kind", "white_dot").tap(0, 1)
    assert sorted(clue.kind for clue in player.puzzle.clues) == ["greater", "white_dot"]
    player = drawing().tap(0, 1, 2).type("15").tap(11, 2).type("9").press("Enter")
    assert "another cage" in player.words


def sketched(player):
    """The marks of the clue that is being drawn, and those of the puzzle's own."""
    groups = player.sees("clues-under", "nodes") + player.sees("clues-over", "nodes")
    own = [mark for _, names, marks in groups for mark in marks if "data-sketch" in dict(names)]
    return own, [mark for _, _, marks in groups for mark in marks if mark not in own]


@pytest.mark.parametrize(
    "kind",
    [it for it in kind_names() if kind_of(it).SHAPE.name in ("line", "group", "corner", "outside")],
)
def test_a_sketch_looks_like_the_clue_that_it_becomes(kind):
    shape = kind_of(kind).SHAPE
    player = drawing(kind).tap(*TAPS.get(shape.name, ([9], None))[0])
    assert sketched(player)[0]
    before = sketched(player.type("4" if shape.value or shape.digits else ""))[0]
    assert sketched(player.press("Enter")) == ([], before)


def test_a_sketch_hides_the_clue_that_it_replaces_and_the_grid_stays_put():
    player = drawing().tap(0, 1).type("9").press("Enter").tap(0).type("7")
    assert [[mark[2] for mark in it if mark[2]] for it in sketched(player)] == [["7"], []]
    player = drawing("sandwich")
    place = player.sees("board", "style")
    assert [mark[2] for mark in sketched(player.tap(9))[0]] == ["?"]
    assert player.type("5").press("Enter").sees("board", "style") == place


def test_a_changed_clue_keeps_its_place_in_the_list():
    start = [
        Clue("thermo", [40, 41]),
        Clue("odd", [80]),
        Clue("cage", [0, 1], 9),
        Clue("x", [7, 8]),
    ]
    player = drawing("thermo", solver.Puzzle(bytes(81), clues=start)).tap(41, 42)
    player.do("kind", "odd").tap(79).do("kind", "cage").tap(0).type("8").press("Enter")
    assert [(it.cells, it.value) for it in player.puzzle.clues] == [
        ((40, 41, 42), None),
        ((79, 80), None),
        ((0, 1), 8),
        ((7, 8), None),
    ]


def test_clues_that_conflict_are_named_and_marked_while_the_instruction_stays():
    start = [Clue("x", [70, 71]), Clue("thermo", [0, 1, 2]), Clue("greater", [1, 2])]
    player = drawing("thermo", solver.Puzzle(bytes(81), clues=start)).wait()
    assert player.words == (
        "No solution\nIn conflict: the thermometer at r1c1 and "
        "the greater-than sign between r1c2 and r1c3."
    )
    assert len(player.sees("flagged", "nodes")) == 2
    assert "Drag from its start" in player.sees("how")
    assert "press Add" in player.tap(40).press("Enter").sees("how")
    assert "Not added" in player.words
    player = drawing("thermo").tap(0, 1, 2).press("Enter").do("tool", "givens").tap(0).type("8")
    assert "the thermometer at r1c1 and r1c1 = 8" in player.wait().words
    assert player.marked("conflict") == [0]


def test_the_nearest_number_that_gives_one_solution_is_offered_for_a_typo():
    almost = bytes(0 if digit in (1, 9) else digit for digit in SOLUTION)
    cell = SOLUTION.index(9)
    player = drawing(puzzle=solver.Puzzle(almost, clues=[Clue("sum", [cell], 8)])).wait()
    assert "A typo? 9 for the sum cage" in player.words
    empty = solver.Puzzle(bytes(16), clues=[Clue("sandwich", range(4), 6)])
    assert "A typo? 5 for the sandwich" in drawing(puzzle=empty).wait().words


def test_a_refusal_names_the_clue_as_the_list_does():
    player = drawing("slow_thermo").tap(70, 71).do("rules").do("resize", "4")
    assert "the slow thermometer at r8c8 wouldn't fit" in player.sees("rules-note")
    player = drawing().tap(0, 1).type("0").press("Enter")
    assert "its number must be from 1" in player.words


def test_a_clash_in_a_plain_grid_speaks_of_no_total():
    player = drawing().do("resize", "6").do("tool", "givens").type("11").wait()
    assert player.marked("clash") == [0, 1]
    assert "total" not in player.words


def test_no_name_is_cut_or_recased():
    player = drawing("thermo").tap(0, 1).press("Enter").do("kind", "x").tap(40, 41).do("clue_list")
    assert player.sees("heading") == "9×9 · 2 kinds of clue"
    assert player.do("language", "zh").listed("clues-list", "words")[0] == "r1c1 处的温度计"


@pytest.mark.parametrize("kind", ["black_dot", "thermo"])
def test_shift_and_an_arrow_draw_one_clue_after_another(kind):
    player = drawing(kind).press("ArrowRight", shift=True).press("ArrowDown", "ArrowDown")
    player.press("ArrowDown", shift=True).press("Enter")
    assert clues(player) == [((0, 1), None), ((19, 28), None)]
