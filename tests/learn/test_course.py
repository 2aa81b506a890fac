"""The lessons' positions really hold their patterns, and every answer is judged truly."""

from itertools import chain
from random import Random

import pytest

import solver
from solver.engine.plain import BACK, TRY
from solver.engine.textbook import TextbookSearch
from solver.learn.course import LESSONS, lesson_for, lesson_named
from solver.learn.instances import instances_of, right_answers
from solver.learn.judge import judge
from solver.learn.notes_drill import asked_cell, work_out_notes
from solver.learn.positions import _fragments, drill_position, example_of
from solver.logic.board import Board
from solver.logic.house_layout import bits
from solver.logic.singles import hidden_single_box, hidden_single_line, naked_single
from solver.messages import LANGUAGES, Message, read_topic
from solver.model.link import read_fragment
from solver.model.position import Position
from solver.model.puzzle import Puzzle, from_line
from solver.work import finish
from tests.logic.patterns.test_patterns import CASES, board_of, puzzle_of, spots
from tools.drills import POSITIONS, suits_drill
from ui.learn.search import CODE, LINE_OF

SINGLES = (naked_single, hidden_single_box, hidden_single_line)
DRILLS = [(it, drill) for it in LESSONS if it.task in ("place", "remove") for drill in it.drills]
each_drill = pytest.mark.parametrize(("lesson", "drill"), DRILLS, ids=[it[1] for it in DRILLS])


def stored_positions(drill):
    return [read_fragment(fragment) for fragment in _fragments(drill)]


def solution_of(position):
    outcome = solver.solve(position.puzzle)
    assert outcome.status == "unique"
    return from_line(str(outcome.solutions[0]))


def verdict(name, position, marks, drill=0):
    lesson = lesson_named(name)
    return finish(judge(lesson, lesson.drills[drill], position, marks, solution_of(position)))


@each_drill
def test_every_position_is_sound_and_stands_at_its_pattern(lesson, drill):
    positions = stored_positions(drill)
    assert len(set(positions)) == POSITIONS
    for position in positions:
        solution = solution_of(position)
        assert all(held in (0, true) for held, true in zip(position.digits, solution, strict=True))
        assert all(
            mask >> true & 1 for mask, true in zip(position.notes, solution, strict=True) if mask
        )
        assert suits_drill(lesson, drill, position)


@each_drill
def test_in_any_disguise_each_instance_is_accepted_and_no_true_digit_is_removed(lesson, drill):
    random = Random(drill)
    turn = random.randrange(POSITIONS)
    position = drill_position(drill, turn, random.randrange(1, 10**6) | 4)
    assert position not in stored_positions(drill)
    solution = solution_of(position)
    steps = finish(instances_of(lesson, drill, Board(position, unique=True)))
    for step in [steps[0], steps[-1]]:
        found = finish(judge(lesson, drill, position, step.place or step.remove, solution))
        assert found.verdict == "right"
    cell = random.choice([cell for cell, digit in enumerate(position.digits) if not digit])
    false = (cell, solution[cell] if lesson.task == "remove" else solution[cell] % 9 + 1)
    found = finish(judge(lesson, drill, position, [false], solution))
    assert found.verdict == "wrong"
    assert position.puzzle.rules.cell_name(cell) in found.words.text("zh")


def test_a_wrong_digit_is_told_why_and_a_lucky_guess_is_not_right():
    line = "1" + "." * 26 + "......1.." + "." * 45
    board = Position(Puzzle(line))
    lesson, solution = lesson_named("box_singles"), bytes(81)

    def told(mark):
        return finish(judge(lesson, "hidden_single_box", board, [mark], solution)).words.text()

    assert told((5, 1)) == "r1c6 can't be 1: row 1 already has one, in r1c1."
    assert told((12, 1)) == "That would be a guess: in box 2, 1 could still go in r2c5 too."


def test_part_of_the_removals_is_right_so_far_and_the_pattern_itself_stays():
    lesson = lesson_named("x_wing")
    for position in stored_positions("x_wing"):
        step = finish(instances_of(lesson, "x_wing", Board(position, unique=True)))[0]
        corner = step.prove()[-1].candidates["on"][0]
        assert verdict("x_wing", position, [corner]).words.key == "drill.in_pattern"
        if len(step.remove) > 1:
            found = verdict("x_wing", position, step.remove[:1])
            assert (found.verdict, found.words.args) == ("partly", {"count": len(step.remove) - 1})


@pytest.mark.parametrize(
    ("name", "technique"),
    [
        ("naked_pairs", "locked_pair"),
        ("triples", "locked_triple"),
        ("fish", "sashimi_x_wing"),
        ("single_digit", "empty_rectangle"),
        ("chains", "skyscraper"),
    ],
)
def test_an_instance_with_another_name_is_right(name, technique):
    (case,) = (case for case in CASES if case[0] == technique)
    position = Position(puzzle_of(case), notes=board_of(case).candidates)
    assert verdict(name, position, sorted(spots(case[3]))).verdict == "right"
    steps = finish(right_answers(lesson_named(name), lesson_named(name).drills[0], board_of(case)))
    assert spots(case[3]) in [set(step.remove) for step in steps if step.technique == technique]


def test_a_colouring_with_a_false_colour_also_removes_what_sees_both_colours():
    board = Board(Position(Puzzle(bytes(81))), unique=False)
    kept = {"row 1": (0, 4), "column 5": (4, 40), "row 5": (40, 37), "column 2": (37, 10)}
    for house in board.rules.houses:
        for cell in set(house.cells) - set(kept.get(f"{house.kind} {house.number}", house.cells)):
            board.remove(cell, 1)
    steps = finish(instances_of(lesson_named("colouring"), "simple_colouring", board))
    # r1c1 and r2c2 have one colour. Cells such as r2c4 see r2c2, and r1c5 of the other colour.
    removed = [{cell for cell, _ in step.remove} for step in steps]
    assert {0, 10, 40} in removed
    assert {12, 14, 27, 45} in removed


def test_a_supposition_is_right_just_when_singles_bring_it_to_a_contradiction():
    position, told = stored_positions("forcing_chain")[1], set()
    start = Board(position, unique=True)
    for mark in start.among(start.empty, 0x3FE)[::9]:
        board = start.copy()
        board.place(*mark)
        while not board.is_broken() and (step := next(chain(*(it(board) for it in SINGLES)), None)):
            board.apply(step)
        found = verdict("suppositions", position, [mark])
        assert (found.verdict == "right") == board.is_broken()
        told.add(found.words.key)
    assert {"drill.right", "drill.is_true"} <= told


@pytest.mark.parametrize("turn", range(POSITIONS - 1))
def test_the_notes_drill_wants_exactly_the_digits_that_the_cell_does_not_see(turn):
    position = drill_position("notes", turn, turn)
    cell = asked_cell(position)
    seen = {position.digits[peer] for peer in position.puzzle.rules.peers[cell]}
    marks = [(cell, digit) for digit in range(1, 10) if digit not in seen]
    assert [digit for _, digit in marks] == bits(position.notes[cell])
    assert work_out_notes(position)[-1].candidates["on"] == marks
    assert verdict("notes", position, marks).verdict == "right"
    assert verdict("notes", position, marks[1:]).verdict == "partly"
    assert verdict("notes", position, [*marks, (cell, max(seen))]).words.key == "drill.clash"


def test_every_technique_links_to_one_lesson():
    covered = [technique for lesson in LESSONS for technique in lesson.covers]
    assert sorted(covered) == sorted(read_topic("en", "technique"))
    assert lesson_for("clue_candidates", ["thermo"]).id == "thermometers"
    assert lesson_for("clue_candidates", ["sandwich"]).id == "clues"


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)
def test_a_lesson_has_as_many_paragraphs_in_each_language(lesson):
    counts = {len(lesson.paragraphs(language)) for language in LANGUAGES}
    assert len(counts) == 1
    assert all(max(lesson.lit_cells(at), default=0) < 81 for at in range(counts.pop()))
    for drill in lesson.drills if lesson.task != "watch" else ():
        assert all(Message("lesson.find_" + drill, cell="r1c1").translations().values())


def test_the_code_that_is_shown_takes_the_steps_that_the_board_shows():
    puzzle, written = example_of("search").puzzle, []

    class Grid(list):
        def __setitem__(self, cell, digit):
            written.append((TRY if digit else BACK, cell, digit))
            super().__setitem__(cell, digit)

    def fits(grid, cell, digit):
        return all(grid[peer] != digit for peer in puzzle.rules.peers[cell])

    names = {"fits": fits}
    exec(CODE, names)
    assert names["solve"](Grid(puzzle.givens))
    assert written == list(TextbookSearch(puzzle).steps())[:-1]
    lines = [line.strip() for line in CODE.split("\n")]
    assert (lines[LINE_OF[TRY]], lines[LINE_OF[BACK]]) == ("grid[cell] = digit", "grid[cell] = 0")
