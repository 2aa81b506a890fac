"""Judge a learner's answer to a drill, and say why if it is wrong."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from solver.learn.course import Lesson
from solver.learn.instances import right_answers
from solver.learn.notes_drill import asked_cell
from solver.logic import ladder, singles
from solver.logic.board import Board
from solver.logic.house_layout import bits
from solver.logic.step import Candidate, Step
from solver.messages import Message
from solver.model.position import Position
from solver.rules.digits import SYMBOLS
from solver.rules.word_lists import any_digit

#: A removal that some technique up to this rating makes is told apart from a wild one.
_NAMED_UP_TO = 44
_SINGLES = (singles.hidden_single_box, singles.hidden_single_line, singles.naked_single)


class Judgement(NamedTuple):
    """`verdict` is "right", "partly" or "wrong". A right answer has the `step` that was found."""

    verdict: str
    words: Message
    cells: Sequence[int] = ()
    step: Step | None = None


def judge(
    lesson: Lesson, drill: str, position: Position, marks: Sequence[Candidate], solution: bytes
) -> Generator[None, None, Judgement]:
    """Judge an answer. Any instance of any of the lesson's patterns is right."""
    board = Board(position, unique=True)
    if lesson.task == "notes":
        return _judge_notes(board, asked_cell(position), {digit for _, digit in marks})
    steps = yield from right_answers(lesson, drill, board)
    if lesson.task == "place":
        return _judge_digit(board, drill, steps, marks[0])
    reachable = {each for step in steps for each in step.remove}
    if strays := [mark for mark in marks if mark not in reachable]:
        return (yield from _judge_wrong_removal(board, drill, steps, strays[0], solution))
    step = closest_step(steps, marks)
    if missing := set(step.remove) - set(marks):
        return Judgement("partly", Message("drill.partly", count=len(missing)))
    return Judgement("right", Message("drill.right"), step=step)


def closest_step(steps: Sequence[Step], marks: Sequence[Candidate]) -> Step:
    """Return the step that the marks come nearest to completing, or else the first."""
    marked = set(marks)
    begun = [step for step in steps if marked & {*step.place, *step.remove}]
    return min(begun, key=lambda step: len(set(step.remove) - marked)) if begun else steps[0]


def _about(board: Board, key: str, mark: Candidate, **facts: object) -> Message:
    cell, digit = mark
    return Message(f"drill.{key}", cell=board.rules.cell_name(cell), digit=SYMBOLS[digit], **facts)


def _clash(board: Board, mark: Candidate) -> Judgement | None:
    cell, digit = mark
    for other in board.rules.peers[cell]:
        if board.digits[other] == digit:
            shared = board.layout.holding(1 << cell | 1 << other)
            place = shared[0].house.name if shared else Message("drill.its_cage")
            words = _about(board, "clash", mark, house=place, other=board.rules.cell_name(other))
            return Judgement("wrong", words, [other])
    return None


def _judge_notes(board: Board, cell: int, written: set[int]) -> Judgement:
    for digit in sorted(written):
        if clash := _clash(board, (cell, digit)):
            return clash
    if missing := set(bits(board.candidates[cell])) - written:
        return Judgement("partly", Message("drill.notes_missing", count=len(missing)))
    return Judgement("right", Message("drill.right"))


def _judge_digit(board: Board, drill: str, steps: list[Step], mark: Candidate) -> Judgement:
    """Judge a placed digit. A guess gets the same reply whether or not it is lucky."""
    cell, digit = mark
    if step := next((step for step in steps if mark in step.place), None):
        return Judgement("right", Message("drill.right"), step=step)
    if clash := _clash(board, mark):
        return clash
    for single in (step for find in _SINGLES for step in find(board) if mark in step.place):
        name = Message(f"technique.{single.technique}")
        return Judgement("partly", _about(board, "other_single", mark, name=name))
    if drill.startswith("hidden"):
        houses = [
            (board.places[digit] & area.mask & ~(1 << cell), area.house)
            for area in board.layout.areas_of[cell]
            if (area.house.kind == "box") == drill.endswith("box")
        ]
        rivals, house = min(houses, key=lambda pair: pair[0].bit_count())
        other = board.rules.cell_name(bits(rivals)[0])
        words = _about(board, "other_place", mark, house=house.name, other=other)
        return Judgement("wrong", words, bits(rivals))
    if board.rules.clues:
        return Judgement("wrong", _about(board, "no_total", mark))
    others = any_digit(board.candidates[cell] & ~(1 << digit))
    return Judgement("wrong", _about(board, "other_digits", mark, others=others))


def _judge_wrong_removal(
    board: Board, drill: str, steps: list[Step], mark: Candidate, solution: bytes
) -> Generator[None, None, Judgement]:
    """Return the judgement on a wrong removal, with the most useful reason."""
    cell, digit = mark
    is_supposed = drill == "forcing_chain"
    for step in () if board.rules.clues or is_supposed else steps:
        if mark in step.prove()[-1].candidates.get("on", ()):
            return Judgement("wrong", _about(board, "in_pattern", mark), [cell])
    for other in ladder.all_steps(board, _NAMED_UP_TO):
        if other and mark in other.remove:
            name = Message(f"technique.{other.technique}")
            return Judgement("wrong", _about(board, "other_technique", mark, name=name), [cell])
        yield None
    if board.rules.clues:
        is_on_clue = any(cell in clue.cells for clue in board.rules.clues)
        key = "still_fits" if is_on_clue else "off_clue"
    elif is_supposed:
        key = "no_contradiction"
    elif any(digit == lost for step in steps for _, lost in step.remove):
        key = "out_of_reach"
    else:
        key = "other_digit"
    words = _about(board, key, mark)
    if solution[cell] == digit:
        words = _about(board, "is_true", mark, why=words)
    return Judgement("wrong", words, [cell])
